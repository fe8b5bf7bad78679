"""The published recipe: fit the trend, fit a variogram to its residuals by least squares, krige them, and add."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array
from ..hybrid import Hybrid, Wish
from ..kriging.observations import Observations
from ..kriging.system import kriging_of
from ..samples import places
from ..spread import calibrate
from ..storage import stored
from ..transforms import Transform
from ..trend.basis import Basis
from ..trend.learner import Learner, Regressor
from ..variogram.estimation import steadied
from ..variogram.leastsquares import fit_least_squares
from ..variogram.models import Variogram
from .task import Task

CALIBRATION_FOLDS = 5
REACH = 0.25
"""How far beyond the measured values a trend may go, as a share of their range."""


@stored("bounded-trend")
@dataclass(frozen=True)
class Bounded:
    """Unregularised networks can swing wildly between their samples."""

    regressor: Regressor
    low: float
    high: float

    @property
    def nodes(self) -> int:
        return self.regressor.nodes

    def predict(self, inputs: Array) -> Array:
        return np.clip(self.regressor.predict(inputs), self.low, self.high)


def fit_in_two_steps(task: Task, learner: Learner | None, transform: Transform) -> Hybrid:
    hybrid = _fit(task, learner, transform, None)
    if not task.calibrates:
        return hybrid
    # A trend's own residuals understate its errors, so the intervals come from refitting it without each fold.
    lesson = replace(task.lesson, neurons=hybrid.regressor.nodes if hybrid.regressor else 0)
    errors, centres = np.empty((2, len(lesson.values)))
    for held in lesson.folds(CALIBRATION_FOLDS):
        rest = replace(task, positions=task.positions[~held], lesson=lesson.take(~held))
        refit = _fit(rest, learner, transform, hybrid.kriging.variogram)
        prediction = refit.predict(task.positions[held], lesson.inputs[held], Wish(), task.progress)
        centres[held] = prediction.centre
        errors[held] = (transform.forward(lesson.values[held]) - prediction.centre) / prediction.spread
    spread, law, _ = calibrate(errors, centres, lesson.inputs)
    return replace(hybrid, law=law, spread=spread)


def _fit(task: Task, learner: Learner | None, transform: Transform, variogram: Variogram | None) -> Hybrid:
    lesson, regressor = task.lesson_on(transform), None
    residuals = lesson.values
    if learner:
        low, high = transform.forward(np.array(task.limits))
        margin = REACH * np.ptp(residuals)
        regressor = Bounded(
            learner.train(lesson), max(low, residuals.min() - margin), min(high, residuals.max() + margin)
        )
        residuals = residuals - regressor.predict(lesson.inputs)
    is_bare = learner is not None and task.given.psill == 0
    basis = Basis(constant=not is_bare and task.settings.method != "SK")
    level = 0.0 if is_bare else task.level(transform, residuals)
    data = Observations.merge(places(task.positions), task.positions, residuals - level, basis.expand(lesson.inputs))
    if variogram is None:
        variogram = Variogram("exponential", float(np.mean(residuals**2)), 0.0, 1.0)
        variogram = variogram if is_bare else fit_least_squares(task.positions, residuals, task.given)
        # A network with a node for each sample leaves no residual at all.
        variogram = replace(variogram, nugget=max(variogram.nugget, 1e-12 * lesson.values.var() - variogram.psill))
    kriging = kriging_of(data, steadied(variogram, data), np.zeros(len(basis.groups)), task.settings.neighbours)
    return Hybrid(transform, level, basis, kriging, regressor)
