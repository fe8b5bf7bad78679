"""The layers of many profiles in flat arrays, so that no step loops over profiles."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.limits import MOST_PIECES
from ..common.translation import tr


@dataclass(frozen=True)
class Layers:
    profile: Array
    """The number of each layer's profile."""
    top: Array
    bottom: Array
    """In cm, downwards, and greater than the top."""
    value: Array

    def take(self, which: Array) -> Layers:
        return Layers(self.profile[which], self.top[which], self.bottom[which], self.value[which])

    @property
    def joined(self) -> Array:
        """For layers in order, whether each but the last has the next in its own profile."""
        return self.profile[1:] == self.profile[:-1]

    @property
    def gap(self) -> Array:
        """For layers in order, the thickness from each down to the next of its profile."""
        gap = np.zeros(len(self.top))
        gap[:-1] = np.where(self.joined, self.top[1:] - self.bottom[:-1], 0)
        return gap


@dataclass(frozen=True)
class Slices:
    """Layers cut at every top and bottom in their profile. A part is one layer's share of one slice."""

    profile: Array
    top: Array
    bottom: Array
    """These three describe the slices, which are in order and do not overlap."""
    layer: Array
    slice: Array
    """These two say where each part belongs."""

    def means(self, parts: Array) -> Array:
        """Each slice's mean of the parts that have a value, or NaN."""
        known = np.isfinite(parts)
        count = np.bincount(self.slice[known], minlength=len(self.top))
        return np.bincount(self.slice[known], parts[known], len(self.top)) / np.where(count, count, np.nan)

    def holding(self, values: Array) -> Layers:
        return Layers(self.profile, self.top, self.bottom, values)


def sliced(layers: Layers) -> Slices:
    depths, rank = np.unique(np.r_[layers.top, layers.bottom], return_inverse=True)
    edges, edge = np.unique(np.tile(layers.profile, 2).astype(np.int64) * len(depths) + rank, return_inverse=True)
    first, last = edge.reshape(2, -1)
    pieces = last - first
    if pieces.sum() > MOST_PIECES:
        cause = tr("The layers overlap so much that they cut each other into more than {limit:,} pieces.")
        raise InputError(cause.format(limit=MOST_PIECES), tr("Check that ID_FIELD tells the profiles apart."))
    piece = np.arange(pieces.sum()) + np.repeat(first - (np.cumsum(pieces) - pieces), pieces)
    filled, number = np.unique(piece, return_inverse=True)
    profile, depth = edges // len(depths), depths[edges % len(depths)]
    return Slices(profile[filled], depth[filled], depth[filled + 1], np.repeat(np.arange(len(pieces)), pieces), number)


def without_overlaps(layers: Layers) -> tuple[Layers, Array]:
    """The layers in order, averaged over any depths that they share, and the profiles in which some did."""
    layers = layers.take(np.lexsort((layers.value, layers.bottom, layers.top, layers.profile)))
    slices = sliced(layers)
    overlapping = np.unique(slices.profile[np.bincount(slices.slice) > 1])
    return slices.holding(slices.means(layers.value[slices.layer])), overlapping
