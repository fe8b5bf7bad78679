"""Older surveys count litter upwards from the mineral surface, as "8-3" and "3-0" on top of "0-10"."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array


def counted_upwards(profile: Array, top: Array, bottom: Array) -> Array:
    """Tell the rows that are such litter from those whose top and bottom were merely swapped."""
    litter = np.zeros(len(top), dtype=bool)
    doubtful = np.intersect1d(profile[(top > bottom) & (bottom >= 0)], profile[(top == 0) & (bottom > 0)])
    rows = np.flatnonzero(np.isin(profile, doubtful))
    rows = rows[np.argsort(profile[rows], kind="stable")]
    for each in np.split(rows, np.flatnonzero(np.diff(profile[rows])) + 1) if len(rows) else ():
        litter[each] = _in_profile(top[each], bottom[each])
    return litter


def _in_profile(top: Array, bottom: Array) -> Array:
    """Litter lies on the surface or on other litter, or else is listed above the topsoil that it would overlap."""
    upright = np.flatnonzero((top < bottom) & (top >= 0))
    upright = upright[np.argsort(top[upright], kind="stable")]
    reached = np.maximum.accumulate(bottom[upright])
    overlaps = reached[np.searchsorted(top[upright], top) - 1] > bottom
    continues_soil = np.isin(bottom, bottom[upright]) & ~overlaps
    litter, height = np.zeros(len(top), dtype=bool), 0.0
    for row in sorted(np.flatnonzero((top > bottom) & (bottom >= 0) & ~continues_soil), key=bottom.__getitem__):
        if bottom[row] <= height or (overlaps[row] and row < upright[0]):
            litter[row], height = True, max(height, top[row])
    return litter
