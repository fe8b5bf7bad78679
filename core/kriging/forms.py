"""Kriging from one set of samples, as functions of c(x), the correlations from a place to them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array, Rows
from ..common.geometry import distances
from ..common.linear_algebra import add_to_diagonal, inverse_factor, product, triangular_product
from ..variogram.models import Variogram

JITTER = 1e-13
"""The least noise, as a share of the partial sill, so that all but coincident samples can be told apart."""
_CORRELATIONS_AT_ONCE = 2**18


def whitener(variogram: Variogram, positions: Array, noise: Array) -> Array:
    """The lower triangular W with WᵀW = K⁻¹, for K the covariance of samples at these reduced positions."""
    matrix = variogram.correlation(distances(positions, positions))
    matrix *= variogram.psill
    add_to_diagonal(matrix, np.maximum(noise, JITTER * variogram.psill))
    return inverse_factor(matrix)


@dataclass(frozen=True)
class KrigingForms:
    """With f(x) the drift's features, and a = linearᵀ·c(x) + driftᵀ·f(x):

    mean = a[0], and the variance of the surface = psill - ‖psill · whitener·c‖² + ‖a[1:]‖².
    """

    variogram: Variogram
    positions: Array
    """(n, 2 or 3) of the samples, in ranges."""
    linear: Array
    drift: Array
    whitener: Array | None
    """None when no variance is wanted. Then there is one linear form."""

    def without_variance(self) -> KrigingForms:
        return replace(self, linear=self.linear[:, :1], drift=self.drift[:, :1], whitener=None)

    def combine(self, first: Array, others: Array, explained: Array | None, features: Array) -> Array:
        """Mean and variance, (2, m), from the samples' part of a[0] and a[1:], and the variance they explain."""
        result = np.zeros((2, len(features)))
        own = product(self.drift.T.astype(np.result_type(others, features)), features.T)
        result[0] = first + own[0]
        if explained is not None:
            gap = own[1:]
            gap += others
            result[1] = np.maximum(self.variogram.psill - explained, 0.0) + np.einsum("ij,ij->j", gap, gap)
        return result

    def at_points(self, reduced: Array, features: Rows, single: bool = False) -> Array:
        """Mean and variance, (2, m), by the direct formula, at a cost of n² a point. ``single`` is the precision."""
        result, dtype = np.empty((2, len(reduced))), np.float32 if single else float
        linear = self.linear.T.astype(dtype)
        whitener = None if self.whitener is None else self.whitener.astype(dtype, copy=False)
        step = max(_CORRELATIONS_AT_ONCE // max(*linear.shape), 256)
        for start in range(0, len(reduced), step):
            part, explained = slice(start, start + step), None
            c = self.variogram.correlation((_single_distances if single else distances)(self.positions, reduced[part]))
            values = product(linear, c)
            if whitener is not None:
                c = triangular_product(whitener, c)
                explained = self.variogram.psill**2 * np.einsum("ij,ij->j", c, c)
            result[:, part] = self.combine(values[0], values[1:], explained, features[part])
        return result


def _single_distances(a: Array, b: Array) -> Array:
    ours, theirs = ((each - a[0]).T.astype(np.float32, order="C") for each in (a, b))
    total = np.subtract.outer(ours[0], theirs[0])
    total *= total
    for one, other in zip(ours[1:], theirs[1:]):
        gap = np.subtract.outer(one, other)
        gap *= gap
        total += gap
    return np.sqrt(total, out=total)
