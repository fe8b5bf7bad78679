"""This module has robust statistics for readings in recorded order, which fall into runs such as passes."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array

_MAD_TO_SD = 1.4826
_LEVELS, _PER_LEVEL = 8, 300
"""The scatter is measured at up to so many levels, of so many readings each. More levels follow it better."""


def robust_sd(deviations: Array) -> float:
    """Give the SD of deviations from 0, in a way that wild ones cannot change. NaN is left out."""
    known = deviations[np.isfinite(deviations)]
    return _MAD_TO_SD * float(np.median(np.abs(known))) if len(known) else 0.0


def sd_at_levels(deviations: Array, levels: Array) -> Array:
    """Give each reading the robust SD at its level, since high readings often scatter more than low ones."""
    known = np.flatnonzero(np.isfinite(deviations))
    if not len(known):
        return np.full(len(levels), np.inf)
    bins = np.array_split(known[np.argsort(levels[known])], min(1 + len(known) // _PER_LEVEL, _LEVELS))
    sds = np.maximum([robust_sd(deviations[each]) for each in bins], robust_sd(deviations))
    return np.interp(levels, [np.median(levels[each]) for each in bins], sds)


def run_ends(runs: Array) -> tuple[Array, Array]:
    """Give for each entry the first and the last index of its run of equal labels."""
    edges = np.r_[0, 1 + np.flatnonzero(np.diff(runs)), len(runs)]
    return np.repeat(edges[:-1], np.diff(edges)), np.repeat(edges[1:] - 1, np.diff(edges))


def running_median(values: Array, runs: Array, reach: int) -> Array:
    """Give the median of each value and ``reach`` others to either side. A run is mirrored at its ends."""
    first, last = (end[:, None] for end in run_ends(runs))
    window = np.arange(len(values))[:, None] + np.arange(-reach, reach + 1)
    window = 2 * np.clip(window, first, last) - window
    return np.sort(values[np.clip(window, first, last)], axis=1)[:, reach]


def group_means(groups: Array, values: Array, count: int = 0) -> Array:
    """Give the mean of each group, numbered from 0. An empty one has 0."""
    return np.bincount(groups, values, count) / np.maximum(np.bincount(groups, minlength=count), 1)
