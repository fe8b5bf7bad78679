"""This module checks whether points lie where the rasters do, and the likely cause when they do not."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..space.crs import full_turn, in_area_of_use, lonlat_crs, reproject, spatial_reference, unwrapped
from ..space.extents import Extent, listed, missed, strays
from .points import Points

# 0, 0 is a stray when it is this many times as far from the middle of the survey as any other point.
_ORIGIN_RATIO = 3
_FEWEST_POINTS = 5
_MOST = 0.9
_LARGEST_DEGREES = (360, 90)
# Degrees read as metres make a speck, this many times as far from the origin as it is wide.
_SPECK_RATIO, _SPECK_RATIO_OUT_OF_AREA = 20, 5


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
    """Refuse a layer in degrees most of whose coordinates cannot be degrees, and degrees labelled as projected."""
    # Rasters in true metres settle the matter: the points either lie on them or are refused for missing them.
    if all((np.abs(raster.bounds) <= 360).all() for raster in rasters) and _are_mislabelled_degrees(points):
        cause = tr("The coordinates look like degrees, but the layer's CRS is a projected one. {extent}.")
        remedy = tr("Set the layer's CRS to EPSG:4326, without reprojecting. For local plot coordinates, set no CRS.")
        raise InputError(cause.format(extent=extent_of(points)), remedy)
    if off_globe(points).mean() <= 0.5:
        return
    if rasters:
        raise misplaced(points, rasters[0])
    cause = tr("These cannot be longitudes and latitudes. {extent}.").format(extent=extent_of(points))
    raise InputError(cause, tr("Check whether X and Y are swapped, or set the layer's CRS to their projection."))


def _are_mislabelled_degrees(points: Points) -> bool:
    """Tell degrees from a true small plot near a projection's origin, by their spread and the CRS's area of use."""
    xy = points.xy[points.xy.any(axis=1)]
    small = (np.abs(xy) <= _LARGEST_DEGREES).all(axis=1)
    if small.sum() < max(_FEWEST_POINTS, _MOST * len(xy)) or not points.crs:
        return False
    reference = spatial_reference(points.crs)
    if not reference.IsProjected() or reference.GetLinearUnits() > 2:  # In kilometres, such numbers are ordinary.
        return False
    xy = xy[small]
    degrees = unwrapped(xy, lonlat_crs(points.crs))
    degrees = degrees[~strays(degrees)]
    width, distance = np.ptp(degrees, axis=0).max(), np.hypot(*np.median(degrees, axis=0))
    if not width:
        return False
    if in_area_of_use(reproject(xy[:1], points.crs, lonlat_crs(points.crs)), points.crs, margin=0.5).all():
        return bool(distance > _SPECK_RATIO * width)
    fit_as_degrees = in_area_of_use(degrees, points.crs, margin=3).mean() >= _MOST
    return bool(distance > _SPECK_RATIO_OUT_OF_AREA * width or (fit_as_degrees and distance > width))
