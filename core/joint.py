"""The joint fit: trend and variogram together by REML, on the scale that predicts best."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .arrays import Array
from .calibration import calibrate
from .hybrid import Hybrid
from .kriging.observations import Observations
from .kriging.system import Kriging
from .prediction import Prediction, Scaled
from .task import Task
from .transforms import Identity, Transform
from .trend.basis import Basis, learn_basis
from .trend.crossfit import cross_fit
from .trend.learner import Learner
from .validation.scores import interval_score
from .variogram.estimation import refined, steadied
from .variogram.reml import Estimate, fit_likelihood


@dataclass(frozen=True)
class Fitted:
    hybrid: Hybrid
    left_out: Prediction
    """Of each sample, from the other places."""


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
    return min(((trial, _solved(task, trial)) for trial in trials), key=lambda pair: _loss(task, pair[1].left_out))


def _finished(task: Task, trial: _Trial, solved: Fitted | None = None) -> Fitted:
    estimate = refined(
        trial.estimate, trial.data, trial.basis.groups, task.given, task.settings.textbook, task.progress
    )
    return solved if solved and estimate is trial.estimate else _solved(task, replace(trial, estimate=estimate))


def _solved(task: Task, trial: _Trial) -> Fitted:
    """With the uncertainty calibrated on the errors made by leaving each place out."""
    variogram, transform = steadied(trial.estimate.variogram, trial.data), trial.transform
    kriging = Kriging(trial.data, variogram, np.r_[1 / trial.estimate.feature_variances, 0.0][trial.basis.groups])
    hybrid = Hybrid(transform, trial.level, trial.basis, kriging)
    centre, variance = kriging.leave_one_out()[:, task.lesson.places]
    centre, spread = centre + trial.level + trial.offset, np.sqrt(variance + variogram.nugget)
    if task.calibrates:
        values = transform.forward(task.lesson.values)
        scale, law, factor = calibrate((values - centre) / spread, centre, task.lesson.inputs)
        ceiling = np.inf if isinstance(transform, Identity) else float(values.max())
        hybrid, spread = replace(hybrid, law=law, spread=scale, ceiling=ceiling), spread * factor
    return Fitted(hybrid, Prediction([Scaled(centre, spread, transform, hybrid.law)], limits=task.limits))


def _loss(task: Task, left_out: Prediction) -> float:
    """RMSE times interval score, in the field's own units."""
    values = task.lesson.values
    return float(np.sqrt(np.mean((values - left_out.mean()) ** 2))) * interval_score(values, *left_out.interval(90), 90)
