"""Coordinates in the caller's CRS become positions in ground metres.

GDAL is imported late, because a projection that is true to scale must also work where only geopandas is installed.
"""

from __future__ import annotations

from dataclasses import astuple
from importlib.util import find_spec
from typing import Any

import numpy as np

from ..core.common.arrays import Array
from ..core.common.errors import InputError
from ..core.common.translation import tr
from ..core.samples.projection import SCALE_TOLERANCE, Projection
from .arrays import coordinate_pairs

_PROBES = 200


def choose_projection(crs: Any, xy: Array) -> Projection:
    """Choose how to measure distances between these points, as the plugin does."""
    if crs is None:
        return Projection()
    if not find_spec("osgeo"):
        return _true_to_scale(crs, xy[np.isfinite(xy).all(axis=1)])
    from ..geo.space.crs import wkt_of
    from ..geo.space.metric_projection import MetricProjection

    text = crs.to_wkt() if hasattr(crs, "to_wkt") else f"EPSG:{crs}" if str(crs).isdigit() else str(crs)
    chosen = MetricProjection.choose(wkt_of(text), xy)
    return Projection(chosen.crs, chosen.metres_per_unit, chosen.origin)


def positions_of(xy: Any, projection: Projection) -> Array:
    """Convert (n, 2) coordinates in the projection's CRS. A point with a NaN stays NaN."""
    pairs = coordinate_pairs(xy)
    if projection.origin is None:
        return pairs * projection.metres_per_unit
    if not find_spec("osgeo"):
        raise _needs_gdal()
    from ..geo.space.metric_projection import MetricProjection

    positions = MetricProjection.of(projection).positions(pairs, projection.crs)
    lost = np.isfinite(pairs).all(axis=1) & ~np.isfinite(positions).all(axis=1)
    if lost.any():
        cause = tr("The point {x:g}, {y:g} has no place on the Earth in this CRS.")
        raise InputError(
            cause.format(x=pairs[lost][0, 0], y=pairs[lost][0, 1]),
            tr("Check the CRS, and give the longitude or easting first."),
        )
    return positions


def converted(positions: Array, source: Projection, target: Projection) -> Array:
    """Turn positions of one projection into those of another."""
    if astuple(source) == astuple(target):
        return positions
    if not (source.crs and target.crs):
        raise InputError(tr("Only one of the samples and the helper has a CRS."), tr("Give both their CRS."))
    if not find_spec("osgeo"):
        raise _needs_gdal()
    from ..geo.space.metric_projection import MetricProjection

    return MetricProjection.of(target).converted(positions, source)


def _true_to_scale(crs: Any, xy: Array) -> Projection:
    """Accept a CRS if pyproj finds that a step in it is as long on the ground, in four directions."""
    if not find_spec("pyproj"):
        raise _needs_gdal()
    import pyproj

    try:
        crs = pyproj.CRS.from_user_input(crs)
    except pyproj.exceptions.CRSError as error:
        raise InputError.of_value("crs", crs, tr("Give a code such as EPSG:32631, or WKT.")) from error
    if crs.is_geographic:
        raise _needs_gdal()
    metres = crs.axis_info[0].unit_conversion_factor
    if crs.is_projected and len(xy):
        probes = np.vstack([xy[:: 1 + len(xy) // _PROBES], xy[xy.argmin(axis=0)], xy[xy.argmax(axis=0)]])
        project = pyproj.Proj(crs)
        for angle in np.radians([0, 45, 90, 135]):
            moved = probes + np.array([np.cos(angle), np.sin(angle)]) / metres
            *_, ground = crs.get_geod().inv(*project(*probes.T, inverse=True), *project(*moved.T, inverse=True))
            if not (np.abs(ground - 1) <= SCALE_TOLERANCE).all():
                raise _needs_gdal()
    return Projection(crs.to_wkt(), metres)


def _needs_gdal() -> InputError:
    return InputError(
        tr("Distances in this CRS cannot be measured without GDAL, which is not installed."),
        tr("Install GDAL for Python, or fit on coordinates in a local projection such as UTM."),
    )
