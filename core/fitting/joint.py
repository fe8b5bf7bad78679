"""The joint fit finds the trend and the variogram together by REML, on the scale that predicts best."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..kriging.system import kriging_of
from ..model.hybrid import Hybrid
from ..samples.observations import Observations
from ..statistics.scores import interval_score
from ..trend.basis import Basis, learn_basis
from ..trend.cross_fitting import cross_fit
from ..trend.learner import Learner
from ..uncertainty.prediction import HybridPrediction, Prediction
from ..uncertainty.transforms import Identity, Transform
from ..uncertainty.variance_model import calibrate
from ..variogram.reml import Estimate, fit_likelihood
from .problem import FitProblem
from .variogram_choice import with_best_shape, with_stable_nugget

_SUBDOMAINS_FROM = 1200
"""Above this many places, trial fits find their left-out errors in subdomains, which is quicker and nearly the same."""


@dataclass(frozen=True)
class Fitted:
    hybrid: Hybrid
    left_out: Callable[[], Prediction]
    """This predicts each of the problem's calibration rows from all the other places."""


@dataclass(frozen=True)
class _Trial:
    transform: Transform
    offset: float
    basis: Basis
    data: Observations
    estimate: Estimate
    cross_fitted: Array | float
    """This is what a cross-fitted trend predicts at each sample, or 0 where the trend is fitted jointly."""


def fit_jointly(problem: FitProblem, learner: Learner | None, transforms: list[Transform]) -> Fitted:
    if learner is None:
        return _finished(problem, *_best_trial(problem, Basis(constant=problem.settings.method != "SK"), transforms))
    if learner.has_features:
        return _finished(problem, *_best_trial(problem, learn_basis(learner, problem.training), transforms))
    transform = transforms[0]
    # Training is slow, so the linear trend chooses the transform. Forests do best without one.
    if len(transforms) > 1 and not learner.out_of_bag:
        transform = _best_trial(problem, Basis.linear(problem.training.inputs), transforms)[0].transform
    regressor, unseen = cross_fit(learner, problem.training_on(transform), problem.positions)
    fitted = _finished(problem, _trial(problem, Basis(), np.ones((len(unseen), 1)), transform, unseen))
    return replace(fitted, hybrid=replace(fitted.hybrid, regressor=regressor))


def _trial(
    problem: FitProblem,
    basis: Basis,
    features: Array,
    transform: Transform,
    cross_fitted: Array | float,
    start: Estimate | None = None,
) -> _Trial:
    values = transform.forward(problem.training.values) - cross_fitted
    offset = problem.offset(transform, values)
    data = Observations.merge(problem.training.places, problem.positions, values - offset, features)
    estimate = fit_likelihood(data, basis.groups, problem.given, problem.progress, start)
    return _Trial(transform, offset, basis, data, estimate, cross_fitted)


def _best_trial(problem: FitProblem, basis: Basis, transforms: list[Transform]) -> tuple[_Trial, Fitted | None]:
    features, trials = basis.expand(problem.training.inputs), list[_Trial]()
    for transform in transforms:
        trials.append(_trial(problem, basis, features, transform, 0.0, trials[-1].estimate if trials else None))
    if len(trials) == 1:
        return trials[0], None
    in_subdomains = len(trials[0].data.values) > _SUBDOMAINS_FROM
    solved = [_solved(problem, trial, in_subdomains=in_subdomains) for trial in trials]
    best = int(np.argmin([_loss(problem, each.left_out()) for each in solved]))
    return trials[best], solved[best]


def _finished(problem: FitProblem, trial: _Trial, first: Fitted | None = None) -> Fitted:
    groups, thorough = trial.basis.groups, problem.settings.textbook
    trial = replace(
        trial, estimate=with_best_shape(trial.estimate, trial.data, groups, problem.given, thorough, problem.progress)
    )
    if not (problem.calibrates and problem.given.nugget is None and problem.training.inputs.size):
        return _solved(problem, trial)
    # Where the errors are larger, the samples are noisier, and deserve less weight.
    first = first or _solved(problem, trial, in_subdomains=len(trial.data.values) > _SUBDOMAINS_FROM)
    factor = (
        first.hybrid.variance_model.at_mean_prediction(problem.training.inputs)
        if first.hybrid.variance_model
        else np.ones(1)
    )
    return _solved(problem, trial, np.bincount(problem.training.places, factor**2) / trial.data.counts)


def _solved(problem: FitProblem, trial: _Trial, noise: Array | float = 1.0, in_subdomains: bool = False) -> Fitted:
    """Solve the kriging system, and calibrate the uncertainty on the errors made by leaving each place out."""
    variogram, transform = with_stable_nugget(trial.estimate.variogram, trial.data), trial.transform
    precision = np.r_[1 / trial.estimate.feature_variances, 0.0][trial.basis.groups]
    kriging = kriging_of(trial.data, variogram, precision, problem.settings.neighbours, noise)
    hybrid = Hybrid(
        transform, trial.offset, trial.basis, replace(kriging, in_subdomains=True) if in_subdomains else kriging
    )
    if not problem.calibrates:
        return Fitted(hybrid, lambda: Prediction([_left_out(problem, trial, hybrid)], limits=problem.limits))
    raw, tested = _left_out(problem, trial, hybrid), problem.training.take(problem.calibration_rows)
    variance_model, distribution, factor = calibrate(
        (transform.forward(tested.values) - raw.centre) / raw.error_scale, raw.centre, tested.inputs
    )
    ceiling = np.inf if isinstance(transform, Identity) else float(transform.forward(problem.training.values.max()))
    left_out = Prediction(
        [replace(raw, error_scale=raw.error_scale * factor, distribution=distribution)], limits=problem.limits
    )
    return Fitted(
        replace(hybrid, distribution=distribution, variance_model=variance_model, ceiling=ceiling), lambda: left_out
    )


def _left_out(problem: FitProblem, trial: _Trial, hybrid: Hybrid) -> HybridPrediction:
    places, place = np.unique(problem.training.places[problem.calibration_rows], return_inverse=True)
    centre, variance = hybrid.kriging.leave_one_out(places, problem.progress)[:, place]
    centre += (
        trial.offset + np.broadcast_to(trial.cross_fitted, problem.training.values.shape)[problem.calibration_rows]
    )
    return HybridPrediction(
        centre, np.sqrt(variance + hybrid.kriging.variogram.nugget), trial.transform, hybrid.distribution
    )


def _loss(problem: FitProblem, left_out: Prediction) -> float:
    """Multiply the RMSE by the interval score, both in the property's own units."""
    values = problem.training.values[problem.calibration_rows]
    rmse = float(np.sqrt(np.mean((values - left_out.mean()) ** 2)))
    return rmse * interval_score(values, *left_out.interval(90), 90)
