"""This step reads polygons as named parcels, for results that are cut along their edges."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from osgeo import ogr
from qgis.core import QgsGeometry

from ...core.common.translation import tr
from ...geo.mapping.named_areas import named_areas, shape_in
from ...geo.tables.class_names import parcel_names
from ..layers.parcels import Parcels, read_parcels
from ..parameters.grid import MASK
from ..parameters.parcels import PARCEL_FIELD as MAPPED_PARCELS
from ..run import Run

PARCEL = "parcel"
"""Results have the parcels' names in this column."""
PARCEL_FIELD = replace(
    MAPPED_PARCELS,
    label=tr("Column with the parcels' names"),
    help=tr("Polygons with the same name are one parcel. Each result stays inside one parcel, and carries its name."),
)


def read_named(run: Run) -> tuple[Parcels, list[str] | None]:
    """Read the polygons of the mask, and their names if a column of names was chosen."""
    if (source := run[MASK]) is None:
        raise MASK.missing(tr("Choose the layer of the parcels."))
    column = run.columns(PARCEL_FIELD)
    parcels = read_parcels(source, run.progress.quiet())
    return parcels, names_in(parcels, column[0]) if column else None


def names_in(parcels: Parcels, column: str) -> list[str]:
    """Name each polygon by this column, or by its place in the layer where that is empty."""
    return parcel_names(parcels.table.columns[column])


def areas_in(run: Run, parcels: Parcels, names: Sequence[str], crs: str) -> dict[str, ogr.Geometry]:
    return named_areas([shape_in(shape, parcels.table.crs, crs) for shape in parcels.shapes], names, run.progress)


def as_geometry(shape: ogr.Geometry) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(bytes(shape.ExportToWkb()))
    return geometry
