"""This module draws and reads scattered cells of a map that may be too large to read whole."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import SILENT, Progress
from ...core.validation.comparison import MapPlaces
from ..rasters.grid_reader import GridReader
from ..rasters.mask import Mask
from ..space.grid import Grid, Window
from ..space.metric_projection import MetricProjection

HUGE_CELLS = 100_000_000
"""On a larger grid each scattered cell lies in a block of its own, which has to be unpacked whole."""
TILE = 512
"""Changing this changes the cells that automatic folds are matched to."""
_THUMBNAIL_SIDE, _HUGE_THUMBNAIL_SIDE = 130, 64
_ENOUGH = 1000
_BATCHES = (1500, 6000, 25_000)  # Where each ends. The later ones are for grids that are mostly nodata.


def sample_cells(reader: GridReader, projection: MetricProjection, progress: Progress = SILENT) -> MapPlaces:
    """Draw up to a thousand cells in the mask that have every covariate, the same in every run."""
    grid = reader.grid
    columns, rows = min(grid.columns, TILE), min(grid.rows, TILE)
    width, height = grid.cell_width * (grid.columns / columns), grid.cell_height * (grid.rows / rows)
    coarse = replace(grid, cell_width=width, cell_height=height, columns=columns, rows=rows)
    inside = np.vstack([np.empty((0, 2), dtype=int), *cells_in(coarse, without_raster(reader.mask), progress)])
    drawn = np.random.default_rng(0).choice(len(inside), min(len(inside), _BATCHES[-1]), replace=False)
    found, covariates = np.empty((0, 2)), np.empty((0, len(reader.sources)), dtype=np.float32)
    for batch in np.split(drawn, _BATCHES[:-1]):
        xy = coarse.coordinates(*(inside[batch].T + 0.5))
        xy, values = mapped_values(reader, xy, progress)
        found, covariates = np.vstack([found, xy]), np.vstack([covariates, values])
        if len(found) >= _ENOUGH / 3:
            break
    if not len(found):
        return MapPlaces(found, covariates)
    positions = projection.positions(found[:_ENOUGH], grid.crs)
    placed = np.isfinite(positions).all(axis=1)
    return MapPlaces(positions[placed], covariates[:_ENOUGH][placed])


@dataclass(frozen=True)
class Thumbnail:
    grid: Grid
    inside: Array
    """This (rows, columns) array is true in the mask where every covariate has a value, the same for all maps."""
    cells: MapPlaces
    """Each coarse cell inside is shown by the map's cell at its middle."""

    def picture(self, values: Array) -> Array:
        """Lay a value for each of ``cells`` out as (rows, columns), with NaN outside."""
        picture = np.full(self.inside.shape, np.nan)
        picture[self.inside] = values
        return picture


def read_thumbnail(
    reader: GridReader, projection: MetricProjection, progress: Progress, side: int = _THUMBNAIL_SIDE
) -> Thumbnail | None:
    """Read the cells of a small map, or return None where the scatter meets no cell to map."""
    grid = reader.grid
    coarse = grid.coarsened(_HUGE_THUMBNAIL_SIDE if grid.cells > HUGE_CELLS and reader.sources else side)
    cells = next(cells_in(coarse, reader.mask, progress), None)  # It fits in one tile.
    if cells is None:
        return None
    rows, columns = np.floor(grid.indices(coarse.coordinates(*(cells.T + 0.5))))
    xy = grid.coordinates(np.minimum(rows, grid.rows - 1) + 0.5, np.minimum(columns, grid.columns - 1) + 0.5)
    positions = projection.positions(xy, grid.crs)
    covariates = reader.at(xy, progress)
    known = np.isfinite(np.hstack([positions, covariates])).all(axis=1)
    inside = np.zeros(coarse.whole.shape, dtype=bool)
    inside[tuple(cells.T)] = known
    return Thumbnail(coarse, inside, MapPlaces(positions[known], covariates[known])) if known.any() else None


def cells_in(coarse: Grid, mask: Mask | None, progress: Progress) -> Iterator[Array]:
    """Yield the (n, 2) rows and columns of the grid's cells in the mask, for each tile that has any."""
    with GridReader(coarse, (), mask) as reader:
        for window in coarse.windows(TILE):
            progress.check()
            if len(cells := np.argwhere(reader.read(window, progress).inside)):
                yield cells + np.array([window.row, window.column])


def without_raster(mask: Mask | None) -> Mask | None:
    """Keep the mask's polygons alone. ``mapped_values`` reads its raster, at only the cells that are drawn."""
    return replace(mask, raster=None) if mask else None


def mapped_values(reader: GridReader, xy: Array, progress: Progress) -> tuple[Array, Array]:
    """Return the points that are on the mask's raster and have every covariate, and their (n, k) covariates."""
    if len(xy) and reader.mask and reader.mask.raster:
        xy = xy[np.abs(GridReader(reader.grid, [reader.mask.raster], resampling="nearest").at(xy, progress)[:, 0]) > 0]
    values = reader.at(xy, progress) if len(xy) else np.empty((0, len(reader.sources)))
    complete = ~np.isnan(values).any(axis=1)
    return xy[complete], values[complete]


def in_mask(reader: GridReader, rows: Array, columns: Array, progress: Progress) -> Array:
    """Tell which cells are in the mask of a reader with no covariates. Only the boxes around them are read."""
    inside = np.ones(len(rows), dtype=bool)
    if reader.mask and len(rows):
        tiles = rows // TILE << 32 | columns // TILE
        order = np.argsort(tiles)
        for members in np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1):
            progress.check()
            down, across = rows[members], columns[members]
            box = Window(int(down.min()), int(across.min()), int(np.ptp(down)) + 1, int(np.ptp(across)) + 1)
            inside[members] = reader.read(box, progress).inside[down - box.row, across - box.column]
    return inside
