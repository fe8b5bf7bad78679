"""A bounded random sample of a map's own cells, in which every part of the area has the same chance."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from ....core.arrays import Array
from ....core.progress import Progress
from ..rasters.stack import Stack
from ..space.grid import Grid
from ..space.metric import Metric
from .scatter import HUGE_CELLS, in_mask, mapped_values, polygons_on

MOST_CANDIDATES = 20_000
_HUGE_CANDIDATES, _CANDIDATES_A_POINT = 4000, 5
_TILE = 512
_LEAST_STEP = 4
"""Under it, reading whole tiles is quicker than picking cells."""
_UNEVEN_AREAS = 1.02


def draw_candidates(stack: Stack, points: int, seed: int, progress: Progress) -> tuple[Array, Array]:
    """The centres and covariates of cells in the mask that have every covariate, in random order.

    They lie on a randomly placed lattice, which is made finer until it meets enough of them.
    """
    grid, rng = stack.grid, np.random.default_rng([seed, 2])
    huge = grid.cells > HUGE_CELLS and (stack.sources or (stack.mask and stack.mask.raster))
    wanted = max(_HUGE_CANDIDATES, _CANDIDATES_A_POINT * points) if huge else MOST_CANDIDATES
    step = int(math.sqrt(grid.cells / wanted))
    while True:
        whole = step < _LEAST_STEP
        batches = _every_cell(stack, progress) if whole else _on_lattice(stack, step, rng, progress)
        found = _at_most(batches, len(stack.sources) + 2, rng)
        if whole or len(found) >= wanted / 2:
            found = found[_by_area(grid, found[:, :2], rng)]
            return found[:, :2], found[:, 2:]
        step = int(step * math.sqrt(max(len(found) / wanted, 1 / 64)))


def within_map(stack: Stack, xy: Array, progress: Progress) -> Array:
    """True for the points, in the grid's CRS, whose cells are on the grid and in the mask."""
    grid = stack.grid
    rows, columns = cells_of(grid, xy).T
    inside = (rows >= 0) & (rows < grid.rows) & (columns >= 0) & (columns < grid.columns)
    with Stack(grid, (), stack.mask) as mask:
        inside[inside.copy()] = in_mask(mask, rows[inside], columns[inside], progress)
    return inside


def cells_of(grid: Grid, xy: Array) -> Array:
    """(n, 2) rows and columns. Beyond the grid they stop at the first one outside it."""
    indices = grid.indices(grid.on_own_turn(xy))
    return np.clip(np.floor(np.column_stack(indices)), -1, [grid.rows, grid.columns]).astype(np.int64)


def _every_cell(stack: Stack, progress: Progress) -> Iterator[Array]:
    windows = stack.grid.windows(_TILE)
    for number, window in enumerate(windows):
        progress.advance(number / len(windows))
        block = stack.read(window, progress)
        if block.inside.any():
            rows, columns = np.nonzero(block.valid)
            xy = stack.grid.coordinates(rows + window.row + 0.5, columns + window.column + 0.5)
            yield np.hstack([xy, block.values[:, rows, columns].T])


def _on_lattice(stack: Stack, step: int, rng: np.random.Generator, progress: Progress) -> Iterator[Array]:
    grid = stack.grid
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
    with polygons_on(lattice, stack) as outlined:
        for window in lattice.windows(_TILE):
            progress.check()
            inside = outlined.read(window, progress).inside
            if not inside.any():
                continue
            rows, columns = np.nonzero(inside)
            xy = grid.coordinates(
                (rows + window.row) * step + row + 0.5, (columns + window.column) * step + column + 0.5
            )
            yield np.hstack(mapped_values(stack, xy, progress.quiet()))


def _at_most(batches: Iterator[Array], width: int, rng: np.random.Generator) -> Array:
    """The rows with the least random keys, in the order of those."""
    kept, keys = np.empty((0, width)), np.empty(0)
    for batch in batches:
        keys = np.r_[keys, rng.random(len(batch))]
        best = np.argsort(keys)[:MOST_CANDIDATES]
        kept, keys = np.vstack([kept, batch])[best], keys[best]
    return kept


def _by_area(grid: Grid, xy: Array, rng: np.random.Generator) -> Array:
    """Which cells to keep. Cells in degrees shrink towards the poles, and are kept in proportion to their area."""
    metric = Metric.choose(grid.crs, xy)
    if metric.origin is None:
        return np.ones(len(xy), dtype=bool)
    across, down = (
        np.linalg.norm(metric.positions(xy + half, grid.crs) - metric.positions(xy - half, grid.crs), axis=1)
        for half in np.diag([grid.cell_width, grid.cell_height]) / 4
    )
    areas = np.nan_to_num(across * down)
    return areas * _UNEVEN_AREAS > rng.random(len(xy)) * areas.max()
