"""This module lays polygons of any CRS on a grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.areas.polygon_points import Shape
from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ..rasters.mask import parts_on_grid
from ..space.crs import reproject
from ..space.geometries import clipped
from ..space.grid import Grid


def shapes_on_grid(
    polygons: Sequence[bytes], crs: str, grid: Grid, progress: Progress
) -> tuple[dict[int, Shape], Array]:
    """Return the parts that lie on the grid, in columns and rows, and the share of each polygon that they are."""
    reproject(np.array([grid.middle]), grid.crs, crs)  # This refuses systems that do not connect.
    shapes, on_grid = {}, np.zeros(len(polygons))
    for index, polygon in enumerate(polygons):
        progress.check()
        parts = parts_on_grid(polygon, crs, grid)
        if parts and (whole := Shape([ring for part in parts for ring in part])).area > 0:
            shape = whole
            if not all(ring.min() >= 0 and (ring <= (grid.columns, grid.rows)).all() for ring in whole.rings):
                shape = Shape([ring for part in parts for ring in clipped(part, grid.columns, grid.rows)])
            if shape.rings and shape.area > 1e-9 * whole.area:
                shapes[index], on_grid[index] = shape, min(shape.area / whole.area, 1.0)
    return shapes, on_grid
