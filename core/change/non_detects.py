"""This module gives numbers to the censored samples of revisited sites, so that they can be subtracted.

Bounds on a difference would not do: they are wide just where values are low, so high sites alone would set the mean.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.optional import special
from ..samples.bounds import stand_ins, truncated_moments
from ..samples.samples import Samples

_ROUNDS = 50
"""The distribution is fitted in so many rounds. It settles sooner unless nearly all the samples are censored."""


def with_expected_values(earlier: Samples, later: Samples) -> tuple[Samples, Samples]:
    """Give both visits the same limits, so that a better laboratory is no change, and fill in what is beyond them."""
    visits = earlier, later
    below, above = ([each.all_bounds[each.sides == side, end] for each in visits] for side, end in ((-1, 1), (1, 0)))
    floor = max((np.median(limits) for limits in below if len(limits)), default=-np.inf)
    ceiling = min((np.median(limits) for limits in above if len(limits)), default=np.inf)
    return _filled(earlier, floor, ceiling), _filled(later, floor, ceiling)


def _filled(samples: Samples, floor: float, ceiling: float) -> Samples:
    bounds = samples.all_bounds.copy()
    low, high = bounds.T
    bounds[(low < floor) & (high <= floor)] = -np.inf, floor
    bounds[(low >= ceiling) & (high > ceiling)] = ceiling, np.inf
    values, is_censored = stand_ins(bounds), np.less(*bounds.T)
    if is_censored.any() and np.ptp(values):
        origin = 0.0 if values.min() > 0 else values.min() - values.std()
        values[is_censored] = origin + _lognormal_means(values - origin, np.maximum(bounds - origin, 0), is_censored)
    return replace(samples, values=values, bounds=None)


def _lognormal_means(values: Array, bounds: Array, is_censored: Array) -> Array:
    """Fit a lognormal distribution by expectation and maximisation, and give its mean within each censored sample."""
    with np.errstate(divide="ignore"):
        logs, limits = np.log(values), np.log(bounds[is_censored])
    centre, sd = logs.mean(), logs.std()
    for _ in range(_ROUNDS):
        means, variances = truncated_moments((limits - centre) / sd)
        logs[is_censored] = centre + sd * means
        centre, sd = logs.mean(), np.sqrt(logs.var() + sd**2 * variances.sum() / len(logs))
    scores = (limits - centre) / sd
    shifted, mass = (np.diff(special.ndtr(each))[:, 0] for each in (scores - sd, scores))
    return np.clip(np.exp(centre + sd**2 / 2) * shifted / np.maximum(mass, 1e-300), *bounds[is_censored].T)
