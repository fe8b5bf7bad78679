"""This module draws the readings of a track at their places, in metres."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ..page import Image
from .canvas import BLUE, INK, ORANGE, finish, write
from .maps import TALL, Ground, colour_bar, frame_around

_MOST_DOTS = 40_000
_KEPT = "#d5dade"
_KINDS = (
    (("turn", "start", "end"), BLUE, tr("Turns and ramps")),
    (("overlap", "outside", "position"), "#e69f00", tr("Overlaps, or outside")),
    (("missing", "zero", "standing", "speed"), INK, tr("Zeros, gaps and stops")),
    (("spike", "outlier"), ORANGE, tr("Spikes and outliers")),
)


def readings_map(
    xy: Array, values: Array, frame: Array, width: float, label: str, limits: tuple[float, float]
) -> Image:
    """Draw values as dots as wide as a pass, in a frame around the positions ``frame``."""
    axes, shown = frame_around(frame, Ground(), TALL), _shown(len(xy))
    colours = colour_bar(axes, label, "viridis", limits).to_rgba(values[shown])
    axes.scatter(*xy[shown].T, _diameter(axes, width) ** 2, colours, linewidths=0)
    return finish(axes)


def reasons_map(xy: Array, reason: Array, frame: Array, width: float) -> Image:
    axes = frame_around(frame, Ground(), TALL)
    dots = {"markersize": 0.7 * _diameter(axes, width), "markeredgewidth": 0}
    axes.plot(*frame[_shown(len(frame))].T, "o", color=_KEPT, **dots)
    for index, (codes, colour, label) in enumerate(_KINDS):
        places = xy[np.isin(reason, codes)]
        axes.plot(*places[_shown(len(places))].T, "o", color=colour, **dots)
        left, bottom = 0.08 + 0.46 * (index % 2), (32 - 18 * (index // 2)) / 96 / axes.figure.get_figheight()
        axes.plot(left, bottom, "o", color=colour, markersize=5, transform=axes.figure.transFigure, clip_on=False)
        write(axes.figure, left + 0.025, bottom, label, va="center")
    return finish(axes)


def _shown(count: int) -> Array:
    return np.random.default_rng(0).permutation(count)[:_MOST_DOTS]


def _diameter(axes: Any, metres: float) -> float:
    """Give a length on the ground in points, within what looks like a dot."""
    points = 72 * axes.figure.get_figwidth() * axes.get_position().width
    return float(np.clip(metres * points / np.ptp(axes.get_xlim()), 1.5, 6))
