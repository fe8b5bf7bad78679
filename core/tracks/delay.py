"""A reading is logged some time after its ground was passed, which shifts opposite passes against each other."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from .route import Readings, Route
from .series import group_means, run_ends, running_median

_FARTHEST = 60.0
"""Delays are tried up to so many metres, which is 25 seconds of a fast combine."""
_RAMPS = 20.0
"""So many metres at each end of a pass are not compared, since unequal ramps would look like a delay."""
_MOST_PAIRS, _FEWEST_PAIRS = 20_000, 100
_CLEAR = 3.0
"""A delay must help by so many standard errors. Less would shift tracks that have none."""


def estimate_delay(route: Route, values: Array, parcel: Array, spacing: float) -> int:
    """Give the delay in readings at which opposite passes agree best, or 0 if they do not agree clearly better."""
    rows = np.flatnonzero(route.number >= 0)
    number, heading = route.number[rows], route.heading[rows]
    index = np.arange(len(rows))
    own, beside = np.tile(index, 2), Readings(route.ground[rows], heading, number, parcel[rows]).sides(spacing).ravel()
    is_opposite = (beside > own) & ((heading[own] / heading[beside]).real < -0.9)
    start, end = run_ends(number)
    is_inner = np.minimum(index - start, end - index) >= np.minimum(_RAMPS / route.step, (end - start) / 5)
    is_opposite &= is_inner[own] & is_inner[beside]
    if is_opposite.sum() < _FEWEST_PAIRS:
        return 0
    pairs = np.array([own, beside])[:, is_opposite][:, :: 1 + is_opposite.sum() // _MOST_PAIRS]
    couple = np.unique(number[pairs[0]] * (number.max() + 1) + number[pairs[1]], return_inverse=True)[1]

    usable = np.where(values[rows] == 0, np.nan, values[rows])
    is_known = np.isfinite(usable)
    if is_known.sum() < _FEWEST_PAIRS:
        return 0
    usable[is_known] = running_median(usable[is_known], number[is_known], 1)
    usable = np.clip(usable, *np.nanquantile(usable, [0.01, 0.99]))
    first, last = start[pairs], end[pairs]
    most = int(min(_FARTHEST / route.step, np.median(last - first) / 4))

    def differences(delay: int) -> Array:
        shifted = np.clip(pairs + delay, first, last)
        here, there = np.where(shifted == pairs + delay, usable[shifted], np.nan)
        gaps = here - there
        known = np.isfinite(gaps)
        return np.abs(gaps - group_means(couple[known], gaps[known], couple.max() + 1)[couple])

    def gains(delay: int, over: Array) -> Array:
        """Compare on the same pairs, because a shift loses those at the ends of the passes."""
        gained = over - differences(delay)
        known = np.isfinite(gained)
        return np.bincount(couple[known], gained[known], couple.max() + 1) / max(known.sum(), 1)

    best, undelayed = 0, differences(0)
    for _ in range(2):  # The second round compares with the first one's best, where ramps no longer distort.
        over = differences(best)
        best = max(range(-most, most + 1), key=lambda delay: gains(delay, over).sum())
    gained = gains(best, undelayed)
    return best if gained.sum() > _CLEAR * gained.std() * np.sqrt(len(gained)) and len(gained) > 2 else 0
