"""A few of the cells that will be mapped, to stand for them all."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import SILENT, Progress
from ..rasters.grid_reader import GridReader
from ..space.metric_projection import MetricProjection
from .scatter import mapped_values, polygons_on

_SIDE = 512
_ENOUGH = 1000
_BATCHES = (1500, 6000, 25_000)  # Where each ends. The later ones are for grids that are mostly nodata.


def sample_cells(reader: GridReader, projection: MetricProjection, progress: Progress = SILENT) -> Array:
    """The positions of up to a thousand cells in the mask that have every covariate, the same in every run."""
    grid = reader.grid
    columns, rows = min(grid.columns, _SIDE), min(grid.rows, _SIDE)
    width, height = grid.cell_width * (grid.columns / columns), grid.cell_height * (grid.rows / rows)
    coarse = replace(grid, cell_width=width, cell_height=height, columns=columns, rows=rows)
    with polygons_on(coarse, reader) as outlined:
        inside = np.flatnonzero(outlined.read(coarse.whole, progress).inside)
    drawn = np.random.default_rng(0).choice(inside, min(len(inside), _BATCHES[-1]), replace=False)
    found = np.empty((0, 2))
    for batch in np.split(drawn, _BATCHES[:-1]):
        xy = coarse.coordinates(batch // columns + 0.5, batch % columns + 0.5)
        found = np.vstack([found, mapped_values(reader, xy, progress)[0]])
        if len(found) >= _ENOUGH / 3:
            break
    if not len(found):
        return found
    positions = projection.positions(found[:_ENOUGH], grid.crs)
    return np.asarray(positions[np.isfinite(positions).all(axis=1)])
