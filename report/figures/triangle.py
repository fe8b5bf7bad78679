"""This module draws the texture triangle."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.texture.systems import System, percentages
from ..page import Image
from .canvas import GREY, HALF, INK, WHITE, Canvas, Size, blank, dot_size, thinned

_HEIGHT = 100 * np.sqrt(3) / 2
_PIXELS = 700


def texture_triangle(system: System, samples: Array, cells: Array) -> Image:
    """Draw the classes with their codes, and the (3, n) clay, silt and sand of samples and of the map's cells."""
    whole = blank(Size(HALF.width, 360))
    canvas = whole.inset(whole.box, (-8, 108), (-13, 91.4))
    x, y = np.meshgrid(np.linspace(0, 100, _PIXELS), np.linspace(0, _HEIGHT, _PIXELS))
    clay = 100 * y / _HEIGHT
    parts = np.array([clay, x - clay / 2, 100 - x - clay / 2])
    codes = np.where(parts.min(axis=0) >= 0, system.classify(parts), 0)
    is_border = (codes != np.roll(codes, 3, axis=0)) | (codes != np.roll(codes, 2, axis=1))
    palette = [colour for _, _, colour in system.legend]
    canvas.cells(np.where(is_border, 0, codes)[::-1], palette, (0, 0, 100, _HEIGHT))
    canvas.dots(*_xy(cells), 2.1, WHITE, alpha=0.6)
    distinct = np.unique(samples, axis=1)
    shown = distinct[:, thinned(distinct.shape[1])]
    size = 0.65 * dot_size(shown.shape[1])
    canvas.dots(*_xy(shown), size, INK, edge=(WHITE, 0.1 * size))
    for code, _, _ in system.legend:
        canvas.badge(x[codes == code].mean(), y[codes == code].mean(), str(code), (GREY, 0.5))
    _scales(canvas)
    return canvas.image()


def _scales(canvas: Canvas) -> None:
    """Each tick points along the line on which its part is constant."""
    sides = [(tr("Clay (%)"), 180, 13, 48, 60), (tr("Silt (%)"), 60, 87, 48, -60), (tr("Sand (%)"), -60, 50, -10, 0)]
    for number, (name, angle, x, y, rotation) in enumerate(sides):
        dx, dy = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        for value in range(20, 101, 20):
            across, up = map(float, _xy(np.roll([value, 0.0, 100 - value], number)))
            canvas.line((across, across + 1.5 * dx), (up, up + 1.5 * dy), GREY)
            canvas.text(across + 4.5 * dx, up + 4.5 * dy, str(value), colour=GREY)
        canvas.text(x, y, name, angle=rotation)


def _xy(parts: Array) -> tuple[Array, Array]:
    clay, silt, _ = percentages(parts)
    return silt + clay / 2, clay * _HEIGHT / 100
