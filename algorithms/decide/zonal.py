"""This algorithm gives a model's means and totals over polygons."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsProcessing

from ...core.areas.class_shares import ClassShares
from ...core.areas.means import AreaModel
from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...geo.mapping.area_means import AreaMeans
from ...geo.mapping.whole_areas import WholeArea
from ...report.digits import number
from ..base import Algorithm
from ..layers.categories import Graduated
from ..layers.tables import FeatureTable
from ..parameters import grid
from ..parameters.inputs import Features
from ..parameters.outputs import TableOut
from ..run import Run
from ..steps import maps, saved_models
from ..steps.class_areas import class_totals, write_class_areas
from ..steps.polygon_results import PER_HECTARE, joined, mean_columns, off_the_map, read_zones, say_gaps

_POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
ZONES = Features(
    "ZONES", tr("Areas"), tr("Polygons, such as parcels or wetlands, in any CRS. They may overlap."), geometry=_POLYGONS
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
OUTPUT_TOTAL = TableOut(
    "OUTPUT_TOTAL",
    tr("All areas together"),
    tr("A row for each property, with the same figures for all the polygons as one. Overlaps count once."),
    optional=True,
    geometry=QgsProcessing.SourceType.TypeVector,
)
NUMBERS = {
    "MEAN": tr("Mean of all areas"),
    "MEAN_LOW": tr("Mean of all areas: lower bound"),
    "MEAN_HIGH": tr("Mean of all areas: upper bound"),
    "TOTAL": tr("Total of all areas"),
    "TOTAL_LOW": tr("Total of all areas: lower bound"),
    "TOTAL_HIGH": tr("Total of all areas: upper bound"),
}
_NUMBERS_COLUMNS = ("mean", "lower", "upper", "total", "total_low", "total_high")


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
        tr("It also gives the mean and the total of all the polygons together, with their own interval."),
        tr(
            "A model of classes gives a row for each polygon and class. Its hectares come from the probabilities, and "
            "so count rare classes too. The column likeliest_ha has the hectares where it is the likeliest class."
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
        OUTPUT_TOTAL,
    )
    NUMBERS = NUMBERS

    def execute(self, run: Run) -> None:
        applied = saved_models.read_model(run, run.progress.part(0, 0.05), takes_classes=True)
        cells = applied.reader.grid
        parcels = read_zones(run[ZONES], cells, run.progress.part(0.05, 0.1))
        kriges = saved_models.kriges(run)
        classes, place = applied.models[0].samples.classes, (applied.reader, applied.projection, run[maps.LEVEL])
        if classes:
            means = AreaMeans([ClassShares(applied.models[0], kriges)], *place, 2 * len(classes) + 1)
        else:
            means = AreaMeans([AreaModel(model, kriges, run.progress) for model in applied.models], *place)
        results = means.over(parcels.shapes, parcels.table.crs, run.progress.part(0.1, 0.85))
        if not results[-1].any():
            raise off_the_map(run[ZONES], parcels, cells)
        say_gaps(parcels.ids, results[-1].min(axis=0), run.progress)
        whole = WholeArea(means, parcels.table.crs, parcels.hectares, parcels.dissolved)
        if classes:
            write_class_areas(run, OUTPUT, parcels, applied.models[0], results)
            run.table(OUTPUT_TOTAL, class_totals(run, applied.models[0], *whole.of_classes(results, run.progress)))
            run.results.update(dict.fromkeys(NUMBERS))
            return
        fields = [model.field for model in applied.models]
        run.table(OUTPUT, joined(parcels.table, mean_columns(run, fields, results, parcels.hectares), len(fields)))
        run.categories[OUTPUT.key] = Graduated(fields[0], results[0, 0], unit=applied.models[0].samples.unit)
        _report_whole(run, mean_columns(run, fields, *whole.of_amounts(results, run.progress)))


def _report_whole(run: Run, columns: dict[str, Array]) -> None:
    run.table(OUTPUT_TOTAL, FeatureTable(columns))
    for key, name in zip(NUMBERS, _NUMBERS_COLUMNS):
        run.number(key, columns[name][0] if name in columns else np.nan)
    lines = [tr("{field}, all areas together: mean {mean} ({level:g}% interval {lower} to {upper}).")]
    if run[PER_HECTARE]:
        lines.append(tr("Total {total} ({total_low} to {total_high})."))
    for row, field in enumerate(columns["field"]):
        figures = {name: number(columns[name][row], 4) for name in _NUMBERS_COLUMNS if name in columns}
        run.log(" ".join(line.format(field=field, level=run[maps.LEVEL], **figures) for line in lines))
