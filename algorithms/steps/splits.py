"""This module turns the validation parameters into splits of the samples."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Samples, holds_copy, repeated_share
from ...core.validation import folds
from ...core.validation.block_folds import block_folds
from ...core.validation.folds import Splits
from ...core.validation.matched_folds import automatic_folds
from ...geo.samples.points import Points
from ...geo.samples.survey import Survey
from ...geo.tables.class_names import class_name
from ...geo.tables.numbers import few_ids
from ..parameters.model import SEED
from ..parameters.outputs import REPORT
from ..parameters.trend import TREND
from ..parameters.validation import FOLD_FIELD, FOLDS, REPEATS, TEST_PERCENT, VALIDATION
from ..run import Run
from .surveying import StudyArea

_FEW_TEST_POINTS = 10
_SAME_SHARE = 0.25
"""A new survey of the same places can give some equal values by chance, so a smaller overlap is not reported."""


def read_splits(run: Run, study_area: StudyArea, samples: Samples) -> Splits | None:
    """Return the splits, or None for no validation. Splits that test on training data say so, and warn in the log."""
    splits = _splits(run, study_area, samples)
    _say_unused(run, study_area)
    if splits is None:
        return None
    if run.get(REPORT, "") and len((cells := study_area.map_cells()).positions):
        splits = replace(splits, cells=cells.positions, cell_covariates=cells.covariates)
    made_from_them = study_area.covariates_made_from(study_area.tested.fingerprint(samples.field))
    tested, named = splits.independent, [each.samples for each in samples.helpers if each.is_asked_for]
    if tested is not None and repeated_share(tested, samples) > _SAME_SHARE:
        warning = tr("These scores are a fit to training data: many test samples are also among the samples.")
    elif tested is not None and any(holds_copy(helper, tested) for helper in named):
        warning = tr("These scores are a fit to training data: the test samples are also a helper.")
    elif made_from_them:
        warning = tr("These scores are a fit to training data: the tested samples were used to make {names}.")
    else:
        return splits
    warning = warning.format(names=", ".join(made_from_them))
    run.progress.say(warning)
    return replace(splits, description=f"{splits.description} {warning}", tests_on_training=True)


def _splits(run: Run, study_area: StudyArea, samples: Samples) -> Splits | None:
    kind, positions = run[VALIDATION], samples.positions
    if study_area.independent:
        return _independent(run, study_area.independent, samples)
    if run.get(TREND, []):
        if kind != "none" or study_area.fold_field:
            run.progress.say(
                tr("There are no scores: the trend raster may have seen these samples. Give independent test points.")
            )
        return None
    if study_area.fold_field:
        return folds.given_folds(
            _labels(study_area.survey.points, study_area.fold_field, samples), study_area.fold_field
        )
    if kind == "none":
        return None
    if kind == "leave-one-out":
        return folds.leave_one_out(positions)
    if kind == "holdout":
        return folds.holdout(positions, run[TEST_PERCENT], run[REPEATS], run[SEED])
    counts = run[FOLDS], run[REPEATS], run[SEED]
    if kind == "random":
        return folds.random_folds(positions, *counts)
    if kind == "blocks":
        return block_folds(positions, *counts)
    splits = automatic_folds(
        positions, study_area.map_cells().positions, *counts, None if samples.classes else samples.values
    )
    run.log(splits.description)
    return splits


def _say_unused(run: Run, study_area: StudyArea) -> None:
    overridden = study_area.independent or study_area.fold_field
    takes = {"none": (), "leave-one-out": (), "holdout": (TEST_PERCENT, REPEATS)}
    used = () if overridden else takes.get(run[VALIDATION], (FOLDS, REPEATS))
    unused = [each.key for each in (FOLDS, REPEATS) if each not in used and run[each] != each.default]
    if TEST_PERCENT not in used and run[TEST_PERCENT] != TEST_PERCENT.default:
        unused.append(TEST_PERCENT.key)
    if study_area.independent and study_area.fold_field:
        unused.append(FOLD_FIELD.key)
    if unused:
        run.progress.say(tr("Not used by this kind of validation: {keys}.").format(keys=", ".join(unused)))


def _independent(run: Run, survey: Survey, samples: Samples) -> Splits:
    field = samples.field
    tested = survey.samples(field)
    if not len(tested):
        cause = tr("No test point has both a value of {field} and all the covariates.").format(field=field)
        raise InputError(cause, tr("Check the test points' values and places."))
    if len(tested) < _FEW_TEST_POINTS:
        note = tr("Test points of {field}: only {count}. Scores from so few are not reliable.")
        run.progress.say(note.format(field=field, count=len(tested)))
    elif len(tested) > len(samples):
        note = tr(
            "There are more test points ({tested}) than samples ({count}). Check that the layers are not swapped."
        )
        run.progress.say(note.format(tested=len(tested), count=len(samples)))
    return folds.independent_test(tested, survey.points.name)


def _labels(points: Points, field: str, samples: Samples) -> Array:
    texts = np.array([class_name(points.columns[field][row]) for row in samples.rows])
    blank = texts == ""
    if blank.any():
        cause = tr("The fold column {field} is empty for {count} of the samples (features {ids}).")
        raise InputError(
            cause.format(field=field, count=blank.sum(), ids=few_ids(points.ids[samples.rows[blank]])),
            tr("Give every sample a fold, or filter those out."),
        )
    return texts
