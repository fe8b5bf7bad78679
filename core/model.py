"""A fitted model of one soil property."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .arrays import Array
from .covariates.encoding import Encoder
from .hybrid import Hybrid, Wish
from .lattice import Lattice
from .prediction import Prediction
from .progress import SILENT, Progress
from .samples import Covariate
from .settings import Settings
from .variogram.models import Variogram

DEFAULT_WISH = Wish()


@dataclass(frozen=True)
class Model:
    field: str
    settings: Settings
    """As used: without covariates a hybrid method has become ``OK``."""
    columns: tuple[Covariate, ...]
    """The covariates that ``predict`` takes, in order."""
    encoder: Encoder
    hybrid: Hybrid
    limits: tuple[float, float]
    notes: tuple[str, ...]
    """What the user should know about the fit."""

    @property
    def variogram(self) -> Variogram:
        """Of the residuals, on the transformed scale."""
        return self.hybrid.kriging.variogram

    @property
    def transform(self) -> str:
        return self.hybrid.transform.name

    @property
    def used(self) -> Array:
        """The indices of the covariates that matter. The others may be missing."""
        return np.unique(self.encoder.sources)

    def predict(
        self, where: Array | Lattice, covariates: Array, wish: Wish = DEFAULT_WISH, progress: Progress = SILENT
    ) -> Prediction:
        """At (m, 2 or 3) positions, or at a lattice's m wanted cells row by row, from their (m, k) covariates."""
        prediction = self.hybrid.predict(where, self.encoder.encode(covariates), wish, progress)
        return replace(prediction, limits=self.limits)
