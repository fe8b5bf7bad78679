"""This module tests for patterns by which horizons differ from replicates, and class codes from amounts."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array

_SYSTEMATIC_T = 5.0
"""A paired t beyond this shows a step with depth. A lower limit would take more laboratory drift for one."""


def unlike_duplicates(values: Array, place: Array) -> bool:
    """Tell whether a place's second sample differs from its first always in one way, or as much as places differ."""
    counts = np.bincount(place)
    order, first = np.argsort(place, kind="stable"), (np.cumsum(counts) - counts)[counts > 1]
    steps = values[order[first + 1]] - values[order[first]]
    is_systematic = abs(steps.mean()) * np.sqrt(len(steps)) > _SYSTEMATIC_T * steps.std(ddof=1)
    return bool(is_systematic or (np.median(counts) > 1 and np.mean(steps**2) > values.var()))


def are_scattered(codes: Array) -> bool:
    """Tell whether a few sorted whole numbers lie far apart, as 1, 5 and 14 do. Scores and counts fill their scale."""
    steps = np.ptp(codes) // np.gcd.reduce(np.diff(codes)) + 1
    return bool(steps > 3 * len(codes) and (codes % 5).any())
