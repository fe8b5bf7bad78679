"""This module holds the rows of a long table in little memory."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator

import numpy as np

from ...core.common.arrays import Array
from .text_files import Row


class PackedRows:
    """These rows share one list of cells. A list each would double the memory, and keep the garbage collector busy."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._cells: list[str] = []
        self._lines, self._edges = array("q"), array("q", [0])
        for line, cells in rows:
            self._cells += cells
            self._lines.append(line)
            self._edges.append(len(self._cells))

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Row]:
        return map(self.row, range(len(self)))

    def row(self, index: int) -> Row:
        """Give a copy of a row, which is counted from 0."""
        return self._lines[index], self._cells[self._edges[index] : self._edges[index + 1]]

    def pop(self) -> Row:
        """Remove the last row, and return it."""
        last = self.row(len(self) - 1)
        del self._lines[-1], self._edges[-1]
        del self._cells[self._edges[-1] :]
        return last

    def lines(self) -> Array:
        return np.array(self._lines)

    def lengths(self) -> Array:
        """Count the cells of each row."""
        return np.diff(self._edges)

    def column(self, at: int) -> list[str]:
        """Give one cell of each row, which is empty where the row is too short to have it."""
        cells, edges = self._cells, self._edges
        return [cells[start + at] if start + at < end else "" for start, end in zip(edges, edges[1:])]
