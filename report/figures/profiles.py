"""This module draws soil profiles: measured layers with their spline and interval means, and predicted layers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.profiles.intervals import IntervalMeans
from ..page import Image
from .axes import chart, padded
from .canvas import BLUE, HALF, ORANGE, PALE, THIRD, WHITE, Size


def profile_plot(result: IntervalMeans, profile: int, depths: Sequence[float], field: str) -> Image:
    layers, means = result.layers.take(result.layers.profile == profile), result.means[profile]
    curve = result.curve.take(result.curve.pieces.profile == profile)
    down = np.linspace(0, 1, 12)[:, None] * (curve.pieces.bottom - curve.pieces.top)
    has_spline = curve.slope.any() and profile not in result.sharp
    values = np.r_[0, layers.value, curve.at(down).ravel() if has_spline else ()]
    low, high = padded(values)
    deepest = np.clip(layers.bottom.max(), depths[-1], depths[-1] + (depths[-1] - depths[0]) / 2)
    canvas = chart(THIRD, field, tr("Depth (cm)"), (low if values.min() < 0 else 0, high), (deepest, depths[0]))
    canvas.bars((0, layers.value), (layers.top, layers.bottom), PALE, (WHITE, 0.7))
    if has_spline:
        canvas.line(curve.at(down).T, (curve.pieces.top + down).T, BLUE, 1.5)
    canvas.line(means[:, None], np.column_stack([depths[:-1], depths[1:]]), ORANGE, 2.4)
    return canvas.image()


def predicted_profile(depths: Sequence[tuple[float, float]], values: Array, label: str) -> Image:
    """Draw the (layers, 3) means and bounds of layers with these tops and bottoms."""
    (top, bottom), (mean, lower, upper) = np.array(depths).T, values.T
    canvas = chart(Size(HALF.width, 240), label, tr("Depth (cm)"), padded(values), (bottom[-1], top[0]))
    canvas.bars((lower, upper), (top, bottom), PALE, (WHITE, 0.7))
    canvas.line(mean[:, None], depths, BLUE, 2.4)
    return canvas.image()
