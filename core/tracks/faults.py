"""These tests find faulty values. A value that the passes beside it support is never a fault."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from .route import at_sides
from .series import robust_sd, run_ends, running_median, sd_at_levels

_WILD = 4.0
"""A spike or an outlier is so many SDs off. Less would take good readings, and more would leave faults."""
_LEAST_SCATTER = 0.1
"""Scatter counts as at least this share of the survey's SD, or a smooth sensor would lose its real peaks."""
_BARE = 0.25
"""Ground that reads below this share of the median may truly read 0."""
_SIGNED = 0.01
"""A sensor can read below 0 if it does so steadily on more than this share of its track."""
_LONGEST_RAMP, _AFTER_RAMP = 40.0, 12.0
"""A ramp is at most so many metres long, and is measured against so many metres that follow."""
_SPEED_CHANGE = 0.3
"""A speed this far from that before and after spoils a yield, which is a flow divided by the speed."""


def dropouts(values: Array, number: Array, sides: Array) -> Array:
    """Mark the zeros and negative values, except where their own pass and one beside it read next to nothing."""
    smooth = running_median(values, number, 4)
    around = np.maximum(smooth, np.fmin(*at_sides(smooth, sides)))
    is_real = around <= _BARE * np.median(np.abs(values[values != 0]))
    is_real &= (values == 0) | (np.mean(smooth < 0) > _SIGNED)
    return (values <= 0) & ~is_real & (np.median(values) >= 0)


def odd_speeds(speeds: Array, stretch: Array) -> Array:
    """Mark crawling, and sudden changes of speed. NaN is never marked."""
    known, is_odd = np.isfinite(speeds), np.zeros(len(speeds), dtype=bool)
    if known.any() and (usual := np.median(speeds[known])) > 0:
        around = running_median(speeds[known], stretch[known], 7)
        change = speeds[known] / np.maximum(around, 0.1 * usual) - 1
        is_odd[known] = np.abs(change) > max(_SPEED_CHANGE, _WILD * robust_sd(change))
        is_odd[known] |= around < _SPEED_CHANGE * usual
    return is_odd


def scatter(values: Array, number: Array) -> Array:
    """Give each reading's distance from the mean of its two neighbours on the pass, scaled to the noise's SD."""
    deviations = np.full(len(values), np.nan)
    deviations[1:-1] = np.where(number[:-2] == number[2:], np.diff(values, 2) / 6**0.5, np.nan)
    return deviations


def start_ramp(values: Array, number: Array, step: float) -> Array:
    """Mark the first readings of each pass, for as long as most passes still rise or fall there.

    Values may be NaN. A real change towards the headland is too gradual to count.
    """
    first, last = run_ends(number)
    starts, after = np.unique(first), max(round(_AFTER_RAMP / step), 3)
    noise, length, way = robust_sd(scatter(values, number)), 0, 0.0
    is_ramp = np.zeros(len(values), dtype=bool)
    for rank in range(int(_LONGEST_RAMP / step)):
        rows = starts[last[starts] - starts > 2 * rank + after] + rank
        window = values[rows[:, None] + np.arange(after + 1)]
        is_known = np.isfinite(window[:, 0]) & np.isfinite(window[:, 1:]).any(axis=1)
        if is_known.sum() < 4 or rank > length + 1:
            break
        following = np.nanmedian(window[is_known, 1:], axis=1)
        gaps = window[is_known, 0] - following
        error = 1.25 * robust_sd(gaps - np.median(gaps)) / np.sqrt(len(gaps))
        if abs(np.median(gaps)) > max(3 * error, 0.3 * noise, 0.04 * abs(np.median(following))):
            length, way = rank + 1, np.sign(np.median(gaps))
        is_ramp[rows[is_known]] = way * gaps > 1.5 * noise  # In some passes the ramp lasts a little longer.
    return is_ramp | (np.arange(len(values)) - first < length)


def spikes(values: Array, number: Array, sides: Array) -> Array:
    """Mark the values that are far from those before and after them."""
    smooth = running_median(values, number, 3)
    sd = np.maximum(sd_at_levels(scatter(values, number), smooth), _least_sd(values))
    # A narrow feature that crosses the passes shows in the raw values on both sides.
    beside = at_sides(values, sides)
    is_shared = ((beside - smooth) * np.sign(values - smooth) > np.abs(values - smooth) / 2).all(axis=0)
    return (np.abs(values - smooth) > _WILD * sd) & ~is_shared


def local_outliers(values: Array, number: Array, sides: Array) -> Array:
    """Mark the values that are far above, or far below, the passes on both sides."""
    smooth = running_median(values, number, 2)
    beside = at_sides(smooth, sides)
    middle = beside.mean(axis=0)
    sd = np.maximum(sd_at_levels(values - middle, middle), _least_sd(values))
    way = np.sign(values - middle)
    is_far = (way * (values - beside) > _WILD * sd).all(axis=0)
    # A good pass between two bad ones agrees with the passes beyond those.
    beyond = np.where(sides >= 0, at_sides(smooth, sides[:, sides]), np.nan)
    is_other = number[sides[:, sides]] != number
    return is_far & ~((way * (values - beyond) < sd) & is_other).any(axis=(0, 1))


def _least_sd(values: Array) -> float:
    return _LEAST_SCATTER * float(np.diff(np.quantile(values, [0.025, 0.975]))[0]) / 4
