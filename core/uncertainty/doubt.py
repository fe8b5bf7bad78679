"""Beyond what was sampled a map stays level, and the doubt is how far it would have moved had its trends gone on.

Going on is wrong about as often as it is right, so the doubt widens the intervals and leaves the mean alone. The
drift of a sensor's passes is a doubt of the same kind.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.lattice import Lattice, centres

Sparse = tuple[Array, Array]
"""These are the numbers of some places, and a value for each. The other places have 0."""

_FARTHEST = 2.0
"""A regional trend is followed for so many widths of the survey. More gives wilder intervals very far away."""
_DRIFT_IN_MAP = 2 / 3
"""A straight line between two passes keeps, on average, this share of the variance of their drifts."""
_PROBES = np.linspace(0, 1, 5)
"""A block of cells is tested at these shares of its sides, to see whether any of it is beyond the survey."""


@dataclass(frozen=True)
class RegionalTrend:
    """This plane runs through what the covariates leave unexplained. It is on the transformed scale."""

    gradient: Array
    low: float
    high: float
    """The plane stays between ``low`` and this at the samples."""

    def moves(self, where: Array | Lattice) -> Sparse:
        """Give how far the plane has left its sampled range."""
        if isinstance(where, Lattice) and self._holds(where):
            return np.empty(0, dtype=np.intp), np.empty(0)
        beyond, most = self._beyond(centres(where)), _FARTHEST * (self.high - self.low)
        rows = np.flatnonzero(beyond)
        return rows, np.clip(beyond[rows], -most, most)

    def _holds(self, lattice: Lattice) -> bool:
        rows, columns = np.meshgrid(*(side * _PROBES for side in lattice.wanted.shape))
        return not self._beyond(lattice.locate(rows.ravel(), columns.ravel())).any()

    def _beyond(self, positions: Array) -> Array:
        height = positions[:, 0] * self.gradient[0] + positions[:, 1] * self.gradient[1]
        return height - np.clip(height, self.low, self.high)


@dataclass(frozen=True)
class PassDrift:
    """Each pass of a sensor is off by its own drift, which the map copies and left-out neighbours do not show."""

    variance: float
    across: Array
    """This points across the passes, and its length is their number in a metre."""

    def missing(self, stated: Array, of_surface: bool) -> Array:
        """Give what the stated variance of the surface lacks. A new reading has a drift of its own as well."""
        return np.maximum((_DRIFT_IN_MAP + (not of_surface)) * self.variance - stated, 0.0)

    def of_area(self, positions: Array) -> float:
        """Give the variance of the mean drift of the passes that run through these evenly spread points."""
        return self.variance / (1 / _DRIFT_IN_MAP + float(np.sqrt(12) * np.std(positions[:, :2] @ self.across)))


@dataclass(frozen=True)
class Doubt:
    slopes: Array
    """For each of an encoder's overshoots, a row has the trend's slope at the low end and at the high end."""
    regional: RegionalTrend | None = None
    drift: PassDrift | None = None

    def moves(self, where: Array | Lattice, overshoots: Sequence[Sparse]) -> Iterator[Sparse]:
        """Yield how far each trend would have moved the centre. All the places that it moves share that error."""
        for (rows, amounts), (below, above) in zip(overshoots, self.slopes):
            yield rows, amounts * np.where(amounts < 0, below, above)
        if self.regional:
            yield self.regional.moves(where)


def joint_variance(moves: Iterable[Sparse], count: int) -> Array:
    """Give the variance at so many places. Trends may go on together or each by itself, so they correlate by half."""
    total, squares = np.zeros((2, count))
    for rows, amounts in moves:
        total[rows] += amounts
        squares[rows] += amounts**2
    return (total**2 + squares) / 2
