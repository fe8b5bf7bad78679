"""This module reads an even scatter of a grid's own cells, for small maps."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.validation.comparison import MapPlaces
from ..rasters.grid_reader import GridReader
from ..space.grid import Grid
from ..space.metric_projection import MetricProjection
from .map_cells import HUGE_CELLS, cells_in

_SIDE = 130
_HUGE_SIDE = 64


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


def read_thumbnail(reader: GridReader, projection: MetricProjection, progress: Progress) -> Thumbnail | None:
    """Read the cells of a small map, or return None where the scatter meets no cell to map."""
    grid = reader.grid
    coarse = grid.coarsened(_HUGE_SIDE if grid.cells > HUGE_CELLS and reader.sources else _SIDE)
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
