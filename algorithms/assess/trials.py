"""What the algorithms that rest on held-out samples have in common."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsProcessing

from ...core.errors import InputError
from ...core.samples import Samples
from ...core.settings import Settings
from ...core.text import tr
from ...core.validation.folds import Plan
from ..data.outputs.tables import Table
from ..parameters.outputs import TableOut
from ..run import Run
from ..steps.doubts import vet
from ..steps.plans import read_plan
from ..steps.surveying import Site


def table_output(label: str, about: str) -> TableOut:
    return TableOut("OUTPUT", label, about, geometry=QgsProcessing.SourceType.TypeVector)


def table_of(rows: Sequence[dict[str, Any]]) -> Table:
    return Table({name: [row[name] for row in rows] for name in rows[0]})


def read_trials(run: Run, site: Site, settings: Settings) -> list[tuple[Samples, Plan]]:
    """Each field's samples and folds. All are checked first, so that the last field's refusal wastes no fit."""
    trials = []
    for field in site.survey.fields:
        samples = site.survey.samples(field)
        vet(site, samples, settings, run.progress)
        plan = read_plan(run, site, samples)
        if plan is None:
            raise InputError(
                tr("This needs held-out samples, but the validation method is “None”."),
                tr("Choose another validation method, or give test points."),
            )
        trials.append((samples, plan))
    return trials
