"""This module draws small maps of classes, of differences and of the area of applicability."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.optional import require
from ..page import Image
from .canvas import ORANGE, PALE, finish, write
from .maps import TALL, Ground, MapPicture, coloured_map, map_frame
from .marks import paint


def class_map(picture: MapPicture, ground: Ground, classes: Sequence[tuple[int, str, str]]) -> Image:
    """Draw a map of ``classes``, each a code, label and colour. Labels must be short where they are many."""
    axes = map_frame(picture.extent, ground, TALL)
    pixels = np.zeros((*picture.values.shape, 4))
    level = 34 / (96 * axes.figure.get_figheight())
    for index, (code, label, colour) in enumerate(classes):
        pixels[picture.values == code] = require("matplotlib.colors").to_rgba(colour)
        x = (index + 0.5) / len(classes)
        axes.plot(x, level, "s", color=colour, markersize=8, transform=axes.figure.transFigure, clip_on=False)
        write(axes.figure, x, level / 3, label, ha="center", va="bottom")
    return finish(paint(axes, pixels, picture.extent))


def difference_map(picture: MapPicture, ground: Ground, label: str, reach: float) -> Image:
    return finish(coloured_map(picture, ground, label, "BrBG", (-reach, reach)))


def applicability_map(picture: MapPicture, ground: Ground, label: str) -> Image:
    ramp = require("matplotlib.colors").ListedColormap([PALE, ORANGE])
    return finish(coloured_map(MapPicture(np.minimum(picture.values, 2), picture.extent), ground, label, ramp, (0, 2)))
