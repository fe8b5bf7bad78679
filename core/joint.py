"""The joint fit: trend and variogram together by REML, on the scale that predicts best."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .arrays import Array
from .errorlaw import ErrorLaw
from .hybrid import Hybrid
from .kriging.observations import Observations
from .kriging.system import Kriging
from .progress import Progress
from .settings import Settings
from .transforms import Transform
from .trend.basis import Basis
from .trend.learner import Lesson
from .validation.scores import interval_score
from .variogram.estimation import best_family, by_likelihood, steadied
from .variogram.leastsquares import fit_least_squares
from .variogram.likelihood import Estimate


@dataclass(frozen=True)
class Task:
    """The samples of one fit, in their canonical order."""

    positions: Array
    lesson: Lesson
    settings: Settings
    limits: tuple[float, float]

    @property
    def progress(self) -> Progress:
        return self.lesson.progress


@dataclass(frozen=True)
class _Trial:
    hybrid: Hybrid
    estimate: Estimate


def fit_jointly(task: Task, basis: Basis, transforms: list[Transform]) -> Hybrid:
    given, features = task.settings.variogram, basis.expand(task.lesson.inputs)
    trials = []
    for transform in transforms:
        values = transform.forward(task.lesson.values)
        mean = task.settings.mean
        level = float(values.mean() if mean is None else transform.forward(np.array(mean)))
        data = Observations.merge(task.lesson.places, task.positions, values - level, features)
        if task.settings.fitting == "joint" or given.is_complete:
            estimate = by_likelihood(data, basis.groups, given, task.progress)
        else:
            estimate = Estimate(fit_least_squares(task.positions, values, given), np.zeros(0), 0.0)
        hybrid = Hybrid(transform, level, basis, _kriging(data, basis, estimate), ErrorLaw.normal())
        trials.append(_Trial(hybrid, estimate))
    best = (
        trials[0] if len(trials) == 1 else min(trials, key=lambda trial: _loss(task, _calibrated(task, trial.hybrid)))
    )
    hybrid, data = best.hybrid, best.hybrid.kriging.data
    if task.settings.fitting == "joint" and not (given.family or given.is_complete or given.psill == 0):
        estimate = best_family(
            best.estimate,
            lambda family: by_likelihood(data, basis.groups, replace(given, family=family), task.progress),
            thorough=task.settings.textbook,
        )
        if estimate is not best.estimate:
            hybrid = replace(hybrid, kriging=_kriging(data, basis, estimate))
    return _calibrated(task, hybrid)


def _kriging(data: Observations, basis: Basis, estimate: Estimate) -> Kriging:
    precision = np.r_[1 / estimate.feature_variances, 0.0][basis.groups]
    return Kriging(data, steadied(estimate.variogram, data), precision)


def _calibrated(task: Task, hybrid: Hybrid) -> Hybrid:
    """Learn the errors' law by leaving each place out. Sills that the user gave are taken at their word."""
    given = task.settings.variogram
    if task.settings.textbook or (given.nugget is not None and given.psill is not None):
        return hybrid
    held_out = hybrid.distribution(*hybrid.kriging.leave_one_out()[:, task.lesson.places])
    errors = (hybrid.transform.forward(task.lesson.values) - held_out.centre) / held_out.spread
    return replace(hybrid, law=ErrorLaw.learn(errors))


def _loss(task: Task, hybrid: Hybrid) -> float:
    """Leave-one-out RMSE times interval score, in the field's own units."""
    held_out = replace(hybrid.distribution(*hybrid.kriging.leave_one_out()[:, task.lesson.places]), limits=task.limits)
    values = task.lesson.values
    return float(np.sqrt(np.mean((values - held_out.mean()) ** 2))) * interval_score(values, *held_out.interval(90), 90)
