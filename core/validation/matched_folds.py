"""Automatic folds put held-out samples as far from their training samples as the map's cells are from all.

This is k-fold nearest neighbour distance matching, kNNDM (Linnenbrink, Milà, Ludwig and Meyer, 2024).
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.optional import require
from ..common.translation import tr
from .block_folds import from_corner, leaves_enough, length, squares
from .folds import Fold, Splits, labelled, random_folds
from .pass_folds import pass_folds
from .spacing import Neighbours, distinct, first_folds, tree_of

_SIGNIFICANCE = 0.05
# Mutual neighbours share a distance, so the test alone calls too many uniform surveys clustered. And among thousands
# of samples it finds differences too small to change a score.
_NOTABLY_FARTHER = 1.2
_MOST_CLUSTERED = 1000  # Clustering more places gives finer groups, but its time grows with their square.
_GROUP_COUNTS = 30  # Trying more numbers of groups matches the map more closely, but takes longer.
_SHARE_IN_REPEATS = 0.8  # Clustering a smaller share makes repeats differ more, but match the map less.
_SQUARE_SIDES = (2, 4, 8, 16)  # These are multiples of the median distance from a cell to a sample.
_QUANTILES = (np.arange(200) + 0.5) / 200


def automatic_folds(
    positions: Array, cells: Array, count: int, repeats: int, seed: int, values: Array | None = None
) -> Splits:
    """Choose folds to match ``cells``, the positions of an even subsample of the map's cells.

    A sensor's passes are held out whole, unless the samples' ``values`` show that they agree with each other.
    """
    plain = random_folds(positions, count, repeats, seed)
    points, place = distinct(positions)
    count = min(count, len(points))
    if by_pass := pass_folds(positions, values, cells, count, repeats, seed):
        return by_pass
    if not len(cells) or count < 2:
        reason = tr("Too little of the grid is mapped to tell whether the samples are clustered in it.")
        return replace(plain, description=f"{plain.description} {reason}")
    wanted = tree_of(points).query(cells)[0]
    points = from_corner(points)
    neighbours = Neighbours.find(points, np.arange(len(points)))
    random_labels = np.empty(len(points), dtype=np.intp)
    random_labels[place] = first_folds(plain, len(place))
    between, at_random = neighbours.to_other(np.arange(len(points))), neighbours.to_other(random_labels)

    def described(folds: tuple[Fold, ...], text: str, held_out: Array) -> Splits:
        measured = {"cells": wanted, "samples": between, "held_out": held_out}
        lengths = {name: length(float(each.mean())) for name, each in measured.items()}
        return Splits(folds, text.format(count=count, **lengths), cells=cells)

    if _clustering_p(between, wanted) >= _SIGNIFICANCE or wanted.mean() < _NOTABLY_FARTHER * at_random.mean():
        text = tr(
            "Cross-validation on {count} random folds, because the samples are not notably clustered: a map cell is "
            "on average {cells} from the nearest sample, and a held-out sample {held_out}."
        )
        return described(plain.folds, text, at_random)

    rng, target = np.random.default_rng(seed), np.quantile(wanted, _QUANTILES)

    def mismatch(labels: Array) -> float:
        """Return the Wasserstein distance, rounded so that the first of equal splits wins on any machine."""
        gaps = np.quantile(neighbours.to_other(labels), _QUANTILES) - target
        return round(float(np.abs(gaps).mean() / target.mean()), 6)

    folds: list[Fold] = []
    held_out = []
    for repeat in range(repeats):
        along = _along_axis(points, rng.uniform(0, np.pi) if repeat else 0.0)
        groupings = _groupings(points, count, float(np.median(wanted)), repeat > 0, rng)
        splits = (_assign_in_turn(groups, along, count) for groups in groupings)
        best = min((each for each in splits if leaves_enough(each, count)), key=mismatch, default=random_labels)
        if repeat == 0 and mismatch(best) >= mismatch(random_labels):
            text = tr(
                "Cross-validation on {count} random folds, because no spatial folds were more like the map. The scores "
                "may be too optimistic: a map cell is on average {cells} from the nearest sample, but a held-out "
                "sample only {held_out}."
            )
            return described(plain.folds, text, at_random)
        folds += labelled(best[place] + 1, repeat)
        held_out.append(neighbours.to_other(best))
    text = tr(
        "Cross-validation on {count} spatial folds (kNNDM), because the samples are clustered: they are on average "
        "{samples} apart, while a map cell is {cells} from the nearest. In these folds a held-out sample is {held_out} "
        "from the nearest training sample."
    )
    return described(tuple(folds), text, held_out[0])


def _clustering_p(between: Array, cells: Array) -> float:
    """Return the asymptotic p-value of a one-sided Kolmogorov-Smirnov test that ``between`` are the shorter."""
    n, m = len(between), len(cells)
    lead = np.arange(1, n + 1) / n - np.searchsorted(np.sort(cells), np.sort(between), side="right") / m
    return math.exp(-2 * lead.max() ** 2 * n * m / (n + m))


def _groupings(points: Array, count: int, typical: float, vary: bool, rng: np.random.Generator) -> Iterator[Array]:
    """Yield groupings, from few groups to many. Each is Ward's clusters of some places, which the others join."""
    hierarchy = require("scipy.cluster.hierarchy")
    size = min(_MOST_CLUSTERED, math.ceil(len(points) * (_SHARE_IN_REPEATS if vary else 1)))
    clustered = points[np.sort(rng.permutation(len(points))[:size])]
    merges, nearest = hierarchy.ward(clustered), tree_of(clustered).query(points)[1]
    for groups in np.unique(np.geomspace(count, size, _GROUP_COUNTS).round().astype(int)):
        yield (hierarchy.fcluster(merges, groups, "maxclust") - 1)[nearest]
    if len(points) > _MOST_CLUSTERED and typical > 0:  # Even the smallest of those groups may be too wide.
        for times in _SQUARE_SIDES:
            yield squares(points, float(f"{times * typical:.2g}"), rng.random(2))


def _along_axis(points: Array, turn: float) -> Array:
    """Return coordinates along the first principal axis, after turning it by this angle."""
    x, y = (points[:, :2] - points[:, :2].mean(axis=0)).T
    angle = np.arctan2(2 * np.mean(x * y), np.mean(x * x - y * y)) / 2 + turn
    return np.asarray(x * np.cos(angle) + y * np.sin(angle))


def _assign_in_turn(groups: Array, along: Array, count: int) -> Array:
    """Give a group that fills a fold its own. The rest take turns along the axis, so that neighbours are parted."""
    sizes = np.bincount(groups)
    order = np.argsort(np.bincount(groups, along) / np.maximum(sizes, 1), kind="stable")
    fills = sizes[order] > len(groups) / count
    large, small = order[fills], order[~fills]
    fold = np.empty(len(sizes), dtype=np.intp)
    fold[large] = np.arange(len(large))
    fold[small] = len(large) + np.arange(len(small)) % (count - len(large))
    return np.asarray(fold[groups])
