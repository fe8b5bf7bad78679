"""This module applies a change model to the tiles of a grid, and outlines the area whose mean change is given."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.areas.change import Difference
from ...core.change.model import ChangeModel
from ...core.common.progress import Progress
from ..rasters.grid_reader import GridReader, WindowValues
from ..space.geometries import polygon_of, rectangle, union
from ..space.grid import Grid, Window
from ..space.metric_projection import MetricProjection


@dataclass(frozen=True)
class ChangeMapper:
    change: ChangeModel
    grid: Grid
    projection: MetricProjection
    level: float
    correlation: float
    progress: Progress

    def __call__(self, window: Window, tile: WindowValues) -> list[Difference]:
        wanted = tile.inside & ~np.isnan(tile.values[self.change.used]).any(axis=0)
        cells = np.full((2, *wanted.shape), np.nan)
        if wanted.any():
            lattice, covariates = self.projection.lattice(self.grid, window, wanted), tile.values[:, wanted].T
            cells[:, wanted] = self.change.predict(lattice, covariates, self.correlation, self.progress)
        return [Difference(cells[0], cells[1], self.level)]


def mapped_outline(reader: GridReader) -> bytes:
    """Give the mask's polygons as one, or else the grid's box, as WKB in the grid's CRS."""
    grid, mask = reader.grid, reader.mask
    shapes = map(polygon_of, mask.rings(grid.crs)) if mask and mask.polygons else [rectangle(*grid.bounds)]
    return bytes(union(shape.MakeValid() for shape in shapes).ExportToWkb())
