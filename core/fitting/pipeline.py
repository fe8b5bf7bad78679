"""A fit selects and encodes the covariates, and then fits each trend with its variogram."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from ..common.blas_threads import single_threaded_blas
from ..common.progress import SILENT, Progress
from ..covariates.encoding import learn_encoder
from ..covariates.selection import learn_selection
from ..model.helpers import HelperUse
from ..model.hybrid import Hybrid
from ..model.methods import METHODS
from ..model.model import Model
from ..model.settings import Settings
from ..samples.helpers import Helper
from ..samples.outliers import gross_errors
from ..samples.samples import Samples, places
from ..trend.learner import Learner, TrainingData
from ..uncertainty.transforms import candidates
from ..variogram.given import Given
from .beyond_samples import with_doubt
from .classes import class_notes, fit_classifier
from .helper_choice import choose_helpers, fitted_helpers
from .helper_features import HelperFeatures
from .joint import fit_jointly, with_expected_values
from .kept_outliers import with_outliers
from .notes import covariate_notes, kriging_notes
from .problem import FitProblem
from .stacking import stack_weights
from .two_step import fit_in_two_steps
from .value_limits import censored_at_limits, limits


@single_threaded_blas()
def fit(samples: Samples, settings: Settings, progress: Progress = SILENT, quick: bool = False) -> Model:
    """Learn everything that is learnt from data, so that validation only has to call this again.

    A ``quick`` model is for one prediction at a few places. It turns to subdomains at fewer samples, then finds its
    left-out errors within the pilot's groups, has smaller forests, and has no notes on its kriging.
    """
    samples = _canonical(samples)
    if samples.classes:
        return _fit(samples, settings, (-np.inf, np.inf), progress, quick)
    low, high = limits(samples, settings)
    if not settings.textbook and settings.fitting == "joint":
        samples = censored_at_limits(samples, low, high)
    gross = np.zeros(len(samples), dtype=bool) if settings.textbook else gross_errors(samples)
    model = _fit(samples.take(~gross) if gross.any() else samples, settings, (low, high), progress, quick)
    return replace(with_outliers(model, samples.take(gross), progress), samples=samples) if gross.any() else model


def _fit(
    samples: Samples, settings: Settings, value_limits: tuple[float, float], progress: Progress, quick: bool
) -> Model:
    method = METHODS[settings.method]
    settings = settings if method.has_two_steps else replace(settings, fitting="joint")
    learner, selection = method.learner, learn_selection(settings.selection if method.learner else "none", [samples])
    chosen = replace(samples, covariates=selection.apply(samples.covariates), columns=selection.columns)
    chosen = chosen if chosen.columns == samples.columns else _canonical(chosen)
    encoder = learn_encoder(chosen if learner else chosen.keep([]))
    notes = covariate_notes(samples, chosen, encoder) if learner else []
    if learner and not len(encoder.sources):
        learner, settings = None, replace(settings, method="OK" if method.kriges else settings.method)

    given_trend = chosen.given_trend(chosen.covariates)
    values, bounds = chosen.values - given_trend, chosen.all_bounds - given_trend[:, None]
    inputs, place = encoder.encode(chosen.covariates), places(chosen.positions)
    parcels = sum(chosen.columns[index].is_parcel for index in encoder.sources)
    training = TrainingData(inputs, values, place, settings.neurons, settings.seed, progress, parcels, quick)
    given = settings.variogram if method.kriges else Given(psill=0.0)
    problem = FitProblem(
        chosen.positions,
        training,
        settings,
        given,
        value_limits,
        bounds if chosen.is_censored.any() else None,
        chosen.errors,
        quick=quick and not given.is_complete,
    )
    learners: list[Learner | None] = [learner, *method.partners] if learner else [None]
    if samples.classes:
        classifier, notes = fit_classifier(problem, learners, len(samples.classes)), notes + class_notes(samples)
        return Model(samples, settings, selection, encoder, (), (), value_limits, tuple(notes), classifier=classifier)
    offered = []
    if chosen.helpers and settings.takes_helpers:
        fit_helper = partial(fit, progress=progress.quiet())
        offered = fitted_helpers(chosen, selection, encoder, fit_helper, settings.seed, progress)
    parts, weights, uses = _fit_parts(problem, learners, samples, offered)
    parts = tuple(with_doubt(part, problem, encoder) for part in parts)
    notes += [] if quick else kriging_notes(problem, parts[0])
    return Model(samples, settings, selection, encoder, parts, weights, problem.limits, tuple(notes), uses)


def _fit_parts(
    problem: FitProblem,
    learners: list[Learner | None],
    samples: Samples,
    offered: list[tuple[Helper, HelperFeatures | None]],
) -> tuple[tuple[Hybrid, ...], tuple[float, ...], tuple[HelperUse, ...]]:
    settings, values = problem.settings, problem.training.values
    in_units = problem.given.has_sills or settings.mean is not None or settings.fitting == "two-step"
    is_off = bool(samples.trend_columns) or (in_units and settings.transform == "auto")
    transforms = candidates("none" if is_off else settings.transform, values, samples.field, settings.shift)
    if settings.fitting == "two-step" and np.ptp(values):  # A fold of equal values has no empirical variogram.
        return (fit_in_two_steps(with_expected_values(problem, transforms[0]), learners[0], transforms[0]),), (1.0,), ()
    problem, first, uses = choose_helpers(problem, offered, lambda each: fit_jointly(each, learners[0], transforms))
    fits = [first, *(fit_jointly(problem, learner, transforms) for learner in learners[1:])]
    weights = (
        stack_weights(np.array([problem.misses(each.left_out().mean()) for each in fits])) if len(fits) > 1 else (1.0,)
    )
    return tuple(each.hybrid for each in fits), weights, uses


def _canonical(samples: Samples) -> Samples:
    """Sort the samples in an order that depends on neither the table's order nor, as far as possible, the CRS."""
    by_name = sorted(range(len(samples.columns)), key=lambda i: samples.columns[i].name, reverse=True)
    return samples.take(np.lexsort([*samples.positions.T, samples.values, *samples.covariates.T[by_name]]))
