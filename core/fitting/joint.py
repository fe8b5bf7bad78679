"""The joint fit: trend and variogram together by REML, on the scale that predicts best."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array
from ..hybrid import Hybrid
from ..kriging.observations import Observations
from ..kriging.system import kriging_of
from ..prediction import Prediction, Scaled
from ..spread import calibrate
from ..transforms import Identity, Transform
from ..trend.basis import Basis, learn_basis
from ..trend.crossfit import cross_fit
from ..trend.learner import Learner
from ..validation.scores import interval_score
from ..variogram.estimation import refined, steadied
from ..variogram.reml import Estimate, fit_likelihood
from .task import Task

_ROUGH_FROM = 1200


@dataclass(frozen=True)
class Fitted:
    hybrid: Hybrid
    left_out: Callable[[], Prediction]
    """Of each of the task's judges, from the other places."""


@dataclass(frozen=True)
class _Trial:
    transform: Transform
    level: float
    basis: Basis
    data: Observations
    estimate: Estimate
    offset: Array | float
    """What a cross-fitted trend predicts at each sample."""


def fit_jointly(task: Task, learner: Learner | None, transforms: list[Transform]) -> Fitted:
    if learner is None:
        return _finished(task, *_best_trial(task, Basis(constant=task.settings.method != "SK"), transforms))
    if learner.has_features:
        return _finished(task, *_best_trial(task, learn_basis(learner, task.lesson), transforms))
    transform = transforms[0]
    # Training is dear, so the linear trend chooses the scale. Forests do best on the field's own.
    if len(transforms) > 1 and not learner.out_of_bag:
        transform = _best_trial(task, Basis.linear(task.lesson.inputs), transforms)[0].transform
    regressor, unseen = cross_fit(learner, task.lesson_on(transform), task.positions)
    fitted = _finished(task, _trial(task, Basis(), np.ones((len(unseen), 1)), transform, unseen))
    return replace(fitted, hybrid=replace(fitted.hybrid, regressor=regressor))


def _trial(
    task: Task,
    basis: Basis,
    features: Array,
    transform: Transform,
    offset: Array | float,
    start: Estimate | None = None,
) -> _Trial:
    values = transform.forward(task.lesson.values) - offset
    level = task.level(transform, values)
    data = Observations.merge(task.lesson.places, task.positions, values - level, features)
    estimate = fit_likelihood(data, basis.groups, task.given, task.progress, start)
    return _Trial(transform, level, basis, data, estimate, offset)


def _best_trial(task: Task, basis: Basis, transforms: list[Transform]) -> tuple[_Trial, Fitted | None]:
    features, trials = basis.expand(task.lesson.inputs), list[_Trial]()
    for transform in transforms:
        trials.append(_trial(task, basis, features, transform, 0.0, trials[-1].estimate if trials else None))
    if len(trials) == 1:
        return trials[0], None
    # Patches are the quicker way to left-out errors well before they are the quicker way to a map.
    rough = len(trials[0].data.values) > _ROUGH_FROM
    solved = [_solved(task, trial, rough=rough) for trial in trials]
    best = int(np.argmin([_loss(task, each.left_out()) for each in solved]))
    return trials[best], solved[best]


def _finished(task: Task, trial: _Trial, first: Fitted | None = None) -> Fitted:
    groups, thorough = trial.basis.groups, task.settings.textbook
    trial = replace(trial, estimate=refined(trial.estimate, trial.data, groups, task.given, thorough, task.progress))
    if not (task.calibrates and task.given.nugget is None and task.lesson.inputs.size):
        return _solved(task, trial)
    # Where the errors are larger, the samples are noisier, and deserve less weight.
    first = first or _solved(task, trial, rough=len(trial.data.values) > _ROUGH_FROM)
    factor = first.hybrid.spread.at_usual_level(task.lesson.inputs) if first.hybrid.spread else np.ones(1)
    return _solved(task, trial, np.bincount(task.lesson.places, factor**2) / trial.data.counts)


def _solved(task: Task, trial: _Trial, noise: Array | float = 1.0, rough: bool = False) -> Fitted:
    """With the uncertainty calibrated on the errors made by leaving each place out."""
    variogram, transform = steadied(trial.estimate.variogram, trial.data), trial.transform
    precision = np.r_[1 / trial.estimate.feature_variances, 0.0][trial.basis.groups]
    kriging = kriging_of(trial.data, variogram, precision, task.settings.neighbours, noise)
    hybrid = Hybrid(transform, trial.level, trial.basis, replace(kriging, patched=True) if rough else kriging)
    if not task.calibrates:
        return Fitted(hybrid, lambda: Prediction([_left_out(task, trial, hybrid)], limits=task.limits))
    raw, judges = _left_out(task, trial, hybrid), task.lesson.take(task.judges)
    spread, law, factor = calibrate(
        (transform.forward(judges.values) - raw.centre) / raw.spread, raw.centre, judges.inputs
    )
    ceiling = np.inf if isinstance(transform, Identity) else float(transform.forward(task.lesson.values.max()))
    left_out = Prediction([replace(raw, spread=raw.spread * factor, law=law)], limits=task.limits)
    return Fitted(replace(hybrid, law=law, spread=spread, ceiling=ceiling), lambda: left_out)


def _left_out(task: Task, trial: _Trial, hybrid: Hybrid) -> Scaled:
    places, place = np.unique(task.lesson.places[task.judges], return_inverse=True)
    centre, variance = hybrid.kriging.leave_one_out(places, task.progress)[:, place]
    centre += trial.level + np.broadcast_to(trial.offset, task.lesson.values.shape)[task.judges]
    return Scaled(centre, np.sqrt(variance + hybrid.kriging.variogram.nugget), trial.transform, hybrid.law)


def _loss(task: Task, left_out: Prediction) -> float:
    """RMSE times interval score, in the field's own units."""
    values = task.lesson.values[task.judges]
    rmse = float(np.sqrt(np.mean((values - left_out.mean()) ** 2)))
    return rmse * interval_score(values, *left_out.interval(90), 90)
