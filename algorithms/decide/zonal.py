"""This algorithm gives a model's means and totals over polygons."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsProcessing

from ...core.areas.means import AreaModel
from ...core.areas.quadrature import RESULTS
from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.mapping.area_means import AreaMeans
from ...geo.tables.numbers import few_ids
from ..base import Algorithm
from ..layers.categories import Graduated
from ..layers.parcels import read_parcels
from ..parameters import grid
from ..parameters.inputs import Features
from ..parameters.outputs import TableOut
from ..parameters.values import Switch
from ..run import Run
from ..steps import maps, saved_models
from ..steps.polygon_results import joined, off_the_map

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
            raise off_the_map(run[ZONES], parcels, cells)
        models = [AreaModel(model, run[saved_models.RESIDUALS] == "krige") for model in applied.models]
        means = AreaMeans(models, applied.reader, applied.projection, run[maps.LEVEL])
        results = dict(zip(RESULTS, means.over(parcels.shapes, parcels.table.crs, run.progress.part(0.1, 0.95))))
        mapped = results.pop("mapped")
        if not mapped.any():
            raise off_the_map(run[ZONES], parcels, cells)
        _say_gaps(parcels.ids, mapped.min(axis=0), run.progress)
        results |= {"area_ha": np.broadcast_to(parcels.hectares, mapped.shape), "mapped": mapped}
        if run[PER_HECTARE]:
            results |= {total: results[mean] * parcels.hectares * mapped for total, mean in _TOTALS.items()}
        fields = np.repeat([model.field for model in applied.models], len(parcels.ids))
        ours = {"field": fields, **{name: values.ravel() for name, values in results.items()}}
        run.table(OUTPUT, joined(parcels.table, ours, len(models)))
        run.categories[OUTPUT.key] = Graduated(applied.models[0].field, results["mean"][0])


def _say_gaps(ids: Array, mapped: Array, progress: Progress) -> None:
    outside = tr("Polygons that are empty or off the map, and have no mean: {count} (features {ids}).")
    partly = tr(
        "Polygons partly off the map, outside the mask or on nodata: {count} (features {ids}). Their means and "
        "totals are of the rest, whose share is in the column “mapped”."
    )
    for note, which in ((outside, mapped == 0), (partly, (mapped > 0) & (mapped < _NEARLY_ALL))):
        if which.any():
            progress.say(note.format(count=which.sum(), ids=few_ids(ids[which])))
