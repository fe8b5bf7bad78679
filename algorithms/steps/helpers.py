"""This step reads the helper parameters, and offers each property its helpers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from qgis.core import QgsProcessingFeatureSource

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.model.settings import Settings
from ...core.samples.helpers import with_helpers
from ...core.samples.samples import Samples
from ...geo.samples.helpers import as_helper, helper_survey
from ...geo.samples.points import with_companions
from ..layers.features import find_fields, read_points
from ..parameters.helpers import HELPER_FIELDS, HELPER_POINT_FIELDS, HELPER_POINTS
from ..parameters.samples import INPUT
from ..run import Run
from .mistaken_samples import check_helper_kind, depth_columns
from .sample_account import say_helper_screening
from .surveying import StudyArea


def offer_helpers(run: Run, study_area: StudyArea, properties: Sequence[Samples], settings: Settings) -> list[Samples]:
    """Give the properties with the helpers that the user named, and with each other where that may pay."""
    source = run[INPUT]
    if source is None or not run.has(HELPER_FIELDS):
        return list(properties)
    columns, mapped = find_fields(run[HELPER_FIELDS], source.fields()), {each.field: each for each in properties}
    if len(mapped) == 1 and (both := set(columns) & set(mapped)):
        cause = tr("{field} is both the measured property and a helper.").format(field=both.pop())
        raise InputError(cause, tr("Choose the measurements as FIELD, and other columns as HELPER_FIELDS."))
    named = [mapped[column] for column in columns if column in mapped]
    named += _read(run, study_area, source, [column for column in columns if column not in mapped], properties)
    named += _read(run, study_area, run[HELPER_POINTS], _point_columns(run), properties, named)
    return with_helpers(properties, named) if named or settings.takes_helpers else list(properties)


def _point_columns(run: Run) -> list[str]:
    source, names = run[HELPER_POINTS], run[HELPER_POINT_FIELDS]
    if source is None:
        if names:
            cause = tr("HELPER_POINT_FIELDS names columns, but there is no layer in HELPER_POINTS.")
            raise InputError(cause, tr("Choose that layer. For columns of the samples, use HELPER_FIELDS."))
        return []
    if not names:
        cause = tr("The helper layer “{layer}” is given without a column.").format(layer=source.sourceName())
        remedy = tr("Choose HELPER_POINT_FIELDS from: {fields}.").format(fields=", ".join(source.fields().names()))
        raise InputError(cause, remedy)
    return find_fields(names, source.fields())


def _read(
    run: Run,
    study_area: StudyArea,
    source: QgsProcessingFeatureSource,
    columns: Sequence[str],
    properties: Sequence[Samples],
    earlier: Sequence[Samples] = (),
) -> Iterator[Samples]:
    if not columns:
        return
    names, progress = source.fields().names(), run.progress.part(0.05, 0.05)
    depths = [name for name in depth_columns(names) if name not in with_companions(columns, names)]
    points = read_points(source, with_companions([*columns, *depths], names), progress)
    survey = helper_survey(points, columns, study_area.survey, study_area.reader, progress)
    taken = [each.field for each in (*properties, *earlier)]
    for column in columns:
        say_helper_screening(run, survey, column)
        check_helper_kind(run, points, survey.samples(column), depths)
        yield as_helper(survey.samples(column), survey, properties, study_area.reader, progress, taken)
