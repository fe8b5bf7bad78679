"""This module declares the parameters that say how accuracy is tested."""

from __future__ import annotations

from ...core.common.translation import tr
from .inputs import Features
from .values import Choice, Fields, Integer, Number

VALIDATION = Choice(
    "VALIDATION",
    tr("Validation: method"),
    tr(
        "The whole model is fitted again without each group of samples, and then predicts them. Automatic folds are "
        "random, unless the samples are clustered: then neighbours are held out together (kNNDM)."
    ),
    advanced=True,
    options={
        "auto": tr("Automatic: folds that match the map's distances"),
        "random": tr("Random folds"),
        "blocks": tr("Spatial blocks"),
        "leave-one-out": tr("Leave one out"),
        "holdout": tr("Holdout"),
        "none": tr("None"),
    },
)
FOLDS = Integer("FOLDS", tr("Validation: folds"), tr("How many groups."), advanced=True, default=10, least=2, most=100)
REPEATS = Integer(
    "REPEATS",
    tr("Validation: repeats"),
    tr("How many times the samples are divided again at random."),
    advanced=True,
    default=1,
    least=1,
    most=100,
)
FOLD_FIELD = Fields(
    "FOLD_FIELD",
    tr("Validation: column with your own folds"),
    tr("Samples with the same value are held out together. It overrides the method."),
    optional=True,
    advanced=True,
)
TEST_PERCENT = Number(
    "TEST_PERCENT",
    tr("Validation: share held out (%)"),
    tr("For the holdout method."),
    advanced=True,
    default=30,
    least=1,
    most=90,
    decimals=1,
)
TEST_POINTS = Features(
    "TEST_POINTS",
    tr("Validation: independent samples"),
    tr("A second layer with the same columns, used only for testing. It overrides the method and the fold column."),
    optional=True,
    advanced=True,
)
PARAMETERS = (VALIDATION, FOLDS, REPEATS, TEST_PERCENT, FOLD_FIELD, TEST_POINTS)
