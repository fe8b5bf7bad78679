"""This module draws a sampling design on its area, and its score among those of random designs."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.ramps import GREEN_BLUE, ColourScale
from ...core.common.translation import tr
from ...core.sampling.frame import SamplingDesign
from ..page import Image
from .axes import chart, padded
from .canvas import GREY, HALF, INK, ORANGE, PALE, WHITE, dot_size, thinned
from .maps import TALL, Ground, colour_bar, frame_around


def design_map(design: SamplingDesign, area: Array, label: str) -> Image:
    """Draw the points over ``area``, the positions of cells all over it. ``label`` names the design's shade."""
    frame = design.frame
    canvas = frame_around(area, Ground(), TALL)
    canvas.dots(area[:, 0], area[:, 1], 4.5, "#dde3e8", "square")
    x, y = frame.candidates.positions[:, :2].T
    if design.shade is not None:
        scale = ColourScale(GREEN_BLUE, *padded(np.percentile(design.shade, [1, 99]), 0))
        colour_bar(canvas, label, scale)
        canvas.dots(x, y, 5, scale.colours(design.shade))
    existing = frame.existing.positions[thinned(len(frame.existing.positions))]
    canvas.dots(existing[:, 0], existing[:, 1], 0.55 * dot_size(len(existing)), INK)
    size = 1.7 * dot_size(len(design.chosen))
    canvas.dots(x[design.chosen], y[design.chosen], size, ORANGE, "diamond", (WHITE, 0.085 * size))
    return canvas.image()


def against_chance(score: float, chance: Array, label: str) -> Image:
    low, high = padded(np.append(chance, score))
    counts, edges = np.histogram(chance, np.linspace(low, high, 41))
    top = counts.max()
    canvas = chart(HALF, label, tr("Random designs"), (low, high), (0, 1.17 * top))
    canvas.bars((edges[:-1], edges[1:]), (0, counts), PALE, (GREY, 0.4))
    canvas.line(score, (0, 1.05 * top), ORANGE, 2.7)
    canvas.text(score, 1.05 * top, tr("This design"), "start" if score < (low + high) / 2 else "end", ORANGE, lift=11)
    return canvas.image()
