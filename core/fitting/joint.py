"""The joint fit finds the trend and the variogram together by REML, on the scale that predicts best."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..common.arrays import Array
from ..kriging.system import Kriging
from ..model.hybrid import Hybrid
from ..samples.bounds import truncated_draws
from ..statistics.scores import interval_score
from ..trend.basis import Basis, learn_basis
from ..trend.cross_fitting import cross_fit
from ..trend.learner import Learner
from ..uncertainty.limited_prediction import LimitedPrediction
from ..uncertainty.prediction import HybridPrediction, Prediction
from ..uncertainty.transforms import Identity, Transform, transformed_bounds
from ..uncertainty.variance_model import calibrate
from .helper_features import helper_weights, without_helper_drift
from .problem import FitProblem
from .relevance import learn_relevance
from .trial import Trial, run_trial
from .variogram_choice import with_best_shape

LeaveOut = Callable[[Array], Array]
"""This gives the surface's (2, m) mean and variance at some places, each predicted from the others."""


@dataclass(frozen=True)
class Fitted:
    hybrid: Hybrid
    left_out: Callable[[], Prediction]
    """This predicts each of the problem's calibration rows from all the other places."""
    left_out_beside_helpers: Callable[[], Prediction]
    """This does the same, but what the helpers measured at the row's own site stays."""


def fit_jointly(problem: FitProblem, learner: Learner | None, transforms: list[Transform]) -> Fitted:
    training = problem.training
    if learner is None:
        return _finished(*_best_trial(problem, Basis(constant=problem.settings.method != "SK"), transforms))
    if learner.has_features:
        one_a_place = training.one_a_place()
        trial, first = _best_trial(problem, learn_basis(learner, one_a_place), transforms)
        relevance = learn_relevance(trial) if trial.basis.hidden and not problem.settings.textbook else None
        if relevance is None:
            return _finished(trial, first)
        basis = learn_basis(learner, one_a_place, relevance.factors)
        trial = run_trial(problem, basis, basis.expand(training.inputs), trial.transform, start=trial.estimate)
        return _finished(replace(trial, optimism=relevance.optimism), first)
    # Training is slow, so a linear trend chooses the transform, except for forests, and fills in censored values.
    transforms = transforms[:1] if learner.out_of_bag else transforms
    transform, training = transforms[0], problem.training_on(transforms[0])
    if len(transforms) > 1 or problem.bounds is not None or problem.helpers:
        linear = _best_trial(problem, _linear(problem), transforms)[0]
        transform, values = linear.transform, linear.expected_values()
        if problem.helpers:
            for weights, helper in zip(helper_weights(linear.kriging(quick=True), problem.helpers), problem.helpers):
                values = values - weights.added(helper.known)[0]
        training = replace(training, values=values)
    regressor, unseen = cross_fit(learner, training, problem.positions)
    fitted = _finished(run_trial(problem, Basis(), np.ones((len(unseen), 1)), transform, unseen))
    return replace(fitted, hybrid=replace(fitted.hybrid, regressor=regressor))


def with_expected_values(problem: FitProblem, transform: Transform) -> FitProblem:
    """Replace each censored value by its mean under a linear trend, for a recipe that cannot take bounds."""
    if problem.bounds is None:
        return problem
    expected = _best_trial(problem, _linear(problem), [transform])[0].expected_values()
    is_exact = problem.bounds[:, 0] == problem.bounds[:, 1]
    values = np.where(is_exact, problem.training.values, np.clip(transform.back(expected), *problem.limits))
    return replace(problem, training=replace(problem.training, values=values), bounds=None)


def _linear(problem: FitProblem) -> Basis:
    training = problem.training
    return Basis.linear(training.inputs, training.parcels) if training.inputs.size else Basis()


def _best_trial(problem: FitProblem, basis: Basis, transforms: list[Transform]) -> tuple[Trial, Fitted | None]:
    features, trials = basis.expand(problem.training.inputs), list[Trial]()
    for transform in transforms:
        trials.append(run_trial(problem, basis, features, transform, start=trials[-1].estimate if trials else None))
    if len(trials) == 1:
        return trials[0], None
    solved = [_roughly_solved(trial) for trial in trials]
    best = int(np.argmin([_loss(problem, each.left_out()) for each in solved]))
    return trials[best], solved[best]


