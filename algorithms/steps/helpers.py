"""This step checks the helpers that were read, and offers them to each property."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.model.settings import Settings
from ...core.samples.helpers import with_helpers
from ...core.samples.samples import Samples
from ...geo.samples.helpers import as_helper
from ..parameters.helpers import HELPER_FIELDS
from ..run import Run
from .mistaken_samples import check_helper_kind
from .sample_account import say_helper_screening
from .surveying import StudyArea


def offer_helpers(run: Run, study_area: StudyArea, properties: Sequence[Samples], settings: Settings) -> list[Samples]:
    """Give the properties with the helpers that the user named, and with each other where that may pay."""
    named = [each for each in properties if each.field in run.columns(HELPER_FIELDS)]
    reader, progress = study_area.reader, run.progress.part(0.05, 0.05)
    for layer in study_area.helper_layers:
        survey = layer.beside(study_area.survey, reader.grid, progress)
        for column in survey.fields:
            say_helper_screening(run, survey, column)
            check_helper_kind(run, layer.points, survey.samples(column), layer.depths)
            taken = [each.field for each in (*properties, *named)]
            named.append(as_helper(survey.samples(column), survey, properties, reader, progress, taken))
    is_offered = named or (run.has(HELPER_FIELDS) and settings.takes_helpers)
    return with_helpers(properties, named) if is_offered else list(properties)
