"""A CRS is given as WKT, with x always east or longitude. An empty CRS agrees with any other."""

from __future__ import annotations

import math
import re
import threading
from collections.abc import Callable
from contextvars import ContextVar
from functools import lru_cache

import numpy as np
from osgeo import ogr, osr

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..gdal_errors import failures, return_codes
from .geometries import to_wkb

detour: ContextVar[Callable[[Array, str, str], Array | None] | None] = ContextVar("detour", default=None)
"""Each run has its own way round grids that PROJ cannot download. See ``datum_shifts``, which needs QGIS."""
_this_thread = threading.local()
# PROJ's words for a grid that it cannot get. It has others for a point that lies off a grid.
_NO_GRID = re.compile("network error|file not found|failed to load datum shift|could not find required grid", re.I)


def spatial_reference(crs: str) -> osr.SpatialReference:
    reference = osr.SpatialReference()
    with failures() as reasons:
        reference.ImportFromWkt(crs)
    if any(map(_NO_GRID.search, reasons)):
        cause = tr("A layer's CRS needs a datum shift grid that PROJ cannot get: {files}.")
        files = ", ".join(re.findall(r'PARAMETERFILE\["[^"]*","([^"]*)"', crs))
        raise InputError(cause.format(files=files), tr("Install the grid, or give the layer a standard CRS."))
    if reasons:
        cause = tr("The coordinate system {crs} could not be read.")
        raise InputError(cause.format(crs=crs[:80]), tr("Give the layer a standard CRS in its properties."))
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def as_wkt(reference: osr.SpatialReference | None) -> str:
    return str(reference.ExportToWkt(["FORMAT=WKT2_2018"])) if reference else ""


def wkt_of(text: str) -> str:
    """Give the WKT of a CRS that is written as a code such as EPSG:4326, as a PROJ string, or as WKT."""
    reference = osr.SpatialReference()
    with failures():
        if reference.SetFromUserInput(text) == ogr.OGRERR_NONE:
            return as_wkt(reference)
    raise InputError.of_value("crs", text[:80], tr("Give a code such as EPSG:32631, or WKT."))


def defined_crs(wkt: str) -> str:
    """Give an empty text for GeoPackage's stand-ins for no CRS, which QGIS and GDAL take for real ones."""
    return "" if re.match(r'\w+\["Undefined (geographic |cartesian )?SRS"', wkt, re.IGNORECASE) else wkt


def crs_name(crs: str) -> str:
    return str(spatial_reference(crs).GetName()) if crs else tr("no CRS")


@lru_cache(maxsize=256)
def same_crs(first: str, second: str) -> bool:
    if first == second or not first or not second:
        return True
    return bool(spatial_reference(first).IsSame(spatial_reference(second)))


@lru_cache(maxsize=256)
def full_turn(crs: str) -> float:
    """Return 360 for longitudes in degrees, 400 in grads, and 0 where x is not a longitude."""
    if not crs or not (reference := spatial_reference(crs)).IsGeographic():
        return 0.0
    return float(round(2 * math.pi / reference.GetAngularUnits(), 6))


def is_on_globe(crs: str) -> bool:
    """Tell whether coordinates in this CRS have a longitude and latitude, as those of a local system do not."""
    return bool(crs and (full_turn(crs) or spatial_reference(crs).IsProjected()))


def near_meridian(x: Array, meridian: float, crs: str) -> Array:
    """Return longitudes moved by whole turns to within half a turn of a meridian. Eastings stay as they are."""
    turn = full_turn(crs)
    return x - turn * np.floor((x - meridian) / turn + 0.5) if turn else x


def unwrapped(xy: Array, crs: str) -> Array:
    """Return points with longitudes running on past 180° or back past 0°, if that brings them closer together."""
    turn = full_turn(crs)
    if not turn or not len(xy):
        return xy
    x = min((near_meridian(xy[:, 0], meridian, crs) for meridian in (turn / 2, 0)), key=lambda x: round(np.ptp(x), 6))
    return np.column_stack([x, xy[:, 1]]) if np.ptp(x) < min(np.ptp(xy[:, 0]) - 1e-6, 0.75 * turn) else xy


def reproject(xy: Array, from_crs: str, to_crs: str) -> Array:
    """Return (n, 2) points in another CRS, with NaN where they have no place in it. Any thread may call this."""
    xy = np.asarray(xy, dtype=float)
    if same_crs(from_crs, to_crs) or not len(xy):
        return xy
    moved = np.full(xy.shape, np.nan)
    finite = np.isfinite(xy[:, 0]) & np.isfinite(xy[:, 1])
    if finite.any():
        moved[finite] = _transform(xy[finite], from_crs, to_crs)
    return moved


