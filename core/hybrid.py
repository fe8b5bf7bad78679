"""One trend with its kriged residuals, on one scale."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

import numpy as np

from .arrays import Array
from .errorlaw import ErrorLaw
from .kriging.system import Kriging
from .lattice import Lattice, centres
from .prediction import Scaled
from .progress import Progress
from .spread import Spread
from .storage import stored
from .transforms import Identity, Transform
from .trend.basis import Basis, Expanded
from .trend.learner import Regressor
from .trend.placed import Placed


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
    regressor: Regressor | Placed | None = None
    """A trend that was fitted by itself, and is added."""
    law: ErrorLaw = field(default_factory=ErrorLaw.normal)
    spread: Spread | None = None
    ceiling: float = math.inf
    """On the transformed scale, where a slight overshoot would come back as a huge one."""

    @property
    def nodes(self) -> int:
        return self.regressor.nodes if self.regressor else len(self.basis.hidden.directions) if self.basis.hidden else 0

    def predict(self, where: Array | Lattice, inputs: Array, wish: Wish, progress: Progress) -> Scaled:
        features = Expanded(self.basis, inputs)
        # The way back from a transform needs the variance even for the mean.
        needs_variance = wish.uncertainty is not None or not isinstance(self.transform, Identity)
        if wish.residuals:
            centre, variance = self.kriging.predict(where, features, needs_variance, progress)
        else:
            centre, variance = self.kriging.trend(features)
        centre += self.level
        if isinstance(self.regressor, Placed):
            centre += self.regressor.predict(inputs, centres(where))
        elif self.regressor:
            centre += self.regressor.predict(inputs)
        np.minimum(centre, self.ceiling, out=centre)
        factor = self.spread.factor(centre, inputs) if self.spread and needs_variance else 1.0
        sample = Scaled(centre, factor * np.sqrt(variance + self.kriging.variogram.nugget), self.transform, self.law)
        if wish.uncertainty != "surface":
            return sample
        spread = factor * np.sqrt(variance)
        return Scaled(self.transform.centre_for(sample.mean(), spread, self.law), spread, self.transform, self.law)
