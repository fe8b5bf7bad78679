"""This step puts results beside the user's polygons, and refuses polygons that miss the map."""

from __future__ import annotations

from collections.abc import Mapping

from qgis.core import QgsFields, QgsProcessingFeatureSource

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.space.crs import crs_name
from ...geo.space.grid import Grid
from ...geo.tables.column_names import beside_results
from ..layers.parcels import Parcels
from ..layers.tables import FeatureTable, make_field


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
    names, fields = beside_results(theirs.columns, ours), QgsFields()
    columns = {name: list(values) * repeats for name, values in zip(names, theirs.columns.values())}
    for field, name in zip(theirs.fields or (), names):
        field.setName(name)
        fields.append(field)
    for name in ours:
        fields.append(make_field(name, "str" if name == "field" else "float"))
    geometries = list(theirs.geometries or ()) * repeats
    return FeatureTable({**columns, **ours}, geometries=geometries, crs=theirs.crs, fields=fields)
