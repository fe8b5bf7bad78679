"""A kriging error is drawn by making up a truth, sampling it where the real samples are, and kriging that."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np

from ..common.arrays import Array, Rows
from ..common.lattice import Lattice, centres
from ..common.linear_algebra import product
from ..common.optional import spatial
from ..common.progress import Progress
from ..kriging.forms import linear_forms
from ..kriging.quadtree import Quadtree
from ..kriging.system import Kriging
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
        self._tree = None if kriging.in_subdomains or kriging.neighbours or not self._field else self._solved()

    def at(self, where: Array | Lattice, features: Rows) -> Array:
        """Return the (m, realisations) errors at these places, in single precision."""
        positions, weights = centres(where), self._weights.astype(np.float32)
        if self._tree:
            errors = self._tree.columns(where, self._progress)
        else:
            kriged = self._kriging.predict_values(self._sampled, positions, features, self._progress)
            errors = np.ascontiguousarray(kriged.T, dtype=np.float32)
        for part in self._progress.slices(len(positions), _PLACES_AT_ONCE):
            errors[part] -= np.dot(features[part], weights)
            if self._field:
                errors[part] -= self._field.at(positions[part])
        return errors

    def _solved(self) -> Quadtree:
        """Solve a global system once for all the tiles. The drift's estimate is taken off its true weights."""
        kriging, drift, forms = self._kriging, self._kriging.data.drift, self._kriging.forms_of(None)
        white, root = np.asarray(forms.whitener), kriging.drift_root
        estimate = root @ (root.T @ product(product(white, drift).T, product(white, self._sampled)))
        self._weights = self._weights - estimate
        linear = linear_forms(kriging.variogram, white, self._sampled - product(drift, estimate))
        return Quadtree(replace(forms, linear=linear, whitener=None), _TOLERATED * math.sqrt(kriging.variogram.sill))
