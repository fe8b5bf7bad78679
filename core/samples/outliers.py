"""A gross error, such as a lost decimal point, is told apart here from a hot spot or a long tail.

A value is a gross error only if it passes all of these tests:

- On every scale, plain and logarithmic, a gap of over one SD parts it from the rest.
- It is further from the rest, or from its neighbours, than chance allows, even for a long tail.
- It differs from its neighbours by about a power of ten, or by a great many SDs.
- None of its nearest neighbours goes the same way, and neither do the other samples of its parcel.
"""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial, special
from .samples import Samples

_FEWEST_VALUES = 8
"""Fewer different values say too little about what is usual."""
_MOST_SHARE, _MOST_IN_FEW = 0.01, 3
"""More extreme values than this are a kind of soil. A survey of a few dozen samples may still have three typos."""
_FALSE_ALARM = 0.002
"""This is the chance that a clean normal or lognormal survey has a value so far out. More would trim real tails."""
_GAP, _TAIL = 4.5, 20
"""The gap must be this many times the mean excess of the next 20 values, so a long tail needs a wide one."""
_TYPO_RATIO, _ANY_RATIO_SDS = 7.0, 15.0
"""A misplaced decimal point gives a factor of ten, less the soil's own variation. Real patches are seldom so sharp."""
_NEIGHBOURS = 4
_SUPPORT = 0.5
"""A neighbour supports a value if it lies this share of the way from the median towards it."""


def gross_errors(samples: Samples) -> Array:
    """Mark the samples that are far beyond the rest, and are not supported by their neighbours."""
    values = samples.values - samples.given_trend(samples.covariates)
    never_negative = values.min(initial=0) >= 0
    # Zeros and values past a limit are what they claim to be, and would only blur the usual range.
    judged = np.flatnonzero(~samples.is_censored & ((values > 0) | (not never_negative)))
    found = np.zeros(len(values), dtype=bool)
    if len(np.unique(values[judged])) < _FEWEST_VALUES:
        return found
    # The logarithm is the kindest scale to a high value, and the plain one to a low value.
    values, positions = values[judged], samples.positions[judged]
    parcels = samples.covariates[judged][:, [i for i, column in enumerate(samples.columns) if column.is_parcel]]
    for scaled in (-values, np.log(values) if never_negative else values):
        top = _Top(scaled)
        separate = top.above(top.gaps > top.sds)
        if not len(separate):
            continue
        nearest = spatial.cKDTree(positions).query(positions, _NEIGHBOURS + 1)[1]
        # Among replicates, a sample need not be the first of its own neighbours.
        own = np.arange(len(values))[:, None]
        near = np.take_along_axis(nearest, np.argsort(nearest == own, axis=1, kind="stable")[:, :-1], axis=1)
        surprising = np.union1d(top.improbable(), _Top(scaled - scaled[near].mean(axis=1)).improbable())
        rise = scaled - np.median(scaled)
        for row in np.intersect1d(separate, surprising):
            ratio = values[row] / np.median(values[near[row]]) if never_negative else 1.0
            is_sharp = max(ratio, 1 / ratio) > _TYPO_RATIO or rise[row] > _ANY_RATIO_SDS * top.sds[0]
            mates = np.setdiff1d(np.flatnonzero(((parcels == parcels[row]) & (parcels > 0)).any(axis=1)), row)
            others = np.r_[rise[near[row]], np.median(rise[mates]) if len(mates) else 0.0]
            found[judged[row]] = is_sharp and not (others > _SUPPORT * rise[row]).any()
    return found


class _Top:
    """This compares each of the few highest values with all those below it. The lowest of them comes first."""

    def __init__(self, values: Array) -> None:
        most = max(int(_MOST_SHARE * len(values)), min(_MOST_IN_FEW, len(values) // 10), 1)
        self._order, self._below = np.argsort(values, kind="stable"), np.arange(len(values) - most, len(values))
        ordered, count = values[self._order] - np.median(values), self._below
        totals, tail = np.cumsum(ordered), np.minimum(count // 3, _TAIL)
        mean = totals[count - 1] / count
        self.sds = np.sqrt(np.maximum(np.cumsum(ordered**2)[count - 1] - count * mean**2, 0) / (count - 1))
        self.gaps = ordered[count] - ordered[count - 1]
        self._distances = ordered[count] - mean
        self._tail_excess = (totals[count - 1] - totals[count - 1 - tail]) / tail - ordered[count - 1 - tail]

    def above(self, passes: Array) -> Array:
        """Give the indices of the lowest value that passes a test, and of all higher ones."""
        return self._order[self._below[passes].min(initial=len(self._order)) :]

    def improbable(self) -> Array:
        count = self._below
        limit = -special.stdtrit(count - 1, _FALSE_ALARM / len(self._order)) * np.sqrt(1 + 1 / count)
        return self.above((self._distances > limit * self.sds) & (self.gaps > _GAP * self._tail_excess))
