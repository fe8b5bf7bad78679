"""This module measures distances and the size of a survey, and divides a survey into groups."""

from __future__ import annotations

import math

import numpy as np

from .arrays import Array
from .optional import spatial

_LARGE_GROUP, _SCATTERED, _SMALL_GROUP, _CLUSTERS = 600, 400, 120, 20
"""These size the pilot groups. Larger or more groups tell more of the variogram, at a cost of size³ each."""
WHOLE_UP_TO = 900


def distances(a: Array, b: Array, single: bool = False) -> Array:
    """Return the (..., n, m) distances between (..., n, k) and (..., m, k) positions, perhaps in single precision."""
    if a.ndim == 2 and not single:
        return spatial.distance.cdist(a, b)
    if single:  # Large coordinates would use up its few digits.
        a, b = ((each - a[..., :1, :]).astype(np.float32, order="F") for each in (a, b))
    total = a[..., :, None, 0] - b[..., None, :, 0]
    total *= total
    for axis in range(1, a.shape[-1]):
        gap = a[..., :, None, axis] - b[..., None, :, axis]
        gap *= gap
        total += gap
    return np.sqrt(total, out=total)


def span(positions: Array) -> float:
    """Return the diagonal of the box around the positions, leaving out strays that lie very far from the rest."""
    reach = np.linalg.norm(positions - np.median(positions, axis=0), axis=1)
    usual = np.quantile(reach, 0.9)
    kept = positions[reach <= 20 * usual] if usual > 0 else positions
    return float(np.linalg.norm(np.ptp(kept[:, :2], axis=0)))


def compact_groups(positions: Array, most: int) -> list[Array]:
    """Return indices in groups of near neighbours, of equal size and at most ``most`` each."""
    return _split(np.ascontiguousarray(positions.T), np.arange(len(positions)), -(-len(positions) // most))


def _split(axes: Array, members: Array, count: int) -> list[Array]:
    if count == 1:
        return [np.sort(members)]
    own = axes.take(members, axis=1)
    order = members[np.argsort(own[np.argmax(np.ptp(own, axis=1))], kind="stable")]
    cut = len(members) * (count // 2) // count
    return _split(axes, order[:cut], count // 2) + _split(axes, order[cut:], count - count // 2)


def pilot_groups(positions: Array) -> list[Array]:
    """Return separate groups of indices that show how a property varies, for learning a model's few settings.

    A small survey is there whole. A large one is stood for by clusters all over it, which show the short distances,
    and by one group scattered thinly, which shows the long ones.
    """
    if len(positions) <= WHOLE_UP_TO:
        return compact_groups(positions, _LARGE_GROUP)
    return coarse_to_fine(positions, _SCATTERED, _SMALL_GROUP, _CLUSTERS)


def coarse_to_fine(positions: Array, scattered: int, size: int, count: int) -> list[Array]:
    """Return the indices of so many scattered positions, and then at most ``count`` clusters of the others."""
    drawn = np.random.default_rng(0).permutation(np.lexsort(positions.T))
    rest = drawn[scattered:]
    clusters = compact_groups(positions[rest], size) if len(rest) else []
    chosen = np.linspace(0, len(clusters) - 1, min(count, len(clusters))).round().astype(int)
    return [drawn[:scattered], *(rest[clusters[index]] for index in chosen)]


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
