"""A sensor on a vehicle reads along passes, and each pass may be off by a drift of its own.

A pass is a group of readings that are linked by lying in line. ``find_passes`` seeks the links among the nearest
readings, so the order of the table does not matter. The cleaning of a track seeks them among successive readings.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import in_chunks
from ..common.optional import csgraph, sparse, spatial

_FEWEST_PLACES, _FEWEST_PASSES, _FEWEST_READINGS, _FEWEST_CROSSES = 300, 4, 15, 100
"""In a smaller survey chance would pass for drift, and a shorter line of samples is not taken for a pass."""
_NEAREST = 16
"""A reading's heading and its links are sought among so many others. More bridge longer breaks, and take longer."""
_ASIDE = 0.08
"""Readings are in line within this share of the distance to the last of those. More joins passes that run close."""
_TURN = np.radians(15)
"""Readings of one pass differ in heading by less than this."""
_RARE_HEADING = 0.4
"""A heading with less than this share of an even count is that of turns, which would join one pass to the next."""
_PROBES, _SEARCHED = 2000, 256
"""So many readings look for the next pass, each among so many others. More are steadier, and slower."""
_APART = 1.2
"""Passes are at least so many steps apart, which tells them from the rows of a square grid."""
_STRIPED = 1.25
"""Where passes differ this much more than readings as far apart on one pass, whole passes give the truer scores."""


@dataclass(frozen=True)
class Passes:
    number: Array
    """Each place has the number of its pass, from 0."""
    across: Array
    """This unit vector points across the commonest heading."""
    spacing: float
    """This is the usual distance in metres from a reading to the next pass."""
    crosses: Array
    """Each column has a reading, one on the pass to either side, and two about as far away on its own pass."""

    def drift_variance(self, values: Array) -> float:
        """Give the variance of the passes' own drifts in these values of the places, or 0 where they agree."""
        # Against the mean of two opposite readings, a slope of the soil itself cancels.
        squares = (values[self.crosses[1:]].reshape(2, 2, -1).mean(axis=1) - values[self.crosses[0]]) ** 2
        # A few spikes, which raw readings always have, must not decide.
        across, along = np.minimum(squares, np.quantile(squares, 0.99)).mean(axis=1)
        return float(across - along) / 1.5 if across > _STRIPED * along else 0.0


def find_passes(positions: Array) -> Passes | None:
    """Find the passes among distinct positions, or return None unless most of them lie on long lines side by side."""
    if len(positions) < _FEWEST_PLACES:
        return None
    ground = positions[:, 0] + 1j * positions[:, 1]
    tree = spatial.cKDTree(positions[:, :2], balanced_tree=False)
    probes = np.random.default_rng(0).permutation(np.lexsort(positions.T))[:_PROBES]

    def nearest(which: Array) -> Array:
        return tree.query(tree.data[which], _NEAREST + 1)[1]

    # Most surveys are ruled out by a few places, whose headings differ from those of their neighbours.
    few = nearest(probes[:100])
    if np.mean(_alike(_headings(ground[few]), _headings(ground[nearest(few[:, -1])]))) < 0.6:
        return None
    near = nearest(np.arange(len(ground)))
    headings = in_chunks(lambda rows: _headings(ground[rows]), near, 2048)
    number = linked(ground, near, headings, _is_common(headings))
    is_long = np.bincount(number)[number] >= _FEWEST_READINGS
    if is_long.mean() < 0.5 or len(np.unique(number[is_long])) < _FEWEST_PASSES:
        return None
    # Turns and stray readings join the nearest pass.
    number[~is_long] = number[is_long][spatial.cKDTree(tree.data[is_long]).query(tree.data[~is_long])[1]]
    heading = np.angle(np.mean(headings**2)) / 2
    across = np.array([-np.sin(heading), np.cos(heading)])
    return _measured(np.unique(number, return_inverse=True)[1], across, tree, probes[is_long[probes]])


def _offsets(near: Array) -> Array:
    """Give the steps from the first of each row of complex positions to the others, in units of the longest."""
    offsets = near[:, 1:] - near[:, :1]
    return (offsets / np.maximum(np.abs(offsets).max(axis=1, keepdims=True), 1e-9)).astype(np.complex64)


