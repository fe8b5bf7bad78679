"""The layers of many profiles are held in flat arrays, so that no step loops over profiles."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.limits import MOST_PIECES
from ..common.translation import tr


@dataclass(frozen=True)
class Layers:
    profile: Array  # This is the number of each layer's profile.
    top: Array
    bottom: Array  # Depths are in cm downwards, so the bottom is greater than the top.
    value: Array

    def take(self, which: Array) -> Layers:
        return Layers(self.profile[which], self.top[which], self.bottom[which], self.value[which])

    def holding(self, values: Array) -> Layers:
        return Layers(self.profile, self.top, self.bottom, values)

    @property
    def last(self) -> Array:
        """Say of each sorted layer whether it is the deepest of its profile."""
        return np.diff(self.profile, append=-1) != 0

    @property
    def joined(self) -> Array:
        """Say of each sorted layer but the last whether the next one is in the same profile."""
        return self.profile[1:] == self.profile[:-1]

    @property
    def gap(self) -> Array:
        """Return the distance from each sorted layer down to the next one in its profile."""
        gap = np.zeros(len(self.top))
        gap[:-1] = np.where(self.joined, self.top[1:] - self.bottom[:-1], 0)
        return gap

    def bridges(self) -> Layers:
        """Return a layer for each gap between sorted layers, which holds the mean of the values on either side."""
        values = (self.value + np.roll(self.value, -1)) / 2
        return Layers(self.profile, self.bottom, self.bottom + self.gap, values).take(self.gap > 0)


@dataclass(frozen=True)
class Slices:
    """Slices are layers cut at every top and bottom in their profile. A part is one layer's share of one slice."""

    profile: Array
    top: Array
    bottom: Array  # The profile, top and bottom describe the slices, which are sorted and do not overlap.
    layer: Array
    slice: Array  # Each part belongs to one layer and one slice.

    def means(self, parts: Array) -> Array:
        """Return each slice's mean of the parts that have a value, or NaN if none has."""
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
    """Return the layers, sorted and averaged where they overlap, and the profiles in which they did."""
    layers = layers.take(np.lexsort((layers.value, layers.bottom, layers.top, layers.profile)))
    slices = sliced(layers)
    overlapping = np.unique(slices.profile[np.bincount(slices.slice) > 1])
    return slices.holding(slices.means(layers.value[slices.layer])), overlapping
