"""This module draws small maps, north up, with a scale bar and a colour bar."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.geometry import round_length
from ...core.common.ramps import BLUE_RED, SHADES, VIRIDIS, ColourScale
from ...core.validation.block_folds import length
from ...core.validation.no_skill import MUTED_COLOURS, muted_span
from ..page import Image
from .axes import padded, x_axis
from .canvas import GREY, HALF, INK, RULE, THIRD, WHITE, Box, Canvas, Extent, Size, blank, dot_size, thinned

TALL = Size(HALF.width, 440)
_METRES_PER_DEGREE = 111_195
_FOOTER = 72  # This height under a map holds the scale bar and the colour bar.


@dataclass(frozen=True)
class Ground:
    """This says how map coordinates relate to the ground."""

    geographic: bool = False
    metres_per_unit: float = 1.0
    """This is the scale of projected coordinates at the map's centre."""

    def metres(self, y: float) -> tuple[float, float]:
        """Return the length of one unit of x and of y."""
        if self.geographic:
            return _METRES_PER_DEGREE * max(math.cos(math.radians(y)), 0.01), _METRES_PER_DEGREE
        return self.metres_per_unit, self.metres_per_unit


@dataclass(frozen=True)
class MapPicture:
    values: Array
    """These are (rows, columns), north first, with NaN for no value. A few hundred cells a side are enough."""
    extent: Extent
    span: tuple[float, float] | None = None
    """Maps that share their colours have these values at the ends of the scale."""


def colour_scale(picture: MapPicture, ramp: str, muted_by: float | None) -> ColourScale:
    known = picture.values[np.isfinite(picture.values)]
    low, high = picture.span or (np.percentile(known, [1, 99]) if len(known) else (0, 1))
    if muted_by is not None:
        ramp = " ".join(MUTED_COLOURS)
        low, high = muted_span(low, high, muted_by)
    return ColourScale(ramp, *padded(np.array([low, high]), 0))


def raster_map(
    picture: MapPicture,
    ground: Ground,
    label: str,
    xy: Array,
    ramp: str = VIRIDIS,
    ringed: Array | None = None,
    muted_by: float | None = None,
) -> Image:
    """Draw a raster, with dots at ``xy`` and rings at ``ringed``. The colours span the middle 98% of the cells.

    ``muted_by`` is the RMSE of a map that is no better than the mean.
    """
    canvas = coloured_map(picture, ground, label, colour_scale(picture, ramp, muted_by))
    x, y = xy[thinned(len(xy))].T
    size = 0.7 * dot_size(len(x))
    canvas.dots(x, y, size, INK, edge=(WHITE, 0.13 * size))
    return _ringed(canvas, ringed)


def _ringed(canvas: Canvas, xy: Array | None) -> Image:
    if xy is not None:
        for edge in ((WHITE, 4.5), ("#d7191c", 2.4)):
            canvas.dots(xy[..., 0], xy[..., 1], 15, "none", edge=edge)
    return canvas.image()


def map_panels(pictures: Sequence[MapPicture], ground: Ground, label: str, ringed: Array | None = None) -> list[Image]:
    """Draw the maps, of which some must have values. The colours span the middle 98% of all their cells."""
    span = np.array(pictures[0].span or np.nanpercentile([picture.values for picture in pictures], [1, 99]))
    scale = ColourScale(VIRIDIS, *padded(span, 0))
    return [_ringed(coloured_map(each, ground, label, scale, Size(THIRD.width, 320)), ringed) for each in pictures]


def signed_dots_map(xy: Array, values: Array, ground: Ground, label: str) -> Image:
    """Draw values around zero, such as residuals, at their places."""
    canvas = frame_around(xy, ground, THIRD)
    shown = thinned(len(values))
    shown = shown[np.argsort(np.abs(values[shown]))]  # The largest on top.
    reach = float(np.percentile(np.abs(values[shown]), 98)) or 1.0
    scale, size = ColourScale(BLUE_RED, -reach, reach), dot_size(len(shown))
    colour_bar(canvas, label, scale)
    canvas.dots(xy[shown, 0], xy[shown, 1], size, scale.colours(values[shown]), edge=(GREY, min(0.33, size**2 / 80)))
    return canvas.image()


def coloured_map(picture: MapPicture, ground: Ground, label: str, scale: ColourScale, size: Size = TALL) -> Canvas:
    canvas = map_frame(picture.extent, ground, size)
    colour_bar(canvas, label, scale)
    canvas.cells(scale.codes(picture.values), scale.palette, picture.extent)
    return canvas


def frame_around(xy: Array, ground: Ground, most: Size) -> Canvas:
    margin = np.maximum(0.05 * np.ptp(xy, axis=0), 1e-6)
    (west, south), (east, north) = (xy.min(axis=0) - margin)[:2], (xy.max(axis=0) + margin)[:2]
    return map_frame((west, south, east, north), ground, most)


def map_frame(extent: Extent, ground: Ground, most: Size, more: int = 0) -> Canvas:
    """Give a canvas of the extent's true shape, in a figure no higher than it needs, with ``more`` pixels below."""
    west, south, east, north = extent
    x_metres, y_metres = ground.metres((south + north) / 2)
    wide, high = (east - west) * x_metres, (north - south) * y_metres
    per_pixel = max(wide / (most.width - 4), high / (most.height - _FOOTER - 2))
    width, height = max(wide / per_pixel, 40), max(high / per_pixel, 40)
    half_x, half_y = width * per_pixel / x_metres / 2, height * per_pixel / y_metres / 2
    x, y, middle = (west + east) / 2, (south + north) / 2, most.width / 2
    whole = blank(Size(most.width, round(height) + _FOOTER + more + 2))

    metres = round_length(0.22 * most.width * per_pixel)
    half, row = metres / per_pixel / 2, height + 15
    whole.line((middle - half, middle + half), row, GREY, 2)
    whole.text(middle + half + 7, row, length(metres), "start", GREY)
    box = Box(middle - width / 2, 2, middle + width / 2, 2 + height)
    return whole.inset(box, (x - half_x, x + half_x), (y - half_y, y + half_y))


def colour_bar(canvas: Canvas, label: str, scale: ColourScale) -> None:
    """Draw the bar under a map."""
    width, height = canvas.size
    bar = canvas.inset(Box(0.15 * width, height - 46, 0.85 * width, height - 37), (scale.low, scale.high), (0, 1))
    bar.cells(np.arange(1, SHADES + 1)[None], scale.palette)
    bar.bars(bar.x, bar.y, "none", (RULE, 1))
    x_axis(bar, label)
