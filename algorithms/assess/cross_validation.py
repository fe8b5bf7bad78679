"""This module prepares the samples and folds of the algorithms that score on held-out samples."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsProcessing

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.model.settings import Settings
from ...core.samples.samples import Samples
from ...core.validation.folds import Splits
from ..layers.tables import FeatureTable
from ..parameters.outputs import TableOut
from ..run import Run
from ..steps.helpers import offer_helpers
from ..steps.input_warnings import check_inputs
from ..steps.splits import read_splits
from ..steps.surveying import StudyArea, checked_samples


def table_output(label: str, about: str) -> TableOut:
    return TableOut("OUTPUT", label, about, geometry=QgsProcessing.SourceType.TypeVector)


def table_of(rows: Sequence[dict[str, Any]]) -> FeatureTable:
    return FeatureTable({name: [row[name] for row in rows] for name in rows[0]})


def read_samples_and_splits(run: Run, study_area: StudyArea, settings: Settings) -> list[tuple[Samples, Splits]]:
    """Read every property's samples and folds before any fit, so that a refusal of the last one wastes no work."""
    trials, properties = [], [checked_samples(run, study_area, field) for field in study_area.survey.fields]
    for samples in offer_helpers(run, study_area, properties, settings):
        check_inputs(study_area, samples, settings, run.progress)
        splits = read_splits(run, study_area, samples)
        if splits is None:
            raise InputError(
                tr("This needs held-out samples, but the validation method is “None”."),
                tr("Choose another validation method, or give test points."),
            )
        trials.append((samples, splits))
    return trials
