"""A lattice is a block of raster cells, as the core sees it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .arrays import Array
from .caching import computed_once


@dataclass(frozen=True)
class Lattice:
    wanted: Array
    """This (rows, columns) array is true for the cells to predict."""
    locate: Callable[[Array, Array], Array]
    """This is a smooth map from m rows and m columns to (m, 2 or 3) metric positions.

    Rows and columns are fractional, from the block's corner: the first cell's centre is at 0.5, 0.5.
    """

    @classmethod
    def regular(cls, shape: tuple[int, int], left: float, top: float, cell: float) -> Lattice:
        """Return a whole north-up block of square cells in metric coordinates."""
        return cls(np.ones(shape, dtype=bool), lambda r, c: np.column_stack([left + c * cell, top - r * cell]))

    @computed_once
    def _cells(self) -> tuple[Array, ...]:
        return np.nonzero(self.wanted)

    def centres(self) -> Array:
        """Return the positions of the wanted cells, row by row."""
        rows, columns = self._cells
        return self.locate(rows + 0.5, columns + 0.5)

    def part(self, numbers: Array) -> Lattice:
        """Return the smallest block around these of the wanted cells, with only them wanted."""
        rows, columns = (axis[numbers] for axis in self._cells)
        top, left = int(rows.min()), int(columns.min())
        wanted = np.zeros((rows.max() + 1 - top, columns.max() + 1 - left), dtype=bool)
        wanted[rows - top, columns - left] = True
        return Lattice(wanted, lambda r, c: self.locate(r + top, c + left))


def centres(where: Array | Lattice) -> Array:
    """Return the positions of a lattice's wanted cells, or the positions given."""
    return where.centres() if isinstance(where, Lattice) else where
