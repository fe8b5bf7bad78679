"""This module works on polygons that share an area among them, with no gaps or overlaps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from osgeo import ogr

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ..gdal_errors import failures
from .geometries import polygon_of, rings_of, single_polygons, union

_HAIR = 1e-6  # Of a polygon's outline. Edges that are nearer than this differ only by rounding.


def valid(polygon: ogr.Geometry) -> ogr.Geometry:
    """Mend a ring that touches itself, as rounding or older GDAL's tracing can leave it."""
    with failures():
        if polygon.IsValid():
            return polygon
    return polygon.Buffer(0)


def moved(shape: ogr.Geometry, move: Callable[[Array], Array]) -> list[ogr.Geometry]:
    """Give the single polygons of a shape, with the (n, 2) corners of each ring passed through ``move``."""
    parts = (valid(polygon_of([move(ring) for ring in rings_of(part)])) for part in single_polygons(shape))
    return [each for part in parts for each in single_polygons(part)]


def without_overlaps(shapes: Sequence[ogr.Geometry], progress: Progress) -> list[ogr.Geometry]:
    """Leave the ground that several shapes cover to the first of them."""
    boxes, result = _boxes(shapes), []
    for index, shape in enumerate(shapes):
        progress.check()
        rest = shape
        for earlier in _near(boxes[:index], shape):
            rest = union([rest.Difference(shapes[earlier])])
        result.append(rest)
    return result


def join_small(polygons: Sequence[ogr.Geometry], least: float, progress: Progress) -> dict[int, ogr.Geometry]:
    """Join each polygon under this area to its neighbour across the longest border, and give the rest by index."""
    kept, boxes = dict(enumerate(polygons)), _boxes(polygons)
    areas = np.array([polygon.GetArea() for polygon in polygons])
    waiting = sorted(np.flatnonzero(areas < least).tolist(), key=areas.__getitem__, reverse=True)
    while waiting:
        progress.check()
        index = waiting.pop()
        if index not in kept or kept[index].GetArea() >= least:
            continue
        small = kept[index]
        rim = small.Buffer(_HAIR * small.Boundary().Length(), 1)
        others = [other for other in _near(boxes, rim) if other != index and other in kept]
        for host in sorted(others, key=lambda other: -_area(rim.Intersection(kept[other]))):
            if len(parts := single_polygons(kept[host].Union(small))) == 1:
                kept[host], boxes[host] = parts[0], parts[0].GetEnvelope()
                del kept[index]
                waiting.insert(0, host)
                break
    return kept


def _area(shape: ogr.Geometry) -> float:
    return sum(part.GetArea() for part in single_polygons(shape))


def _boxes(shapes: Iterable[ogr.Geometry]) -> Array:
    return np.array([shape.GetEnvelope() for shape in shapes]).reshape(-1, 4)


def _near(boxes: Array, shape: ogr.Geometry) -> list[int]:
    left, right, bottom, top = shape.GetEnvelope()
    meets = (boxes[:, 0] <= right) & (boxes[:, 1] >= left) & (boxes[:, 2] <= top) & (boxes[:, 3] >= bottom)
    return list(map(int, np.flatnonzero(meets)))
