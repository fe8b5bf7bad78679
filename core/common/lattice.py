"""A block of raster cells, as the core sees it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Array


@dataclass(frozen=True)
class Lattice:
    wanted: Array
    """(rows, columns), true for the cells to predict."""
    locate: Callable[[Array, Array], Array]
    """A smooth map from m rows and m columns to (m, 2 or 3) metric positions.

    Rows and columns are fractional, from the block's corner: the first cell's centre is at 0.5, 0.5.
    """

    @classmethod
    def regular(cls, shape: tuple[int, int], left: float, top: float, cell: float) -> Lattice:
        """A whole north-up block of square cells in metric coordinates."""
        return cls(np.ones(shape, dtype=bool), lambda r, c: np.column_stack([left + c * cell, top - r * cell]))

    @cached_property
    def _cells(self) -> tuple[Array, ...]:
        return np.nonzero(self.wanted)

    def centres(self) -> Array:
        """The positions of the wanted cells, row by row."""
        rows, columns = self._cells
        return self.locate(rows + 0.5, columns + 0.5)

    def part(self, numbers: Array) -> Lattice:
        """The smallest block around these of the wanted cells, with only them wanted."""
        rows, columns = (axis[numbers] for axis in self._cells)
        top, left = int(rows.min()), int(columns.min())
        wanted = np.zeros((rows.max() + 1 - top, columns.max() + 1 - left), dtype=bool)
        wanted[rows - top, columns - left] = True
        return Lattice(wanted, lambda r, c: self.locate(r + top, c + left))


def centres(where: Array | Lattice) -> Array:
    """The positions of a lattice's wanted cells, or the positions given."""
    return where.centres() if isinstance(where, Lattice) else where
