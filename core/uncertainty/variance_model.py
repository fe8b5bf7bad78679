"""What held-out errors say about a model's uncertainty: its size, its shape, and where it is larger or smaller."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import product
from ..common.storage import stored
from .error_distribution import ErrorDistribution

PRECISION_OF_WEIGHTS = 15.0
"""Before the errors are seen, the logarithm of their variance varies by about 1/√15 with the covariates."""
MOST_LOG_VARIANCE = 1.5


@stored("error-spread")
@dataclass(frozen=True)
class VarianceModel:
    """A factor on the kriging SD: soil is often more variable on some ground, or at some levels, than on others."""

    weights: Array
    """For the logarithm of the variance: of 1, the level, its square, and the encoded covariates."""
    prediction_summary: Array
    """The least, mean, SD and greatest of the predictions at the samples."""

    def factor(self, centre: Array, inputs: Array) -> Array:
        predicted = _standard(centre, self.prediction_summary)
        constant, linear, square = self.weights[:3]
        return _as_factor(constant + predicted * (linear + square * predicted) + self._by_covariates(inputs))

    def at_mean_prediction(self, inputs: Array) -> Array:
        return _as_factor(self._by_covariates(inputs))

    def _by_covariates(self, inputs: Array) -> Array:
        return np.einsum("ij,j->i", inputs, self.weights[3:].astype(inputs.dtype))


def calibrate(errors: Array, centre: Array, inputs: Array) -> tuple[VarianceModel, ErrorDistribution, Array]:
    """From held-out errors over their kriging SDs. Also gives each sample's factor as learnt from the others alone."""
    prediction_summary = np.array([centre.min(), centre.mean(), centre.std() or 1.0, centre.max()])
    predicted, count = _standard(centre, prediction_summary), inputs.shape[1]
    design = np.column_stack([np.ones(len(predicted)), predicted, predicted**2, inputs])
    # To first order this is the logarithm of the variance, and the root keeps outliers from steering it.
    size = np.sqrt(np.abs(errors))
    target = 4 * (size / (size.mean() or 1.0) - 1)
    prior = np.r_[1e-6, 2, 4, np.full(count, inputs.var(axis=0).sum())] * PRECISION_OF_WEIGHTS
    inverse = np.linalg.inv(product(design.T, design) + np.diag(prior * max(target.var(), 1.0)))
    weights = inverse @ (design.T @ target)
    leverage = np.einsum("ij,ij->i", product(design, inverse), design)
    unseen = _as_factor((design @ weights - leverage * target) / (1 - leverage))
    return VarianceModel(weights, prediction_summary), ErrorDistribution.learn(errors / unseen), unseen


def _standard(centre: Array, prediction_summary: Array) -> Array:
    return (np.clip(centre, prediction_summary[0], prediction_summary[3]) - prediction_summary[1]) / prediction_summary[
        2
    ]


def _as_factor(log_variance: Array) -> Array:
    return np.exp(np.clip(log_variance, -MOST_LOG_VARIANCE, MOST_LOG_VARIANCE) / 2)
