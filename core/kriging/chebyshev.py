"""This module interpolates on Chebyshev nodes, along one side of a box that runs from 0 to 1."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.polynomial.chebyshev import chebvander

from ..common.arrays import Array


@lru_cache(None)
def nodes(order: int) -> Array:
    return (1 - np.cos(np.pi * (np.arange(order) + 0.5) / order)) / 2


def lagrange(order: int, at: Array) -> Array:
    """Return the weight of each node's value, one row for each position."""
    return chebvander(2 * at - 1, order - 1) @ np.linalg.inv(chebvander(2 * nodes(order) - 1, order - 1))


@lru_cache(512)
def to_cells(order: int, cells: int) -> Array:
    return lagrange(order, (np.arange(cells) + 0.5) / cells)


@lru_cache(512)
def to_cell_pairs(order: int, cells: int) -> Array:
    """Return the products of two polynomials at each cell, (cells, order²)."""
    single = to_cells(order, cells)
    return (single[:, :, None] * single[:, None, :]).reshape(cells, -1)


@lru_cache(512)
def to_part(order: int, start: float, stop: float) -> Array:
    """Return the weights at the nodes of a part of the side."""
    return lagrange(order, start + (stop - start) * nodes(order))
