"""Regression trees as plain arrays, evaluated on 64 cells at a time.

A set of cells is a row of bits. Each tree starts with every cell in its first leaf, and each split moves the cells
that pass its test to a new leaf. That takes a few bitwise operations, and no cell ever walks down a tree.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.storage import stored

BITS = 8
BINS = MOST_LEAVES = 1 << BITS
"""A column's bin and a tree's leaf each fit in a byte."""
WORD = 64


def passing(bins: Array) -> Array:
    """The cells that pass each test, from (columns, m) bytes. Row ``b * columns + c`` is ``bins[c] > b``."""
    bins = np.pad(bins, ((0, 0), (0, -bins.shape[1] % WORD)))
    passed = np.zeros((BINS, len(bins), bins.shape[1] // WORD), np.uint64)
    for bit in range(BITS):
        # A higher bit settles the comparison, unless it is the same on both sides.
        size = 1 << bit
        is_set = np.packbits(np.ascontiguousarray(bins & np.uint8(size)), axis=1).view(np.uint64)
        np.bitwise_and(passed[:size], is_set, out=passed[size : 2 * size])
        passed[:size] |= is_set
    return passed.reshape(BINS * len(bins), -1)


@stored("grove")
@dataclass(frozen=True)
class PackedTrees:
    """A few trees: as many as stay in the processor's cache."""

    values: Array
    """(leaves, trees). Leaves are numbered as they lie in this array."""
    splits: Array
    """(3, splits): the leaf that is split, the row of its test in ``passing``, and the new leaf. Shallow ones first."""
    depth_ends: Array
    """Where the splits of each depth end."""

    def total(self, passed: Array) -> Array:
        """The sum of the trees' predictions, for the cells of ``passing``."""
        leaves, trees = self.values.shape
        cells = np.zeros((leaves * trees, passed.shape[1]), np.uint64)
        cells[:trees] = ~np.uint64(0)
        start = 0
        for end in self.depth_ends.tolist():
            old, test, new = self.splits[:, start:end]
            staying, moving = cells.take(old, axis=0), passed.take(test, axis=0)
            moving &= staying
            staying ^= moving
            cells[old], cells[new], start = staying, moving, end
        reached = _leaf_numbers(cells.reshape(leaves, -1)).reshape(trees, -1)
        total = np.zeros(reached.shape[1])
        for values, leaf in zip(self.values.T, reached):
            total += values.take(leaf)
        return total


def _leaf_numbers(cells: Array) -> Array:
    """For each bit of (leaves, words), the one row in which it is set. ``cells`` is overwritten."""
    numbers = np.zeros(cells.shape[1] * WORD // BITS, np.uint64)
    for bit in reversed(range((len(cells) - 1).bit_length())):
        cells, upper = cells[: 1 << bit], cells[1 << bit :]
        numbers <<= np.uint64(1)
        numbers |= np.unpackbits(np.bitwise_or.reduce(upper, axis=0).view(np.uint8)).view(np.uint64)
        cells[: len(upper)] |= upper
    return numbers.view(np.uint8)


def pack_trees(trees: Sequence[Any], columns: Array, width: int) -> PackedTrees:
    """From the ``tree_`` of scikit-learn trees that were fitted to these ``columns`` of bins, out of ``width``."""
    left, right, feature, threshold, value = (
        np.concatenate([getattr(tree, name) for tree in trees])
        for name in ("children_left", "children_right", "feature", "threshold", "value")
    )
    sizes = np.array([tree.node_count for tree in trees])
    roots, owner = sizes.cumsum() - sizes, np.repeat(np.arange(len(trees)), sizes)
    forks = left >= 0
    earlier = forks.cumsum() - forks
    new_leaf = (earlier - earlier[roots][owner] + 1) * len(trees) + owner
    values = np.zeros((sizes.max() // 2 + 1, len(trees)))
    nodes, leaf, depths = roots, np.arange(len(trees)), []
    while len(nodes):
        values.flat[leaf] = value[nodes, 0, 0]
        nodes, leaf = nodes[forks[nodes]], leaf[forks[nodes]]
        test = threshold[nodes].astype(int) * width + columns[feature[nodes]]
        depths.append(np.stack([leaf, test, new_leaf[nodes]]))
        leaf = np.concatenate([leaf, new_leaf[nodes]])
        nodes = np.concatenate([side[nodes] + roots[owner[nodes]] for side in (left, right)])
    return PackedTrees(values, np.hstack(depths).astype(np.int32), np.cumsum([depth.shape[1] for depth in depths]))
