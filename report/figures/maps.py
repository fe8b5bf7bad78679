"""This module draws small maps, north up, with a scale bar and a colour bar."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.geometry import round_length
from ...core.common.optional import require
from ...core.common.translation import tr
from ...core.validation.no_skill import MUTED_COLOURS, muted_span
from ..page import Image
from .canvas import GREY, HALF, INK, RULE, THIRD, Size, blank, finish, place, style_ticks, write
from .dots import dot_size, padded, thinned
from .marks import dots, paint

Extent = tuple[float, float, float, float]

TALL = Size(HALF.width, 440)
_METRES_PER_DEGREE = 111_195
_SHADES = 240  # They fit a palette, and a ramp of a few classes divides them evenly.
_FOOTER = 72  # CSS pixels, for the scale bar and the colour bar.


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
    """These are the west, south, east and north edges."""
    span: tuple[float, float] | None = None
    """Maps that share their colours have these values at the ends of the scale."""


def colour_scale(picture: MapPicture, ramp: Any, muted_by: float | None) -> tuple[Any, tuple[float, float]]:
    """Give the ramp of a map, and the values at its ends."""
    known = picture.values[np.isfinite(picture.values)]
    low, high = picture.span or (np.percentile(known, [1, 99]) if len(known) else (0, 1))
    if muted_by is not None:
        ramp = require("matplotlib.colors").LinearSegmentedColormap.from_list("muted", MUTED_COLOURS)
        low, high = muted_span(low, high, muted_by)
    if high - low <= 1e-6 * abs(high):  # Flat, to Float32's precision.
        low, high = low - (0.05 * abs(low) or 1), high + (0.05 * abs(high) or 1)
    return ramp, (low, high)


def raster_map(
    picture: MapPicture,
    ground: Ground,
    label: str,
    xy: Array,
    ramp: Any = "viridis",
    ringed: Array | None = None,
    muted_by: float | None = None,
) -> Image:
    """Draw a raster, with dots at ``xy`` and rings at ``ringed``. The colours span the middle 98% of the cells.

    ``muted_by`` is the RMSE of a map that is no better than the mean.
    """
    axes = coloured_map(picture, ground, label, *colour_scale(picture, ramp, muted_by))
    shown = xy[thinned(len(xy))]
    size = 0.7 * dot_size(len(shown))
    dots(axes, shown, size, INK, ("white", 0.13 * size))
    if ringed is not None:
        _ring(axes, ringed)
    return finish(axes)


def _ring(axes: Any, xy: Array) -> Any:
    for colour, width in (("white", 3.4), ("#d7191c", 1.8)):
        axes.plot(*xy.T, "o", color=colour, markersize=11, fillstyle="none", markeredgewidth=width)
    return axes


def map_panels(pictures: Sequence[MapPicture], ground: Ground, label: str, ringed: Array | None = None) -> list[Image]:
    """Draw the maps, of which some must have values. The colours span the middle 98% of all their cells."""
    span = np.array(pictures[0].span or np.nanpercentile([picture.values for picture in pictures], [1, 99]))
    limits = (span[0], span[1]) if span[1] > span[0] else padded(span)
    panels = (coloured_map(each, ground, label, "viridis", limits, Size(THIRD.width, 320)) for each in pictures)
    return [finish(axes if ringed is None else _ring(axes, ringed)) for axes in panels]


def signed_dots_map(xy: Array, values: Array, ground: Ground, label: str, size: Size = THIRD) -> Image:
    """Draw values around zero, such as residuals, at their places."""
    axes = frame_around(xy, ground, size)
    shown = thinned(len(values))
    shown = shown[np.argsort(np.abs(values[shown]))]  # The largest on top.
    reach = float(np.percentile(np.abs(values[shown]), 98)) or 1.0
    colours = colour_bar(axes, label, "RdBu_r", (-reach, reach)).to_rgba(values[shown], bytes=True)
    across = dot_size(len(shown))
    dots(axes, xy[shown], across, colours, (GREY, min(0.25, across**2 / 60)))
    return finish(axes)


def coloured_map(
    picture: MapPicture, ground: Ground, label: str, ramp: Any, limits: tuple[float, float], size: Size = TALL
) -> Any:
    axes = map_frame(picture.extent, ground, size)
    colours = colour_bar(axes, label, ramp, limits)
    shades = np.clip((picture.values - limits[0]) * (_SHADES / (limits[1] - limits[0])), 0, _SHADES - 1)
    palette = np.vstack([colours.cmap((np.arange(_SHADES) + 0.5) / _SHADES, bytes=True), np.zeros(4, np.uint8)])
    return paint(axes, np.where(np.isfinite(picture.values), shades, _SHADES), picture.extent, palette)


def frame_around(xy: Array, ground: Ground, most: Size) -> Any:
    (west, east), (south, north) = padded(xy[:, 0]), padded(xy[:, 1])
    return map_frame((west, south, east, north), ground, most)


def map_frame(extent: Extent, ground: Ground, most: Size, more: int = 0) -> Any:
    """Make axes of the extent's true shape, in a figure no higher than they need, with ``more`` pixels below."""
    west, south, east, north = extent
    x_metres, y_metres = ground.metres((south + north) / 2)
    wide, high = (east - west) * x_metres, (north - south) * y_metres
    per_pixel = max(wide / (most.width - 4), high / (most.height - _FOOTER - 2))
    width, height = max(wide / per_pixel, 40), max(high / per_pixel, 40)
    footer = _FOOTER + more
    figure = blank(Size(most.width, round(height) + footer + 2))
    axes = place(figure, (most.width - width) / 2, footer, width, height)
    axes.set_axis_off()
    half_x, half_y = width * per_pixel / x_metres / 2, height * per_pixel / y_metres / 2
    x, y = (west + east) / 2, (south + north) / 2
    axes.set(xlim=(x - half_x, x + half_x), ylim=(y - half_y, y + half_y))

    length = round_length(0.22 * most.width * per_pixel)
    ends = 0.5 + np.array([-0.5, 0.5]) * length / per_pixel / most.width
    level = (footer - 13) / (height + footer + 2)
    axes.plot(ends, (level, level), color=GREY, linewidth=1.5, transform=figure.transFigure, clip_on=False)
    template, unit = (tr("{value} km"), 1000) if length >= 1000 else (tr("{value} m"), 1)
    write(figure, ends[1] + 0.02, level, template.format(value=f"{length / unit:g}"), va="center", color=GREY)
    return axes


def colour_bar(axes: Any, label: str, ramp: str, limits: tuple[float, float]) -> Any:
    """Draw the bar under a map, and return what turns values into its colours."""
    figure = axes.figure
    width = 96 * figure.get_figwidth()
    bar = place(figure, 0.15 * width, 37, 0.7 * width, 9)
    colours = require("matplotlib.cm").ScalarMappable(require("matplotlib.colors").Normalize(*limits), ramp)
    strip = colours.to_rgba(np.linspace(*limits, 256)[None], bytes=True)
    bar.set(xlim=limits, ylim=(0, 1))
    paint(bar, strip, (limits[0], 0, limits[1], 1))
    bar.yaxis.set_visible(False)
    for spine in bar.spines.values():
        spine.set(color=RULE, linewidth=0.4)
    style_ticks(bar.xaxis, 5)
    write(figure, 0.5, 0.005, label, ha="center", va="bottom")
    return colours