def _transform(xy: Array, from_crs: str, to_crs: str) -> Array:
    # Before GDAL 3.4 there is no way to ask, and PROJ does not download grids by default.
    way_round = detour.get() if getattr(osr, "GetPROJEnableNetwork", bool)() else None
    if way_round and (moved := way_round(xy, from_crs, to_crs)) is not None:
        return moved
    moved, reasons = moved_by(_transformation(from_crs, to_crs), xy)
    _check_datum_grid(reasons, from_crs, to_crs)
    return moved


def moved_by(transformation: osr.CoordinateTransformation, xy: Array) -> tuple[Array, list[str]]:
    """Return the points, NaN where they have no place, and PROJ's reasons for that."""
    with failures() as reasons:
        line = ogr.CreateGeometryFromWkb(to_wkb(ogr.wkbLineString, [xy]))
        if line.Transform(transformation) == ogr.OGRERR_NONE and line.GetPointCount() == len(xy):
            line.FlattenTo2D()
            return np.frombuffer(line.ExportToWkb(ogr.wkbNDR)[-16 * len(xy) :], "<f8").reshape(-1, 2), []
    # One point without a place fails the whole line.
    with failures(), return_codes(osr):
        moved = np.array(transformation.TransformPoints(xy.tolist()))[:, :2]
        return np.where(np.isfinite(moved), moved, np.nan), reasons
    if len(xy) == 1 or any(map(_NO_GRID.search, reasons)):
        return np.full(xy.shape, np.nan), reasons
    return np.concatenate([moved_by(transformation, half)[0] for half in np.array_split(xy, 2)]), reasons


def _check_datum_grid(reasons: list[str], from_crs: str, to_crs: str) -> None:
    """Refuse a missing datum grid, or the points would seem to have no place in the other CRS."""
    if reason := next(filter(_NO_GRID.search, reasons), None):
        vars(_this_thread).pop(from_crs + to_crs, None)  # A transformation reports only its first few errors.
        cause = tr("Converting from {first} to {second} needs a datum shift grid that PROJ cannot get ({reason}).")
        raise InputError(
            cause.format(first=crs_name(from_crs), second=crs_name(to_crs), reason=reason.strip()),
            tr(
                "Install the grid, or give all the layers the same CRS. If PROJ is set to download grids, go online, "
                "or set PROJ_NETWORK=OFF to accept a less exact shift."
            ),
        )


def _transformation(from_crs: str, to_crs: str) -> osr.CoordinateTransformation:
    """Return this thread's own transformation. They are slow to make, and threads cannot share them."""
    made = vars(_this_thread)
    key = from_crs + to_crs
    if key not in made:
        with failures() as reasons:
            transformation = osr.CreateCoordinateTransformation(spatial_reference(from_crs), spatial_reference(to_crs))
        _check_datum_grid(reasons, from_crs, to_crs)
        if reasons or transformation is None:
            cause = tr("Coordinates cannot be converted from {first} to {second}.")
            raise InputError(
                cause.format(first=crs_name(from_crs), second=crs_name(to_crs)),
                tr("Check each layer's CRS, or give all the layers the same one."),
            )
        made[key] = transformation
    return made[key]


def area_of_use(crs: str) -> osr.AreaOfUse | None:
    """Give the box of longitudes and latitudes in which the CRS is meant to be used, if it states one."""
    area = spatial_reference(crs).GetAreaOfUse()
    return None if area is None or area.west_lon_degree < -180 else area


def in_area_of_use(lonlat: Array, crs: str, margin: float) -> Array:
    """Tell which longitudes and latitudes are within a margin, in degrees, of where the CRS is meant to be used."""
    if (area := area_of_use(crs)) is None:
        return np.ones(len(lonlat), dtype=bool)
    width = (area.east_lon_degree - area.west_lon_degree) % 360 or 360
    across = (lonlat[:, 0] - area.west_lon_degree + margin) % 360 <= width + 2 * margin
    south, north = area.south_lat_degree - margin, area.north_lat_degree + margin
    return np.asarray(across & (lonlat[:, 1] >= south) & (lonlat[:, 1] <= north))


def crs_code(crs: str) -> str:
    """Return a code such as EPSG:4326, or else the WKT itself."""
    reference = spatial_reference(crs)
    authority, code = reference.GetAuthorityName(None), reference.GetAuthorityCode(None)
    return f"{authority}:{code}" if authority and code else crs


@lru_cache(maxsize=64)
def lonlat_crs(crs: str) -> str:
    """Return the longitudes and latitudes under a CRS. A local system that has none is its own."""
    reference = spatial_reference(crs)
    return as_wkt(reference.CloneGeogCS()) if reference.IsProjected() else crs
