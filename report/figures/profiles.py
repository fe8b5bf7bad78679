"""This module draws a soil profile: its layers, its spline and its interval means."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.translation import tr
from ...core.profiles.intervals import IntervalMeans
from ..page import Image
from .canvas import BLUE, ORANGE, PALE, THIRD, chart, finish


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
