"""This module draws small maps of classes and of differences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import require
from ..page import Image
from .canvas import HALF, Size, finish, write
from .maps import Ground, MapPicture, colour_bar, map_frame

_SIZE = Size(HALF.width, 440)


def class_map(picture: MapPicture, ground: Ground, classes: Sequence[tuple[int, str, str]]) -> Image:
    """Draw a map of ``classes``, each a code, label and colour. Labels must be short where they are many."""
    axes = map_frame(picture.extent, ground, _SIZE)
    pixels = np.zeros((*picture.values.shape, 4))
    level = 34 / (96 * axes.figure.get_figheight())
    for index, (code, label, colour) in enumerate(classes):
        pixels[picture.values == code] = require("matplotlib.colors").to_rgba(colour)
        x = (index + 0.5) / len(classes)
        axes.plot(x, level, "s", color=colour, markersize=8, transform=axes.figure.transFigure, clip_on=False)
        write(axes.figure, x, level / 3, label, ha="center", va="bottom")
    return _drawn(axes, pixels, picture)


def difference_map(picture: MapPicture, ground: Ground, label: str, reach: float) -> Image:
    axes = map_frame(picture.extent, ground, _SIZE)
    colours = colour_bar(axes, label, "BrBG", (-reach, reach))
    return _drawn(axes, colours.to_rgba(np.ma.masked_invalid(picture.values), bytes=True), picture)


def _drawn(axes: Any, pixels: Array, picture: MapPicture) -> Image:
    west, south, east, north = picture.extent
    axes.imshow(pixels, extent=(west, east, south, north), origin="upper", aspect="auto", interpolation="nearest")
    return finish(axes)
