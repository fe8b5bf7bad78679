"""This module passes coordinates to OGR and back, and finds the cells and points that polygons hold."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence

import numpy as np
from osgeo import gdal, ogr

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ..gdal_errors import goes_on


def to_wkb(kind: int, lines: Sequence[Array]) -> bytes:
    """Pack one line, or a polygon's rings. OGR's own calls take a Python object a point, and four times as long."""
    rings = struct.pack("<I", len(lines)) if kind == ogr.wkbPolygon else b""
    points = (struct.pack("<I", len(line)) + line.astype("<f8").tobytes() for line in lines)
    return b"".join([struct.pack("<BI", ogr.wkbNDR, kind), rings, *points])


def polygon_of(rings: Sequence[Array]) -> ogr.Geometry:
    return ogr.CreateGeometryFromWkb(to_wkb(ogr.wkbPolygon, rings))


def rectangle(left: float, bottom: float, right: float, top: float) -> ogr.Geometry:
    return polygon_of([np.array([[left, bottom], [right, bottom], [right, top], [left, top], [left, bottom]])])


def single_polygons(geometry: ogr.Geometry) -> list[ogr.Geometry]:
    if geometry.GetGeometryName() == "POLYGON":
        return [] if geometry.IsEmpty() else [geometry.Clone()]
    return [part for member in geometry for part in single_polygons(member)]


def union(shapes: Iterable[ogr.Geometry]) -> ogr.Geometry:
    parts = ogr.Geometry(ogr.wkbMultiPolygon)
    for shape in shapes:
        for part in single_polygons(shape):
            parts.AddGeometry(part)
    return parts if parts.IsEmpty() else parts.UnionCascaded()


def rings_of(polygon: ogr.Geometry) -> list[Array]:
    return [np.array(ring.GetPoints())[:, :2] for ring in polygon if ring.GetPointCount()]


def clipped(rings: Sequence[Array], width: int, height: int) -> list[Array]:
    """Return the rings of the part of a polygon that lies in the box from 0, 0 to this corner."""
    box = rectangle(0, 0, width, height)
    valid = single_polygons(polygon_of(rings).MakeValid())
    return [ring for each in valid for part in single_polygons(each.Intersection(box)) for ring in rings_of(part)]


def encloses(rings: Sequence[Array], x: Array, y: Array) -> Array:
    """Tell which of these points, sorted from south to north, lie in a polygon.

    They are those with an odd number of edges to their east. An edge meets only the points between its ends' y.
    """
    start, end = np.vstack(list(rings)), np.vstack([np.roll(ring, -1, axis=0) for ring in rings])
    # Each edge runs north, so that two neighbours work out the very same crossings on the edge that they share.
    falls = (start[:, 1] > end[:, 1])[:, None]
    start, end = np.where(falls, end, start), np.where(falls, start, end)
    first = np.searchsorted(y, start[:, 1])
    counts = np.searchsorted(y, end[:, 1]) - first
    edge = np.repeat(np.arange(len(counts)), counts)
    point = np.arange(len(edge)) + (first + counts - np.cumsum(counts))[edge]
    (x0, y0), (width, height) = start[edge].T, (end - start)[edge].T
    return np.bincount(point[x[point] - x0 < (y[point] - y0) * width / height], minlength=len(x)) % 2 == 1


def memory_layer() -> tuple[gdal.Dataset, ogr.Layer]:
    """Make a layer of polygons with a column for a code. It lives only as long as its dataset."""
    driver = "MEM" if int(gdal.VersionInfo()) >= 3_110_000 else "Memory"
    store = gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)
    layer = store.CreateLayer("polygons", geom_type=ogr.wkbPolygon)
    layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
    return store, layer


def burn(dataset: gdal.Dataset, polygons: Iterable[tuple[int, ogr.Geometry]], progress: Progress | None = None) -> None:
    """Give each cell the code of the last polygon that holds its centre. The other cells stay as they are."""
    _store, layer = memory_layer()
    for code, polygon in polygons:
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetField(0, code)
        feature.SetGeometry(polygon)
        layer.CreateFeature(feature)
    gdal.PushErrorHandler("CPLQuietErrorHandler")  # It warns that the layer has no CRS.
    try:
        gdal.RasterizeLayer(dataset, [1], layer, options=["ATTRIBUTE=code"], callback=progress and goes_on(progress))
    finally:
        gdal.PopErrorHandler()


def rasterised(
    polygons: Iterable[tuple[int, ogr.Geometry]],
    shape: Sequence[int],
    geotransform: Sequence[float],
    progress: Progress | None = None,
) -> Array:
    """Burn the polygons into a new array of so many rows and columns, which is 0 outside them."""
    canvas = gdal.GetDriverByName("MEM").Create("", shape[1], shape[0], 1, gdal.GDT_Int32)
    canvas.SetGeoTransform(geotransform)
    burn(canvas, polygons, progress)
    return np.asarray(canvas.ReadAsArray())
