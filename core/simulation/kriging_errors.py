"""A kriging error is drawn by making up a truth, sampling it where the real samples are, and kriging that."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array, Rows
from ..common.linear_algebra import product
from ..common.optional import spatial
from ..common.progress import Progress
from ..kriging.forms import linear_forms
from ..kriging.system import Kriging
from .field import Field
from .noise import Noise

STREAMS = 3
"""One set of errors uses so many streams of noise, from the one that it is given."""
_STEPS_BETWEEN_SAMPLES = 4
"""The field resolves this fraction of the samples' spacing. A coarser one would overstate the errors near them."""
_PLACES_AT_ONCE, _CORRELATIONS_AT_ONCE = 2**15, 2**18


class KrigingErrorDraws:
    """The errors have the covariance of ``kriging.error_covariance``: of the surface and the drift, with no nugget."""

    def __init__(self, kriging: Kriging, resolution: float, noise: Noise, stream: int, progress: Progress) -> None:
        self._kriging, self._progress, data = kriging, progress, kriging.data
        self._field = None
        # Weights with a flat prior are estimated without bias, so their true value does not matter.
        spread = np.divide(
            1, np.sqrt(kriging.precision), out=np.zeros(len(kriging.precision)), where=kriging.precision > 0
        )
        self._weights = spread[:, None] * noise.of(np.arange(len(spread)), (stream + 1,))
        self._sampled = product(data.drift, self._weights)
        self._sampled += np.sqrt(kriging.noise)[:, None] * noise.of(np.arange(len(kriging.noise)), (stream + 2,))
        if kriging.variogram.psill:
            probes = data.positions[:: 1 + len(data.positions) // 1000]
            spacing = float(np.median(spatial.cKDTree(data.positions).query(probes, 2)[0][:, 1]))
            resolution = min(resolution, spacing / _STEPS_BETWEEN_SAMPLES)
            self._field = Field(kriging.variogram, data.positions.mean(axis=0), resolution, noise, stream)
            for part in progress.slices(len(data.positions), _PLACES_AT_ONCE):
                self._sampled[part] += self._field.at(data.positions[part])
        self._linear = None if kriging.in_subdomains or kriging.neighbours or not self._field else self._solved()

    def at(self, positions: Array, features: Rows) -> Array:
        """Return the (m, realisations) errors at these places, in single precision."""
        errors = np.empty((len(positions), self._weights.shape[1]), dtype=np.float32)
        for part in self._progress.slices(len(positions), _PLACES_AT_ONCE):
            errors[part] = product(features[part], self._weights.astype(np.float32))
            if self._field:
                errors[part] += self._field.at(positions[part])
        if self._linear is None:
            errors -= self._kriging.predict_values(self._sampled, positions, features, self._progress).T
            return errors
        covariance, samples = self._kriging.variogram, self._kriging.forms_of(None).positions
        reduced, single = covariance.reduce(positions), self._linear.dtype == np.float32
        for part in self._progress.slices(len(positions), max(_CORRELATIONS_AT_ONCE // len(samples), 256)):
            errors[part] -= product(covariance.correlation_matrix(samples, reduced[part], single).T, self._linear)
        return errors

    def _solved(self) -> Array:
        """Solve a global system once for all the tiles. The drift's estimate is taken off its true weights."""
        kriging, drift = self._kriging, self._kriging.data.drift
        white, root = np.asarray(kriging.forms_of(None).whitener), kriging.drift_root
        estimate = root @ (root.T @ product(product(white, drift).T, product(white, self._sampled)))
        self._weights = self._weights - estimate
        linear = linear_forms(kriging.variogram, white, self._sampled - product(drift, estimate))
        # Noise keeps the system tame enough for single precision.
        return linear.astype(np.float32) if kriging.noise.min() > 1e-3 * kriging.variogram.psill else linear
