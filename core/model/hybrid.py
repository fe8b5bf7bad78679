"""A hybrid is one trend with its kriged residuals, on one scale."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from ..common.arrays import Array
from ..common.lattice import Lattice, centres
from ..common.progress import Progress
from ..kriging.system import Kriging
from ..trend.basis import Basis, Expanded
from ..trend.learner import Regressor
from ..trend.spatial_trend import SpatialTrend
from ..uncertainty.doubt import Doubt, Sparse, joint_variance
from ..uncertainty.error_distribution import ErrorDistribution
from ..uncertainty.prediction import HybridPrediction
from ..uncertainty.transforms import Identity, Transform, transformed_variances
from ..uncertainty.variance_model import VarianceModel
from .helpers import HelperValues, HelperWeights


@dataclass(frozen=True)
class PredictOptions:
    """These say what a prediction is to include."""

    uncertainty: str | None = "sample"
    """It is that of a new ``sample``, or of the ``surface`` without the nugget, or None if only the mean is read."""
    residuals: bool = True
    """If this is false, the trend alone is predicted, with the larger uncertainty that goes with it."""
    errors: Array | None = None
    """These are the measurement SDs of the new samples, where they are known."""


@dataclass(frozen=True)
class Hybrid:
    transform: Transform
    offset: float
    """This is taken off the transformed values before kriging. It is the mean of simple kriging."""
    basis: Basis
    kriging: Kriging
    regressor: Regressor | SpatialTrend | None = None
    """A trend that was fitted by itself is added to the kriged part."""
    distribution: ErrorDistribution = field(default_factory=ErrorDistribution.normal)
    variance_model: VarianceModel | None = None
    ceiling: float = math.inf
    """The centre is capped here on the transformed scale, where a slight overshoot would come back as a huge one."""
    measurement_variance: float = 0.0
    """Where the samples stated their own errors, a new sample has their median variance beside the nugget."""
    doubt: Doubt | None = None
    helper_weights: tuple[HelperWeights, ...] = ()
    """There is one for each helper that the model uses."""

    @property
    def nodes(self) -> int:
        return self.regressor.nodes if self.regressor else len(self.basis.hidden.directions) if self.basis.hidden else 0

    def doubted(
        self, prediction: HybridPrediction, where: Array | Lattice, overshoots: Sequence[Sparse], of_surface: bool
    ) -> HybridPrediction:
        """Widen this hybrid's prediction where it lies beyond the survey or the sampled covariates, or on passes."""
        if self.doubt is None:
            return prediction
        moves, drift = [each for each in self.doubt.moves(where, overshoots) if len(each[0])], self.doubt.drift
        if not (moves or drift):
            return prediction
        variance = joint_variance(moves, len(prediction.centre))
        if drift:
            variance += drift.missing(np.square(prediction.surface_scale) * self.distribution.moment(2), of_surface)
        return replace(prediction, doubt=variance)

    def predict(
        self,
        where: Array | Lattice,
        inputs: Array,
        options: PredictOptions,
        progress: Progress,
        helpers: Sequence[HelperValues] = (),
    ) -> HybridPrediction:
        features = Expanded(self.basis, inputs)
        # The way back from a transform needs the variance even for the mean.
        needs_variance = options.uncertainty is not None or not isinstance(self.transform, Identity)
        if options.residuals:
            centre, variance = self.kriging.predict(where, features, needs_variance, progress)
        else:
            centre, variance = self.kriging.trend(features)
        centre += self.offset
        helpers_noise: Array | float = 0.0
        for weights, values in zip(self.helper_weights, helpers):
            added = weights.added(values)
            centre, variance, helpers_noise = centre + added[0], variance + added[1], helpers_noise + added[2]
        if isinstance(self.regressor, SpatialTrend):
            centre += self.regressor.predict(inputs, centres(where))
        elif self.regressor:
            centre += self.regressor.predict(inputs)
        np.minimum(centre, self.ceiling, out=centre)
        factor = self.variance_model.factor(centre, inputs) if self.variance_model and needs_variance else 1.0
        noise: Array | float = self.measurement_variance
        if options.errors is not None:
            noise = transformed_variances(self.transform, self.transform.back(centre), options.errors)
        error_scale = factor * np.sqrt(variance + self.kriging.variogram.nugget + helpers_noise + noise)
        surface_scale = factor * np.sqrt(variance)
        return HybridPrediction(centre, error_scale, self.transform, self.distribution, surface_scale, factor=factor)
