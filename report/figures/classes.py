"""This module draws small maps of classes, of differences and of the area of applicability."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.common.optional import require
from ..page import Image
from .canvas import ORANGE, PALE, finish, write
from .lettering import shortened
from .maps import TALL, Ground, MapPicture, coloured_map, map_frame
from .marks import paint

_LINE, _LEGEND_ROOM = 16, 48  # CSS pixels, of a legend's line and of the room that every map has for a legend.
_LONGEST_NAME = 26


def class_map(picture: MapPicture, ground: Ground, classes: Sequence[tuple[int, str, str]]) -> Image:
    """Draw a map of ``classes``, each a code, label and colour. Labels must be short where they are many."""
    axes = map_frame(picture.extent, ground, TALL)
    level = 34 / (96 * axes.figure.get_figheight())
    for index, (_, label, colour) in enumerate(classes):
        x = (index + 0.5) / len(classes)
        axes.plot(x, level, "s", color=colour, markersize=8, transform=axes.figure.transFigure, clip_on=False)
        write(axes.figure, x, level / 3, label, ha="center", va="bottom")
    return _painted(axes, picture, classes)


def named_class_map(picture: MapPicture, ground: Ground, classes: Sequence[tuple[int, str, str]]) -> Image:
    """Draw a map of classes with long names. The legend lists those that are in the picture, in two columns."""
    shown = [each for each in classes if (picture.values == each[0]).any()]
    rows = (len(shown) + 1) // 2
    axes = map_frame(picture.extent, ground, TALL, more=max(_LINE * rows - _LEGEND_ROOM, 0))
    height, top = 96 * axes.figure.get_figheight(), max(_LINE * rows, _LEGEND_ROOM)
    for index, (_, label, colour) in enumerate(shown):
        x, y = 0.06 + 0.48 * (index // rows), (top - _LINE * (index % rows + 0.5)) / height
        axes.plot(x, y, "s", color=colour, markersize=8, transform=axes.figure.transFigure, clip_on=False)
        write(axes.figure, x + 0.03, y, shortened(label, _LONGEST_NAME), va="center")
    return _painted(axes, picture, shown)


def _painted(axes: Any, picture: MapPicture, classes: Sequence[tuple[int, str, str]]) -> Image:
    pixels = np.zeros((*picture.values.shape, 4), dtype=np.uint8)
    for code, _, colour in classes:
        pixels[picture.values == code] = np.round(255 * require("matplotlib.colors").to_rgba_array(colour)[0])
    return finish(paint(axes, pixels, picture.extent))


def difference_map(picture: MapPicture, ground: Ground, label: str, reach: float) -> Image:
    return finish(coloured_map(picture, ground, label, "BrBG", (-reach, reach)))


def applicability_map(picture: MapPicture, ground: Ground, label: str) -> Image:
    ramp = require("matplotlib.colors").ListedColormap([PALE, ORANGE])
    return finish(coloured_map(MapPicture(np.minimum(picture.values, 2), picture.extent), ground, label, ramp, (0, 2)))
