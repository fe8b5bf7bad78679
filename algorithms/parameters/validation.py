"""How accuracy is tested."""

from __future__ import annotations

import numpy as np

from ...core.errors import InputError
from ...core.samples import Samples
from ...core.text import tr
from ...core.validation.folds import Plan, own_folds, random_folds
from ..data.numbers import few_ids
from ..data.points import Points
from ..run import Run
from .model import SEED
from .values import Choice, Fields, Integer

VALIDATION = Choice(
    "VALIDATION",
    tr("Validation: method"),
    tr("The whole model is fitted again without each group of samples, and then predicts them."),
    advanced=True,
    options={"auto": tr("Automatic"), "random": tr("Random folds"), "none": tr("None")},
)
FOLDS = Integer("FOLDS", tr("Validation: folds"), tr("How many groups."), advanced=True, default=10, least=2, most=100)
REPEATS = Integer(
    "REPEATS",
    tr("Validation: repeats"),
    tr("How often the samples are dealt out anew."),
    advanced=True,
    default=1,
    least=1,
    most=100,
)
FOLD_FIELD = Fields(
    "FOLD_FIELD",
    tr("Validation: field with your own folds"),
    tr("Samples with the same value are held out together. It overrides the method."),
    optional=True,
    advanced=True,
)
PARAMETERS = (VALIDATION, FOLDS, REPEATS, FOLD_FIELD)


def read_plan(run: Run, samples: Samples, points: Points, fold_field: str | None) -> Plan | None:
    if fold_field:
        labels = [points.columns[fold_field][row] for row in samples.rows]
        blank = np.array([label is None or not str(label).strip() for label in labels])
        if blank.any():
            cause = tr("The fold field {field} is empty for {count} sample(s) (features {ids}).")
            raise InputError(
                cause.format(field=fold_field, count=blank.sum(), ids=few_ids(points.ids[samples.rows[blank]])),
                tr("Give every sample a fold, or filter those out."),
            )
        return own_folds(np.array([_label(label) for label in labels]), fold_field)
    if run[VALIDATION] == "none":
        return None
    return random_folds(samples.positions, run[FOLDS], run[REPEATS], run[SEED])


def _label(value: object) -> str:
    return f"{value:.15g}" if isinstance(value, float) else str(value).strip()
