"""This algorithm gives a model's means and totals over polygons."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
from qgis.core import QgsFields, QgsProcessing, QgsProcessingFeatureSource

from ...core.areas.means import AreaModel
from ...core.areas.quadrature import RESULTS
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.mapping.area_means import AreaMeans
from ...geo.space.crs import crs_name
from ...geo.space.grid import Grid
from ...geo.tables.column_names import beside_results
from ...geo.tables.numbers import few_ids
from ..base import Algorithm
from ..layers.categories import Graduated
from ..layers.parcels import Parcels, read_parcels
from ..layers.tables import FeatureTable, make_field
from ..parameters import grid
from ..parameters.inputs import Features
from ..parameters.outputs import TableOut
from ..parameters.values import Switch
from ..run import Run
from ..steps import maps, saved_models

_POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
ZONES = Features(
    "ZONES", tr("Areas"), tr("Polygons, such as parcels or wetlands, in any CRS. They may overlap."), geometry=_POLYGONS
)
PER_HECTARE = Switch(
    "PER_HECTARE",
    tr("Values are per hectare: add totals"),
    tr("For a stock in t/ha, adds the tonnes in the mapped part of each polygon, with their SD and interval."),
)
OUTPUT = TableOut(
    "OUTPUT",
    tr("Area means"),
    tr(
        "A row for each polygon and property: the polygon's own columns, then field, mean, mean_sd, lower, upper, "
        "area_ha and mapped (the share of it that is on the map). Totals are total, total_sd, total_low and "
        "total_high."
    ),
    geometry=_POLYGONS,
)
_TOTALS = {"total": "mean", "total_sd": "mean_sd", "total_low": "lower", "total_high": "upper"}
_NEARLY_ALL = 0.99


class Zonal(Algorithm):
    ID = "zonal"
    GROUP = "decide"
    TITLE = tr("Means and totals over areas")
    HELP = (
        tr("Gives the mean of a property in each polygon, with its SD and interval, from a saved model."),
        tr("Use it to report by parcel. Save the model first, as an output of “Map a soil property”."),
        tr(
            "The errors of neighbouring cells are correlated, so zonal statistics of an SD map cannot say how "
            "uncertain a mean is. This tool includes that correlation, the error of the trend and the transform. For "
            "ordinary kriging without a transform it is block kriging."
        ),
    )
    TAGS = tr("zonal, block kriging, parcel, field, polygon, mean, total, stock, tonnes, aggregate")
    PARAMETERS = (
        saved_models.MODEL,
        ZONES,
        PER_HECTARE,
        *saved_models.PARAMETERS[1:],
        *grid.PARAMETERS,
        maps.LEVEL,
        OUTPUT,
    )

    def execute(self, run: Run) -> None:
        applied = saved_models.read_model(run, run.progress.part(0, 0.05))
        parcels, cells = read_parcels(run[ZONES], run.progress.part(0.05, 0.1)), applied.reader.grid
        if bool(parcels.table.crs) != bool(cells.crs):
            raise _apart(run[ZONES], parcels, cells)
        models = [AreaModel(model, run[saved_models.RESIDUALS] == "krige") for model in applied.models]
        means = AreaMeans(models, applied.reader, applied.projection, run[maps.LEVEL])
        results = dict(zip(RESULTS, means.over(parcels.shapes, parcels.table.crs, run.progress.part(0.1, 0.95))))
        mapped = results.pop("mapped")
        if not mapped.any():
            raise _apart(run[ZONES], parcels, cells)
        _say_gaps(parcels.ids, mapped.min(axis=0), run.progress)
        results |= {"area_ha": np.broadcast_to(parcels.hectares, mapped.shape), "mapped": mapped}
        if run[PER_HECTARE]:
            results |= {total: results[mean] * parcels.hectares * mapped for total, mean in _TOTALS.items()}
        fields = np.repeat([model.field for model in applied.models], len(parcels.ids))
        ours = {"field": fields, **{name: values.ravel() for name, values in results.items()}}
        run.table(OUTPUT, _joined(parcels.table, ours, len(models)))
        run.categories[OUTPUT.key] = Graduated(applied.models[0].field, results["mean"][0])


def _apart(source: QgsProcessingFeatureSource, parcels: Parcels, cells: Grid) -> InputError:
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


def _say_gaps(ids: Array, mapped: Array, progress: Progress) -> None:
    outside = tr("Polygons that are empty or off the map, and have no mean: {count} (features {ids}).")
    partly = tr(
        "Polygons partly off the map, outside the mask or on nodata: {count} (features {ids}). Their means and "
        "totals are of the rest, whose share is in the column “mapped”."
    )
    for note, which in ((outside, mapped == 0), (partly, (mapped > 0) & (mapped < _NEARLY_ALL))):
        if which.any():
            progress.say(note.format(count=which.sum(), ids=few_ids(ids[which])))


def _joined(theirs: FeatureTable, ours: Mapping[str, Array], repeats: int) -> FeatureTable:
    names, fields = beside_results(theirs.columns, ours), QgsFields()
    columns = {name: list(values) * repeats for name, values in zip(names, theirs.columns.values())}
    for field, name in zip(theirs.fields or (), names):
        field.setName(name)
        fields.append(field)
    for name in ours:
        fields.append(make_field(name, "str" if name == "field" else "float"))
    geometries = list(theirs.geometries or ()) * repeats
    return FeatureTable({**columns, **ours}, geometries=geometries, crs=theirs.crs, fields=fields)
