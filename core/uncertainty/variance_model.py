"""Held-out errors show how large a model's uncertainty is, and where it is larger or smaller."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import product
from .error_distribution import ErrorDistribution

PRECISION_OF_WEIGHTS = 15.0
"""Before the errors are seen, the logarithm of their variance is thought to vary by 1/√15 with the covariates.

A lower precision follows real differences in noise sooner, but also follows chance in a small survey. The prediction
and its square are held two and four times as firmly, since the transform has already taken up most of their effect.
"""
MOST_LOG_VARIANCE = 1.5
"""The SD is never scaled by more than about 2 either way, so that unusual covariates cannot give wild intervals."""


@dataclass(frozen=True)
class VarianceModel:
    """This scales the kriging SD, since soil often varies more on some ground, or at high values, than elsewhere."""

    weights: Array
    """These weigh 1, the prediction, its square and the encoded covariates, to give the logarithm of the variance."""
    prediction_summary: Array
    """These are the least, mean, SD and greatest of the predictions at the samples."""

    def factor(self, centre: Array, inputs: Array) -> Array:
        predicted = _standard(centre, self.prediction_summary)
        constant, linear, square = self.weights[:3]
        return _as_factor(constant + predicted * (linear + square * predicted) + self._by_covariates(inputs))

    def at_mean_prediction(self, inputs: Array) -> Array:
        return _as_factor(self._by_covariates(inputs))

    def _by_covariates(self, inputs: Array) -> Array:
        return np.einsum("ij,j->i", inputs, self.weights[3:].astype(inputs.dtype))


def calibrate(errors: Array, centre: Array, inputs: Array) -> tuple[VarianceModel, ErrorDistribution, Array]:
    """Learn the size and shape of held-out errors, which come divided by their kriging SDs.

    The third result is each sample's factor on the SD, as it is learnt from the other samples alone.
    """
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
    least, mean, sd, greatest = prediction_summary
    return (np.clip(centre, least, greatest) - mean) / sd


def _as_factor(log_variance: Array) -> Array:
    return np.exp(np.clip(log_variance, -MOST_LOG_VARIANCE, MOST_LOG_VARIANCE) / 2)
