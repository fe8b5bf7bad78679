"""This module gathers polygons into named areas that do not overlap, such as the parcels of a farm."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

from osgeo import ogr

from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..rasters.mask import Mask
from ..space.geometries import polygon_of, union
from ..space.partitions import valid, without_overlaps
from ..tables.numbers import few_ids

_NOTICEABLE = 0.001  # Of an area. Less overlap than this comes from drawing a shared border twice.


def shape_in(wkb: bytes, crs: str, target: str) -> ogr.Geometry:
    """Give polygons in another CRS. Empty WKB gives an empty shape."""
    return union(valid(polygon_of(rings)) for rings in (Mask((wkb,), crs).rings(target) if wkb else ()))


def named_areas(shapes: Sequence[ogr.Geometry], names: Sequence[str], progress: Progress) -> dict[str, ogr.Geometry]:
    """Join the shapes that have one name. Ground that has two names stays with the first."""
    parts = defaultdict(list)
    for name, shape in zip(names, shapes):
        if not shape.IsEmpty():
            parts[name].append(shape)
    wholes = [union(each) for each in parts.values()]
    areas = dict(zip(parts, without_overlaps(wholes, progress)))
    if cut := [
        name for name, whole in zip(areas, wholes) if areas[name].GetArea() < (1 - _NOTICEABLE) * whole.GetArea()
    ]:
        note = tr("Parcels that overlap an earlier parcel, which keeps the shared ground: {names}.")
        progress.say(note.format(names=few_ids(cut)))
    return {name: area for name, area in areas.items() if not area.IsEmpty()}
