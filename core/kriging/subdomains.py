"""Subdomains are overlapping boxes, each kriged from its own samples, for surveys too large for one factorisation.

The area is halved until a box lies well inside the circle of its nearest samples, so boxes are small along tracks and
in clusters, and large in gaps. Neighbouring boxes fade into each other, which leaves no seam. They follow from the
samples alone, so every tiling of a map meets the same ones, and only those that are needed are ever made.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial
from ..common.progress import SILENT
from ..variogram.covariance import Covariance

FEWEST, MOST = 128, 500
"""A subdomain takes so many nearest samples. More come closer to global kriging, at a cost of n² a cell."""
CLEARANCE = 1.3
"""This is the circle's radius over the distance to the box's corners. A larger one is more exact, with more boxes."""
FADE = 0.07
"""A box reaches this share of its side beyond each edge. More blends more gently, but kriges more cells twice."""
THINNING, DISTANT = 12, 8
"""To see beyond its circle at little cost, a subdomain takes 8 from every 12th sample, from every 144th and so on."""
_BOXES_AT_ONCE = 256
"""The samples of so many boxes are searched for in one call. More would only take more memory."""


@dataclass(frozen=True)
class Subdomain:
    """The samples ``members`` krige the places ``served``, whose ``weights`` blend overlapping subdomains."""

    members: Array
    served: Array
    weights: Array

    def add(self, result: Array, total: Array) -> None:
        """Add the weighted rows of a result for its places to the total's, and the weights to its last row."""
        for row, values in zip(total, [*(result * self.weights), self.weights]):
            row[self.served] += values


def blended(result: Array, places: Array, weights: Array, count: int) -> Array:
    """Give the total that ``Subdomain.add`` would, from one result for the places of many subdomains in turn."""
    return np.array([np.bincount(places, row, count) for row in (*(result * weights), weights)])


class Subdomains:
    def __init__(self, positions: Array, covariance: Covariance) -> None:
        """``positions`` are the samples' reduced positions."""
        self._tree = spatial.cKDTree(positions, balanced_tree=False)
        order, self._thinned = np.random.default_rng(0).permutation(len(positions)), []
        while len(order := order[::THINNING]) >= DISTANT:
            self._thinned.append((order, spatial.cKDTree(positions[order])))
        self._size = min(self._samples_needed(positions, covariance), len(positions))
        low, high = positions.min(axis=0), positions.max(axis=0)
        self._centre, self._half = (low + high) / 2, 1.5 * (high - low) + 1e-9
        # Like a sheet of paper, so that halving keeps the shape.
        self._half[:2] = self._half.max() * np.array([math.sqrt(2), 1])

    def cover(self, positions: Array) -> Iterator[Subdomain]:
        """Yield the subdomains of these reduced positions. Those beyond the outermost boxes count as on their edge."""
        axes = np.clip(positions, self._centre - self._half, self._centre + self._half).T.copy()
        # The boxes of one size are halved together. Their places are listed one box after another.
        centres, half = self._centre[None], self._half.copy()
        places, counts = np.arange(len(positions)), np.array([len(positions)])
        while len(places):
            is_small = self._tree.query(centres, [self._size])[0][:, 0] >= CLEARANCE * math.sqrt(half @ half)
            if is_small.any():
                in_small = is_small.repeat(counts)
                yield from self._subdomains(centres[is_small], half, counts[is_small], places[in_small], axes)
                centres, counts, places = centres[~is_small], counts[~is_small], places[~in_small]
            axis = int(half.argmax())
            offset = axes[axis].take(places) - centres[:, axis].repeat(counts)
            sides = offset < FADE * half[axis], offset > -FADE * half[axis]
            counts = np.concatenate([np.add.reduceat(side, counts.cumsum() - counts, dtype=np.intp) for side in sides])
            half[axis] /= 2
            step = half * (np.arange(len(half)) == axis)
            centres, counts = np.vstack([centres - step, centres + step])[counts > 0], counts[counts > 0]
            places = np.concatenate([places[side] for side in sides])

    def _subdomains(
        self, centres: Array, half: Array, counts: Array, places: Array, axes: Array
    ) -> Iterator[Subdomain]:
        """Yield those of some boxes, each of which reaches so many of the places in turn."""
        weights = _fading((axes.take(places, axis=1) - centres.T.repeat(counts, axis=1)) / half[:, None])
        ends = np.r_[0, np.flatnonzero(weights).searchsorted(counts.cumsum())].tolist()
        places, weights = places[weights > 0], weights[weights > 0]
        for part in SILENT.slices(len(centres), _BOXES_AT_ONCE):
            distant = (order[tree.query(centres[part], DISTANT)[1]] for order, tree in self._thinned)
            near = np.sort(np.hstack([self._tree.query(centres[part], range(1, 1 + self._size))[1], *distant]))
            for members, is_new, start, stop in zip(near, np.diff(near, prepend=-1) > 0, ends[part], ends[1:][part]):
                if stop > start:
                    yield Subdomain(members[is_new], places[start:stop], weights[start:stop])

    def _samples_needed(self, positions: Array, covariance: Covariance) -> int:
        """Take more samples where noise evens out their weights, and in small surveys, where that is cheap."""
        probes = positions[:: 1 + len(positions) // 100]
        gaps = np.median(self._tree.query(probes, range(2, 18))[0], axis=0)
        east = np.eye(1, positions.shape[1])
        rho = covariance.correlation_matrix(0 * east, gaps[:, None] * east)[0]
        still_gaining = (np.arange(1, 17) * covariance.psill * (1 - rho) < covariance.nugget) & (rho > 0.05)
        return int(np.clip(max(32 * still_gaining.sum(), 1e6 / len(positions)), FEWEST, MOST))


def _fading(offsets: Array) -> Array:
    """The weight is 1 well inside the box, a half on its edges at ±1, and falls smoothly to 0 just beyond."""
    depth = np.clip((1 - np.abs(offsets)) / (4 * FADE) + 0.5, 0, 1)
    return (depth * depth * (3 - 2 * depth)).prod(axis=0)
