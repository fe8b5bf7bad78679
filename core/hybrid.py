"""One trend with its kriged residuals, on one scale."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .arrays import Array
from .errorlaw import ErrorLaw
from .kriging.system import Kriging
from .lattice import Lattice
from .prediction import Prediction
from .progress import Progress
from .storage import stored
from .transforms import Identity, Transform
from .trend.basis import Basis
from .trend.learner import Regressor


@dataclass(frozen=True)
class Wish:
    """What a prediction should be."""

    uncertainty: str | None = "sample"
    """``sample``: of a new sample, nugget included. ``surface``: without it. None: only the mean will be read."""
    residuals: bool = True
    """False for the trend alone, with the larger uncertainty that goes with it."""


@stored("hybrid")
@dataclass(frozen=True)
class Hybrid:
    transform: Transform
    level: float
    """Taken off the transformed values before kriging. It is the mean of simple kriging."""
    basis: Basis
    kriging: Kriging
    law: ErrorLaw
    regressor: Regressor | None = None
    """A trend that was fitted by itself, and is added."""

    @property
    def nodes(self) -> int:
        return self.regressor.nodes if self.regressor else len(self.basis.hidden.directions) if self.basis.hidden else 0

    def predict(self, where: Array | Lattice, inputs: Array, wish: Wish, progress: Progress) -> Prediction:
        features = self.basis.expand(inputs)
        if wish.residuals:
            # The way back from a transform needs the variance even for the mean.
            needs_variance = wish.uncertainty is not None or not isinstance(self.transform, Identity)
            centre, variance = self.kriging.predict(where, features, needs_variance, progress)
        else:
            centre, variance = self.kriging.trend(features)
        if self.regressor:
            centre += self.regressor.predict(inputs)
        sample = self.distribution(centre, variance)
        if wish.uncertainty != "surface":
            return sample
        spread = np.sqrt(variance)
        return replace(sample, centre=self.transform.centre_for(sample.mean(), spread, self.law), spread=spread)

    def distribution(self, centre: Array, variance: Array) -> Prediction:
        """Of a new sample, from the kriged mean and the variance of the surface."""
        return Prediction(
            centre + self.level, np.sqrt(variance + self.kriging.variogram.nugget), self.transform, self.law
        )
