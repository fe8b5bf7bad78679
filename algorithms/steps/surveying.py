"""This step reads the sample, covariate and grid parameters, and gives samples with covariates on a grid."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.methods import METHODS
from ...geo.fingerprint import Fingerprint
from ...geo.mapping.map_cells import sample_cells
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.samples.survey import Survey, build_survey
from ...report.run import Dropped
from ..layers.features import find_fields, read_points
from ..parameters import covariates, grid
from ..parameters.samples import FIELD, INPUT, UNITS, units_by_field
from ..parameters.trend import read_trends
from ..parameters.validation import FOLD_FIELD, TEST_POINTS
from ..run import Run


@dataclass(frozen=True)
class StudyArea:
    survey: Survey
    reader: GridReader
    fold_field: str | None
    independent: Survey | None
    """These are the test points, if any were given."""
    map_cells: Callable[[], Array]
    """This gives the positions of some cells of the map. They are read once, when first asked for."""

    @property
    def tested(self) -> Survey:
        """Give the survey to whose rows held-out predictions refer."""
        return self.independent or self.survey

    def covariates_made_from(self, samples: Fingerprint) -> list[str]:
        return [source.column.name for source in self.reader.sources if source.fingerprint.saw(samples)]


def field_names(run: Run) -> list[str]:
    source = run[INPUT]
    return find_fields(run[FIELD], source.fields()) if source is not None else []


def read_study_area(run: Run, progress: Progress, methods: Sequence[str] = ()) -> StudyArea:
    """Read the samples with their covariates. If none of the ``methods`` uses those, they only set the grid."""
    source, fields = run[INPUT], field_names(run)
    run.units = units_by_field(run.get(UNITS, ""), fields)
    folds = find_fields(run.get(FOLD_FIELD, []), source.fields())[:1] if source is not None else []
    if set(folds) & set(fields):
        cause = tr("{field} is both a measured property and the fold column.").format(field=folds[0])
        raise InputError(cause, tr("Choose the measurements as FIELD, and the groups as FOLD_FIELD."))
    points = read_points(source, fields + folds, progress.part(0, 0.5))
    sources, trends, request = covariates.read_sources(run), read_trends(run, fields), grid.read_request(run)
    cells = choose_grid(request, sources + trends, points.xy, points.crs, progress)
    if sources and methods and not any(METHODS[code].learner for code in methods):
        sources = []
        progress.say(tr("This method uses no covariates: they only set the grid."))
    reader = GridReader(cells, sources + trends, request.mask, run.get(covariates.RESAMPLING, "auto"))
    survey = replace(build_survey(points, fields, reader, progress.part(0.5, 1)), units=run.units)
    independent = _read_test_points(run, survey, reader, progress.part(1, 1))
    map_cells = cache(partial(sample_cells, reader, survey.projection, progress.quiet()))
    return StudyArea(survey, reader, next(iter(folds), None), independent, map_cells)


def _read_test_points(run: Run, survey: Survey, reader: GridReader, progress: Progress) -> Survey | None:
    source = run.get(TEST_POINTS, None)
    if source is None:
        return None
    points = read_points(source, survey.fields, progress)
    points = replace(points, columns=dict(zip(survey.fields, points.columns.values())))  # Their letter case may differ.
    return build_survey(points, survey.fields, reader, progress, survey.projection)


def dropped(survey: Survey, field: str) -> Sequence[Dropped]:
    """Each feature is counted once, under the first reason that applies."""
    reasons = [
        (tr("far from all the others"), ~survey.placed),
        (tr("off the rasters or on nodata"), survey.placed & ~survey.usable),
        (tr("no value"), survey.usable & np.isnan(survey.values[field])),
    ]
    found = [Dropped(tr("no position"), survey.points.unplaced)]
    found += [Dropped(reason, int(lost.sum()), survey.points.ids[lost][:5].tolist()) for reason, lost in reasons]
    return [each for each in found if each.count]
