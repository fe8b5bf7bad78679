"""Restricted maximum likelihood (REML) for a variogram together with the trend's prior variances.

    cov(z) = psill · ρ(distance) + nugget · I + Σ_g s_g · F_g F_gᵀ

The features F come in groups g, each with one prior variance for its weights. Group -1 has a flat prior: the
unknown mean. Beyond one block of samples, residuals in different blocks are taken as independent, so the cost
grows linearly. The search takes Newton steps on the average information, and needs about six evaluations.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ..algebra import add_to_diagonal, invert, product
from ..arrays import Array
from ..geometry import compact_groups, distances, span
from ..kriging.observations import Observations
from ..libraries import optimize
from ..progress import Progress
from .models import FAMILIES, Given, Variogram, unsquash

BLOCK = 600
NUGGET, PSILL, RANGE = range(3)
NUGGET_FLOOR = 1e-4
"""Of the values' variance. It keeps the matrix invertible however close the samples lie."""
# Weak log-normal priors, as (median, SD of the logarithm), in units of the values' variance and the survey's span.
PRIORS = {"nugget": (0.25, 2.0), "psill": (0.4, 1.5), "range": (0.25, 1.5), "features": (0.1, 2.0)}


@dataclass(frozen=True)
class Estimate:
    variogram: Variogram
    feature_variances: Array
    """For each group of features."""
    deviance: float
    """Minus twice the log posterior. It compares fits to the same values."""


def fit_likelihood(data: Observations, groups: Array, given: Given, progress: Progress) -> Estimate:
    """``groups`` numbers each drift column's group. ``given`` must name the family."""
    problem = _Problem(data, groups, given)

    @lru_cache(2)
    def evaluate(point: tuple[float, ...]) -> tuple[float, Array, Array]:
        progress.check()
        return problem.posterior(np.array(point))

    best = problem.centre
    if len(best):
        best = optimize.minimize(
            lambda x: evaluate(tuple(x))[:2],
            best,
            jac=True,
            hess=lambda x: evaluate(tuple(x))[2],
            method="dogleg",
            options={
                "gtol": 0.02 * np.sqrt(len(data.values)),
                "initial_trust_radius": 2.0,
                "max_trust_radius": 3.0,
                "maxiter": 30,
            },
        ).x
    nugget, psill, reach, *features = problem.parameters(best)
    unit = problem.variance
    variogram = Variogram(
        str(given.family),
        nugget * unit if given.nugget is None else given.nugget,
        psill * unit if given.psill is None else given.psill,
        reach * problem.span if given.range is None else given.range,
        given.angle or 0.0,
        given.ratio or 1.0,
    )
    return Estimate(variogram, np.array(features) * unit, evaluate(tuple(best))[0])


class _Problem:
    """The deviance as a function of the logarithms of the free parameters, on standardised values and distances."""

    def __init__(self, data: Observations, groups: Array, given: Given) -> None:
        self.data, self.groups, self.family = data, groups, FAMILIES[str(given.family)]
        centred = data.values - (data.values.mean() if (groups < 0).any() else 0.0)
        self.variance = float((data.counts @ centred**2 + data.scatter) / data.counts.sum()) or 1.0
        self.values = centred / np.sqrt(self.variance)
        self.span = span(data.positions)
        positions = unsquash(data.positions, given.angle or 0.0, given.ratio or 1.0) / self.span
        self.blocks = [
            (block, distances(positions[block], positions[block])) for block in compact_groups(positions, BLOCK)
        ]
        self.members = np.equal.outer(groups, np.arange(groups.max(initial=-1) + 1)).astype(float)

        count = self.members.shape[1]
        fixed = [given.nugget, given.psill, 1.0 if given.psill == 0 else given.range, *[None] * count]
        self.fixed = np.array(fixed, dtype=float) / np.r_[self.variance, self.variance, self.span, np.ones(count)]
        self.free = np.isnan(self.fixed)
        priors = np.array([PRIORS[name] for name in ("nugget", "psill", "range", *["features"] * count)])[self.free]
        self.centre, self.precision = np.log(priors[:, 0]), priors[:, 1] ** -2

    def parameters(self, point: Array) -> list[float]:
        values = self.fixed.copy()
        values[self.free] = np.exp(point)
        values[NUGGET] += NUGGET_FLOOR
        return list(map(float, values))

    def posterior(self, point: Array) -> tuple[float, Array, Array]:
        parameters = self.parameters(point)
        deviance, gradient, information = self._likelihood(*parameters)
        chain = np.exp(point) / np.array(parameters)[self.free]
        pull = self.precision * (point - self.centre)
        return (
            deviance + float(pull @ (point - self.centre)),
            gradient[self.free] * chain + 2 * pull,
            information[np.ix_(self.free, self.free)] * np.outer(chain, chain) + np.diag(2 * self.precision),
        )

    def _likelihood(self, nugget: float, psill: float, reach: float, *features: float) -> tuple[float, Array, Array]:
        """The deviance, and its gradient and average information by the logarithm of every parameter."""
        drift, z, noise = self.data.drift, self.values, nugget / self.data.counts
        prior = self.members @ (1 / np.array(features))
        deviance = float(self.members.sum(axis=0) @ np.log(features))
        inverses, growths = [], []
        for block, distance in self.blocks:
            u = distance / reach
            matrix = self.family.correlation(u)
            growths.append(self.family.growth(u, matrix))
            matrix *= psill
            add_to_diagonal(matrix, noise[block])
            inverse, log_determinant = invert(matrix)
            inverses.append(inverse)
            deviance += log_determinant

        weighted = self._times(inverses, drift)
        weight_covariance, log_determinant = invert(product(drift.T, weighted) + np.diag(prior))
        beta = weight_covariance @ (weighted.T @ z)
        residual = z - drift @ beta
        alpha = self._times(inverses, residual)
        deviance += log_determinant + float(z @ alpha)

        # For each parameter, with V the covariance and P its restricted inverse: dV·α, and the trace of P·dV.
        pulls = np.column_stack(
            [
                noise * alpha,
                residual - noise * alpha,
                psill * self._times(growths, alpha),
                drift @ (beta[:, None] * self.members),
            ]
        )
        leverage = product(weighted, weight_covariance)
        traces = np.r_[np.zeros(3), (1 - weight_covariance.diagonal() * prior) @ self.members]
        traces[NUGGET] = sum(noise[block] @ inverse.diagonal() for (block, _), inverse in zip(self.blocks, inverses))
        traces[NUGGET] -= noise @ np.einsum("ij,ij->i", leverage, weighted)
        traces[PSILL] = len(z) - np.count_nonzero(self.groups < 0) - traces.sum()  # The traces add up to the rank of P.
        traces[RANGE] = psill * (
            sum(map(np.vdot, inverses, growths)) - np.vdot(leverage, self._times(growths, weighted))
        )
        gradient = traces - alpha @ pulls
        information = pulls.T @ (self._times(inverses, pulls) - leverage @ (weighted.T @ pulls))

        # Replicates tell of the nugget alone.
        repeats, scatter = self.data.counts.sum() - len(z), self.data.scatter / self.variance / nugget
        gradient[NUGGET] += repeats - scatter
        information[NUGGET, NUGGET] += (repeats + scatter) / 2
        return deviance + repeats * np.log(nugget) + scatter, gradient, information

    def _times(self, matrices: list[Array], columns: Array) -> Array:
        """The product with a block-diagonal matrix."""
        result = np.empty_like(columns)
        for (block, _), matrix in zip(self.blocks, matrices):
            result[block] = matrix @ columns[block] if columns.ndim == 1 else product(matrix, columns[block])
        return result
