"""Distances between positions, and the size and partition of a survey."""

from __future__ import annotations

import numpy as np

from .arrays import Array
from .libraries import spatial


def distances(a: Array, b: Array) -> Array:
    return spatial.distance.cdist(a, b)


def span(positions: Array) -> float:
    """The diagonal of the box around the positions, leaving out strays that lie very far from the rest."""
    reach = np.linalg.norm(positions - np.median(positions, axis=0), axis=1)
    usual = np.quantile(reach, 0.9)
    kept = positions[reach <= 20 * usual] if usual > 0 else positions
    return float(np.linalg.norm(np.ptp(kept[:, :2], axis=0)))


def compact_groups(positions: Array, most: int) -> list[Array]:
    """Indices in groups of near neighbours, of equal size and at most ``most`` each."""

    def split(members: Array, count: int) -> list[Array]:
        if count == 1:
            return [np.sort(members)]
        own = positions[members]
        order = members[np.argsort(own[:, np.argmax(np.ptp(own, axis=0))], kind="stable")]
        cut = len(members) * (count // 2) // count
        return split(order[:cut], count // 2) + split(order[cut:], count - count // 2)

    return split(np.arange(len(positions)), -(-len(positions) // most))
