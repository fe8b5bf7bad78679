"""This module draws the readings of a track at their places, in metres, and their histograms."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.ramps import VIRIDIS, ColourScale
from ...core.common.translation import tr
from ..page import Image
from .axes import chart, padded
from .canvas import BLUE, HALF, INK, ORANGE, Canvas, Limits
from .maps import TALL, Ground, colour_bar, frame_around

_MOST_READINGS = 40_000
_KEPT = "#d5dade"
_KINDS = (
    (("turn", "start", "end"), BLUE, tr("Turns and ramps")),
    (("overlap", "outside", "position"), "#e69f00", tr("Overlaps, or outside")),
    (("missing", "zero", "standing", "speed"), INK, tr("Zeros, gaps and stops")),
    (("spike", "outlier"), ORANGE, tr("Spikes and outliers")),
)


def readings_map(xy: Array, values: Array, frame: Array, width: float, label: str, limits: Limits) -> Image:
    """Draw values as dots as wide as a pass, in a frame around the positions ``frame``."""
    canvas, shown, scale = frame_around(frame, Ground(), TALL), _shown(len(xy)), ColourScale(VIRIDIS, *limits)
    colour_bar(canvas, label, scale)
    canvas.dots(xy[shown, 0], xy[shown, 1], _diameter(canvas, width), scale.colours(values[shown]))
    return canvas.image()


def reasons_map(xy: Array, reason: Array, frame: Array, width: float) -> Image:
    canvas = frame_around(frame, Ground(), TALL)
    groups = [(frame, _KEPT), *((xy[np.isin(reason, codes)], colour) for codes, colour, _ in _KINDS)]
    for places, colour in groups:
        x, y = places[_shown(len(places))].T
        canvas.dots(x, y, 0.7 * _diameter(canvas, width), colour)
    for index, (_, colour, label) in enumerate(_KINDS):
        canvas.whole.key(30 + 184 * (index % 2), canvas.size.height - 32 + 18 * (index // 2), label, colour)
    return canvas.image()


def step_histograms(before: Array, after: Array, label: str) -> Image:
    """Draw the outlines of two histograms, without the most extreme 1% of the values."""
    limits = padded(np.r_[np.quantile(before, [0.005, 0.995]), np.quantile(after, [0.005, 0.995])])
    edges = np.linspace(*limits, 50)
    counts = [np.histogram(values, edges)[0] for values in (before, after)]
    canvas = chart(HALF, label, tr("Count"), limits, (0, 1.05 * np.max(counts)))
    for each, colour in zip(counts, (ORANGE, BLUE)):
        canvas.line(edges.repeat(2), np.r_[0, each.repeat(2), 0], colour, 1.6)
    return canvas.image()


def _shown(count: int) -> Array:
    return np.random.default_rng(0).permutation(count)[:_MOST_READINGS]


def _diameter(canvas: Canvas, metres: float) -> float:
    """Give a length on the ground in pixels, within what looks like a dot."""
    return float(np.clip(metres * (canvas.box.right - canvas.box.left) / np.ptp(canvas.x), 2, 8))
