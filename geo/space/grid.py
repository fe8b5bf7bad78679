"""This module describes the north-up grid of a map, and windows on it."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from .crs import near_meridian

Bounds = tuple[float, float, float, float]
"""Bounds are left, bottom, right and top."""


@dataclass(frozen=True)
class Window:
    row: int
    column: int
    rows: int
    columns: int

    @property
    def shape(self) -> tuple[int, int]:
        return self.rows, self.columns

    def cells(self) -> tuple[Array, Array]:
        """Return the grid row and column of each cell, row by row."""
        rows, columns = np.arange(self.rows) + self.row, np.arange(self.columns) + self.column
        return np.repeat(rows, self.columns), np.tile(columns, self.rows)


@dataclass(frozen=True)
class Grid:
    crs: str
    """The CRS is given as WKT, or is empty."""
    left: float
    top: float
    cell_width: float
    cell_height: float
    """The height is positive, though rows run southwards."""
    columns: int
    rows: int

    @property
    def cells(self) -> int:
        return self.rows * self.columns

    @property
    def bounds(self) -> Bounds:
        return self.left, self.top - self.rows * self.cell_height, self.left + self.columns * self.cell_width, self.top

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.columns * self.cell_width / 2, self.top - self.rows * self.cell_height / 2

    @property
    def geotransform(self) -> tuple[float, ...]:
        return self.left, self.cell_width, 0.0, self.top, 0.0, -self.cell_height

    @property
    def whole(self) -> Window:
        return Window(0, 0, self.rows, self.columns)

    def windows(self, size: int) -> list[Window]:
        """Return tiles of at most this side that cover the grid, row by row."""
        return [
            Window(row, column, min(size, self.rows - row), min(size, self.columns - column))
            for row in range(0, self.rows, size)
            for column in range(0, self.columns, size)
        ]

    def coordinates(self, rows: Array, columns: Array) -> Array:
        """Return the (n, 2) x and y at fractional rows and columns. The first cell's centre is at 0.5, 0.5."""
        return np.column_stack([self.left + columns * self.cell_width, self.top - rows * self.cell_height])

    def indices(self, xy: Array) -> tuple[Array, Array]:
        """Return the fractional rows and columns of points."""
        return (self.top - xy[:, 1]) / self.cell_height, (xy[:, 0] - self.left) / self.cell_width

    def on_own_turn(self, xy: Array) -> Array:
        """Return the same points, with any longitudes moved by whole turns to lie nearest the grid."""
        return np.column_stack([near_meridian(xy[:, 0], self.middle[0], self.crs), xy[:, 1]])

    def centres(self, window: Window) -> Array:
        """Return the (rows * columns, 2) x and y of the window's cell centres, row by row."""
        rows, columns = window.cells()
        return self.coordinates(rows + 0.5, columns + 0.5)

    def probes(self, per_side: int) -> Array:
        """Spread this many points evenly along each side of the grid, and return their (n, 2) x and y."""
        shares = (np.arange(per_side) + 0.5) / per_side
        return self.coordinates(np.repeat(shares, per_side) * self.rows, np.tile(shares, per_side) * self.columns)

    def coarsened(self, max_side: int) -> Grid:
        """Join a whole number of cells into each, from the same corner, so that the grid fits within this side."""
        step = math.ceil(max(self.rows, self.columns) / max_side)
        return replace(
            self,
            cell_width=self.cell_width * step,
            cell_height=self.cell_height * step,
            columns=math.ceil(self.columns / step),
            rows=math.ceil(self.rows / step),
        )
