"""Zones are smoothed twice: as cells, which removes specks and necks, and as outlines, which removes the steps.

Cells hold the codes of their zones, and -1 where they are in none.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

import numpy as np

from ..common.arrays import Array
from ..common.optional import ndimage, sparse

VOTES = 2  # More rounds of voting give rounder zones, but wear away real corners and strips.
NECK_ROUNDS = 6  # More rounds mend longer necks, but each tile then needs a wider margin.
_NECK_COST = 10  # This outweighs any change in the length of the borders that one cell can make.
_STEPS = 10  # More steps straighten longer stairs, but round real corners.
_FARTHEST = 29 / 64  # Corners that move less than half a cell cannot make outlines cross.
_SIXTY_FOURTHS = 64  # Sums of such fractions are exact, so straight lines stay straight.


def by_majority(codes: Array, radius: int) -> Array:
    """Give each cell the commonest zone within this many cells. In a tie it keeps its own."""
    side = 2 * radius + 1
    for _ in range(VOTES):
        most, winner = np.zeros(codes.shape, np.float32), codes.copy()
        for code in np.flatnonzero(np.bincount(codes[codes >= 0])):
            own = codes == code
            votes = np.rint(side**2 * ndimage.uniform_filter(own.astype(np.float32), side, mode="constant")) + own / 2
            winner[(votes > most) & (codes >= 0)] = code
            most = np.maximum(most, votes)
        codes = winner
    return codes


def without_necks(codes: Array) -> Array:
    """Widen or cut each place where a zone is one cell wide, by changing single cells to a neighbour's zone."""
    codes = np.pad(codes, 2, constant_values=-1)
    for _ in range(NECK_ROUNDS):
        across, down = _necks(codes)
        near = np.zeros(codes.shape, dtype=bool)
        for (rows, columns), shape in ((np.nonzero(across), (2, 3)), (np.nonzero(down), (3, 2))):
            for row, column in np.ndindex(shape):
                near[rows + row, columns + column] = True
        rows, columns = np.nonzero(near & (codes >= 0))
        # Cells that are three apart do not affect each other's costs, so they can change together.
        turns = [(rows % 3 == row) & (columns % 3 == column) for row, column in product(range(3), repeat=2)]
        if not sum(_improve(codes, rows[turn], columns[turn]) for turn in turns if turn.any()):
            break
    return codes[2:-2, 2:-2]


def _necks(codes: Array) -> tuple[Array, Array]:
    """Find the cell edges, across and down, that lie within a zone and have both their ends on its border."""
    around = np.stack([codes[..., :-1, :-1], codes[..., :-1, 1:], codes[..., 1:, :-1], codes[..., 1:, 1:]])
    highest = around.max(axis=0)
    border, shared = (around != highest).any(axis=0), ((around != highest) & (around >= 0)).any(axis=0)
    across = border[..., :-1] & border[..., 1:] & (shared[..., :-1] | shared[..., 1:])
    down = border[..., :-1, :] & border[..., 1:, :] & (shared[..., :-1, :] | shared[..., 1:, :])
    across &= (codes[..., :-1, 1:-1] == codes[..., 1:, 1:-1]) & (codes[..., 1:, 1:-1] >= 0)
    down &= (codes[..., 1:-1, :-1] == codes[..., 1:-1, 1:]) & (codes[..., 1:-1, 1:] >= 0)
    return across, down


def _improve(codes: Array, rows: Array, columns: Array) -> int:
    """Give these cells the zone that leaves the fewest necks, and then the shortest borders. Count the changes."""
    steps = np.arange(-2, 3)
    blocks = codes[rows[:, None, None] + steps[:, None], columns[:, None, None] + steps]
    choices = blocks[:, [2, 1, 3, 2, 2], [2, 2, 2, 1, 3]].T
    costs = []
    for choice in choices:
        blocks[:, 2, 2] = choice
        necks = sum(each.sum(axis=(1, 2)) for each in _necks(blocks))
        costs.append(np.where(choice >= 0, _NECK_COST * necks + (choices[1:] != choice).sum(axis=0), np.inf))
    best = np.argmin(costs, axis=0)
    codes[rows, columns] = choices[best, np.arange(len(rows))]
    return int(np.count_nonzero(best))


def grown(codes: Array, room: Array, reach: int) -> Array:
    """Let the zones spread by this many cells into the empty cells for which ``room`` is true."""
    rows, columns = codes.shape
    for _ in range(reach):
        before, codes = np.pad(codes, 1, constant_values=-1), codes.copy()
        for row, column in ((0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (0, 2), (2, 0), (2, 2)):
            np.copyto(codes, before[row : row + rows, column : column + columns], where=room & (codes < 0))
    return codes


def smooth_rings(rings: Sequence[Array]) -> list[Array]:
    """Smooth the closed rings of polygons that follow whole columns and rows, where two polygons share an edge.

    A corner moves alike in every ring that has it, so no gap or overlap opens. The outside edges stay as they are.
    """
    walks = [_cell_corners(ring) for ring in rings]
    lengths = np.array([len(walk) for walk in walks])
    ends, places = np.cumsum(lengths), np.concatenate(walks)
    _, first, corner = np.unique(places @ [places[:, 1].max() + 1, 1], return_index=True, return_inverse=True)
    following = np.arange(1, len(places) + 1)
    following[ends - 1] = ends - lengths
    links = sparse.csr_matrix((np.ones(len(places)), (corner, corner[following])), shape=(len(first),) * 2)
    links = links + links.T
    degree = np.diff(links.indptr)
    is_free = np.minimum.reduceat(links.data, links.indptr[:-1]) > 1
    links.data[:] = 1

    def relaxed(xy: Array) -> Array:
        for _ in range(_STEPS):
            xy = xy + 0.5 * is_free[:, None] * (links @ xy / degree[:, None] - xy)
        return xy

    start = places[first].astype(float)
    once = relaxed(start)
    # Adding back what a second smoothing takes away keeps round patches from shrinking.
    moves = (2 * once - relaxed(once) - start).clip(-_FARTHEST, _FARTHEST)
    xy = (start + np.rint(moves * _SIXTY_FOURTHS) / _SIXTY_FOURTHS)[corner]
    onward = xy[following] - xy
    bends = np.empty(len(xy), dtype=bool)
    bends[following] = onward[:, 0] * onward[following, 1] != onward[:, 1] * onward[following, 0]
    kept = np.split(bends | (degree[corner] > 2), ends[:-1])
    return [np.vstack([ring[keep], ring[keep][:1]]) for ring, keep in zip(np.split(xy, ends[:-1]), kept)]


def _cell_corners(ring: Array) -> Array:
    """List each corner of a cell that a closed ring passes, once."""
    ring = np.rint(ring).astype(np.int64)
    moves = np.diff(ring, axis=0)
    return np.asarray(ring[0] + np.repeat(np.sign(moves), np.abs(moves).sum(axis=1), axis=0).cumsum(axis=0))
