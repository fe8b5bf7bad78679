"""This module divides one area, such as a parcel, into zones."""

from __future__ import annotations

import math
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from osgeo import ogr

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.zones.clustering import ZoneVariable
from ..rasters.grid_reader import GridReader
from ..rasters.mask import Mask, ring_on_grid
from ..space.geometries import rasterised, union
from ..space.grid import Grid
from ..space.metric_projection import MetricProjection
from ..space.partitions import moved
from .tiles import TILE
from .zone_cells import ZoneSums, label_cells, sum_zones
from .zone_polygons import Tidying, tidy_outlines

_PICTURE_SIDE = 600


@dataclass(frozen=True)
class ZonedArea:
    outlines: dict[int, list[ogr.Geometry]]
    """Each zone's code has its patches."""
    sums: ZoneSums

    def hectares(self, codes: Sequence[int], grid: Grid) -> Array:
        """Measure the polygons of these zones, at the scale of the ground under their cells."""
        areas = np.array([sum(patch.GetArea() for patch in self.outlines.get(code, ())) for code in codes])
        per_cell = self.sums.hectares / np.maximum(self.sums.cells, 1)
        return np.asarray(areas / (grid.cell_width * grid.cell_height) * per_cell[list(codes)])


@dataclass(frozen=True)
class Zoner:
    reader: GridReader
    projection: MetricProjection
    variables: Sequence[ZoneVariable]
    label: Callable[[Array], Array]
    """This gives the zones' codes for (n, rasters) values."""
    least: int
    """A patch has at least this many cells, or their area."""
    smooth: bool

    def divide(self, area: ogr.Geometry | None, progress: Progress) -> ZonedArea | None:
        """Divide an area in the grid's CRS up to its very edge, or else all cells. One with no values gives None."""
        reader = self.reader
        if area is not None:
            area = union(moved(area, lambda ring: reader.grid.coordinates(*ring_on_grid(ring, reader.grid).T[::-1])))
            mask = replace(reader.mask or Mask(), polygons=(bytes(area.ExportToWkb()),), crs=reader.grid.crs)
            reader = replace(reader, grid=_around(area, reader.grid), mask=mask)
            with reader:
                if not any(reader.read(window, progress).valid.any() for window in reader.grid.windows(TILE)):
                    return None
        with tempfile.TemporaryDirectory() as folder:
            raw, tidy = str(Path(folder, "clusters.tif")), str(Path(folder, "zones.tif"))
            label_cells(reader, self.label, raw, progress.part(0, 0.3))
            tidying = Tidying(reader.grid, self.least, self.smooth, area)
            outlines = tidy_outlines(raw, tidy, tidying, progress.part(0.3, 0.8))
            sums = sum_zones(reader, self.variables, tidy, self.projection, progress.part(0.8, 1))
        return ZonedArea({code: patches for code, patches in outlines.items() if sums.cells[code]}, sums)


def _around(area: ogr.Geometry, grid: Grid) -> Grid:
    """Give the part of the grid that covers an area, or the nearest cell if the area lies off it."""
    left, right, bottom, top = area.GetEnvelope()
    rows, columns = grid.indices(np.array([[left, top], [right, bottom]]))
    row, column = int(np.clip(rows[0], 0, grid.rows - 1)), int(np.clip(columns[0], 0, grid.columns - 1))
    return replace(
        grid,
        left=grid.left + column * grid.cell_width,
        top=grid.top - row * grid.cell_height,
        columns=max(1, min(math.ceil(columns[1]), grid.columns) - column),
        rows=max(1, min(math.ceil(rows[1]), grid.rows) - row),
    )


def picture(patches: Sequence[tuple[int, ogr.Geometry]], grid: Grid) -> Array:
    """Draw numbered patches over the grid's extent, with NaN between them."""
    scale = _PICTURE_SIDE / max(grid.columns, grid.rows)
    columns, rows = math.ceil(grid.columns * scale), math.ceil(grid.rows * scale)
    width, height = grid.cell_width * grid.columns / columns, grid.cell_height * grid.rows / rows
    numbers = rasterised(patches, (rows, columns), (grid.left, width, 0, grid.top, 0, -height))
    return np.where(numbers > 0, numbers, np.nan)
