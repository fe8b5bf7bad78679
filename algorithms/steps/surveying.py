"""This step reads the sample, covariate and grid parameters, and gives samples with covariates on a grid."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.methods import METHODS
from ...core.samples.samples import Samples
from ...core.validation.comparison import MapPlaces
from ...geo.fingerprint import Fingerprint
from ...geo.mapping.map_cells import sample_cells
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.surveyed_area import area_note, as_mask, surveyed_area
from ...geo.samples.helpers import HelperLayer, helpers_ground
from ...geo.samples.points import with_companions
from ...geo.samples.survey import Survey, build_survey
from ...geo.tables.class_names import are_names
from ..layers.features import read_points
from ..parameters import covariates, grid
from ..parameters.parcels import read_parcel_covariate
from ..parameters.samples import CLASSES, ERROR_FIELD, FIELD, INPUT, OUTLIERS, UNITS, units_by_field
from ..parameters.trend import read_trends
from ..parameters.validation import FOLD_FIELD, TEST_POINTS
from ..run import Run
from .helper_layers import read_helper_layers
from .mistaken_samples import check_kind, read_with_depths
from .parcels import check_parcels
from .sample_account import say_screening


@dataclass(frozen=True)
class StudyArea:
    """These are a run's samples with their covariates, and the grid on which they are to be mapped."""

    survey: Survey
    reader: GridReader
    fold_field: str | None
    independent: Survey | None
    """These are the test points, if any were given."""
    map_cells: Callable[[], MapPlaces]
    """This gives the positions of some cells of the map. They are read once, when first asked for."""
    depths: Sequence[str] = ()
    """These columns of the points seem to tell each sample's depth."""
    helper_layers: Sequence[HelperLayer] = ()
    is_open: bool = False
    """This is true if only the samples say where to map."""

    @property
    def tested(self) -> Survey:
        """Give the survey to whose rows held-out predictions refer."""
        return self.independent or self.survey

    def covariates_made_from(self, samples: Fingerprint) -> list[str]:
        return [source.column.name for source in self.reader.sources if source.fingerprint.saw(samples)]


def field_names(run: Run) -> list[str]:
    """Name the measured properties."""
    return run.columns(FIELD)


def error_columns(run: Run, fields: Sequence[str]) -> dict[str, str]:
    """Match the columns of measurement errors to the properties."""
    columns = run.columns(ERROR_FIELD, by_order=True)
    if len(columns) not in (0, 1, len(fields)):
        cause = tr("ERROR_FIELD lists {count} columns, but the properties are: {fields}.")
        remedy = tr("Give one column for all the properties, or one for each in that order.")
        raise InputError(cause.format(count=len(columns), fields=", ".join(fields)), remedy)
    if both := [column for column in columns if column in fields]:
        cause = tr("{field} is both a measured property and a column of errors.").format(field=both[0])
        raise InputError(cause, tr("Choose the measurements as FIELD, and their standard deviations as ERROR_FIELD."))
    pairs = dict(zip(fields, columns * len(fields)))
    for field, column in pairs.items():
        run.log(tr("The errors of {field} are read from column “{column}”.").format(field=field, column=column))
    return pairs


def as_measured(run: Run, survey: Survey, errors: Mapping[str, str]) -> Survey:
    """Give a survey its units, stated errors and rule for gross errors, and say what its screening finds."""
    survey = replace(survey, units=run.units, outliers=run.get(OUTLIERS, "auto")).with_errors(errors, run.progress)
    say_screening(run, survey)
    return survey


def checked_samples(run: Run, study_area: StudyArea, field: str) -> Samples:
    """Give a property's samples, unless they are of several depths, or class codes taken for amounts."""
    samples = study_area.survey.samples(field)
    check_kind(run, study_area.survey.points, samples, study_area.depths)
    return samples


