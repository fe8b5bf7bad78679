"""These folds hold out whole passes of a sensor, since the rest of a pass would give its drift away."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from ..samples.passes import find_passes
from .block_folds import leaves_enough, length
from .folds import Fold, Splits, labelled
from .spacing import distinct, tree_of


def pass_folds(
    positions: Array, values: Array | None, cells: Array, count: int, repeats: int, seed: int
) -> Splits | None:
    """Return None where there are no passes, where they agree, or where the map lies far beyond them."""
    points, place = distinct(positions)
    passes = find_passes(points)
    if passes is None or (len(cells) and tree_of(points).query(cells)[0].mean() > passes.spacing):
        return None
    if values is not None and not passes.drift_variance(np.bincount(place, values) / np.bincount(place)):
        return None
    middles = np.bincount(passes.number, points[:, :2] @ passes.across) / np.bincount(passes.number)
    if values is None and len(middles) < count:  # The library's splitters have promised that many folds.
        return None
    count, random, folds = min(count, len(middles)), np.random.default_rng(seed), list[Fold]()
    for repeat in range(repeats):
        # Passes take turns, so that a held-out pass keeps its neighbours. Repeats shuffle each round of turns.
        rounds = np.tile(np.arange(count), (-(-len(middles) // count), 1))
        turns = (random.permuted(rounds, axis=1) if repeat else rounds).ravel()
        labels = turns[np.argsort(np.argsort(middles))][passes.number]
        if not leaves_enough(labels, count):
            return None
        folds += labelled(labels[place] + 1, repeat)
    text = tr(
        "Cross-validation on {count} folds of whole passes, because the samples lie on {passes} lines about {spacing} "
        "apart. Readings on one pass share its errors, so they cannot test each other."
    )
    description = text.format(count=count, passes=len(middles), spacing=length(passes.spacing))
    return Splits(tuple(folds), description, cells=cells if len(cells) else None)
