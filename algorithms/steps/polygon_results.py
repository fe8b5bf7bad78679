"""This step puts results beside the user's polygons, and tells of polygons that miss the map."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from qgis.core import QgsFields, QgsProcessingFeatureSource

from ...core.areas.quadrature import RESULTS
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.space.crs import crs_name
from ...geo.space.grid import Grid
from ...geo.tables.column_names import beside_results
from ...geo.tables.numbers import few_ids
from ..layers.parcels import Parcels, read_parcels
from ..layers.tables import FeatureTable, make_field
from ..parameters.values import Switch
from ..run import Run

PER_HECTARE = Switch(
    "PER_HECTARE",
    tr("Values are per hectare: add totals"),
    tr("For a stock in t/ha, adds the tonnes in the mapped part of each polygon, with their SD and interval."),
)
_TOTALS = {"total": "mean", "total_sd": "mean_sd", "total_low": "lower", "total_high": "upper"}
NEARLY_ALL = 0.99
"""A polygon with more than this share on the map gets no warning."""


def read_zones(source: QgsProcessingFeatureSource, cells: Grid, progress: Progress) -> Parcels:
    """Read the polygons that get results from a map. They and the map must both have a CRS, or both have none."""
    parcels = read_parcels(source, progress)
    if bool(parcels.table.crs) != bool(cells.crs):
        raise off_the_map(source, parcels, cells)
    return parcels


def off_the_map(source: QgsProcessingFeatureSource, parcels: Parcels, cells: Grid) -> InputError:
    cause = tr("No polygon of “{layer}” ({extent} in {crs}) lies on the map ({bounds} in {map_crs}).")
    return InputError(
        cause.format(
            layer=source.sourceName(),
            extent=source.sourceExtent().toString(2),
            crs=crs_name(parcels.table.crs),
            bounds="{:.2f},{:.2f} : {:.2f},{:.2f}".format(*cells.bounds),
            map_crs=crs_name(cells.crs),
        ),
        tr("Check the layer's CRS, the mask and the grid's extent."),
    )


def joined(theirs: FeatureTable, ours: Mapping[str, Array], repeats: int) -> FeatureTable:
    """Put our columns after the user's own. Their rows are repeated so often, as for each property or class."""
    names, fields = beside_results(theirs.columns, ours), QgsFields()
    columns = {name: list(values) * repeats for name, values in zip(names, theirs.columns.values())}
    for field, name in zip(theirs.fields or (), names):
        field.setName(name)
        fields.append(field)
    for name, column in ours.items():
        fields.append(make_field(name, "float" if np.issubdtype(column.dtype, np.number) else "str"))
    geometries = list(theirs.geometries or ()) * repeats
    return FeatureTable({**columns, **ours}, geometries=geometries, crs=theirs.crs, fields=fields)


def mean_columns(run: Run, fields: list[str], results: Array, hectares: Array) -> dict[str, Array]:
    """Turn (RESULTS, properties, polygons) into the columns of a table."""
    columns = dict(zip(RESULTS, results))
    mapped = columns.pop("mapped")
    columns |= {"area_ha": np.broadcast_to(hectares, mapped.shape), "mapped": mapped}
    if run[PER_HECTARE]:
        columns |= {total: columns[mean] * hectares * mapped for total, mean in _TOTALS.items()}
    return {"field": np.repeat(fields, len(hectares)), **{name: values.ravel() for name, values in columns.items()}}


def say_gaps(ids: Array, mapped: Array, progress: Progress) -> None:
    outside = tr("Polygons that are empty or off the map, and have no mean: {count} (features {ids}).")
    partly = tr(
        "Polygons partly off the map, outside the mask or on nodata: {count} (features {ids}). Their means and "
        "totals are of the rest, whose share is in the column “mapped”."
    )
    for note, which in ((outside, mapped == 0), (partly, (mapped > 0) & (mapped < NEARLY_ALL))):
        if which.any():
            progress.say(note.format(count=which.sum(), ids=few_ids(ids[which])))
