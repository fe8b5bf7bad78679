"""A group holds samples that must stay on one side of a split."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..common.arrays import Array
from ..common.optional import csgraph, sparse


def joined_groups(place: Array, labels: Sequence[str]) -> Array:
    """Number the groups of samples that are linked by a place or by a label that is not empty.

    The numbers start at 0 and follow those of the places, so the samples' order does not matter.
    """
    names, label = np.unique(labels, return_inverse=True)
    named, count = names[label] != "", int(place.max()) + 1
    links = sparse.coo_matrix(
        (np.ones(named.sum()), (place[named], count + label[named])), shape=(count + len(names),) * 2
    )
    _, component = csgraph.connected_components(links, directed=False)
    return np.asarray(component[place])
