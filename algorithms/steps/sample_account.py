"""This step accounts for every sample that is left out, and names the gross errors."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.translation import tr
from ...core.samples.samples import Samples
from ...geo.samples.survey import Survey
from ...geo.tables.numbers import few_ids
from ...report.digits import number
from ...report.run import Dropped
from ..run import Run

_MOST_NAMED = 20


def say_screening(run: Run, survey: Survey) -> None:
    """Say which rows are copies and how large the stated errors are, and caution against each gross error."""
    points = survey.points
    for field in survey.fields:
        screening, about = survey.screening(field), {"layer": points.name, "field": field}
        _say_copies(run, survey, field)
        if len(gross := screening.gross):
            if survey.outliers == "keep":
                note = tr(
                    "Likely gross errors in {field} of layer “{layer}”, kept as you asked: {samples}. They are far "
                    "from all other values, and their neighbours do not support them."
                )
            else:
                note = tr(
                    "Set aside as gross errors in {field} of layer “{layer}”: {samples}. They are far from all other "
                    "values, and their neighbours do not support them. Correct them, or set OUTLIERS to keep if "
                    "they are real."
                )
            run.caution(field, note.format(samples=_named(survey, gross), **about))
        if (errors := screening.kept.errors) is not None and len(errors):
            note = tr("Layer “{layer}”: the stated errors of {field} have a root mean square of {error}.")
            run.log(note.format(error=number(float(np.sqrt(np.mean(errors**2)))), **about))


def say_helper_screening(run: Run, survey: Survey, field: str) -> None:
    """Say which rows of a helper are copies, and name its gross errors, which are never kept."""
    _say_copies(run, survey, field)
    if len(gross := survey.screening(field).gross):
        note = tr("Set aside as gross errors in the helper {field} of layer “{layer}”: {samples}.")
        run.progress.say(note.format(field=field, layer=survey.points.name, samples=_named(survey, gross)))


def _say_copies(run: Run, survey: Survey, field: str) -> None:
    if len(copies := survey.screening(field).copies):
        note = tr("Layer “{layer}”, exact copies of a sample of {field}, counted once: {count} (features {ids}).")
        ids = few_ids(survey.points.ids[copies.rows])
        run.progress.say(note.format(layer=survey.points.name, field=field, count=len(copies), ids=ids))


def _named(survey: Survey, gross: Samples) -> str:
    pairs = zip(survey.points.ids[gross.rows[:_MOST_NAMED]], gross.values)
    names = [tr("feature {id} with {value:g}").format(id=feature, value=value) for feature, value in pairs]
    more = [tr("{count} more").format(count=len(gross) - _MOST_NAMED)] if len(gross) > _MOST_NAMED else []
    return ", ".join(names + more)


def dropped(survey: Survey, field: str) -> Sequence[Dropped]:
    """List why features were left out. Each is counted once, under the first reason that applies."""
    screening, ids = survey.screening(field), survey.points.ids
    reasons = [
        (tr("far from all the others"), ids[~survey.placed]),
        (tr("off the rasters or on nodata"), ids[survey.placed & ~survey.usable]),
        (tr("no value"), ids[survey.usable & np.isnan(survey.values[field])]),
        (tr("an exact copy of another sample"), ids[screening.copies.rows]),
        (tr("a gross error"), ids[np.setdiff1d(screening.gross.rows, screening.kept.rows)]),
    ]
    found = [Dropped(tr("no position"), survey.points.unplaced)]
    found += [Dropped(reason, len(lost), lost[:5].tolist()) for reason, lost in reasons]
    return [each for each in found if each.count]
