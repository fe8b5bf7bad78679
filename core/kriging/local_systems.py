"""This module solves the systems of many subdomains for a few places each, as folds and left-out errors need.

No inverse is made, and subdomains with as many samples are set up together, which takes far fewer steps.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import solve_each
from ..common.optional import sparse
from ..common.progress import Progress
from ..common.thread_pool import run_each
from ..variogram.covariance import Covariance
from .forms import covariance_among
from .subdomains import Subdomain

_ENTRIES_AT_ONCE = 2**19
"""Matrices with more entries in all would need fewer calls, but would no longer fit in the processor's cache."""

RightSides = Callable[[Array, Array], Array]
"""This gives a row for each of m places, from their numbers and the (m, k) samples of their subdomains."""


def solve_locally(
    covariance: Covariance,
    reduced: Array,
    noise: Array,
    subdomains: Sequence[Subdomain],
    right_sides: RightSides,
    progress: Progress,
) -> tuple[Array, Array, Any, Array]:
    """Find K⁻¹b for each place in each of its subdomains, where b is its right side.

    The four results have a row for each such pair. They are the place's number, the subdomain's weight in the blend,
    K⁻¹b as a sparse matrix over all the samples, and bᵀK⁻¹b.
    """

    def solved(batch: Sequence[Subdomain]) -> tuple[Array, ...]:
        members, counts = np.array([each.members for each in batch]), [len(each.served) for each in batch]
        places, own = np.concatenate([each.served for each in batch]), members.repeat(counts, axis=0)
        sides = right_sides(places, own)
        rows = solve_each(covariance_among(covariance, reduced[members], noise[members], rough=True), sides, counts)
        blend, sizes = np.concatenate([each.weights for each in batch]), np.full(len(places), members.shape[1])
        return places, blend, np.einsum("ij,ij->i", rows, sides), sizes, rows.ravel(), own.ravel()

    by_size = defaultdict(list)
    for subdomain in subdomains:
        by_size[len(subdomain.members)].append(subdomain)
    batches = [
        alike[part]
        for size, alike in sorted(by_size.items())
        for part in progress.slices(len(alike), _ENTRIES_AT_ONCE // size**2)
    ]
    results = run_each(solved, batches, progress.unshown())
    places, blend, squares, sizes, entries, columns = map(np.concatenate, zip(*results))
    rows = sparse.csr_matrix((entries, columns, np.r_[0, sizes.cumsum()]), shape=(len(places), len(reduced)))
    return places, blend, rows, squares
