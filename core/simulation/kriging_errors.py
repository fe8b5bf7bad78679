"""A kriging error is drawn by making up a truth, sampling it where the real samples are, and kriging that."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array, Rows
from ..common.lattice import Lattice, centres
from ..common.linear_algebra import product
from ..common.optional import spatial
from ..common.progress import Progress
from ..kriging.system import Kriging
from ..kriging.value_sets import ValueSets
from .field import Field
from .noise import Noise

STREAMS = 3
"""One set of errors uses so many streams of noise, from the one that it is given."""
_STEPS_BETWEEN_SAMPLES = 4
"""The field resolves this fraction of the samples' spacing. A coarser one would overstate the errors near them."""
_PLACES_AT_ONCE = 2**14
_TOLERATED = 10
"""A draw may be this many times less exact than a map, since it is random anyway."""


class KrigingErrorDraws:
    """The errors have the covariance of ``kriging.error_covariance``: of the surface and the drift, with no nugget."""

    def __init__(self, kriging: Kriging, resolution: float, noise: Noise, stream: int, progress: Progress) -> None:
        self._progress, data = progress, kriging.data
        self._field = None
        # Weights with a flat prior are estimated without bias, so their true value does not matter.
        spread = np.divide(
            1, np.sqrt(kriging.precision), out=np.zeros(len(kriging.precision)), where=kriging.precision > 0
        )
        weights = spread[:, None] * noise.of(np.arange(len(spread)), (stream + 1,))
        sampled = product(data.drift, weights)
        sampled += np.sqrt(kriging.noise)[:, None] * noise.of(np.arange(len(kriging.noise)), (stream + 2,))
        if kriging.variogram.psill:
            probes = data.positions[:: 1 + len(data.positions) // 1000]
            spacing = float(np.median(spatial.cKDTree(data.positions).query(probes, 2)[0][:, 1]))
            resolution = min(resolution, spacing / _STEPS_BETWEEN_SAMPLES)
            self._field = Field(kriging.variogram, data.positions.mean(axis=0), resolution, noise, stream)
            for part in progress.slices(len(data.positions), _PLACES_AT_ONCE):
                sampled[part] += self._field.at(data.positions[part])
        self._sets = ValueSets(kriging, sampled, _TOLERATED)
        self._weight_errors = (self._sets.drift_weights - weights).astype(np.float32)

    def at(self, where: Array | Lattice, features: Rows) -> Array:
        """Return the (m, realisations) errors at these places, in single precision."""
        positions, errors = centres(where), self._sets.kriged_residuals(where, self._progress)
        for part in self._progress.slices(len(positions), _PLACES_AT_ONCE):
            errors[part] += product(features[part], self._weight_errors)
            if self._field:
                errors[part] -= self._field.at(positions[part])
        return errors