def holds_classes(run: Run) -> bool:
    """Tell whether the user says that the column holds classes, or whether it is plainly one of names."""
    source, fields = run[INPUT], field_names(run)
    if run[CLASSES] or len(fields) != 1 or source.fields().field(fields[0]).isNumeric():
        return run[CLASSES]
    return are_names(read_points(source, fields, run.progress.quiet()).columns[fields[0]])


def class_columns(fields: Sequence[str]) -> dict[str, Sequence[str]]:
    """Give the ``classes`` that ``build_survey`` takes, where none is known beforehand."""
    if len(fields) > 1:
        cause = tr("Classes are taken from one column at a time, and these were given: {fields}.")
        raise InputError(cause.format(fields=", ".join(fields)), tr("Share them among several runs."))
    return dict.fromkeys(fields, ())


def read_study_area(
    run: Run, progress: Progress, methods: Sequence[str] = (), whole_box: bool = False, as_classes: bool = False
) -> StudyArea:
    """Read the samples with their covariates. If none of the ``methods`` uses those, they only set the grid.

    Where nothing else says where to map, the methods get the surveyed area, or else the samples' ``whole_box``.
    """
    fields = field_names(run)
    run.units = units_by_field(run.get(UNITS, ""), fields)
    folds = run.columns(FOLD_FIELD)[:1]
    if set(folds) & set(fields):
        cause = tr("{field} is both a measured property and the fold column.").format(field=folds[0])
        raise InputError(cause, tr("Choose the measurements as FIELD, and the groups as FOLD_FIELD."))
    errors = error_columns(run, fields)
    points, depths = read_with_depths(run[INPUT], fields, [*folds, *errors.values()], progress.part(0, 0.5))
    sources, trends, request = covariates.read_sources(run), read_trends(run, fields), grid.read_request(run)
    helpers = read_helper_layers(run, fields, progress.part(0.5, 0.5))
    is_open = bool(methods) and not (sources or trends or request.sets_area)
    ground = helpers_ground(helpers if is_open else [], points)
    cells = choose_grid(request, sources + trends, np.vstack([points.xy, ground]), points.crs, progress)
    if sources and methods and not any(METHODS[code].learner for code in methods):
        sources = []
        progress.say(tr("This method uses no covariates: they only set the grid."))
    sources += read_parcel_covariate(run, sources + trends)
    reader = GridReader(cells, sources + trends, request.mask, run.get(covariates.RESAMPLING, "auto"))
    classes = class_columns(fields) if as_classes else None
    survey = as_measured(run, build_survey(points, fields, reader, progress.part(0.5, 1), classes=classes), errors)
    check_parcels(run, survey, reader)
    if is_open:
        survey = replace(
            survey, outlines=None if whole_box else surveyed_area(survey.measured_xy(ground, cells), cells)
        )
        reader = replace(reader, mask=as_mask(survey.outlines, cells.crs))
        run.log(area_note(reader.mask, cells))
    independent = _read_test_points(run, survey, errors, reader, progress.part(1, 1))
    map_cells = cache(partial(sample_cells, reader, survey.projection, progress.unshown()))
    return StudyArea(survey, reader, next(iter(folds), None), independent, map_cells, depths, helpers, is_open)


def _read_test_points(
    run: Run, survey: Survey, errors: Mapping[str, str], reader: GridReader, progress: Progress
) -> Survey | None:
    source = run.get(TEST_POINTS, None)
    if source is None:
        return None
    stated = {field: column for field, column in errors.items() if source.fields().lookupField(column) >= 0}
    if stated != errors:
        progress.say(tr("The test points have no column of errors, so they get the samples' median error."))
    names = with_companions([*survey.fields, *stated.values()], source.fields().names())
    points = read_points(source, names, progress)
    points = replace(points, columns=dict(zip(names, points.columns.values())))  # Their letter case may differ.
    tested = build_survey(points, survey.fields, reader, progress, survey.projection, survey.classes)
    return as_measured(run, tested, stated)
