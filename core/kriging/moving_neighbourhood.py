"""The classic moving neighbourhood: each place is kriged from its k nearest samples, as with gstat's nmax."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..variogram.models import Variogram
from .forms import JITTER

ENTRIES_AT_ONCE = 2**22


@dataclass(frozen=True)
class Neighbourhoods:
    variogram: Variogram
    positions: Array
    """Of all samples, in ranges."""
    noise: Array
    ordinary: bool
    """Whether each neighbourhood estimates its own mean."""

    def weights(self, places: Array, nearest: Array) -> tuple[Array, Array]:
        """The (m, k) weights of each place's nearest samples, which are sorted, and the variance of its surface."""
        psill, count = self.variogram.psill, nearest.shape[1]
        targets = np.ones((len(places), count + self.ordinary))
        gaps = self.positions[nearest] - places[:, None]
        targets[:, :count] = self.variogram.correlation(np.sqrt(np.einsum("ijk,ijk->ij", gaps, gaps)))
        # Neighbouring cells often have the same samples, and then share one inverse.
        keys = np.ascontiguousarray(nearest).view(f"V{nearest.itemsize * count}")[:, 0]
        _, first, which = np.unique(keys, return_index=True, return_inverse=True)
        systems = self._systems(nearest[first])
        if 3 * len(first) < len(places):
            solved = np.einsum("ijk,ik->ij", np.linalg.inv(systems)[which], targets)
        else:
            solved = np.linalg.solve(systems[which], targets[:, :, None])[:, :, 0]
        return solved[:, :count], psill * np.maximum(1 - np.einsum("ij,ij->i", solved, targets), 0.0)

    def _systems(self, sets: Array) -> Array:
        count = sets.shape[1]
        squares = sum((axis[sets][:, :, None] - axis[sets][:, None, :]) ** 2 for axis in self.positions.T)
        systems = np.ones((len(sets), count + self.ordinary, count + self.ordinary))
        systems[:, :count, :count] = self.variogram.correlation(np.sqrt(squares))
        systems[:, count:, count:] = 0.0
        systems[:, range(count), range(count)] += np.maximum(self.noise[sets] / self.variogram.psill, JITTER)
        return systems
