"""The published recipe fits the trend, fits a variogram to its residuals by least squares, kriges them, and adds."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..kriging.system import kriging_of
from ..model.hybrid import Hybrid, PredictOptions
from ..trend.basis import Basis
from ..trend.learner import Learner, Regressor
from ..uncertainty.transforms import Transform
from ..uncertainty.variance_model import calibrate
from ..variogram.least_squares import fit_least_squares
from ..variogram.models import Variogram
from .problem import FitProblem
from .variogram_choice import with_stable_nugget

CALIBRATION_FOLDS = 5
MARGIN = 0.25
"""A trend may pass the measured values by this share of their range. More allows new extremes, but also wild ones."""


@dataclass(frozen=True)
class Bounded:
    """This keeps a trend within limits, because unregularised networks can swing wildly between their samples."""

    regressor: Regressor
    low: float
    high: float

    @property
    def nodes(self) -> int:
        return self.regressor.nodes

    def predict(self, inputs: Array) -> Array:
        return np.clip(self.regressor.predict(inputs), self.low, self.high)


def fit_in_two_steps(problem: FitProblem, learner: Learner | None, transform: Transform) -> Hybrid:
    hybrid = _fit(problem, learner, transform, None)
    if not problem.calibrates:
        return hybrid
    # A trend's own residuals understate its errors, so the intervals come from refitting it without each fold.
    training = replace(problem.training, neurons=hybrid.regressor.nodes if hybrid.regressor else 0)
    errors, centres = np.empty((2, len(training.values)))
    for held in training.folds(CALIBRATION_FOLDS):
        rest = replace(problem, training=training).take(~held)
        refit = _fit(rest, learner, transform, hybrid.kriging.variogram)
        options = PredictOptions(errors=problem.take(held).errors)
        prediction = refit.predict(problem.positions[held], training.inputs[held], options, problem.progress)
        centres[held] = prediction.centre
        errors[held] = (transform.forward(training.values[held]) - prediction.centre) / prediction.error_scale
    variance_model, distribution, _ = calibrate(errors, centres, training.inputs)
    return replace(hybrid, distribution=distribution, variance_model=variance_model)


def _fit(problem: FitProblem, learner: Learner | None, transform: Transform, variogram: Variogram | None) -> Hybrid:
    training, regressor = problem.training_on(transform), None
    residuals = training.values
    if learner:
        low, high = transform.forward(np.array(problem.limits))
        margin = MARGIN * np.ptp(residuals)
        regressor = Bounded(
            learner.train(training), max(low, residuals.min() - margin), min(high, residuals.max() + margin)
        )
        residuals = residuals - regressor.predict(training.inputs)
    is_bare = learner is not None and problem.given.psill == 0
    basis = Basis(constant=not is_bare and problem.settings.method != "SK")
    offset = 0.0 if is_bare else problem.offset(transform, residuals)
    data = problem.observations(transform, residuals - offset, basis.expand(training.inputs))
    if variogram is None:
        variogram = Variogram("exponential", float(np.mean(residuals**2)), 0.0, 1.0)
        variogram = variogram if is_bare else fit_least_squares(problem.positions, residuals, problem.given)
        if problem.given.nugget is None:
            variogram = replace(variogram, nugget=max(variogram.nugget - float(data.extra_variance.mean()), 0.0))
        # A network with a node for each sample leaves no residual at all.
        variogram = replace(variogram, nugget=max(variogram.nugget, 1e-12 * training.values.var() - variogram.psill))
    kriging = kriging_of(
        data, with_stable_nugget(variogram, data), np.zeros(len(basis.groups)), problem.settings.neighbours
    )
    typical = float(np.median(problem.measurement_variances(transform)))
    return Hybrid(transform, offset, basis, kriging, regressor, measurement_variance=typical)
