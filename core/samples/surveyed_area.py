"""The surveyed area is the ground between the samples, with a margin. This module finds its skeleton.

It is an alpha shape: a bay or a gap stays out only if it is wide beside both the whole survey and its spacing.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.optional import csgraph, ndimage, sparse, spatial

_MOST_SITES = 2000
_FINEST_BITS = 14
_CELLS_ALONG = 400
_SEPARATE_PARTS = 4
"""Up to so many distant groups are surveys of their own. More are the clusters of one survey."""
_BAY_OF_SIZE, _BAY_OF_SPACING = 0.2, 2.0
"""A bay stays out if a circle fits into it whose radius is this share of the survey's size, and so many spacings."""
_MARGIN_OF_SIZE, _MARGIN_OF_SPACING = 0.02, 0.5


@dataclass(frozen=True)
class Skeleton:
    """The surveyed area is all that lies within the margin of these shapes, and whatever that encloses."""

    links: Array
    """These (n, 2, 2) lines join sites outside the triangles, as along a transect. A lone site is joined to itself."""
    triangles: Array
    """These (n, 3, 2) triangles fill the ground between the sites."""
    margin: float


def skeleton_of(xy: Array) -> Skeleton:
    """Find the skeleton of (n, 2) points at two or more places. Their order does not matter."""
    sites, moved = _thinned(xy)
    size = float(np.hypot(*np.ptp(sites, axis=0)))
    # Three far corners let sites on one line be triangulated too.
    frame = sites.mean(axis=0) + 10 * size * np.array([[-1, -1], [1, -1], [0, 1]])
    corners = spatial.Delaunay(np.vstack([sites, frame]) - sites[0]).simplices
    tree = _shortest_network(sites, corners)
    spacing = float(np.sort(tree.data)[::-1][min(_SEPARATE_PARTS - 1, len(sites) // 5)])
    links = np.column_stack([tree.row, tree.col])[tree.data <= _BAY_OF_SPACING * spacing]
    corners = corners[(corners < len(sites)).all(axis=1)]
    corners = corners[_fit_in_circle(sites[corners], max(_BAY_OF_SIZE * size, _BAY_OF_SPACING * spacing))]
    sides = _sides(corners)
    largest = _largest_part(sites, np.vstack([links, sides]))
    lone = np.setdiff1d(np.arange(len(sites)), np.vstack([links, sides]))
    links = links[~np.isin(np.sort(links, axis=1) @ [len(sites), 1], sides @ [len(sites), 1])]
    margin = max(_MARGIN_OF_SPACING * spacing, _MARGIN_OF_SIZE * largest) + moved
    return Skeleton(sites[np.vstack([links, np.column_stack([lone, lone])])], sites[corners], margin)


def cells_over(xy: Array) -> Array:
    """Give the (m, 2) centres of small cells that cover the surveyed area, within the box around the points."""
    skeleton, low, size = skeleton_of(xy), xy.min(axis=0), np.ptp(xy, axis=0)
    side = float(size.max()) / _CELLS_ALONG
    lines = np.vstack([skeleton.links, skeleton.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2, 2)])
    is_off = np.ones((size / side).astype(int) + 1, dtype=bool)
    for start, end in (lines - low) / side:
        steps = np.linspace(start, end, int(np.abs(end - start).max()) + 2).astype(int)
        is_off[tuple(steps.clip(0, np.array(is_off.shape) - 1).T)] = False
    inside = ndimage.binary_fill_holes(ndimage.distance_transform_edt(is_off) * side <= skeleton.margin)
    return np.asarray(low + (np.argwhere(inside) + 0.5) * side)


def _thinned(xy: Array) -> tuple[Array, float]:
    """Give the sorted places, or for many the centres of the squares that hold any, and how far a point has moved."""
    if len(xy) <= _MOST_SITES:
        return np.unique(xy, axis=0), 0.0
    low, side = xy.min(axis=0), float(np.ptp(xy, axis=0).max()) / 2**_FINEST_BITS
    squares = ((xy - low) / side).astype(np.int64)
    while True:
        squares = np.column_stack(np.divmod(np.unique(squares[:, 0] << 32 | squares[:, 1]), 1 << 32))
        if len(squares) <= _MOST_SITES:
            return low + (squares + 0.5) * side, side / 2**0.5
        squares, side = squares // 2, side * 2


def _sides(corners: Array) -> Array:
    """List each side of the triangles once, with its lower corner first."""
    return np.unique(np.sort(corners[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2), axis=1), axis=0)


def _shortest_network(sites: Array, corners: Array) -> Any:
    """Give the minimum spanning tree, whose longest links span the gaps between tracks or clusters."""
    edges = _sides(corners)
    start, end = edges[edges[:, 1] < len(sites)].T
    lengths = np.hypot(*(sites[start] - sites[end]).T)
    return csgraph.minimum_spanning_tree(sparse.coo_matrix((lengths, (start, end)), (len(sites),) * 2)).tocoo()


def _fit_in_circle(triangles: Array, radius: float) -> Array:
    """Mark the triangles whose circumscribed circle is no larger than this."""
    sides = triangles - np.roll(triangles, 1, axis=1)
    twice_area = np.abs(sides[:, 0, 0] * sides[:, 1, 1] - sides[:, 0, 1] * sides[:, 1, 0])
    return np.asarray(np.linalg.norm(sides, axis=2).prod(axis=1) <= 2 * radius * twice_area)


def _largest_part(sites: Array, edges: Array) -> float:
    """Give the diagonal of the box around the largest group of joined sites."""
    graph = sparse.coo_matrix((np.ones(len(edges)), tuple(edges.T)), (len(sites),) * 2)
    count, part = csgraph.connected_components(graph)
    return max(float(np.hypot(*np.ptp(sites[part == each], axis=0))) for each in range(count))
