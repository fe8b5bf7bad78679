"""This module checks whether points lie where the rasters do, and the likely cause when they do not."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..space.crs import full_turn, unwrapped
from ..space.extents import Extent, listed, missed, strays
from .points import Points

# 0, 0 is a stray when it is this many times as far from the middle of the survey as any other point.
_ORIGIN_RATIO = 3
_FEWEST_POINTS = 5


def off_globe(points: Points) -> Array:
    """Tell which longitudes and latitudes are impossible."""
    turn = full_turn(points.crs) or np.inf
    return np.asarray((np.abs(points.xy) > (turn, turn / 4)).any(axis=1))


def find_strays(points: Points) -> Array:
    """Mark the odd point far from all the others, and 0, 0, however many share that unknown position."""
    found = off_globe(points)
    origin = ~points.xy.any(axis=1)
    rest = ~found & ~origin
    if rest.sum() < _FEWEST_POINTS:
        return found
    xy = unwrapped(points.xy[rest], points.crs)
    found[rest] = strays(xy)
    middle = np.median(xy, axis=0)
    reach = np.hypot(*(xy[~found[rest]] - middle).T).max()
    return np.asarray(found | (origin & (np.hypot(*middle) > _ORIGIN_RATIO * reach)))


def extent_of(points: Points) -> Extent:
    return Extent.around(points.name, points.xy, points.crs)


def misplaced(points: Points, area: Extent) -> InputError:
    """Make the refusal for points that miss an area, or meet only its nodata."""
    if not (area.holds(points.xy, points.crs) & ~off_globe(points)).any():
        return missed(area, extent_of(points), points.xy)
    cause = tr("{name} has no data at any of the points. The extents are {extents}.")
    return InputError(
        cause.format(name=area.name, extents=listed([extent_of(points), area])),
        tr("Check that raster's nodata value and its coverage, or leave it out."),
    )


def require_lonlat(points: Points, rasters: list[Extent]) -> None:
    """Refuse a layer in degrees most of whose coordinates cannot be degrees."""
    if off_globe(points).mean() <= 0.5:
        return
    if rasters:
        raise misplaced(points, rasters[0])
    cause = tr("These cannot be longitudes and latitudes. {extent}.").format(extent=extent_of(points))
    raise InputError(cause, tr("Check whether X and Y are swapped, or set the layer's CRS to their projection."))
