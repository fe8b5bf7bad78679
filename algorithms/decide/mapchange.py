"""This algorithm models the change between two surveys, and gives its mean, its map and its test."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsProcessing

from ...core.change.areas import AreaChange, interval_classes
from ...core.change.model import fit_change
from ...core.change.site_statistics import SiteStatistics
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.covariates.encoding import FEWEST_IN_CLASS
from ...core.model.settings import Settings
from ...geo.mapping.area_means import AreaMeans
from ...geo.mapping.change import ChangeMapper, mapped_outline
from ...geo.rasters.polygon_layer import PolygonLayer
from ...geo.rasters.polygon_sources import named_polygons
from ...report.change import CLASSES
from ...report.survey_change import SurveyChange, ZoneChanges, design_sentences, survey_change_page
from ..base import Algorithm
from ..layers.categories import Categories
from ..layers.parcels import Parcels
from ..layers.tables import FeatureTable
from ..parameters import covariates, grid, model
from ..parameters.inputs import Features
from ..parameters.outputs import REPORT, TableOut
from ..parameters.values import OptionalNumber
from ..run import Run
from ..steps import change_maps, two_surveys
from ..steps.change_maps import DIRECTION, write_change_maps
from ..steps.pictures import ground
from ..steps.polygon_results import PER_HECTARE, joined, mean_columns, off_the_map, read_zones, say_gaps

_POLYGONS = QgsProcessing.SourceType.TypeVectorPolygon
ZONES = Features(
    "ZONES",
    tr("Zones"),
    tr("Polygons, such as parcels, in any CRS. Each gets its own mean change, and the map may step at their borders."),
    optional=True,
    geometry=_POLYGONS,
)
REVISIT_DISTANCE = OptionalNumber(
    "REVISIT_DISTANCE",
    tr("Samples: distance of a revisit (m)"),
    tr("A later sample this near to an earlier one is of the same site. By default it is found from the positions."),
    advanced=True,
    least=0,
    decimals=2,
)
LEVEL = replace(change_maps.LEVEL, help=tr("That of the intervals of the mean change, and of the test in each cell."))
CORRELATION = replace(
    change_maps.CORRELATION,
    help=tr("Leave it at 0. It affects only the test in each cell, and only where the two surveys have other sites."),
)
CHANGE_TO_DETECT = OptionalNumber(
    "CHANGE_TO_DETECT",
    tr("Report: change to detect"),
    tr("In the property's units. The report says how many sites would detect a mean change of this size."),
    advanced=True,
)
OUTPUT = replace(change_maps.OUTPUT, help=tr("The change from the earlier survey to the later. A loss is negative."))
OUTPUT_AREAS = TableOut(
    "OUTPUT_AREAS",
    tr("Mean change by zone"),
    tr(
        "A row for each zone, or one for the whole map: the zone's own columns, then field, mean, mean_sd, lower, "
        "upper, area_ha, mapped (the share that is on the map), any totals, and class (-1 loss, 0 unclear, 1 gain)."
    ),
    optional=True,
    offered=False,
    geometry=_POLYGONS,
)
NUMBERS = {
    "MEAN_CHANGE": tr("Mean change"),
    "MEAN_CHANGE_LOW": tr("Mean change: lower bound"),
    "MEAN_CHANGE_HIGH": tr("Mean change: upper bound"),
}
_MOST_ZONES_AS_CLASSES = 200
"""Management changes at a parcel's border, so zones are a covariate. More of them would be pooled as rare classes."""


