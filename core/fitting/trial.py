"""A trial is the REML estimate for one trend on one scale, with the observations that it was made from."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.geometry import WHOLE_UP_TO
from ..kriging.system import Kriging, kriging_of
from ..samples.observations import Observations
from ..trend.basis import Basis
from ..uncertainty.transforms import Transform, transformed_bounds
from ..variogram.reml import Estimate, fit_likelihood
from .censoring import CensoredPlaces
from .helper_features import helper_drift, helper_groups
from .problem import FitProblem
from .variogram_choice import with_stable_nugget

SUBDOMAINS_FROM = 1800
"""Above this many places, trials and folds find their errors in subdomains, which is quicker and nearly the same."""
_REFITS, _SWEEPS = 2, 2
"""The variogram is fitted again this often, each time after so many moves of the pseudo-observations.

More of either comes nearer to convergence, and each costs a part of a fit.
"""


@dataclass(frozen=True)
class Trial:
    problem: FitProblem
    transform: Transform
    offset: float
    basis: Basis
    data: Observations
    estimate: Estimate
    cross_fitted: Array
    """This is what a cross-fitted trend predicts at each sample, or 0 where the trend is fitted jointly."""
    censored: CensoredPlaces | None = None
    optimism: float = 1.0
    """Left-out errors are too small by this factor, where the basis was chosen with the values."""

    @property
    def groups(self) -> Array:
        return helper_groups(self.basis.groups, self.problem.helpers)

    def kriging(self, noise: Array | float = 1.0, quick: bool = False) -> Kriging:
        """Set up the system, with a factor on each place's nugget. A ``quick`` one serves a few places."""
        precision = self.estimate.precision(self.groups)
        variogram = with_stable_nugget(self.estimate.variogram, self.data, precision)
        kriging = kriging_of(self.data, variogram, precision, self.problem.settings.neighbours, noise)
        if quick or self.problem.quick:
            return replace(kriging, in_subdomains=len(self.data.values) > SUBDOMAINS_FROM, rough=True)
        return kriging

    def rough_kriging(self) -> Kriging:
        """Set up a system that is just good enough to weigh the helpers."""
        kriging = self.kriging()
        is_large = len(self.data.values) > WHOLE_UP_TO
        return replace(kriging, groups=self.problem.pilot) if is_large else kriging

    def roughly_left_out(self, places: Array) -> Array:
        """Give the surface's (2, m) mean and variance at some of the pilot's places, each from the rest of its block.

        The likelihood has already worked them out, so that no system is solved.
        """
        errors, variances = np.zeros((2, len(self.data.values)))
        pilot = np.concatenate(self.problem.pilot)
        errors[pilot], variances[pilot] = np.asarray(self.estimate.left_out)
        surface = np.maximum(variances - self.data.noise(self.estimate.variogram.nugget), 0)
        return np.array([self.data.values - errors, surface])[:, places]

    def swept(self) -> Trial:
        """Bring the pseudo-observations of any censored places into line with the estimate."""
        trial = self
        if self.censored:
            for _ in range(_SWEEPS):
                trial = replace(trial, data=self.censored.improved(trial.kriging(quick=True), self.problem.progress))
        return trial

    def expected_values(self) -> Array:
        """Give each sample's transformed value, or for a censored one its mean given all that is known."""
        training = self.problem.training
        by_place = np.full(len(self.data.values), np.nan)
        if self.censored:
            by_place[self.censored.places] = self.censored.expected(self.kriging(quick=True), training.progress)
        expected = by_place[training.places] + self.offset + self.cross_fitted
        return np.where(np.isnan(expected), self.transform.forward(training.values), expected)


def run_trial(
    problem: FitProblem,
    basis: Basis,
    features: Array,
    transform: Transform,
    cross_fitted: Array | float = 0.0,
    start: Estimate | None = None,
) -> Trial:
    cross_fitted = np.broadcast_to(cross_fitted, problem.training.values.shape)
    values = transform.forward(problem.training.values) - cross_fitted
    offset, censored = problem.offset(transform, values), None
    data = problem.observations(transform, values - offset, helper_drift(features, problem.helpers))
    if problem.bounds is not None:
        bounds = transformed_bounds(transform, problem.bounds) - (cross_fitted + offset)[:, None]
        censored = CensoredPlaces.of(data, problem.training.places, bounds)
        data = censored.started(data)

    def estimated(data: Observations, start: Estimate | None) -> Estimate:
        return fit_likelihood(
            data, helper_groups(basis.groups, problem.helpers), problem.given, problem.progress, start
        )

    trial = Trial(problem, transform, offset, basis, data, estimated(data, start), cross_fitted, censored)
    for _ in range(_REFITS if censored else 0):
        trial = trial.swept()
        trial = replace(trial, estimate=estimated(trial.data, trial.estimate))
    return trial
