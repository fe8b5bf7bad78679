"""This module measures distances and the size of a survey, and divides a survey into groups."""

from __future__ import annotations

import math

import numpy as np

from .arrays import Array
from .optional import spatial

WHOLE_UP_TO, _SCATTERED, _GROUP, _CLUSTERS = 600, 400, 120, 20
"""These size the pilot groups. Larger or more groups tell more of the variogram, at a cost of size³ each."""


def distances(a: Array, b: Array, single: bool = False) -> Array:
    """Return the (..., n, m) distances between (..., n, k) and (..., m, k) positions, perhaps in single precision."""
    if a.ndim == 2 and not single:
        return spatial.distance.cdist(a, b)
    if single:  # Large coordinates would use up its few digits.
        a, b = (_by_axis(each - a[..., :1, :]) for each in (a, b))
    total = a[..., :, None, 0] - b[..., None, :, 0]
    total *= total
    for axis in range(1, a.shape[-1]):
        gap = a[..., :, None, axis] - b[..., None, :, axis]
        gap *= gap
        total += gap
    return np.sqrt(total, out=total)


def _by_axis(positions: Array) -> Array:
    """Copy positions in single precision, with each axis in one piece of memory."""
    return positions.swapaxes(-1, -2).astype(np.float32, order="C").swapaxes(-1, -2)


def span(positions: Array) -> float:
    """Return the diagonal of the box around the positions, leaving out strays that lie very far from the rest."""
    reach = np.linalg.norm(positions - np.median(positions, axis=0), axis=1)
    usual = np.quantile(reach, 0.9)
    kept = positions[reach <= 20 * usual] if usual > 0 else positions
    return float(np.linalg.norm(np.ptp(kept[:, :2], axis=0)))


def compact_groups(positions: Array, most: int, count: int | None = None) -> list[Array]:
    """Return indices in groups of near neighbours, of equal size and at most ``most`` each.

    With a ``count``, only so many of the groups are made, spread evenly among them all.
    """
    total = -(-len(positions) // most)
    is_wanted = np.zeros(total, dtype=bool)
    is_wanted[np.linspace(0, total - 1, min(count or total, total)).round().astype(int)] = True
    return _split(np.ascontiguousarray(positions.T), np.arange(len(positions)), is_wanted)


def _split(axes: Array, members: Array, is_wanted: Array) -> list[Array]:
    if not is_wanted.any():
        return []
    if len(is_wanted) == 1:
        return [np.sort(members)]
    own, half = axes.take(members, axis=1), len(is_wanted) // 2
    order = members[np.argsort(own[np.argmax(np.ptp(own, axis=1))], kind="stable")]
    cut = len(members) * half // len(is_wanted)
    return _split(axes, order[:cut], is_wanted[:half]) + _split(axes, order[cut:], is_wanted[half:])


def pilot_groups(positions: Array) -> list[Array]:
    """Return separate groups of indices that show how a property varies, for learning a model's few settings.

    A small survey is there whole. A large one is stood for by clusters all over it, which show the short distances,
    and by one group scattered thinly, which shows the long ones. That group shrinks as the clusters take over.
    """
    if len(positions) <= WHOLE_UP_TO:
        return [np.arange(len(positions))]
    scattered = np.interp(len(positions), [WHOLE_UP_TO, _SCATTERED + _GROUP * _CLUSTERS], [WHOLE_UP_TO, _SCATTERED])
    return coarse_to_fine(positions, min(int(scattered), len(positions) - _GROUP // 2), _GROUP, _CLUSTERS)


def coarse_to_fine(positions: Array, scattered: int, size: int, count: int) -> list[Array]:
    """Return the indices of so many scattered positions, and then at most ``count`` clusters of the others."""
    drawn = np.random.default_rng(0).permutation(np.lexsort(positions.T))
    rest = drawn[scattered:]
    return [drawn[:scattered], *(rest[cluster] for cluster in compact_groups(positions[rest], size, count))]


def anchors(positions: Array, groups: list[Array], count: int) -> list[Array]:
    """Return, for each group, so many members of the first group that lie in and around it. The first has none.

    Groups are far from independent where a property varies over long distances, but nearly so given their anchors.
    That is Vecchia's approximation.
    """
    first, *others = groups
    tree, ranks = spatial.cKDTree(positions[first]), range(1, 1 + min(count, len(first)))
    return [first[:0], *(first[nearest_in_turn(tree.query(positions[each[::8]], ranks)[1], count)] for each in others)]


def nearest_in_turn(nearest: Array, most: int) -> Array:
    """Pick at most so many samples from (m, k) ranked ones: each place's nearest, then its second, and so on."""
    members, first = np.unique(nearest.T, return_index=True)
    return members[np.argsort(first)[:most]]


def round_length(most: float) -> float:
    """Return the longest of 1, 2 and 5 times a power of ten that fits."""
    power = 10.0 ** math.floor(math.log10(most))
    return power * next((step for step in (5, 2) if step * power <= most), 1)
