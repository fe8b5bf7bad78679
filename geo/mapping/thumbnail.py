"""An even scatter of a grid's own cells, for small maps."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.validation.comparison import MapPlaces
from ..rasters.grid_reader import GridReader
from ..space.grid import Grid
from ..space.metric_projection import MetricProjection
from .scatter import HUGE_CELLS

_SIDE = 130
_HUGE_SIDE = 64


@dataclass(frozen=True)
class Thumbnail:
    grid: Grid
    inside: Array
    """(rows, columns), true within the mask, where every covariate has a value: all maps show the same cells."""
    cells: MapPlaces
    """For each coarse cell inside, the map's cell at its middle."""

    def spread(self, values: Array) -> Array:
        """From a value for each of ``cells`` to (rows, columns), with NaN outside."""
        picture = np.full(self.inside.shape, np.nan)
        picture[self.inside] = values
        return picture


def read_thumbnail(reader: GridReader, projection: MetricProjection, progress: Progress) -> Thumbnail | None:
    """None where the scatter meets no cell to map."""
    grid = reader.grid
    coarse = grid.coarsened(_HUGE_SIDE if grid.cells > HUGE_CELLS and reader.sources else _SIDE)
    with GridReader(coarse, [], reader.mask) as mask:
        inside = mask.read(coarse.whole, progress).inside
    rows, columns = np.floor(grid.indices(coarse.centres(coarse.whole)[inside.ravel()]))
    xy = grid.coordinates(np.minimum(rows, grid.rows - 1) + 0.5, np.minimum(columns, grid.columns - 1) + 0.5)
    if not len(xy):
        return None
    positions = projection.positions(xy, grid.crs)
    covariates = reader.at(xy, progress)
    known = np.isfinite(np.hstack([positions, covariates])).all(axis=1)
    inside[inside.copy()] = known
    return Thumbnail(coarse, inside, MapPlaces(positions[known], covariates[known])) if known.any() else None
