"""This step reads an earlier and a later survey of one property, with the same covariates and on one grid."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ...core.change.revisits import share_unsurveyed
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.settings import Settings
from ...core.samples.samples import Samples
from ...geo.mapping.map_cells import sample_cells
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.sources import RasterSource, distinct_names
from ...geo.rasters.surveyed_area import as_mask, common_area, surveyed_area
from ...geo.samples.survey import build_survey
from ...geo.space.metric_projection import MetricProjection
from ...report.digits import percent
from ..layers.features import find_fields
from ..parameters import samples
from ..parameters.inputs import Features
from ..parameters.values import Fields
from ..run import Run
from .input_warnings import check_inputs
from .mistaken_samples import read_with_depths
from .soil_mass import fixed_depth_caution
from .surveying import StudyArea, as_measured, checked_samples, read_study_area

INPUT = replace(samples.INPUT, label=tr("Earlier samples"))
FIELD = Fields("FIELD", tr("Property in the earlier samples"), tr("The measured property."))
LATER_INPUT = Features(
    "LATER_INPUT", tr("Later samples"), tr("At the same sites, at new ones, or both. It may be the same layer.")
)
LATER_FIELD = Fields(
    "LATER_FIELD",
    tr("Property in the later samples"),
    tr("The same property, over the same depth and in the same unit."),
    layer=LATER_INPUT.key,
)
ERROR_FIELD = replace(
    samples.ERROR_FIELD,
    help=tr("Each sample's own standard deviation, in the property's units. Both layers need this column."),
    several=False,
)
PARAMETERS = (INPUT, FIELD, LATER_INPUT, LATER_FIELD, samples.UNITS, ERROR_FIELD, samples.OUTLIERS)
_MUCH_UNSURVEYED = 0.25
_OTHER_UNIT = 4.0
"""Soil seldom changes by this factor, and units mostly differ by 10 or more."""


@dataclass(frozen=True)
class TwoSurveys:
    earlier: Samples
    later: Samples
    """Both have the earlier survey's name for the property."""
    reader: GridReader
    projection: MetricProjection
    source: str
    """This names the layers, for a report."""
    xy: tuple[Array, Array]
    """These are both surveys' coordinates in the grid's CRS."""

    def with_classes(self, source: RasterSource, progress: Progress) -> TwoSurveys:
        """Add a categorical covariate that has a value everywhere."""
        sources = distinct_names([*self.reader.sources, source])
        reader, both = replace(self.reader, sources=sources), []
        with GridReader(reader.grid, [source]) as classes:
            for each, xy in zip((self.earlier, self.later), self.xy):
                covariates = np.hstack([each.covariates, classes.at(xy, progress)])
                both.append(replace(each, covariates=covariates, columns=reader.columns))
        return replace(self, earlier=both[0], later=both[1], reader=reader)


def read_two_surveys(run: Run, settings: Settings, progress: Progress) -> TwoSurveys:
    field = _only(run, FIELD)
    first = read_study_area(run, progress.part(0, 0.5), [settings.method])
    second = _read_later(run, first, progress.part(0.5, 1))
    earlier, later = (checked_samples(run, each, each.survey.fields[0]) for each in (first, second))
    for study_area, each in ((first, earlier), (second, later)):
        check_inputs(study_area, each, settings, progress)
    run.cautions = {field: [note for notes in run.cautions.values() for note in notes]}
    reader, projection = _on_common_ground(first, second), first.survey.projection
    places = sample_cells(reader, projection, progress.quiet()).positions
    if len(places) and (share := share_unsurveyed(places, earlier, later)) > _MUCH_UNSURVEYED:
        note = tr(
            "{share} of the area is far from the samples of one survey or both, so the change there was not "
            "measured. Give the ground that both surveys cover as the area to map."
        )
        run.caution(field, note.format(share=percent(share)))
    _say_if_other_unit(run, earlier, later)
    if caution := fixed_depth_caution(run[LATER_INPUT], later.field):
        run.caution(field, caution)
    names = dict.fromkeys(each.survey.points.name for each in (first, second))
    xy = first.survey.xy[earlier.rows], second.survey.xy[later.rows]
    return TwoSurveys(earlier, replace(later, field=field), reader, projection, ", ".join(names), xy)


def _only(run: Run, parameter: Fields) -> str:
    if len(columns := run.columns(parameter)) != 1:
        cause = tr("{key} names {count} columns.").format(key=parameter.key, count=len(columns))
        raise InputError(cause, tr("Choose one property, and run the others one at a time."))
    return columns[0]


def _read_later(run: Run, first: StudyArea, progress: Progress) -> StudyArea:
    source, column = run[LATER_INPUT], _only(run, LATER_FIELD)
    errors = dict(zip([column], find_fields(run[ERROR_FIELD], source.fields())))
    points, depths = read_with_depths(source, [column], list(errors.values()), progress.part(0, 0.5))
    run.units |= dict(zip([column], run.units.values()))
    survey = build_survey(points, [column], first.reader, progress.part(0.5, 1), first.survey.projection)
    return replace(first, survey=as_measured(run, survey, errors), depths=depths)


def _on_common_ground(first: StudyArea, second: StudyArea) -> GridReader:
    """Where nothing else says where to map, keep to the ground that both surveys cover."""
    grid = first.reader.grid
    if not first.is_open:
        return first.reader
    later = surveyed_area(second.survey.measured_xy(np.empty((0, 2)), grid), grid)
    outlines = common_area(first.survey.outlines, later)
    if outlines is not None and not outlines:
        raise InputError(tr("The two surveys cover different ground."), tr("Check both layers and their CRSs."))
    return replace(first.reader, mask=as_mask(outlines, grid.crs))


def _say_if_other_unit(run: Run, earlier: Samples, later: Samples) -> None:
    before, after = earlier.values.mean(), later.values.mean()
    if min(earlier.values.min(), later.values.min()) >= 0 and not 1 / _OTHER_UNIT < after / before < _OTHER_UNIT:
        note = tr("The earlier samples average {before:.3g} and the later ones {after:.3g}. Check their units.")
        run.caution(earlier.field, note.format(before=before, after=after))
