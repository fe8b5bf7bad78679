"""Regression trees are kept as plain arrays, and are packed so that they can be evaluated on 64 cells at a time.

A set of cells is a row of bits. Each tree starts with every cell in its first leaf, and each split moves the cells
that pass its test to a new leaf. That takes a few bitwise operations, and no cell ever walks down a tree.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from ..common.arrays import Array

BITS = 8
BINS = MOST_LEAVES = 1 << BITS
"""A column's bin and a tree's leaf each fit in a byte."""
WORD = 64


@dataclass(frozen=True)
class Trees:
    """These arrays have an item for each node, one tree after another. Each tree's nodes are numbered from 0."""

    sizes: Array
    """This alone has an item for each tree: its number of nodes."""
    left: Array
    """This is the child that takes a cell whose bin is at most the threshold. It is -1 at a leaf."""
    right: Array
    column: Array
    threshold: Array
    value: Array
    """This is the prediction at a leaf. Trees of classes have a column for each class."""

    @classmethod
    def of(cls, trees: Sequence[Any], columns: Array) -> Trees:
        """Convert the ``tree_`` of scikit-learn trees that were fitted to these ``columns`` of bins."""
        left, right, feature, threshold, value = (
            np.concatenate([getattr(tree, name) for tree in trees])
            for name in ("children_left", "children_right", "feature", "threshold", "value")
        )
        left, right, column, threshold = np.array([left, right, columns[feature.clip(0)], threshold.clip(0)], np.int32)
        value = value[:, 0, 0] if value.shape[1] == 1 else value[:, :, 0].astype(np.float32)
        return cls(np.array([tree.node_count for tree in trees]), left, right, column, threshold, value)

    @classmethod
    def join(cls, parts: Sequence[Trees]) -> Trees:
        return cls(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(cls)))

    def part(self, start: int, stop: int) -> Trees:
        nodes = slice(self.sizes[:start].sum(), self.sizes[:stop].sum())
        return Trees(self.sizes[start:stop], *(getattr(self, each.name)[nodes] for each in fields(self)[1:]))

    def are_well_formed(self) -> bool:
        """Tell whether each node but a root has one parent in its own tree. Packing would not end on a loop."""
        if not (len(self.sizes) and self.sizes.min() > 0 and self.sizes.max() < 2 * MOST_LEAVES):
            return False
        roots, forks = np.repeat(self.sizes.cumsum() - self.sizes, self.sizes), self.left >= 0
        children = np.array([self.left, self.right])[:, forks] + roots[forks]
        others = np.flatnonzero(roots != np.arange(len(roots)))
        return np.array_equal(np.sort(children.ravel()), others) and bool((roots[children] == roots[forks]).all())


def passing(bins: Array) -> Array:
    """Find the cells that pass each test, from (columns, m) bytes. Row ``b * columns + c`` is ``bins[c] > b``."""
    bins = np.pad(bins, ((0, 0), (0, -bins.shape[1] % WORD)))
    passed = np.zeros((BINS, len(bins), bins.shape[1] // WORD), np.uint64)
    for bit in range(BITS):
        # A higher bit settles the comparison, unless it is the same on both sides.
        size = 1 << bit
        is_set = np.packbits(np.ascontiguousarray(bins & np.uint8(size)), axis=1).view(np.uint64)
        np.bitwise_and(passed[:size], is_set, out=passed[size : 2 * size])
        passed[:size] |= is_set
    return passed.reshape(BINS * len(bins), -1)


@dataclass(frozen=True)
class PackedTrees:
    """A pack holds as many trees as stay in the processor's cache."""

    values: Array
    """Its shape is (leaves, trees), or (leaves, trees, classes). Leaves are numbered as they lie in this array."""
    splits: Array
    """Each column, shallow ones first, has the leaf to split, the row of its test in ``passing``, and the new leaf."""
    depth_ends: Array
    """These say where the splits of each depth end."""

    def total(self, passed: Array) -> Array:
        """Add up the trees' predictions for the cells of ``passing``."""
        leaves, trees = self.values.shape[:2]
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
        total = np.zeros((reached.shape[1], *self.values.shape[2:]), self.values.dtype)
        for values, leaf in zip(self.values.swapaxes(0, 1), reached):
            total += values.take(leaf, axis=0)
        return total


def _leaf_numbers(cells: Array) -> Array:
    """For each bit of (leaves, words), find the one row in which it is set. ``cells`` is overwritten."""
    numbers = np.zeros(cells.shape[1] * WORD // BITS, np.uint64)
    for bit in reversed(range((len(cells) - 1).bit_length())):
        cells, upper = cells[: 1 << bit], cells[1 << bit :]
        numbers <<= np.uint64(1)
        numbers |= np.unpackbits(np.bitwise_or.reduce(upper, axis=0).view(np.uint8)).view(np.uint64)
        cells[: len(upper)] |= upper
    return numbers.view(np.uint8)


def pack_trees(trees: Trees, width: int) -> PackedTrees:
    """Pack trees that split on bins with this number of columns."""
    sizes, count = trees.sizes, len(trees.sizes)
    roots, owner = sizes.cumsum() - sizes, np.repeat(np.arange(count), sizes)
    forks = trees.left >= 0
    earlier = forks.cumsum() - forks
    new_leaf = (earlier - earlier[roots][owner] + 1) * count + owner
    values = np.zeros((sizes.max() // 2 + 1, count, *trees.value.shape[1:]), np.result_type(trees.value, np.float32))
    nodes, leaf, depths = roots, np.arange(count), []
    while len(nodes):
        values[np.divmod(leaf, count)] = trees.value[nodes]
        nodes, leaf = nodes[forks[nodes]], leaf[forks[nodes]]
        test = trees.threshold[nodes].astype(int) * width + trees.column[nodes]
        depths.append(np.stack([leaf, test, new_leaf[nodes]]))
        leaf = np.concatenate([leaf, new_leaf[nodes]])
        nodes = np.concatenate([side[nodes] + roots[owner[nodes]] for side in (trees.left, trees.right)])
    return PackedTrees(values, np.hstack(depths).astype(np.int32), np.cumsum([depth.shape[1] for depth in depths]))
