"""This module draws small maps of classes, of differences, of probabilities and of the area of applicability."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.ramps import BROWN_GREEN, CIVIDIS, SHADES, ColourScale
from ...core.common.translation import tr
from ..page import Image
from .canvas import ORANGE, PALE, Canvas
from .maps import TALL, Ground, MapPicture, coloured_map, map_frame

_LINE, _LEGEND_ROOM = 16, 48  # These are the heights of a legend's line, and of the room that every map has for one.


def class_map(picture: MapPicture, ground: Ground, classes: Sequence[tuple[int, str, str]]) -> Image:
    """Draw a map of ``classes``, each a code, label and colour. Labels must be short where they are many."""
    canvas = map_frame(picture.extent, ground, TALL)
    whole, (width, height) = canvas.whole, canvas.size
    for index, (_, label, colour) in enumerate(classes):
        x = width * (index + 0.5) / len(classes)
        whole.dots(x, height - 34, 12, colour, "square")
        whole.text(x, height - 17, label, room=width / len(classes))
    return _painted(canvas, picture, classes)


def named_class_map(picture: MapPicture, ground: Ground, classes: Sequence[tuple[int, str, str]]) -> Image:
    """Draw a map of classes with long names. The legend lists those that are in the picture, in two columns."""
    shown = [each for each in classes if (picture.values == each[0]).any()]
    rows = (len(shown) + 1) // 2
    room = max(_LINE * rows, _LEGEND_ROOM)
    canvas = map_frame(picture.extent, ground, TALL, more=room - _LEGEND_ROOM)
    for index, (_, label, colour) in enumerate(shown):
        x, y = 20 + 192 * (index // rows), canvas.size.height - room + _LINE * (index % rows + 0.5)
        canvas.whole.key(x, y, label, colour, "square", 12)
    return _painted(canvas, picture, shown)


def _painted(canvas: Canvas, picture: MapPicture, classes: Sequence[tuple[int, str, str]]) -> Image:
    codes = np.zeros(picture.values.shape, np.uint8)
    for number, (code, _, _) in enumerate(classes, start=1):
        codes[picture.values == code] = number
    canvas.cells(codes, [colour for _, _, colour in classes], picture.extent)
    return canvas.image()


def difference_map(picture: MapPicture, ground: Ground, label: str, reach: float) -> Image:
    return coloured_map(picture, ground, label, ColourScale(BROWN_GREEN, -reach, reach)).image()


def probability_map(picture: MapPicture, ground: Ground) -> Image:
    return coloured_map(picture, ground, tr("Probability"), ColourScale(CIVIDIS, 0, 1)).image()


def applicability_map(picture: MapPicture, ground: Ground, label: str) -> Image:
    scale = ColourScale(" ".join(np.repeat([PALE, ORANGE], SHADES // 2)), 0, 2)
    return coloured_map(MapPicture(np.minimum(picture.values, 2), picture.extent), ground, label, scale).image()
