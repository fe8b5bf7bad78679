"""An interval's mean is known only within bounds if one of its horizons is, such as a non-detect."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from .intervals import IntervalMeans, Rule
from .layers import Layers, without_overlaps
from .spline import steps

_ROUNDING = 1e-9


def interval_bounds(layers: Layers, bounds: Array, result: IntervalMeans, rule: Rule) -> Array:
    """Return the (profiles, intervals, 2) bounds of the means, from the (layers, 2) bounds of the layers.

    An interval that takes in a censored layer has the weighted means of the lowest and of the highest possible values.
    The spline cannot give these: it weighs some layers negatively. Other intervals keep their means.
    """
    exact = np.stack([result.means] * 2, axis=-1)
    lower, upper = bounds.T
    if (lower == upper).all():
        return exact
    below, above = np.isneginf(lower), np.isposinf(upper)
    # Beside a measured horizon, a non-detect cannot take the mean lower than a content of 0 would.
    lowest = np.where(below, np.minimum(upper, 0), lower)
    low, high, censored, not_below, some_above = (
        _weighted(replace(layers, value=values.astype(float)), len(exact), rule)
        for values in (lowest, np.where(above, lowest, upper), lower != upper, ~below, above)
    )
    low[(not_below < _ROUNDING) | ((low == 0) & (high > 0) & (some_above < _ROUNDING))] = -np.inf
    high[some_above > _ROUNDING] = np.inf
    bounded = (censored > _ROUNDING) & np.isfinite(result.means)
    return np.where(bounded[..., None], np.stack([low, high], axis=-1), exact)


def _weighted(layers: Layers, profiles: int, rule: Rule) -> Array:
    """Average by thickness. Where the rule bridges gaps, a gap holds the mean of the layers on either side."""
    layers, _ = without_overlaps(layers)
    parts = [layers] if rule.smoothing is None else [layers, layers.bridges()]
    means = np.full((profiles, len(rule.depths) - 1), np.nan)
    for column, (top, bottom) in enumerate(zip(rule.depths, rule.depths[1:])):
        total, thickness = np.sum([steps(part).integrals(top, bottom, profiles) for part in parts], axis=0)
        means[:, column] = total / np.where(thickness > 0, thickness, np.nan)
    return means
