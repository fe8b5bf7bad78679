"""This module estimates how much each pass, and each machine, reads too high.

The ground changes gradually from pass to pass, while offsets jump. Only what jumps is removed.
"""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.optional import require, sparse
from .route import at_sides
from .series import group_means, robust_sd, run_ends

_BLOCKS = 5
"""A pass is cut into so many parts, whose agreement tells an offset from the ground. More would not be independent."""
_FEWEST = 20
"""So many readings must lie side by side for a comparison."""
_CLEAR = 2.0
"""Passes are levelled if their offsets vary so many times more than the ground explains."""
_PERSISTENCE = 3.0
"""A slope of the ground lasts for about so many passes. More leaves more drift, and less flattens real slopes."""
_STEP = 3.0
"""A difference of more than so many SDs between levelled passes is real, such as the border of another crop."""


def machine_offsets(values: Array, machine: Array, sides: Array) -> Array:
    """Give each reading its machine's offset, from where the passes of different machines meet."""
    own, other = _pairs(sides)
    meet = machine[own] != machine[other]
    count, own, other = machine.max() + 1, own[meet], other[meet]
    first, second, gaps, sizes = _couples(machine[own], machine[other], values[own] - values[other])
    if not len(gaps):
        return np.zeros(len(values))
    offsets = _solve(first, second, gaps, sizes, count, 1e-6)[0][machine]
    return offsets - offsets.mean()


def pass_offsets(values: Array, number: Array, sides: Array) -> Array:
    """Give each reading the offset of its pass. All are 0 unless the passes clearly disagree."""
    variance = _drift_variance(values, number, sides)
    own, other = _pairs(sides)
    first, second, gaps, sizes = _couples(number[own], number[other], values[own] - values[other])
    if not variance or not len(gaps):
        return np.zeros(len(values))

    def solve(weights: Array) -> tuple[Array, float]:
        return _solve(first, second, gaps, weights, number.max() + 1, 1 / variance)

    # The ground is taken for a random walk across the passes. Its steps are at least as large as those that show along
    # the passes, and larger if that is likelier, as it is where a ridge or a valley runs with them.
    least = max(_PERSISTENCE * _whole_passes(values - at_sides(values, sides[0]), number)[1], 0.01 * variance)
    tried = (sizes / np.median(sizes) / (least * factor) for factor in np.geomspace(1, 1e4, 21))
    weights = trusted = min(tried, key=lambda each: solve(each)[1])
    for _ in range(4):
        offsets = solve(trusted)[0]
        misses = (gaps - offsets[first] + offsets[second]) ** 2 * weights
        trusted = weights / (1 + (misses / _STEP**2) ** 2)
    return offsets[number] - offsets[number].mean()


def _drift_variance(values: Array, number: Array, sides: Array) -> float:
    """Give the variance of the offsets, from how far whole passes stand out from those on both sides."""
    total, chance = _whole_passes(values - at_sides(values, sides).mean(axis=0), number)
    return (total - chance) / 1.5 if total > _CLEAR * chance else 0.0


def _whole_passes(differences: Array, number: Array) -> tuple[float, float]:
    """Give the mean square of the passes' mean differences, and how much of it the changes along them explain."""
    rows = np.flatnonzero(np.isfinite(differences))
    rows = rows[np.bincount(number[rows])[number[rows]] >= _FEWEST]
    own = np.unique(number[rows], return_inverse=True)[1]
    if not len(rows) or own.max() < 3:
        return 0.0, 0.0
    first, last = run_ends(own)
    block = own * _BLOCKS + (np.arange(len(rows)) - first) * _BLOCKS // (last - first + 1)
    means = group_means(block, differences[rows]).reshape(-1, _BLOCKS)
    whole = np.abs(means.mean(axis=1))
    # The two passes at a real step must not pass for drift.
    return np.mean(np.minimum(whole, _STEP * robust_sd(whole)) ** 2), means.var(axis=1, ddof=1).mean() / _BLOCKS


def _pairs(sides: Array) -> tuple[Array, Array]:
    return np.nonzero(sides >= 0)[1], sides[sides >= 0]


def _couples(own: Array, other: Array, gaps: Array) -> tuple[Array, Array, Array, Array]:
    """Give the two labels of each couple that meets often enough, its mean difference and its number of pairs."""
    count = max(own.max(initial=0), other.max(initial=0)) + 1
    key = np.minimum(own, other) * count + np.maximum(own, other)
    keys, couple, sizes = np.unique(key, return_inverse=True, return_counts=True)
    means, kept = group_means(couple, np.sign(other - own) * gaps), sizes >= _FEWEST
    return keys[kept] // count, keys[kept] % count, means[kept], sizes[kept]


def _solve(first: Array, second: Array, gaps: Array, weights: Array, count: int, ridge: float) -> tuple[Array, float]:
    """Find the offsets whose differences best match the gaps, and the deviance of the gaps under these weights."""
    rows, roots = np.tile(np.arange(len(gaps)), 2), np.sqrt(weights)
    design = sparse.csr_matrix((np.r_[roots, -roots], (rows, np.r_[first, second])), shape=(len(gaps), count))
    normal = (design.T @ design + ridge * sparse.identity(count)).tocsc()
    factors, pulls = require("scipy.sparse.linalg").splu(normal), design.T @ (roots * gaps)
    offsets = factors.solve(pulls)
    log_determinant = np.log(np.abs(factors.U.diagonal())).sum() - np.log(weights).sum()
    return offsets, float(log_determinant + (weights * gaps**2).sum() - (pulls * offsets).sum())
