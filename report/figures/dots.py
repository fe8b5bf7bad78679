"""This module draws clouds of samples that stay quick and legible at any count."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import require
from ...core.common.translation import tr
from .canvas import BLUE, GREY, PALE, write
from .marks import dots, paint

MOST_DOTS = 3000
_BINS = 90


def thinned(count: int) -> Array:
    """Pick the indices of at most MOST_DOTS samples, at random, as a stride would stripe a gridded survey."""
    if count <= MOST_DOTS:
        return np.arange(count)
    return np.random.default_rng(0).choice(count, MOST_DOTS, replace=False)


def dot_size(count: int) -> float:
    """Return a dot's diameter in points."""
    return float(np.clip(55 / np.sqrt(max(count, 1)), 1.6, 4.5))


def padded(values: Array) -> tuple[float, float]:
    """Return axis limits around finite values, apart even when all are equal."""
    low, high = float(values.min()), float(values.max())
    margin = max(0.05 * (high - low), 1e-9 * abs(high)) or 1.0
    return low - margin, high + margin


def cloud(axes: Any, x: Array, y: Array) -> None:
    """Draw dots, or their density if they are many, so that no outlier is lost. Set the axes' limits first."""
    if len(x) <= MOST_DOTS:
        dots(axes, np.column_stack([x, y]), dot_size(len(x)), BLUE, alpha=0.6)
        return
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    columns = ((x - left) * (_BINS / (right - left))).astype(int).clip(0, _BINS - 1)
    rows = ((y - bottom) * (_BINS / (top - bottom))).astype(int).clip(0, _BINS - 1)
    counts = np.bincount(rows * _BINS + columns, minlength=_BINS**2).reshape(_BINS, _BINS)
    ramp = require("matplotlib.colors").LinearSegmentedColormap.from_list("density", [PALE, BLUE, "#04243a"])
    density = np.ma.masked_equal(np.log1p(counts), 0)
    pixels = require("matplotlib.cm").ScalarMappable(cmap=ramp).to_rgba(density[::-1], bytes=True)
    paint(axes, pixels, (left, bottom, right, top))
    write(axes, 1, 1.01, tr("darker: more samples"), transform=axes.transAxes, ha="right", va="bottom", color=GREY)