class MapChange(Algorithm):
    ID = "mapchange"
    GROUP = "decide"
    TITLE = tr("Map the change between two surveys")
    HELP = (
        tr("Finds how much a property has changed between two surveys, and where, from the samples of both."),
        tr(
            "The later survey may revisit all the sites, some or none. Revisited sites are recognised by their "
            "positions. Their differences are mapped, which finds far smaller changes than two separate maps do."
        ),
        tr(
            "The report gives the mean change with its interval, for the area and for each zone, then the maps, and "
            "then the number of sites that would detect a given change."
        ),
    )
    TAGS = tr("change, monitoring, resurvey, revisit, paired, loss, gain, sequestration, sample size")
    PARAMETERS = (
        *two_surveys.PARAMETERS,
        *covariates.PARAMETERS,
        model.METHOD,
        *grid.PARAMETERS,
        ZONES,
        PER_HECTARE,
        REVISIT_DISTANCE,
        model.SELECTION,
        model.TRANSFORM,
        model.SEED,
        LEVEL,
        DIRECTION,
        CORRELATION,
        CHANGE_TO_DETECT,
        OUTPUT,
        change_maps.SD,
        *change_maps.OUTPUTS[1:],
        OUTPUT_AREAS,
        REPORT,
    )
    NUMBERS = NUMBERS

    def execute(self, run: Run) -> None:
        selection, transform = run[model.SELECTION], run[model.TRANSFORM]
        settings = Settings(run[model.METHOD], selection=selection, transform=transform, seed=run[model.SEED])
        surveys = two_surveys.read_two_surveys(run, settings, run.progress.part(0, 0.05))
        parcels = None if run[ZONES] is None else read_zones(run[ZONES], surveys.reader.grid, run.progress.quiet())
        fewest = min(len(surveys.earlier), len(surveys.later))
        if parcels and len(parcels.ids) <= min(fewest / FEWEST_IN_CLASS, _MOST_ZONES_AS_CLASSES):
            classes = named_polygons(ZONES.label, PolygonLayer(parcels.shapes, parcels.table.crs), parcels.names)
            surveys = surveys.with_classes(classes, run.progress.quiet())
        with surveys.reader:
            _compare(run, surveys, settings, parcels)


def _compare(run: Run, surveys: two_surveys.TwoSurveys, settings: Settings, parcels: Parcels | None) -> None:
    earlier, later, reader, projection = surveys.earlier, surveys.later, surveys.reader, surveys.projection
    level = run[LEVEL]
    change = fit_change(earlier, later, settings, run[REVISIT_DISTANCE], run.progress.part(0.1, 0.4))
    design = design_sentences(change)
    run.log(" ".join(design))
    for note in (note for each in change.models for note in each.notes):
        run.progress.say(note)

    means = AreaMeans([AreaChange(change, run.progress)], reader, projection, level)
    zones = _zone_changes(run, parcels, means, earlier.field, run.progress.part(0.4, 0.5)) if parcels else None
    mapper = ChangeMapper(change, reader.grid, projection, level, run[CORRELATION], run.progress.quiet())
    named = [(earlier.field, earlier.unit)]
    (cells,) = write_change_maps(run, reader, projection, named, mapper, run.progress.part(0.5, 0.9))
    whole = _whole_area(means, run.progress.part(0.9, 0.95))
    mean, _, lower, upper, _ = whole[:, 0]
    for key, value in zip(NUMBERS, (mean, lower, upper)):
        run.number(key, value)
    if zones is None:
        whole[-1] = 1
        run.table(OUTPUT_AREAS, FeatureTable(_columns(run, earlier.field, whole, cells.hectares.sum(keepdims=True))))

    sites = SiteStatistics.of(earlier, later, change, level)
    to_detect = run[CHANGE_TO_DETECT] or 0.0
    found = SurveyChange(cells, (mean, lower, upper), level, zones, design, sites, abs(to_detect), run[PER_HECTARE])
    run.log(f"{found.headline} {found.interval}")
    if run[REPORT]:
        run.report(survey_change_page(found, ground(reader.grid, projection), run.info(surveys.source)))


def _whole_area(means: AreaMeans, progress: Progress) -> Array:
    results = means.over([mapped_outline(means.reader)], means.reader.grid.crs, progress)[:, 0]
    if np.isnan(results[0, 0]):
        cause = tr("Too little of the grid is mapped to give a mean change.")
        raise InputError(cause, tr("Give the area to map as polygons."))
    return results


def _zone_changes(run: Run, parcels: Parcels, means: AreaMeans, field: str, progress: Progress) -> ZoneChanges:
    results = means.over(parcels.shapes, parcels.table.crs, progress)[:, 0]
    mean, _, lower, upper, mapped = results
    if not mapped.any():
        raise off_the_map(run[ZONES], parcels, means.reader.grid)
    say_gaps(parcels.ids, mapped, progress)
    run.table(OUTPUT_AREAS, joined(parcels.table, _columns(run, field, results, parcels.hectares), 1))
    run.categories[OUTPUT_AREAS.key] = Categories("class", CLASSES)
    return ZoneChanges(parcels.names, parcels.hectares * mapped, mean, lower, upper)


def _columns(run: Run, field: str, results: Array, hectares: Array) -> dict[str, Array]:
    columns = mean_columns(run, [field], results[:, None], hectares)
    return columns | {"class": interval_classes(columns["lower"], columns["upper"])}
