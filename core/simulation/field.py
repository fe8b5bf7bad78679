"""An unconditional field is a sum of scales, each of which is seeded noise on a lattice, smoothed by a spline.

The lattices double in spacing, and their variances are chosen so that the sum has the model's variogram. A place needs
only the few nodes around it on each lattice, so the field has no edges and no seams, and needs no grid.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.optional import optimize, sparse
from ..variogram.covariance import Covariance
from .noise import Noise

_REFINEMENT = np.array([1, 6, 15, 20, 15, 6, 1, 0], dtype=np.float32) / 32
"""These weights carry a quintic spline to a lattice of half the spacing. A lower degree would show the lattice."""
_SPACINGS = 2 ** (np.arange(2, 6) / 4)
"""The finest lattice is tried at these multiples of the resolution, so that some scale lies near the range."""
_COARSEST, _FINEST = 1 / 40, 2.0**-20
"""The resolution stays between these shares of the distance at which the correlation dies out."""
_MIDDLE = 2**30
"""This is added to a node's row and column, which makes both positive, so that they fit into one key."""


class Field:
    """The surface has the mean 0 and the covariance's partial sill. Heights above the tangent plane play no part."""

    def __init__(self, covariance: Covariance, origin: Array, resolution: float, noise: Noise, stream: int) -> None:
        """The variogram is followed down to ``resolution``, in metres. What is finer is white noise."""
        self._covariance, self._origin, self._noise, self._stream = covariance, origin, noise, stream
        axes = covariance.reduce(np.eye(2, len(origin)))[:, :2]
        probes = np.geomspace(1e-4, 1e5, 200)
        reach = probes[np.flatnonzero(self._correlation(probes) > 0.02).max(initial=0)]
        finest = float(np.clip(resolution * math.sqrt(abs(np.linalg.det(axes))), _FINEST * reach, _COARSEST * reach))
        lags = np.geomspace(finest, 4 * reach, 80)
        _, self._spacing, shares = min((self._fitted(finest * each, lags) for each in _SPACINGS), key=lambda f: f[0])
        self._white, *self._scales = np.sqrt(shares * covariance.psill).tolist()

    def at(self, positions: Array) -> Array:
        """Return the (m, realisations) values, in single precision."""
        where = self._covariance.reduce(positions - self._origin)[:, :2] / self._spacing
        nearest = np.rint(np.clip(where, 8 - _MIDDLE, _MIDDLE - 8))
        gap = np.clip(where - nearest, -0.5, 0.5).astype(np.float32)
        across, along = np.stack([(0.5 - gap) ** 2 / 2, 0.75 - gap**2, (0.5 + gap) ** 2 / 2], axis=2).swapaxes(0, 1)
        rows, columns = nearest.T.astype(np.int64) + _MIDDLE
        around = np.add.outer(np.arange(-1, 2) << 32, np.arange(-1, 2)).ravel()
        weights = (across[:, :, None] * along[:, None, :]).reshape(-1, 9)
        middles, middle = np.unique((rows << 32) + columns, return_inverse=True)
        nodes, numbers = _numbered(middles[:, None] + around)
        values = _summing(numbers[middle], weights, len(nodes)) @ self._on_lattice(0, nodes)
        values += self._white * self._noise.at(positions, (self._stream,))
        return np.asarray(values)

    def _on_lattice(self, level: int, nodes: Array) -> Array:
        """Give the sum of this scale and all the coarser ones at these nodes."""
        values = self._noise.of(nodes, (self._stream, level))
        values *= self._scales[level]
        if any(self._scales[level + 1 :]):
            halfway, by_rows = _parents(nodes, 32)
            parents, by_columns = _parents(halfway, 0)
            values += by_rows @ (by_columns @ self._on_lattice(level + 1, parents))
        return values

    def _correlation(self, lags: Array) -> Array:
        east = np.eye(1, len(self._origin))
        return self._covariance.correlation_matrix(0 * east, lags[:, None] * east)[0]

    def _fitted(self, spacing: float, lags: Array) -> tuple[float, float, Array]:
        """Return the misfit, the spacing, and the variances of the white noise and of each lattice's noise."""
        levels = range(math.ceil(math.log2(lags[-1] / spacing)))
        covariances = np.array([_covariance_of(level, np.r_[0, lags] / spacing) for level in levels]).T
        sills = np.r_[1, covariances[0]]
        shapes = np.column_stack([np.ones(len(lags)), 1 - covariances[1:] / covariances[0]])
        wanted = 1 - self._correlation(lags)
        # Kriging errors follow the variogram's short lags, so it is the relative misfit that counts.
        weights = 1 / np.maximum(wanted, 1e-6)
        shares, misfit = optimize.nnls(shapes * weights[:, None], wanted * weights, maxiter=100 * len(sills))
        return float(misfit), spacing, shares / sills


def _covariance_of(level: int, lags: Array) -> Array:
    """Give the covariance that unit noise on one lattice leaves, at lags in units of the finest spacing."""
    size, count = 2.0**level, 256
    frequencies = (np.arange(count) + 0.5) * (4 * np.pi / size / count)
    spectrum = np.sinc(frequencies / (2 * np.pi)) ** 6 * (4 / count)
    for finer in range(level):
        spectrum *= np.cos(2.0**finer * frequencies / 2) ** 12
    return np.where(lags < 8 * size, np.cos(np.outer(lags, frequencies)) @ spectrum, 0.0) * spectrum.sum()


def _parents(nodes: Array, shift: int) -> tuple[Array, Any]:
    """Double the spacing along the axis that is kept at this bit of the keys."""
    index, steps = (nodes >> shift) & 0xFFFFFFFF, np.arange(4)
    parents = nodes + ((index // 2 + _MIDDLE // 2 - index) << shift)
    parents, numbers = _numbered(parents[:, None] - (steps << shift))
    return parents, _summing(numbers, _REFINEMENT[(index % 2)[:, None] + 2 * steps], len(parents))


def _numbered(keys: Array) -> tuple[Array, Array]:
    """Return the nodes that these keys name, and the number of each key's node."""
    nodes, numbers = np.unique(keys.ravel(), return_inverse=True)
    return nodes, numbers.reshape(keys.shape)


def _summing(numbers: Array, weights: Array, count: int) -> Any:
    """Return the sparse matrix whose rows each sum k of so many nodes, from (m, k) numbers and weights."""
    starts = np.arange(0, numbers.size + 1, numbers.shape[1])
    return sparse.csr_matrix((weights.ravel(), numbers.ravel(), starts), shape=(len(numbers), count))
