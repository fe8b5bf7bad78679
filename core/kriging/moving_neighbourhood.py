"""In the classic moving neighbourhood, each place is kriged from its k nearest samples, as with gstat's nmax."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from ..variogram.covariance import Covariance
from .forms import JITTER

ENTRIES_AT_ONCE = 2**22
"""A batch of kriging systems has so many entries. Larger batches share more inverses, and need more memory."""


@dataclass(frozen=True)
class Neighbourhoods:
    """These are all the samples, at reduced positions. With ``ordinary``, each neighbourhood estimates its own mean."""

    covariance: Covariance
    positions: Array
    noise: Array
    ordinary: bool

    @staticmethod
    def batches(places: int, neighbours: int, progress: Progress) -> Iterator[slice]:
        """Cut so many places into slices whose systems fit in memory together."""
        return progress.slices(places, ENTRIES_AT_ONCE // neighbours**2)

    def weights(self, places: Array, nearest: Array) -> tuple[Array, Array]:
        """Return the (m, k) weights of each place's nearest samples, and the variance of the surface there.

        Each row of ``nearest`` must be sorted.
        """
        psill, count = self.covariance.psill, nearest.shape[1]
        targets = np.ones((len(places), count + self.ordinary))
        targets[:, :count] = self.covariance.correlation_matrix(places[:, None], self.positions[nearest])[:, 0]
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
        count, positions = sets.shape[1], self.positions[sets]
        systems = np.ones((len(sets), count + self.ordinary, count + self.ordinary))
        systems[:, :count, :count] = self.covariance.correlation_matrix(positions, positions)
        systems[:, count:, count:] = 0.0
        systems[:, range(count), range(count)] += np.maximum(self.noise[sets] / self.covariance.psill, JITTER)
        return systems
