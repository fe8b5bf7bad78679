"""This module passes coordinates to OGR and back."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Sequence

import numpy as np
from osgeo import gdal, ogr

from ...core.common.arrays import Array


def to_wkb(kind: int, lines: Sequence[Array]) -> bytes:
    """Pack one line, or a polygon's rings. OGR's own calls take a Python object a point, and four times as long."""
    rings = struct.pack("<I", len(lines)) if kind == ogr.wkbPolygon else b""
    points = (struct.pack("<I", len(line)) + line.astype("<f8").tobytes() for line in lines)
    return b"".join([struct.pack("<BI", ogr.wkbNDR, kind), rings, *points])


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
    box = ogr.CreateGeometryFromWkt(f"POLYGON((0 0,{width} 0,{width} {height},0 {height},0 0))")
    valid = single_polygons(ogr.CreateGeometryFromWkb(to_wkb(ogr.wkbPolygon, rings)).MakeValid())
    return [ring for each in valid for part in single_polygons(each.Intersection(box)) for ring in rings_of(part)]


def memory_layer() -> tuple[gdal.Dataset, ogr.Layer]:
    """Make a layer of polygons with a column for a code. It lives only as long as its dataset."""
    driver = "MEM" if int(gdal.VersionInfo()) >= 3_110_000 else "Memory"
    store = gdal.GetDriverByName(driver).Create("", 0, 0, 0, gdal.GDT_Unknown)
    layer = store.CreateLayer("polygons", geom_type=ogr.wkbPolygon)
    layer.CreateField(ogr.FieldDefn("code", ogr.OFTInteger))
    return store, layer
