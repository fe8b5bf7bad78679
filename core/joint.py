"""The joint fit: trend and variogram together by REML, on the scale that predicts best."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .arrays import Array
from .errorlaw import ErrorLaw
from .hybrid import Hybrid
from .kriging.observations import Observations
from .kriging.system import Kriging
from .prediction import Prediction
from .task import Task
from .transforms import Transform
from .trend.basis import Basis, learn_basis
from .trend.crossfit import cross_fit
from .trend.learner import Learner
from .validation.scores import interval_score
from .variogram.estimation import best_family, by_likelihood, steadied
from .variogram.likelihood import Estimate


@dataclass(frozen=True)
class _Trial:
    hybrid: Hybrid
    estimate: Estimate
    offset: Array | float
    """What a cross-fitted trend predicts at each sample."""


def fit_jointly(task: Task, learner: Learner | None, transforms: list[Transform]) -> Hybrid:
    if learner is None:
        return _finished(task, _best_trial(task, Basis(constant=task.settings.method != "SK"), transforms))
    if learner.has_features:
        return _finished(task, _best_trial(task, learn_basis(learner, task.lesson), transforms))
    # Training is dear, so the linear trend chooses the scale.
    linear = Basis(inputs=task.lesson.inputs.shape[1])
    transform = transforms[0] if len(transforms) == 1 else _best_trial(task, linear, transforms).hybrid.transform
    regressor, unseen = cross_fit(learner, task.lesson_on(transform))
    return replace(_finished(task, _trial(task, Basis(), transform, unseen)), regressor=regressor)


def _trial(task: Task, basis: Basis, transform: Transform, offset: Array | float = 0.0) -> _Trial:
    values = transform.forward(task.lesson.values) - offset
    level = task.level(transform, values)
    data = Observations.merge(task.lesson.places, task.positions, values - level, basis.expand(task.lesson.inputs))
    estimate = by_likelihood(data, basis.groups, task.given, task.progress)
    return _Trial(Hybrid(transform, level, basis, _kriging(data, basis, estimate), ErrorLaw.normal()), estimate, offset)


def _best_trial(task: Task, basis: Basis, transforms: list[Transform]) -> _Trial:
    trials = [_trial(task, basis, transform) for transform in transforms]
    return trials[0] if len(trials) == 1 else min(trials, key=lambda trial: _loss(task, trial))


def _finished(task: Task, trial: _Trial) -> Hybrid:
    """With the best variogram family, and calibrated."""
    given, hybrid = task.given, trial.hybrid
    if not (given.family or given.is_complete or given.psill == 0):
        data, basis = hybrid.kriging.data, hybrid.basis
        estimate = best_family(
            trial.estimate,
            lambda family: by_likelihood(data, basis.groups, replace(given, family=family), task.progress),
            thorough=task.settings.textbook,
        )
        if estimate is not trial.estimate:
            trial = replace(trial, hybrid=replace(hybrid, kriging=_kriging(data, basis, estimate)))
    return replace(trial.hybrid, law=_left_out(task, trial).law) if task.calibrates else trial.hybrid


def _kriging(data: Observations, basis: Basis, estimate: Estimate) -> Kriging:
    precision = np.r_[1 / estimate.feature_variances, 0.0][basis.groups]
    return Kriging(data, steadied(estimate.variogram, data), precision)


def _left_out(task: Task, trial: _Trial) -> Prediction:
    """Each sample from the other places, with the law of those very errors."""
    centre, variance = trial.hybrid.kriging.leave_one_out()[:, task.lesson.places]
    prediction = trial.hybrid.distribution(centre + trial.offset, variance)
    errors = (prediction.transform.forward(task.lesson.values) - prediction.centre) / prediction.spread
    return replace(prediction, law=ErrorLaw.learn(errors), limits=task.limits)


def _loss(task: Task, trial: _Trial) -> float:
    """Leave-one-out RMSE times interval score, in the field's own units."""
    prediction, values = _left_out(task, trial), task.lesson.values
    rmse = float(np.sqrt(np.mean((values - prediction.mean()) ** 2)))
    return rmse * interval_score(values, *prediction.interval(90), 90)
