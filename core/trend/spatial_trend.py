"""A spatial trend takes east and north as inputs, as well as the covariates."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from .learner import Regressor


@dataclass(frozen=True)
class SpatialTrend:
    regressor: Regressor
    origin: Array
    scale: float
    nodes = 0

    def predict(self, inputs: Array, positions: Array) -> Array:
        return self.regressor.predict(with_positions(inputs, positions, self.origin, self.scale))


def with_positions(inputs: Array, positions: Array, origin: Array, scale: float) -> Array:
    return np.column_stack([inputs, ((positions[:, :2] - origin) / scale).astype(inputs.dtype)])
