"""This module says what kriging needs to know about the way a property varies in space.

A value is a continuous surface plus noise of its own. The surface has the variance ``psill``, the noise has the
variance ``nugget``, and only the surface is correlated between places.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

import numpy as np

from ..common.arrays import Array
from ..common.geometry import distances
from ..common.linear_algebra import add_to_diagonal

SINGLE_FROM = 0.02
"""Single precision, which is twice as quick, can factorise a covariance whose noise is this share of the partial sill.

With less, its rounding errors would come near to the steps of a likelihood's search.
"""
_LEAST_CORRELATION = 1e-8
"""In single precision this is added to every correlation. Without it, slow subnormal numbers would fill a factor."""


def with_noise(correlations: Array, psill: float, noise: Array) -> Array:
    """Turn the correlations among some samples into their covariance, in place."""
    if correlations.dtype == np.float32:
        correlations += _LEAST_CORRELATION
    correlations *= psill
    add_to_diagonal(correlations, noise.astype(correlations.dtype))
    return correlations


class Covariance(ABC):
    """A covariance serves all kriging, area means and sampling design through two methods.

    ``reduce`` is kept apart from ``correlation_matrix`` so that samples are reduced only once.
    """

    nugget: float
    psill: float

    @property
    def sill(self) -> float:
        return self.nugget + self.psill

    @abstractmethod
    def reduce(self, positions: Array) -> Array:
        """Return the reduced positions, in which the range is about 1 in every direction."""

    @abstractmethod
    def correlation_matrix(self, a: Array, b: Array, single: bool = False) -> Array:
        """Return the (..., n, m) correlations of the surface between (..., n, k) and (..., m, k) reduced positions.

        Leading axes hold separate sets of places. If ``single`` is true, single precision is enough.
        """

    def between(self, a: Array, b: Array) -> Array:
        """Return the (n, m) covariance of the surface between two sets of metric positions."""
        matrix = self.correlation_matrix(self.reduce(a), self.reduce(b))
        matrix *= self.psill
        return matrix


class RadialCovariance(Covariance):
    """A radial covariance depends on the reduced distance alone, which lets grids be kriged by the quadtree."""

    @abstractmethod
    def correlation(self, u: Array) -> Array:
        """Return the correlation at each reduced distance."""

    @property
    @abstractmethod
    def smooth(self) -> bool:
        """Tell whether the correlation is flat at distance 0, so that close samples are hard to tell apart."""

    @property
    @abstractmethod
    def kinks(self) -> list[float]:
        """Give the reduced distances, beyond 0, at which the correlation has a kink."""

    def correlation_matrix(self, a: Array, b: Array, single: bool = False) -> Array:
        return self.correlation(distances(a, b, single))
