"""This module draws a farm's parcels with their names."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.ramps import VIRIDIS
from ..page import Image
from .canvas import WHITE, Size
from .lettering import shortened
from .maps import TALL, Ground, MapPicture, colour_scale, coloured_map

_FEW, _MOST_NAMED, _LONGEST_NAME = 8, 60, 14
_SIZE = Size(2 * TALL.width, 620)
_GAP = np.full((1, 2), np.nan)
Outlines = Sequence[tuple[int, Sequence[Array]]]
"""Each polygon has its parcel's code and its rings. The largest come first."""


def parcel_map(
    picture: MapPicture, ground: Ground, label: str, outlines: Outlines, names: Sequence[str], muted_by: float | None
) -> Image:
    """Draw the borders over a map, and each name on its parcel's largest polygon."""
    size = _SIZE if len(names) > _FEW else TALL
    canvas = coloured_map(picture, ground, label, colour_scale(picture, VIRIDIS, muted_by), size)
    rings = [ring for _, polygon in outlines for ring in polygon]
    borders = np.vstack([_GAP, *(part for ring in rings for part in (ring, _GAP))])
    canvas.line(borders[:, 0], borders[:, 1], WHITE)
    west, south, east, north = picture.extent
    for code, polygon in dict(reversed(outlines) if len(names) <= _MOST_NAMED else ()).items():
        x, y = _inner_point(polygon)
        if west <= x <= east and south <= y <= north:
            canvas.badge(x, y, shortened(names[code - 1], _LONGEST_NAME))
    return canvas.image()


def _inner_point(rings: Sequence[Array]) -> tuple[float, float]:
    """Give the middle of the polygon's widest stretch, halfway up."""
    y = (rings[0][:, 1].min() + rings[0][:, 1].max()) / 2
    start, end = np.vstack([ring[:-1] for ring in rings]), np.vstack([ring[1:] for ring in rings])
    crosses = (start[:, 1] > y) != (end[:, 1] > y)
    (x0, y0), (x1, y1) = start[crosses].T, end[crosses].T
    x = np.sort(x0 + (y - y0) * (x1 - x0) / (y1 - y0))
    west, east = max(zip(x[::2], x[1::2]), key=lambda ends: ends[1] - ends[0], default=rings[0][[0, 0], 0])
    return (west + east) / 2, y
