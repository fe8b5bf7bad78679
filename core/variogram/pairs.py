"""The pairs of samples can be seen one by one, in the cloud, or by distance and direction, in the variogram map."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from .empirical import drawn_places

MAP_CELLS = 15
"""A variogram map has so many cells a side. More show more detail, but each has fewer pairs."""
_FEWEST_PAIRS = 5
"""A cell with fewer pairs is mostly noise, and stays empty."""
_CLOUD, _LARGEST = 6000, 1500
"""A cloud shows so many pairs, and among them so many of the most different. More would only hide each other."""


@dataclass(frozen=True)
class Pairs:
    """Each array has an entry for each pair."""

    places: Array
    """These are the (n, 2) indices of its two places."""
    separation: Array
    """These are the (n, 2) metres east and north from one to the other."""
    semivariance: Array

    @classmethod
    def within(cls, positions: Array, values: Array, cutoff: float) -> Pairs:
        drawn = drawn_places(positions)
        one, other = (drawn[each] for each in np.triu_indices(len(drawn), 1))
        separation = positions[one, :2] - positions[other, :2]
        near = np.hypot(*separation.T) <= cutoff
        one, other = one[near], other[near]
        return cls(np.column_stack([one, other]), separation[near], (values[one] - values[other]) ** 2 / 2)

    @property
    def distance(self) -> Array:
        return np.hypot(*self.separation.T)

    def cloud(self) -> Pairs:
        """Keep the most different pairs, which point to doubtful samples, and a fixed draw of the others."""
        if len(self.places) <= _CLOUD:
            return self
        others, largest = np.split(np.argpartition(self.semivariance, -_LARGEST), [-_LARGEST])
        kept = np.r_[largest, np.random.default_rng(0).choice(others, _CLOUD - _LARGEST, replace=False)]
        return Pairs(self.places[kept], self.separation[kept], self.semivariance[kept])

    def map(self, cutoff: float) -> Array:
        """Give the mean semivariance in square cells up to the cutoff each way, north first, with NaN for too few."""
        east, north = np.clip((self.separation.T / cutoff + 1) * (MAP_CELLS / 2), 0, MAP_CELLS - 1).astype(np.intp)
        cell = (MAP_CELLS - 1 - north) * MAP_CELLS + east
        counts, sums = (np.bincount(cell, weights, MAP_CELLS**2) for weights in (None, self.semivariance))
        # A pair has no first and second sample, so it also counts in the opposite cell.
        counts, sums = counts + counts[::-1], sums + sums[::-1]
        return np.where(counts >= _FEWEST_PAIRS, sums / np.maximum(counts, 1), np.nan).reshape(MAP_CELLS, MAP_CELLS)