def _finished(trial: Trial, first: Fitted | None = None) -> Fitted:
    problem, inputs = trial.problem, trial.problem.training.inputs
    groups, thorough = trial.groups, problem.settings.textbook
    estimate = with_best_shape(trial.estimate, trial.data, groups, problem.given, thorough, problem.progress)
    shaped = replace(trial, estimate=estimate)
    trial = shaped.swept()
    if not (problem.calibrates and problem.given.nugget is None and inputs.size):
        return _solved(trial, trial.kriging())
    # Where the errors are larger, the samples are noisier, and deserve less weight.
    variance_model = (first or _roughly_solved(shaped)).hybrid.variance_model
    factor = variance_model.at_mean_prediction(inputs) if variance_model else np.ones(len(inputs))
    return _solved(trial, trial.kriging(np.bincount(problem.training.places, factor**2) / trial.data.counts))


def _roughly_solved(trial: Trial) -> Fitted:
    return _solved(trial, trial.rough_kriging(), trial.roughly_left_out)


def _solved(trial: Trial, kriging: Kriging, leave_out: LeaveOut | None = None) -> Fitted:
    """Calibrate the uncertainty on the errors made by leaving each place out, by default of the kriging system."""
    problem, transform = trial.problem, trial.transform
    judge = replace(kriging, groups=problem.pilot) if problem.quick and kriging.in_subdomains else kriging
    leave_out = leave_out or partial(judge.leave_one_out, progress=problem.progress)
    typical = float(np.median(problem.measurement_variances(transform)))
    hybrid = Hybrid(
        transform,
        trial.offset,
        trial.basis,
        without_helper_drift(kriging, problem.helpers),
        measurement_variance=typical,
        helper_weights=helper_weights(kriging, problem.helpers) if problem.helpers else (),
    )
    kind = Prediction if problem.bounds is None else LimitedPrediction
    if not problem.calibrates:
        return Fitted(
            hybrid,
            lambda: kind([_left_out(trial, leave_out, hybrid)[0]], limits=problem.limits),
            lambda: kind([_left_out(trial, leave_out, hybrid)[1]], limits=problem.limits),
        )
    (raw, helped), inputs = _left_out(trial, leave_out, hybrid), problem.training.inputs[problem.calibration_rows]
    errors = trial.optimism * _standardised_errors(problem, raw)
    variance_model, distribution, factor = calibrate(errors, raw.centre, inputs)
    is_open = isinstance(transform, Identity) or (problem.bounds is not None and np.isposinf(problem.bounds).any())
    ceiling = np.inf if is_open else float(transform.forward(problem.training.values.max()))
    alone, beside = (
        kind([replace(each, error_scale=each.error_scale * factor, distribution=distribution)], limits=problem.limits)
        for each in (raw, helped)
    )
    hybrid = replace(hybrid, distribution=distribution, variance_model=variance_model, ceiling=ceiling)
    return Fitted(hybrid, lambda: alone, lambda: beside)


def _left_out(trial: Trial, leave_out: LeaveOut, hybrid: Hybrid) -> tuple[HybridPrediction, HybridPrediction]:
    """Predict each calibration row without its place: first without its helpers' own measurements, then with them."""
    problem, rows = trial.problem, trial.problem.calibration_rows
    places, place = np.unique(problem.training.places[rows], return_inverse=True)
    centre, variance = leave_out(places)[:, place]
    centre += trial.offset + trial.cross_fitted[rows]
    variance += hybrid.kriging.variogram.nugget + problem.measurement_variances(trial.transform)[rows]
    helped = HybridPrediction(centre, np.sqrt(variance), trial.transform, hybrid.distribution)
    for weights, helper in zip(hybrid.helper_weights, problem.helpers):
        added = weights.added(helper.left_out)[:, rows]
        centre, variance = centre + added[0] - weights.added(helper.known)[0, rows], variance + added[1] + added[2]
    return replace(helped, centre=centre, error_scale=np.sqrt(variance)), helped


def _standardised_errors(problem: FitProblem, left_out: HybridPrediction) -> Array:
    """Divide the left-out errors by their SDs. A censored sample gets a normal error within its bounds."""
    rows, transform = problem.calibration_rows, left_out.transform
    errors = (transform.forward(problem.training.values[rows]) - left_out.centre) / left_out.error_scale
    if problem.bounds is not None:
        bounds = (transformed_bounds(transform, problem.bounds[rows]).T - left_out.centre) / left_out.error_scale
        is_censored = bounds[0] < bounds[1]
        errors[is_censored] = truncated_draws(bounds.T[is_censored])
    return errors


def _loss(problem: FitProblem, left_out: Prediction) -> float:
    """Multiply the RMSE by the interval score, both in the property's own units."""
    mean = left_out.mean()
    misses = problem.misses(mean)
    return float(np.sqrt(np.mean(misses**2))) * interval_score(mean + misses, *left_out.interval(90), 90)
