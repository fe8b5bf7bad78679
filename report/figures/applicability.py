"""This module draws the map of the area of applicability."""

from __future__ import annotations

import numpy as np

from ...core.common.optional import require
from ..page import Image
from .canvas import HALF, ORANGE, PALE, Size, finish
from .maps import Ground, MapPicture, colour_bar, map_frame


def applicability_map(picture: MapPicture, ground: Ground, label: str) -> Image:
    west, south, east, north = picture.extent
    axes = map_frame(picture.extent, ground, Size(HALF.width, 440))
    colours = colour_bar(axes, label, require("matplotlib.colors").ListedColormap([PALE, ORANGE]), (0, 2))
    pixels = colours.to_rgba(np.ma.masked_invalid(np.minimum(picture.values, 2)), bytes=True)
    axes.imshow(pixels, extent=(west, east, south, north), origin="upper", aspect="auto", interpolation="nearest")
    return finish(axes)
