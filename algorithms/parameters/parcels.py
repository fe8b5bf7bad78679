"""This module declares the parameter that divides the area to map into parcels, and reads it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.rasters.polygon_sources import PolygonSource, named_polygons
from ...geo.rasters.sources import RasterSource
from ...geo.tables.class_names import class_name, parcel_names
from ..layers.polygon_columns import read_polygon_columns
from ..run import Run
from .grid import MASK
from .values import Fields

PARCEL_FIELD = Fields(
    "PARCEL_FIELD",
    tr("Area to map: names of the parcels"),
    tr(
        "Maps a whole farm in one run. The parcels share the trend and the variogram, but each may have its own "
        "level. The report gives each one's statistics and scores. Polygons with the same name are one parcel."
    ),
    optional=True,
    layer=MASK.key,
)


def read_parcel_covariate(run: Run, others: Sequence[RasterSource]) -> list[PolygonSource]:
    """Give the parcels, if any were asked for, under a name that none of the ``others`` has."""
    if not run.get(PARCEL_FIELD, []):
        return []
    if (layer := run[MASK]) is None:
        cause = tr("PARCEL_FIELD is a column of the area to map, which is missing.")
        raise InputError(cause, tr("Give the parcels as MASK."))
    (source,) = read_polygon_columns(layer, run.columns(PARCEL_FIELD)[:1], run.progress.quiet())
    name, names = source.column.name, [class_name(cell) for cell in source.cells]
    if not all(names):
        note = tr("Column “{field}”, polygons with no name, each taken as a parcel of its own: {count}.")
        run.progress.say(note.format(field=name, count=names.count("")))
    while name.casefold() in {other.column.name.casefold() for other in others}:
        name += "_parcels"
    parcels = named_polygons(name, source.layer, parcel_names(source.cells))
    return [replace(parcels, path=source.path, column=replace(parcels.column, is_parcel=True))]
