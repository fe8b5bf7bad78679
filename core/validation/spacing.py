"""This module measures how far samples, held-out samples and map cells are from the nearest training sample."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.geometry import distances
from ..common.optional import spatial
from ..samples.samples import places
from .folds import Splits

_PROBES = 500  # Measuring from more places gives steadier distances, but slows each split that is tried.
_MEASURED_IN_FULL = 1000  # More points keep the distances of larger surveys exact, but take more memory.
_NEAREST = 32  # More neighbours from each thinning give truer distances, but take longer to search.
_THINNING = 4  # Faster thinning needs fewer searches, but overstates far distances more.
_SQUARES = 128  # More squares a side keep more of a cluster's fringe, but add points to measure.


@dataclass(frozen=True)
class Spacing:
    """These distances are in metres. In a large survey they are measured from only some of the places."""

    samples: Array  # These run from a sampled place to the nearest other.
    held_out: Array  # These run from a held-out place to the nearest training place, in the first repeat.
    cells: Array  # These run from a map cell to the nearest sample. There are none if the map is not known.
    folds: Array
    """Each sample has its fold in the first repeat here, or -1 if it is never held out."""


@dataclass(frozen=True)
class Neighbours:
    """The neighbours of some points, the probes, are found once so that many splits can be measured.

    Up to a thousand points, all are listed. Beyond that, each has its nearest among all points, among a quarter of
    them, a sixteenth and so on: a distance to a far fold is then a little too long.
    """

    probes: Array
    others: Array  # Each probe has a row of its neighbours' indices. The nearest few come first, in any order.
    metres: Array

    @classmethod
    def find(cls, points: Array, among: Array) -> Neighbours:
        """Find the neighbours of probes that are drawn from the indices in ``among``."""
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
        order = np.argpartition(metres, min(_NEAREST, metres.shape[1] - 1), axis=1)
        return cls(probes, np.take_along_axis(others, order, 1), np.take_along_axis(metres, order, 1))

    def to_other(self, labels: Array) -> Array:
        """Return each probe's distance to the nearest point with another label."""
        own = labels[self.probes, None]

        def least(which: tuple[Array | slice, slice]) -> Array:
            return np.where(labels[self.others[which]] != own[which[0]], self.metres[which], np.inf).min(axis=1)

        found = least(np.s_[:, :_NEAREST])
        deep = np.isinf(found)
        found[deep] = least(np.s_[deep, :])
        return np.where(np.isinf(found), 0.0, found)


def _one_per_square(points: Array) -> Array:
    """Pick points evenly over the ground. They keep the fringes of clusters, which random thinning loses."""
    xy = points[:, :2] - points[:, :2].min(axis=0)
    column, row = (xy * (_SQUARES - 1) / (xy.max() or 1)).astype(int).T
    return np.asarray(np.unique(row * _SQUARES + column, return_index=True)[1])


def tree_of(points: Array) -> Any:
    return spatial.cKDTree(points, balanced_tree=False)


def distinct(rows: Array) -> tuple[Array, Array]:
    """Return the different rows, sorted, and each row's number among them."""
    number = places(rows)
    each = np.empty((int(number.max()) + 1, rows.shape[1]))
    each[number] = rows
    return each, number


def first_folds(splits: Splits, count: int) -> Array:
    """Return each sample's fold in the first repeat, from 0, or -1 if that repeat does not hold it out."""
    labels = np.full(count, -1)
    for number, fold in enumerate(fold for fold in splits.folds if fold.repeat == 0):
        labels[fold.test] = number
    return labels


def measure_spacing(positions: Array, splits: Splits | None) -> Spacing | None:
    """Measure the splits of these samples, or return None where none of them is held out."""
    if splits is None or splits.independent is not None:
        return None
    # A user's own folds may part the samples of one place.
    folds = first_folds(splits, len(positions))
    parted = distinct(np.column_stack([folds, positions]))[0]
    neighbours = Neighbours.find(parted[:, 1:], np.flatnonzero(parted[:, 0] >= 0))
    cells = np.empty(0) if splits.cells is None else tree_of(parted[:, 1:]).query(splits.cells)[0]
    return Spacing(neighbours.to_other(places(parted[:, 1:])), neighbours.to_other(parted[:, 0]), cells, folds)
