"""Patches that are too small are joined to their neighbours."""

from __future__ import annotations

import heapq
from collections import Counter, defaultdict
from collections.abc import Mapping

import numpy as np

from ..common.arrays import Array


def absorb(sizes: Array, borders: Mapping[tuple[int, int], int], least: float) -> Array:
    """Return the patch whose zone each patch takes. The smallest joins first, across its longest border."""
    sizes, hosts = sizes.copy(), np.arange(len(sizes))
    neighbours: dict[int, Counter[int]] = defaultdict(Counter)
    for (first, second), length in borders.items():
        neighbours[first][second] += length
        neighbours[second][first] += length
    queue = sorted((sizes[patch], patch) for patch in neighbours)
    while queue and queue[0][0] < least:
        size, patch = heapq.heappop(queue)
        if size != sizes[patch] or not neighbours[patch]:
            continue
        around = neighbours.pop(patch)
        host = hosts[patch] = around.most_common(1)[0][0]
        for other, length in around.items():
            del neighbours[other][patch]
            if other != host:
                neighbours[other][host] += length
                neighbours[host][other] += length
        sizes[host] += size
        heapq.heappush(queue, (sizes[host], host))
    while (hosts != hosts[hosts]).any():
        hosts = hosts[hosts]
    return hosts
