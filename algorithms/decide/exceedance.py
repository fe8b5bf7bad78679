"""This algorithm maps the probability that a property passes a threshold, and gives the area that does."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from qgis.core import QgsProcessing

from ...core.areas.exceedance import Area, Limit
from ...core.areas.polygon_points import Shape
from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.model.model import Model
from ...core.simulation.area_intervals import AreaIntervals
from ...geo.mapping import model_maps
from ...geo.mapping.applied_models import AppliedModels
from ...geo.mapping.exceedance import MapTally, polygon_areas
from ...geo.mapping.polygon_shapes import shapes_on_grid
from ...geo.outputs.summary import Written
from ...geo.space.cell_areas import grid_projection
from ...geo.space.grid import Grid
from ...geo.tables.numbers import few_ids
from ...report.exceedance import Exceeded, exceedance_page
from ...report.figures.maps import MapPicture
from ..base import Algorithm
from ..layers.categories import Graduated
from ..layers.parcels import Parcels
from ..layers.tables import FeatureTable
from ..parameters import grid
from ..parameters.inputs import Features
from ..parameters.outputs import REPORT, RasterOut, TableOut
from ..parameters.values import Choice, Number
from ..run import Run
from ..steps import maps, saved_models
from ..steps.pictures import ground
from ..steps.polygon_results import NEARLY_ALL, joined, off_the_map, read_zones
from ..steps.saved_models import FIELD

_POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
THRESHOLD = Number("THRESHOLD", tr("Threshold"), tr("In the property's own units."))
DIRECTION = Choice(
    "DIRECTION",
    tr("Probability of being"),
    tr("A value equal to the threshold counts as below it."),
    options={"above": tr("Above the threshold"), "below": tr("Below the threshold")},
)
UNCERTAINTY = replace(
    maps.UNCERTAINTY,
    help=tr("Whether a new sample passes the threshold, or the smooth surface, which leaves out the nugget."),
)
OUTPUT = RasterOut("OUTPUT", tr("Probability"), tr("From 0 to 1."))
ZONES = Features(
    "ZONES",
    tr("Zones"),
    tr("Polygons, such as parcels, in any CRS. Each gets its own area past the threshold, with an interval."),
    optional=True,
    geometry=_POLYGONS,
)
OUTPUT_AREAS = TableOut(
    "OUTPUT_AREAS",
    tr("Areas past the threshold"),
    tr(
        "A row for each zone, or one for the whole map: the zone's own columns, then field, past_ha, its bounds "
        "past_low and past_high, past_share, area_ha and mapped (the share of the zone that is on the map)."
    ),
    optional=True,
    geometry=_POLYGONS,
)
NUMBERS = {
    "AREA": tr("Past the threshold (ha)"),
    "AREA_LOW": tr("Past the threshold: lower bound (ha)"),
    "AREA_HIGH": tr("Past the threshold: upper bound (ha)"),
}


class Exceedance(Algorithm):
    ID = "exceedance"
    GROUP = "decide"
    TITLE = tr("Probability of passing a threshold")
    HELP = (
        tr("Maps the probability that a property is above or below a threshold, from a saved model."),
        tr(
            "Use it where a decision depends on a limit: a pH so low that lime is needed, or a metal over its legal "
            "level. It agrees with the prediction intervals, whose coverage the model's report shows."
        ),
        tr(
            "It also gives the hectares that are past the threshold, with an interval, for the whole map and for each "
            "zone. Quote that area: counting the cells of a map gives too much or too little."
        ),
    )
    TAGS = tr("exceedance, probability, threshold, risk, limit, contamination, deficiency")
    PARAMETERS = (
        saved_models.MODEL,
        FIELD,
        THRESHOLD,
        DIRECTION,
        ZONES,
        *saved_models.PARAMETERS[1:],
        *grid.PARAMETERS,
        maps.LEVEL,
        UNCERTAINTY,
        OUTPUT,
        OUTPUT_AREAS,
        REPORT,
    )
    NUMBERS = NUMBERS

    def execute(self, run: Run) -> None:
        applied = saved_models.read_model(run, run.progress.part(0, 0.05), run[FIELD])
        model, cells, limit = applied.models[0], applied.reader.grid, Limit(run[THRESHOLD], run[DIRECTION] == "above")
        _say_if_unmeasured(run, model, limit.threshold)
        if not cells.crs:
            run.progress.say(tr("The map has no CRS, so its hectares take its units for metres."))
        parcels = read_zones(run[ZONES], cells, run.progress.quiet()) if run[ZONES] is not None else None
        shapes, tally = _shapes(run, parcels, cells) if parcels else {}, MapTally(applied, limit)
        written, intervals = _write_probability(run, applied, limit, tally), None
        if saved_models.kriges(run):
            intervals = AreaIntervals(model, limit, run[UNCERTAINTY], tally.area(), run.progress.part(0.6, 0.7))
        whole = _hectares([tally.area()], intervals, run[maps.LEVEL])
        for key, value in zip(NUMBERS, whole[1:, 0]):
            run.number(key, value)
        if parcels:
            zones = _zones(run, applied, limit, intervals, parcels, shapes)
            run.table(OUTPUT_AREAS, joined(parcels.table, _columns(model, parcels.hectares, zones), 1))
            run.categories[OUTPUT_AREAS.key] = Graduated(model.field, zones[1], "past_ha", "ha")
        else:
            zones = whole[:, :0]
            run.table(OUTPUT_AREAS, FeatureTable(_columns(model, whole[0], whole)))
        found = Exceeded(
            model.field,
            model.samples.unit,
            limit,
            run[maps.LEVEL],
            tally.readings(),
            (whole[2, 0], whole[3, 0]),
            MapPicture(written.bands[0].preview, written.preview_grid.bounds),
            parcels.names if parcels else [],
            zones,
            intervals.check if intervals else None,
        )
        run.log(f"{found.headline} {found.interval}")
        if run[REPORT]:
            run.report(exceedance_page(found, ground(cells, grid_projection(cells)), run.info()))


def _write_probability(run: Run, applied: AppliedModels, limit: Limit, tally: MapTally) -> Written:
    quantity = replace(model_maps.probability(limit.threshold, run[DIRECTION], run[UNCERTAINTY]), reading=tally)
    title = tr("{field}: probability above {value:g}") if limit.above else tr("{field}: probability below {value:g}")
    output = maps.MapOutput(OUTPUT, quantity, (title,), "probability", value=limit.threshold)
    return maps.write_maps(run, applied, run.progress.part(0.05, 0.6), [output]).rasters[OUTPUT.key]


def _shapes(run: Run, parcels: Parcels, cells: Grid) -> dict[int, Shape]:
    if shapes := shapes_on_grid(parcels.shapes, parcels.table.crs, cells, run.progress)[0]:
        return shapes
    raise off_the_map(run[ZONES], parcels, cells)


def _hectares(areas: Sequence[Area], intervals: AreaIntervals | None, level: float) -> Array:
    """Give the (4, areas) hectares that are mapped and past the threshold, and the bounds of the latter."""
    bounds = intervals.bounds(areas, level) if intervals else np.full((2, len(areas)), np.nan)
    return np.array([[each.mapped for each in areas], [each.past for each in areas], *bounds])


def _zones(
    run: Run,
    applied: AppliedModels,
    limit: Limit,
    intervals: AreaIntervals | None,
    parcels: Parcels,
    shapes: dict[int, Shape],
) -> Array:
    zones = np.full((4, len(parcels.ids)), np.nan)
    zones[0], options = 0.0, maps.predict_options(run)
    for areas in filter(None, polygon_areas(applied, limit, options, shapes, run.progress.part(0.7, 0.95))):
        zones[:, list(areas)] = _hectares(list(areas.values()), intervals, run[maps.LEVEL])
    if not zones[0].any():
        raise off_the_map(run[ZONES], parcels, applied.reader.grid)
    if (partly := zones[0] <= NEARLY_ALL * parcels.hectares).any():
        note = tr("Zones that are not wholly on the map: {count} (features {ids}). Only their mapped part is counted.")
        run.progress.say(note.format(count=partly.sum(), ids=few_ids(parcels.ids[partly])))
    return zones


def _columns(model: Model, sizes: Array, hectares: Array) -> dict[str, Array]:
    mapped, past, low, high = hectares
    return {
        "field": np.repeat(model.field, len(past)),
        "past_ha": past,
        "past_low": low,
        "past_high": high,
        "past_share": past / np.where(mapped > 0, mapped, np.nan),
        "area_ha": sizes,
        "mapped": np.minimum(mapped / np.where(sizes > 0, sizes, np.inf), 1).round(4),
    }


def _say_if_unmeasured(run: Run, model: Model, threshold: float) -> None:
    """Warn of a threshold in a range where the laboratory could not tell values apart."""
    samples, (low, high) = model.samples, model.limits
    least, most = samples.all_bounds.T
    below, above = most[samples.sides < 0], least[samples.sides > 0]
    if not low <= threshold < high:
        note = tr("No prediction of {field} passes {limit:g}, so the probability is the same everywhere.")
        run.progress.say(note.format(field=model.field, limit=low if threshold < low else high))
        return
    if len(below) and threshold < below.min():
        limit = below.min()
    elif len(above) and threshold > above.max():
        limit = above.max()
    else:
        return
    note = tr(
        "The threshold is beyond {limit:g}, the limit to which {field} was measured, so the probability rests on the "
        "model's shape and no sample can check it. For the probability of a measurable value, use {limit:g}."
    )
    run.progress.say(note.format(field=model.field, limit=limit))