def _headings(near: Array) -> Array:
    """Give, as a complex number of size 1, the line from each row's first position that passes most of the others."""
    offsets = _offsets(near)
    tried = np.exp(1j * np.angle(offsets))
    aside = offsets.imag[:, None] * tried.real[:, :, None] - offsets.real[:, None] * tried.imag[:, :, None]
    in_line = np.maximum(1 - (aside / (2 * _ASIDE)) ** 2, 0)
    best = in_line[np.arange(len(near)), in_line.sum(axis=2).argmax(axis=1)]
    return np.exp(0.5j * np.angle((best * offsets**2).sum(axis=1)))


def _alike(first: Array, second: Array) -> Array:
    return np.abs((first / second).imag) < np.sin(_TURN)


def _is_common(headings: Array) -> Array:
    degree, window = np.angle(headings, deg=True).round().astype(int) % 180, round(np.degrees(_TURN))
    by_degree = np.bincount(degree, minlength=180)
    counts = np.sum([np.roll(by_degree, shift - window // 2) for shift in range(window)], axis=0)
    return counts[degree] > _RARE_HEADING * counts.mean()


def linked(ground: Array, near: Array, headings: Array, is_steady: Array) -> Array:
    """Number the groups of steady readings that are linked by lying in line with each other, on one heading.

    Positions and headings are complex. Each row of ``near`` lists a reading and then those that it may link to.
    """
    others = near[:, 1:]
    links = np.abs((_offsets(ground[near]) / headings[:, None]).imag) < _ASIDE
    links &= _alike(headings[:, None], headings[others]) & is_steady[:, None] & is_steady[others]
    graph = sparse.csr_matrix(
        (np.ones(links.sum(), dtype=bool), (np.nonzero(links)[0], others[links])), shape=(len(near),) * 2
    )
    # A link must hold from both ends, so that one stray reading cannot join two passes.
    return csgraph.connected_components(graph.multiply(graph.T), directed=False)[1]


def _measured(number: Array, across: Array, tree: Any, probes: Array) -> Passes | None:
    if (found := beside_passes(tree.data, number, probes)) is None:
        return None
    spacing, crosses = found[0], _crosses(tree, number, *found[1])
    step = np.median(tree.query(tree.data[probes], 2)[0][:, 1])
    is_clear = spacing > _APART * step and crosses.shape[1] >= _FEWEST_CROSSES
    return Passes(number, across, spacing, crosses) if is_clear else None


def beside_passes(xy: Array, number: Array, probes: Array) -> tuple[float, Array] | None:
    """Give the usual distance to the next pass, and rows of probes, readings beside them and readings as far ahead.

    Dense readings are thinned until most probes find another pass. The result is None if they never do.
    """
    kept = np.random.default_rng(0).permutation(np.lexsort(xy.T))
    while len(kept) > _NEAREST:
        metres, near = spatial.cKDTree(xy[kept]).query(xy[probes], min(_SEARCHED, len(kept)))
        is_other = number[kept[near]] != number[probes, None]
        found = np.flatnonzero(is_other.any(axis=1) & ~is_other.all(axis=1))
        if len(found) > len(probes) / 2:
            other = is_other[found].argmax(axis=1)
            spacings = metres[found, other]
            own = np.where(is_other[found], np.inf, np.abs(metres[found] - spacings[:, None])).argmin(axis=1)
            rows = np.array([probes[found], kept[near[found, other]], kept[near[found, own]]])
            return float(np.median(spacings)), rows
        kept = kept[: len(kept) // 4]
    return None


def _crosses(tree: Any, number: Array, middle: Array, beside: Array, ahead: Array) -> Array:
    """Add the readings opposite these neighbours, and keep the crosses that have all four arms."""
    opposite, behind = (tree.query(2 * tree.data[middle] - tree.data[each])[1] for each in (beside, ahead))
    is_whole = (number[opposite] != number[middle]) & (number[behind] == number[middle]) & (behind != middle)
    return np.array([middle, beside, opposite, ahead, behind])[:, is_whole]
