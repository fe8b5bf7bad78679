"""This module draws the candidates of a sampling design, giving every part of the area the same chance."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ..rasters.grid_reader import GridReader
from ..space.cell_areas import cell_areas
from ..space.grid import Grid
from ..space.metric_projection import MetricProjection
from .map_cells import HUGE_CELLS, TILE, cells_in, in_mask, mapped_values, without_raster

MOST_CANDIDATES = 20_000
_HUGE_CANDIDATES, _CANDIDATES_A_POINT = 4000, 5
_LEAST_STEP = 4
"""Under this step, reading whole tiles is quicker than picking cells."""
_UNEVEN_AREAS = 1.02


def draw_candidates(reader: GridReader, points: int, seed: int, progress: Progress) -> tuple[Array, Array]:
    """Draw the centres and covariates of cells in the mask that have every covariate, in random order.

    They lie on a randomly placed lattice, which is made finer until it meets enough of them.
    """
    grid, rng = reader.grid, np.random.default_rng([seed, 2])
    huge = grid.cells > HUGE_CELLS and (reader.sources or (reader.mask and reader.mask.raster))
    wanted = max(_HUGE_CANDIDATES, _CANDIDATES_A_POINT * points) if huge else MOST_CANDIDATES
    step = int(math.sqrt(grid.cells / wanted))
    while True:
        whole = step < _LEAST_STEP
        batches = _every_cell(reader, progress) if whole else _on_lattice(reader, step, rng, progress)
        found = _at_most(batches, len(reader.sources) + 2, rng)
        if whole or len(found) >= wanted / 2:
            found = found[_by_area(grid, found[:, :2], rng)]
            reader.say_notes(progress)
            return found[:, :2], found[:, 2:]
        step = int(step * math.sqrt(max(len(found) / wanted, 1 / 64)))


def within_map(reader: GridReader, xy: Array, progress: Progress) -> Array:
    """Tell which points, in the grid's CRS, have cells that are on the grid and in the mask."""
    grid = reader.grid
    rows, columns = cells_of(grid, xy).T
    inside = (rows >= 0) & (rows < grid.rows) & (columns >= 0) & (columns < grid.columns)
    with GridReader(grid, (), reader.mask) as mask_reader:
        inside[inside.copy()] = in_mask(mask_reader, rows[inside], columns[inside], progress)
    return inside


def cells_of(grid: Grid, xy: Array) -> Array:
    """Return the points' (n, 2) rows and columns. Beyond the grid they stop at the first one outside it."""
    indices = grid.indices(grid.on_own_turn(xy))
    return np.clip(np.floor(np.column_stack(indices)), -1, [grid.rows, grid.columns]).astype(np.int64)


def _every_cell(reader: GridReader, progress: Progress) -> Iterator[Array]:
    windows = reader.grid.windows(TILE)
    for number, window in enumerate(windows):
        progress.advance(number / len(windows))
        tile = reader.read(window, progress)
        if tile.inside.any():
            rows, columns = np.nonzero(tile.valid)
            xy = reader.grid.coordinates(rows + window.row + 0.5, columns + window.column + 0.5)
            yield np.hstack([xy, tile.values[:, rows, columns].T])


def _on_lattice(reader: GridReader, step: int, rng: np.random.Generator, progress: Progress) -> Iterator[Array]:
    grid = reader.grid
    row, column = rng.integers(step, size=2).tolist()
    lattice = Grid(
        grid.crs,
        grid.left + (column + 0.5 - step / 2) * grid.cell_width,
        grid.top - (row + 0.5 - step / 2) * grid.cell_height,
        grid.cell_width * step,
        grid.cell_height * step,
        len(range(column, grid.columns, step)),
        len(range(row, grid.rows, step)),
    )
    for cells in cells_in(lattice, without_raster(reader.mask), progress):
        xy = grid.coordinates(cells[:, 0] * step + row + 0.5, cells[:, 1] * step + column + 0.5)
        yield np.hstack(mapped_values(reader, xy, progress.quiet()))


def _at_most(batches: Iterator[Array], width: int, rng: np.random.Generator) -> Array:
    """Give each row a random key, and keep the rows with the lowest, in the keys' order."""
    kept, keys = np.empty((0, width)), np.empty(0)
    for batch in batches:
        keys = np.r_[keys, rng.random(len(batch))]
        best = np.argsort(keys)[:MOST_CANDIDATES]
        kept, keys = np.vstack([kept, batch])[best], keys[best]
    return kept


def _by_area(grid: Grid, xy: Array, rng: np.random.Generator) -> Array:
    """Keep cells in proportion to their area, since cells in degrees shrink towards the poles."""
    projection = MetricProjection.choose(grid.crs, xy)
    if projection.origin is None:
        return np.ones(len(xy), dtype=bool)
    areas = cell_areas(grid, projection, xy, 0.5)
    return areas * _UNEVEN_AREAS > rng.random(len(xy)) * areas.max()
