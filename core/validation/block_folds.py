"""These folds are made of square blocks of ground."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.geometry import span
from ..common.translation import tr
from ..fitting.checks import FEWEST_PLACES
from ..samples.samples import places
from .folds import Fold, Splits, check_count, labelled
from .spacing import distinct

_BLOCKS_PER_FOLD = 2.5  # More blocks make the folds more alike in size, but bring training samples nearer.
_SHRINK = 0.8  # Nearer to 1 finds larger blocks, in more tries.
_FINEST = 1e-6  # Below this side, in metres, each place is its own block.


def block_folds(positions: Array, count: int, repeats: int, seed: int) -> Splits:
    """Use the largest squares that give each fold a few. Each repeat shifts the squares and assigns them anew."""
    points, place = distinct(positions)
    count = min(count, len(points))
    check_count(count * repeats)
    points, rng = from_corner(points), np.random.default_rng(seed)
    side = max(span(points), _FINEST) / np.sqrt(_BLOCKS_PER_FOLD * count)
    folds: list[Fold] = []
    sides = []
    for repeat in range(repeats):
        shift = rng.random(2)
        while True:
            side = float(f"{side:.2g}")
            blocks = squares(points, side, shift) if side > _FINEST else np.arange(len(points))
            if blocks.max() + 1 >= min(_BLOCKS_PER_FOLD * count, len(points)):
                labels = _assign_evenly(blocks, count, rng)
                if blocks.max() + 1 == len(points) or leaves_enough(labels, count):
                    break
            side *= _SHRINK
        folds += labelled(labels[place] + 1, repeat)
        sides.append(side)
    description = tr("Cross-validation on {count} folds of square blocks, about {side} a side.")
    return Splits(tuple(folds), description.format(count=count, side=length(float(np.median(sides)))))


def from_corner(points: Array) -> Array:
    """Return coordinates that stay the same, ties included, when the whole survey is moved."""
    return np.round(points - points.min(axis=0), 6)


def squares(points: Array, side: float, shift: Array) -> Array:
    """Number each point's square from 0. ``shift`` moves the squares by shares of their side."""
    return places(np.floor(points[:, :2] / side + shift))


def leaves_enough(labels: Array, count: int) -> bool:
    """Say whether every fold has places and leaves half of all places to fit on, or a little less for two folds."""
    sizes = np.bincount(labels, minlength=count)
    most = min(max(0.5, 1.25 / count) * len(labels), len(labels) - FEWEST_PLACES)
    return bool(sizes.min() > 0 and sizes.max() <= most)


def length(metres: float) -> str:
    """Write a distance to two digits, with its unit."""
    metres = float(f"{metres:.2g}")
    template, unit = (tr("{value} km"), 1000) if metres >= 1000 else (tr("{value} m"), 1)
    return template.format(value=f"{metres / unit:g}")


def _assign_evenly(blocks: Array, count: int, rng: np.random.Generator) -> Array:
    """In random order, each block joins the fold that has the fewest places so far."""
    sizes, held = np.bincount(blocks), np.zeros(count)
    fold = np.empty(len(sizes), dtype=np.intp)
    for block in rng.permutation(len(sizes)):
        fold[block] = held.argmin()
        held[fold[block]] += sizes[block]
    return np.asarray(fold[blocks])
