"""This module draws a sampling design on its area, and its score among those of random designs."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.sampling.frame import SamplingDesign
from ..page import Image
from .canvas import GREY, HALF, INK, ORANGE, PALE, chart, finish, write
from .dots import dot_size, padded, thinned
from .maps import TALL, Ground, colour_bar, frame_around


def design_map(design: SamplingDesign, area: Array, label: str) -> Image:
    """Draw the points over ``area``, the positions of cells all over it. ``label`` names the design's shade."""
    frame = design.frame
    axes = frame_around(area, Ground(), TALL)
    axes.plot(*area[:, :2].T, "s", color="#dde3e8", markersize=3, markeredgewidth=0, zorder=0)
    if design.shade is not None:
        low, high = np.percentile(design.shade, [1, 99])
        colours = colour_bar(axes, label, "GnBu", (low, high if high > low else low + 1)).to_rgba(design.shade)
        axes.scatter(*frame.candidates.positions[:, :2].T, 14, colours, linewidths=0)
    existing = frame.existing.positions[thinned(len(frame.existing.positions)), :2]
    axes.plot(*existing.T, "o", color=INK, markersize=0.55 * dot_size(len(existing)), markeredgewidth=0)
    new, size = frame.candidates.positions[design.chosen, :2], 1.2 * dot_size(len(design.chosen))
    axes.plot(*new.T, "D", color=ORANGE, markersize=size, markeredgecolor="white", markeredgewidth=0.12 * size)
    return finish(axes)


def against_chance(score: float, chance: Array, label: str) -> Image:
    axes = chart(HALF, label, tr("Random designs"))
    low, high = padded(np.append(chance, score))
    top = axes.hist(chance, np.linspace(low, high, 41), color=PALE, edgecolor=GREY, linewidth=0.3)[0].max()
    axes.plot((score, score), (0, 1.05 * top), color=ORANGE, linewidth=2)
    side = "left" if score < (low + high) / 2 else "right"
    write(axes, score, 1.07 * top, tr("This design"), color=ORANGE, ha=side, va="bottom")
    axes.set(xlim=(low, high), ylim=(0, 1.17 * top))
    return finish(axes)
