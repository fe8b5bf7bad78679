"""Geometric anisotropy is written as two free numbers a and b, which are both 0 where all directions are alike.

The squared distance is c·(x² + y²) + a·(x² - y²) + b·2xy, with c = √(1 + a² + b²), which keeps areas as they are.
"""

from __future__ import annotations

import math

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.geometry import distances


class Separations:
    """These are the separations between all pairs within each of several sets of positions."""

    def __init__(self, positions: Array, single: bool) -> None:
        """``positions`` are (sets, n, 2 or 3). With ``single``, all that comes of them is in single precision."""
        self._positions, self._dtype = positions, np.float32 if single else np.float64
        self.distances: Array = np.array([distances(each, each) for each in positions], self._dtype)

    @computed_once
    def _terms(self) -> tuple[Array, Array, Array]:
        ground = (self._positions - self._positions[:, :1]).astype(self._dtype)
        x, y = (ground[:, :, None, axis] - ground[:, None, :, axis] for axis in (0, 1))
        return self.distances**2, x * x - y * y, 2 * x * y

    def stretched(self, a: float, b: float) -> tuple[Array, list[Array]]:
        """Return the distances, and the derivatives of their logarithms by a and b."""
        (plain, along, across), c = self._terms, math.hypot(1, a, b)
        squares = c * plain + a * along + b * across
        half_inverse = 0.5 / (squares + 1e-30)
        return np.sqrt(squares), [(a / c * plain + along) * half_inverse, (b / c * plain + across) * half_inverse]


def angle_and_ratio(a: float, b: float, angle: float | None = None) -> tuple[float, float]:
    """Return the major axis, clockwise from north, and the minor range over the major. A given axis is kept."""
    if angle is None:
        angle = math.degrees(math.atan2(-b, a)) / 2 % 180
    strength = max(a * math.cos(math.radians(2 * angle)) - b * math.sin(math.radians(2 * angle)), 0.0)
    return angle, math.hypot(1, strength) - strength
