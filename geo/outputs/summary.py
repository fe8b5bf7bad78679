"""This module gathers exact statistics and a small picture of a raster from its tiles as they pass."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ..space.grid import Grid, Window

PREVIEW_SIDE = 700
_PREVIEW_CELLS = 16_000_000
"""The previews of all the bands of a run share this many cells."""


@dataclass(frozen=True)
class Statistics:
    """These statistics are of the cells that have a value."""

    count: int = 0
    min: float = math.nan
    max: float = math.nan
    mean: float = math.nan
    sd: float = math.nan

    @classmethod
    def of(cls, values: Array) -> Statistics:
        values = values[~np.isnan(values)].astype(float)
        if not len(values):
            return cls()
        return cls(len(values), float(values.min()), float(values.max()), float(values.mean()), float(values.std()))

    def joined(self, other: Statistics) -> Statistics:
        if not self.count or not other.count:
            return self if self.count else other
        count = self.count + other.count
        share, gap = other.count / count, other.mean - self.mean
        variance = (1 - share) * self.sd**2 + share * other.sd**2 + share * (1 - share) * gap**2
        low, high = min(self.min, other.min), max(self.max, other.max)
        return Statistics(count, low, high, self.mean + share * gap, math.sqrt(variance))


@dataclass(frozen=True)
class WrittenBand:
    name: str
    count: int
    min: float
    max: float
    mean: float
    sd: float
    preview: Array
    """These are the (rows, columns) values on the raster's preview grid, with NaN for nodata."""


@dataclass(frozen=True)
class Written:
    path: str
    bands: tuple[WrittenBand, ...]
    preview_grid: Grid


def thinned(tile: Array, window: Window, grid: Grid, step: int) -> tuple[Array, int, int]:
    """Pick the tile's cells that are middles of the grid's squares of this side, with the first's row and column."""

    def along(start: int, length: int, total: int) -> tuple[Array, int]:
        squares = np.arange(start // step, (start + length - 1) // step + 1)
        middles = np.minimum(squares * step + step // 2, total - 1) - start
        return middles[(middles >= 0) & (middles < length)], int(squares[0] + (middles[0] < 0))

    rows, row = along(window.row, window.rows, grid.rows)
    columns, column = along(window.column, window.columns, grid.columns)
    return tile.take(rows, axis=-2).take(columns, axis=-1), row, column


class RasterSummary:
    def __init__(self, grid: Grid, names: tuple[str, ...], all_bands: int) -> None:
        self.statistics = [Statistics() for _ in names]
        self._grid, self._names = grid, names
        self._coarse = grid.coarsened(min(PREVIEW_SIDE, math.isqrt(_PREVIEW_CELLS // all_bands)))
        self._preview = np.full((len(names), self._coarse.rows, self._coarse.columns), np.nan, dtype=np.float32)

    def add(self, window: Window, tile: Array, statistics: list[Statistics]) -> None:
        self.statistics = [total.joined(part) for total, part in zip(self.statistics, statistics)]
        cells, row, column = thinned(tile, window, self._grid, round(self._coarse.cell_width / self._grid.cell_width))
        self._preview[:, row : row + cells.shape[1], column : column + cells.shape[2]] = cells

    def written(self, path: str) -> Written:
        bands = zip(self._names, self.statistics, self._preview)
        return Written(path, tuple(WrittenBand(n, **vars(s), preview=p) for n, s, p in bands), self._coarse)
