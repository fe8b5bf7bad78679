"""How far samples, held-out samples and map cells are from the nearest sample that a model learns from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.geometry import distances
from ..common.optional import spatial
from ..samples.samples import places
from .folds import Splits

_PROBES = 500
_MEASURED_IN_FULL = 1000
_NEAREST = 32
_THINNING = 4
_SQUARES = 128


@dataclass(frozen=True)
class Spacing:
    """Distances in metres. Those of a large survey are from some of its places."""

    samples: Array
    """From a sampled place to the nearest other."""
    held_out: Array
    """From a held-out place to the nearest that trains its model, in the first repeat."""
    cells: Array
    """From a map cell to the nearest sample. Empty where the map is not known."""


@dataclass(frozen=True)
class Neighbours:
    """Some points' neighbours, found once so that many splits can be measured.

    Up to a thousand points, all are listed. Beyond that, each has its nearest among all points, among a quarter of
    them, a sixteenth and so on: a distance to a far fold is then a little too long.
    """

    probes: Array
    others: Array
    """(probes, m) indices, nearest first."""
    metres: Array

    @classmethod
    def find(cls, points: Array, among: Array) -> Neighbours:
        """``among`` are the indices from which the probes are drawn."""
        random = np.random.default_rng(0)
        probes, kept = random.permutation(among)[:_PROBES], random.permutation(len(points))
        found = []
        while len(kept) > _MEASURED_IN_FULL:
            metres, nearest = tree_of(points[kept]).query(points[probes], _NEAREST)
            found.append((metres, kept[nearest]))
            kept = kept[: max(len(kept) // _THINNING, _MEASURED_IN_FULL)]
        if found:
            kept = np.union1d(kept, random.permutation(_one_per_square(points))[: 2 * _MEASURED_IN_FULL])
        found.append((distances(points[probes], points[kept]), np.tile(kept, (len(probes), 1))))
        metres, others = (np.hstack(part) for part in zip(*found))
        order = np.argsort(metres, axis=1)
        return cls(probes, np.take_along_axis(others, order, 1), np.take_along_axis(metres, order, 1))

    def to_other(self, labels: Array) -> Array:
        """Each probe's distance to the nearest point with another label."""
        own = labels[self.probes, None]
        differs = labels[self.others[:, :_NEAREST]] != own
        first, deep = differs.argmax(axis=1), ~differs.any(axis=1)
        first[deep] = (labels[self.others[deep]] != own[deep]).argmax(axis=1)
        return np.asarray(self.metres[np.arange(len(first)), first])


def _one_per_square(points: Array) -> Array:
    """Indices spread evenly over the ground. They keep the fringes of clusters, which random thinning loses."""
    xy = points[:, :2] - points[:, :2].min(axis=0)
    column, row = (xy * (_SQUARES - 1) / (xy.max() or 1)).astype(int).T
    return np.asarray(np.unique(row * _SQUARES + column, return_index=True)[1])


def tree_of(points: Array) -> Any:
    return spatial.cKDTree(points, balanced_tree=False)


def distinct(rows: Array) -> tuple[Array, Array]:
    """The different rows in an order of their own, and each row's number among them."""
    number = places(rows)
    each = np.empty((int(number.max()) + 1, rows.shape[1]))
    each[number] = rows
    return each, number


def first_folds(splits: Splits, count: int) -> Array:
    """Each sample's fold in the first repeat, from 0, or -1 if it is never held out."""
    labels = np.full(count, -1)
    for number, fold in enumerate(fold for fold in splits.folds if fold.repeat == 0):
        labels[fold.test] = number
    return labels


def measure_spacing(positions: Array, splits: Splits) -> Spacing:
    """Of a plan that holds out some of these samples."""
    # A user's own folds may part the samples of one place.
    parted = distinct(np.column_stack([first_folds(splits, len(positions)), positions]))[0]
    neighbours = Neighbours.find(parted[:, 1:], np.flatnonzero(parted[:, 0] >= 0))
    cells = np.empty(0) if splits.cells is None else tree_of(parted[:, 1:]).query(splits.cells)[0]
    return Spacing(neighbours.to_other(places(parted[:, 1:])), neighbours.to_other(parted[:, 0]), cells)
