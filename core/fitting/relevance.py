"""The likelihood shows whether some of a network's inputs matter more than others, and by how much.

Given the variogram, the trend is a linear model of whitened values. Each input gets a factor on the prior variance of
its straight line and of a few curves. That model is averaged with the one of equal factors, by their probabilities.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import column_products, invert, product
from ..common.optional import optimize, special
from ..kriging.forms import JITTER, whitened
from .trial import Trial

SPREAD = 1.5
"""This is the prior SD of the logarithm of a factor. More singles out one input sooner, and follows chance sooner."""
LEAST_PROBABILITY = 0.5
"""Unequal factors must be this probable. Below it, they change the map too little to be worth another fit."""
MOST_WEIGHT = 0.9
"""Equal factors keep the rest, so that the hidden layer still sees an input that acts only together with others."""
MOST_INPUTS = 100
"""With more inputs, such as a spectrum, the search would take longer than the fit, and no single one stands out."""
_HALF_WAVES = np.array([2, 3, 4])
"""An input's curves are cosines with so many half waves over its range. They stand for what nodes can make of it."""
_FLAT = 1e3
"""This many times the values' variance is as good as no prior on their mean."""


@dataclass(frozen=True)
class Relevance:
    factors: Array
    """Each input's share of the trend's prior variance is multiplied by its factor. Their mean is 1."""
    optimism: float
    """Left-out errors are too small by this factor, because the left-out samples helped to choose the factors."""


def learn_relevance(trial: Trial) -> Relevance | None:
    """Give the relevance of the inputs, or None where they may as well be equal."""
    count = trial.basis.seen
    if not 1 < count <= MOST_INPUTS or not np.ptp(trial.data.pilot[0].values):
        return None
    evidence = _Evidence.of(trial)
    shared = evidence.design.shape[1] - count
    equal, equal_deviance, _ = evidence.best(np.zeros(shared))
    point, deviance, information = evidence.best(np.r_[equal, np.zeros(count)])
    probability = float(special.expit((equal_deviance - deviance) / 2))
    if probability < LEAST_PROBABILITY:
        return None
    weight, factors = MOST_WEIGHT * probability, np.exp(SPREAD * point[shared:])
    freedom = weight * (count - np.linalg.inv(information).diagonal()[shared:].sum())
    return Relevance(1 - weight + weight * factors / factors.mean(), float(np.sqrt(1 + 2 * freedom / evidence.places)))


@dataclass(frozen=True)
class _Evidence:
    moments: Array
    """These are the products of the whitened values and features. The features are scaled by their prior SDs."""
    design: Array
    """This turns standard normal parameters into log factors on those variances: first by group, then by input."""
    places: int

    @classmethod
    def of(cls, trial: Trial) -> _Evidence:
        (data, blocks), count = trial.data.pilot, trial.basis.seen
        variogram, variances = trial.estimate.variogram, trial.estimate.feature_variances
        lines = data.drift[:, 1 : 1 + count]
        along = (lines - lines.min(axis=0)) / np.maximum(np.ptp(lines, axis=0), 1e-12)
        sizes = lines.std(axis=0) / np.sqrt(lines.var(axis=0).sum() or 1.0)
        heights = np.sqrt(2 / np.sum(_HALF_WAVES**-2.0)) / _HALF_WAVES
        curves = [height * sizes * np.cos(np.pi * waves * along) for height, waves in zip(heights, _HALF_WAVES)]
        hidden = trial.basis.groups[-1]
        groups = np.r_[trial.groups, np.full(count * len(curves), hidden)]
        prior = np.r_[variances, _FLAT * trial.data.values.var()][groups] / np.where(groups == hidden, 2, 1)
        columns = np.column_stack([data.values, np.column_stack([data.drift, *curves]) * np.sqrt(prior)])
        noise, reduced = data.noise(variogram.nugget), variogram.reduce(data.positions)
        white = np.vstack([whitened(variogram, reduced[b], noise[b], columns[b]) for b in blocks])
        inputs = np.r_[-1, :count, np.full(data.drift.shape[1] - 1 - count, -1), np.tile(np.arange(count), len(curves))]
        design = np.column_stack([np.equal.outer(groups, range(len(variances))), np.equal.outer(inputs, range(count))])
        moments = column_products(white)
        return cls(moments + np.diag(JITTER * moments.diagonal()), SPREAD * design, len(white))

    def best(self, start: Array) -> tuple[Array, float, Array]:
        """Fit so many of the parameters. Give them, Laplace's deviance of their model, and their information."""
        found = optimize.minimize(
            lambda point: self._deviance(point)[:2],
            start,
            jac=True,
            method="L-BFGS-B",
            bounds=[(-4, 4)] * len(start),
            options={"maxiter": 20, "gtol": 0.1, "ftol": 0.0},
        )
        design, learnt = self.design[:, : len(start)], self._deviance(found.x)[2]
        information = np.eye(len(start)) + product(design.T, product(learnt**2, design)) / 2
        return found.x, found.fun + np.linalg.slogdet(information)[1], information

    def _deviance(self, point: Array) -> tuple[float, Array, Array]:
        """Give the deviance with the priors, its gradient, and the share of the weights' prior covariance removed.

        The overall size of the variances is free, since an input that stands out leaves less to the residuals.
        """
        design = self.design[:, : len(point)]
        sds, prior = np.r_[1, np.exp(design @ point / 2)], np.diag(np.r_[0, np.ones(len(design))])
        # With the values inside the matrix, their sum of squares stays positive even where the trend fits exactly.
        inverse, log_determinant = invert(self.moments * np.outer(sds, sds) + prior)
        squares = 1 / inverse[0, 0]
        weights, variance = -squares * inverse[1:, 0], squares / (self.places - 1)
        learnt = (prior - inverse)[1:, 1:] + np.outer(weights, weights) / squares
        deviance = log_determinant + (self.places - 2) * np.log(squares) + point @ point
        return float(deviance), (learnt.diagonal() - weights**2 / variance) @ design + 2 * point, learnt
