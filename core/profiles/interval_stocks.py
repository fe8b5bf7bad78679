"""This module gives the carbon stocks of profiles that were all sampled over the same depth intervals."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from .equivalent_mass import Columns
from .layers import Layers
from .stock import mineral_masses, stocks

_TELLING_FIVES = 6
"""So many measured values all end in 5 by chance in two surveys of a million."""


def interval_stocks(
    carbon: Array, density: Array, coarse: Array, depths: Array, on_rock: Array
) -> tuple[Array, Array, Columns, Array]:
    """Give the ``held``, ``mass``, ``columns`` and ``short`` of ``ProfileStocks``, from (profiles, intervals) values.

    A profile ends above its last run of empty intervals. ``on_rock`` marks those that have no soil below their end.
    """
    coarse, thickness = np.nan_to_num(coarse), np.diff(depths)
    held = np.where((carbon == 0) | (coarse == 1), 0, stocks(carbon, density, thickness, coarse))
    mass = mineral_masses(carbon, density, thickness, coarse)
    below = np.logical_and.accumulate((np.isnan(carbon) & np.isnan(held))[:, ::-1], axis=1)[:, ::-1]
    below &= ~below[:, :1]
    rock = below & on_rock[:, None]
    profile, interval = known = np.nonzero(np.isfinite(held))
    layers = Layers(profile, depths[interval], depths[interval + 1], (held / thickness)[known])
    columns = Columns(layers, (mass / thickness)[known], rock[:, -1])
    return np.where(rock, 0, held), np.where(rock, 0, mass), columns, below[:, -1] & ~on_rock


def look_like_means(carbon: Array) -> bool:
    """Tell means from measurements, which have few digits. A mean has many, or of two layers ends in 5 or 0."""
    values = np.unique(carbon[np.isfinite(carbon)])
    if any(float(f"{value:.6g}") != value for value in values[values != values.astype(np.float32)].tolist()):
        return True
    decimals = [np.format_float_positional(np.float32(value), trim="-").partition(".")[2] for value in values]
    finest = max(map(len, decimals), default=0)
    last = [each[-1] for each in decimals if each and len(each) == finest]
    return len(last) >= _TELLING_FIVES and set(last) == {"5"}
