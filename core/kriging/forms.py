"""Kriging as functions of c(x), the correlations from a place to the samples, and the direct way to evaluate them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..algebra import product
from ..arrays import Array
from ..geometry import distances
from ..variogram.models import Variogram

_CORRELATIONS_AT_ONCE = 2**19


@dataclass(frozen=True)
class Forms:
    """With f(x) the drift's features, a = linearᵀ·c(x) + driftᵀ·f(x):

    mean = a[0], and the variance of the surface = psill - cᵀ·quadratic·c + ‖a[1:]‖².
    """

    variogram: Variogram
    positions: Array
    """(n, 2 or 3) of the samples, in ranges."""
    linear: Array
    drift: Array
    quadratic: Array | None
    """None when no variance is wanted. Then there is one linear form."""

    def combine(self, linear: Array, quadratic: Array | None, features: Array) -> Array:
        """Mean and variance, (2, m), from the values of the forms. The linear ones, (forms, m), are overwritten."""
        result = np.zeros((2, len(features)))
        result[0] = linear[0] + features @ self.drift[:, 0]
        if quadratic is not None:
            gap = linear[1:]
            gap += product(self.drift[:, 1:].T, features.T)
            result[1] = np.maximum(self.variogram.psill - quadratic, 0.0) + np.einsum("ij,ij->j", gap, gap)
        return result

    def at_points(self, positions: Array, features: Array) -> Array:
        """Mean and variance, (2, m), by the direct formula: exact, at a cost of n² a point."""
        result = np.empty((2, len(positions)))
        step = max(_CORRELATIONS_AT_ONCE // max(len(self.positions), self.linear.shape[1]), 256)
        for start in range(0, len(positions), step):
            part = slice(start, start + step)
            c = self.variogram.correlation(distances(self.positions, self.variogram.reduce(positions[part])))
            quadratic = None if self.quadratic is None else np.einsum("ij,ij->j", product(self.quadratic, c), c)
            result[:, part] = self.combine(product(self.linear.T, c), quadratic, features[part])
        return result
