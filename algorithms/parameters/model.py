"""These parameters choose the kind of model to fit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.covariates.selection import SELECTIONS
from ...core.model import settings
from ...core.model.methods import METHODS, require_method
from ...core.model.settings import Settings
from ...core.trend.forest import FOREST
from ...core.trend.linear import LINEAR
from ...core.variogram.given import Given
from ..run import Run
from . import variogram
from .kind import Parameter
from .values import Choice, Integer, OptionalNumber
from .variogram import ANISOTROPY_ANGLE, ANISOTROPY_RATIO, NUGGET, PSILL, read_given

METHOD_OPTIONS = {code: f"{method.label} ({code})" for code, method in METHODS.items()}
METHOD = Choice(
    "METHOD",
    tr("Method"),
    tr("The default suits most surveys. Without covariates, a hybrid is ordinary kriging."),
    options=METHOD_OPTIONS,
)
FITTING = Choice(
    "FITTING",
    tr("Model: fitting"),
    tr("The joint fit is the more accurate. Two steps follow the published recipes: the trend, then its residuals."),
    advanced=True,
    options=settings.FITTINGS,
)
SELECTION = Choice(
    "SELECTION",
    tr("Model: selection of covariates"),
    tr("Done again in each validation fold. The joint fit needs none."),
    advanced=True,
    options=SELECTIONS,
)
TRANSFORM = Choice(
    "TRANSFORM",
    tr("Model: transform"),
    tr("Automatic takes the scale that predicts best. Maps and scores are always in the property's own units."),
    advanced=True,
    options=settings.TRANSFORM_CHOICES,
)
NEURONS = Integer(
    "NEURONS",
    tr("Model: hidden nodes"),
    tr("The size of a network's hidden layer. 0 is automatic."),
    advanced=True,
    default=0,
    least=settings.ALLOWED["neurons"].least,
    most=settings.ALLOWED["neurons"].most,
)
MEAN = OptionalNumber(
    "MEAN",
    tr("Model: mean, for simple kriging"),
    tr("In the property's units. By default the samples' mean."),
    advanced=True,
)
LOWER_LIMIT = OptionalNumber(
    "LOWER_LIMIT",
    tr("Model: lower limit"),
    tr("Nothing lower is predicted. By default 0 where no sample is negative."),
    advanced=True,
)
UPPER_LIMIT = OptionalNumber(
    "UPPER_LIMIT",
    tr("Model: upper limit"),
    tr("Nothing higher is predicted. By default 100 where the unit, the name or the values show a percentage."),
    advanced=True,
)
SEED = Integer(
    "SEED",
    tr("Repeatability: random seed"),
    tr("The same inputs and seed give the same result."),
    advanced=True,
    default=settings.SEED,
    least=settings.ALLOWED["seed"].least,
)
TUNING = (FITTING, SELECTION, TRANSFORM, NEURONS, LOWER_LIMIT, UPPER_LIMIT, SEED)


def read_settings(run: Run, fields: Sequence[str], codes: Sequence[str] = ()) -> Settings:
    """Read the settings. Where several methods will share them, ``codes`` names those methods."""
    in_units = [each.key for each in (NUGGET, PSILL, MEAN) if run.get(each, None) is not None]
    if in_units and len(fields) > 1:
        raise InputError(
            tr("{keys}: a number in one property's units cannot serve several properties.").format(
                keys=", ".join(in_units)
            ),
            tr("Run the properties one at a time, or leave it empty."),
        )
    method = run.get(METHOD, "OK")
    require_method(method)
    _say_unused(run, codes or [method])
    return Settings(
        method=method,
        fitting=run.get(FITTING, "joint"),
        selection=run.get(SELECTION, "none"),
        transform=run.get(TRANSFORM, "none"),
        neurons=run.get(NEURONS, 0),
        variogram=read_given(run) if run.has(NUGGET) else Given(),
        neighbours=run.get(variogram.NEIGHBOURS, 0),
        mean=run.get(MEAN, None),
        lower_limit=run.get(LOWER_LIMIT, None),
        upper_limit=run.get(UPPER_LIMIT, None),
        seed=run.get(SEED, settings.SEED),
    )


def _say_unused(run: Run, codes: Sequence[str]) -> None:
    learners = [learner for code in codes if (learner := METHODS[code].learner)]
    unused = [SELECTION.key] if not learners and run.get(SELECTION, "none") != "none" else []
    if run.get(NEURONS, 0) and all(learner in (LINEAR, FOREST) for learner in learners):
        unused.append(NEURONS.key)
    if run.get(FITTING, "joint") != "joint" and not any(METHODS[code].has_two_steps for code in codes):
        unused.append(FITTING.key)
    if not any(METHODS[code].kriges for code in codes):
        parts: Sequence[Parameter[Any]] = (variogram.VARIOGRAM, *variogram.PARAMETERS)
        unused += [each.key for each in parts if run.get(each, None) not in (None, "", "auto", 0)]
    elif (
        run.get(ANISOTROPY_ANGLE, None)
        and run[ANISOTROPY_RATIO] is None
        and (run[variogram.RANGE] or run.get(FITTING, "") == "two-step")
    ):
        run.progress.say(tr("ANISOTROPY_ANGLE has no effect without ANISOTROPY_RATIO: all directions are alike."))
    if unused:
        note = tr("Not used by {methods}: {keys}.")
        run.progress.say(note.format(methods=", ".join(codes), keys=", ".join(unused)))
