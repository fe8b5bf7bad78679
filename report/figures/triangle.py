"""This module draws the texture triangle."""

from __future__ import annotations

from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import require
from ...core.common.translation import tr
from ...core.texture.systems import System, percentages
from ..page import Image
from .canvas import GREY, HALF, INK, Size, blank, finish, place, write
from .dots import dot_size, thinned
from .marks import dots, paint

_HEIGHT = 100 * np.sqrt(3) / 2
_PIXELS = 700


def texture_triangle(system: System, samples: Array, cells: Array) -> Image:
    """Draw the classes with their codes, and the (3, n) clay, silt and sand of samples and of the map's cells."""
    axes = place(blank(Size(HALF.width, 360)), 0, 0, HALF.width, 360)
    axes.set_axis_off()
    x, y = np.meshgrid(np.linspace(0, 100, _PIXELS), np.linspace(0, _HEIGHT, _PIXELS))
    clay = 100 * y / _HEIGHT
    parts = np.array([clay, x - clay / 2, 100 - x - clay / 2])
    codes = np.where(parts.min(axis=0) >= 0, system.classify(parts), 0)
    palette = require("matplotlib.colors").to_rgba_array(["white", *(colour for _, _, colour in system.legend)])
    is_border = (codes != np.roll(codes, 3, axis=0)) | (codes != np.roll(codes, 2, axis=1))
    axes.set(xlim=(-8, 108), ylim=(-13, 91.4))
    paint(
        axes,
        np.where(is_border, 0, codes)[::-1].astype(np.uint8),
        (0, 0, 100, _HEIGHT),
        (255 * palette).astype(np.uint8),
    )
    dots(axes, _xy(cells).T, 1.6, "white", alpha=0.6)
    distinct = np.unique(samples, axis=1)
    shown = distinct[:, thinned(distinct.shape[1])]
    size = 0.65 * dot_size(shown.shape[1])
    dots(axes, _xy(shown).T, size, INK, ("white", 0.1 * size))
    badge = {"boxstyle": "round,pad=0.15", "facecolor": "white", "edgecolor": GREY, "linewidth": 0.4, "alpha": 0.9}
    for code, _, _ in system.legend:
        write(axes, x[codes == code].mean(), y[codes == code].mean(), str(code), ha="center", va="center", bbox=badge)
    _scales(axes)
    return finish(axes)


def _scales(axes: Any) -> None:
    """Each tick points along the line on which its part is constant."""
    sides = [(tr("Clay (%)"), 180, 13, 48, 60), (tr("Silt (%)"), 60, 87, 48, -60), (tr("Sand (%)"), -60, 50, -10, 0)]
    for number, (name, angle, x, y, rotation) in enumerate(sides):
        outward = np.array([np.cos(np.radians(angle)), np.sin(np.radians(angle))])
        for value in range(20, 101, 20):
            foot = _xy(np.roll([value, 0.0, 100 - value], number))
            axes.plot(*np.transpose([foot, foot + 1.5 * outward]), color=GREY, linewidth=0.7)
            left, up = foot + 4.5 * outward
            write(axes, left, up, str(value), ha="center", va="center", color=GREY)
        write(axes, x, y, name, ha="center", va="center", rotation=rotation)


def _xy(parts: Array) -> Array:
    clay, silt, _ = percentages(parts)
    return np.array([silt + clay / 2, clay * _HEIGHT / 100])
