"""Statistics of a censored column need a likely value in place of each censored one."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.optional import special
from .bounds import stand_ins, truncated_draws, truncated_moments

_ROUNDS = 200
_FEWEST_MEASURED = 3


def filled(bounds: Array) -> tuple[Array, Array]:
    """Fill in censored values from a normal or lognormal curve, whichever is likelier. Measured values stay.

    The first result spreads them as the curve does, for statistics of one column. The second puts each in the middle
    of its part of the curve, for correlations.
    """
    values, hidden = stand_ins(bounds), bounds[:, 0] < bounds[:, 1]
    if not hidden.any() or len(np.unique(values[~hidden])) < _FEWEST_MEASURED:
        return values, values
    likelihood, *results = _fitted(bounds, values, hidden)
    if values.min() >= 0:
        results = [np.maximum(each, 0) for each in results]
    if values.min() > 0:
        with np.errstate(divide="ignore"):
            other, *logarithms = _fitted(np.log(np.maximum(bounds, 0)), np.log(values), hidden)
        if other - np.log(values[~hidden]).sum() > likelihood:
            results = [np.exp(each) for each in logarithms]
    return np.where(hidden, results[0], values), np.where(hidden, results[1], values)


def _fitted(bounds: Array, values: Array, hidden: Array) -> tuple[float, Array, Array]:
    """Fit a normal curve by expectation and maximisation. Give its log-likelihood, and both kinds of filled values."""
    means, spread, unknown = values.copy(), values.copy(), 0.0
    for _ in range(_ROUNDS):
        mean, sd = means.mean(), np.sqrt(means.var() + unknown)
        standard = (bounds[hidden] - mean) / sd
        shift, share = truncated_moments(standard)
        means[hidden], unknown = mean + sd * shift, sd**2 * share.sum() / len(values)
    spread[hidden] = mean + sd * truncated_draws(standard)
    masses = np.maximum(np.diff(special.ndtr(standard)), 1e-300)
    densities = -(((values[~hidden] - mean) / sd) ** 2) / 2 - np.log(sd * np.sqrt(2 * np.pi))
    return float(densities.sum() + np.log(masses).sum()), spread, means
