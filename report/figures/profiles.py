"""This module draws soil profiles: measured layers with their spline and interval means, and predicted layers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.profiles.intervals import IntervalMeans
from ..page import Image
from .canvas import BLUE, HALF, ORANGE, PALE, THIRD, Size, chart, finish
from .dots import padded


def profile_plot(result: IntervalMeans, profile: int, depths: Sequence[float], field: str) -> Image:
    axes = chart(THIRD, field, tr("Depth (cm)"))
    layers = result.layers.take(result.layers.profile == profile)
    axes.barh(layers.top, layers.value, layers.bottom - layers.top, align="edge", color=PALE, edgecolor="white", lw=0.5)
    curve = result.curve.take(result.curve.pieces.profile == profile)
    if curve.slope.any() and profile not in result.sharp:
        x = np.linspace(0, 1, 12)[:, None] * (curve.pieces.bottom - curve.pieces.top)
        axes.plot(curve.at(x), curve.pieces.top + x, color=BLUE, linewidth=1.1)
    means = result.means[profile]
    axes.plot([means, means], [depths[:-1], depths[1:]], color=ORANGE, linewidth=1.8, solid_capstyle="butt")
    span = depths[-1] - depths[0]
    axes.set_ylim(np.clip(layers.bottom.max(), depths[-1], depths[-1] + span / 2), depths[0])
    return finish(axes)


def predicted_profile(depths: Sequence[tuple[float, float]], values: Array, label: str) -> Image:
    """Draw the (layers, 3) means and bounds of layers with these tops and bottoms."""
    axes, (top, bottom), (mean, lower, upper) = (
        chart(Size(HALF.width, 240), label, tr("Depth (cm)")),
        np.array(depths).T,
        values.T,
    )
    axes.barh(top, upper - lower, bottom - top, lower, align="edge", color=PALE, edgecolor="white", lw=0.5)
    axes.plot([mean, mean], [top, bottom], color=BLUE, linewidth=1.8, solid_capstyle="butt")
    axes.set(xlim=padded(values), ylim=(bottom[-1], top[0]))
    return finish(axes)
