"""This module measures the ground area of a grid's cells."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from .crs import is_on_globe
from .grid import Grid, Window
from .metric_projection import MetricProjection

_KNOTS = 65
HECTARE = 10_000


def grid_projection(grid: Grid) -> MetricProjection:
    """Choose a projection from the grid itself, for work that has no samples to choose one by."""
    rows, columns = np.meshgrid(np.linspace(0.5, grid.rows - 0.5, 5), np.linspace(0.5, grid.columns - 0.5, 5))
    return MetricProjection.choose(grid.crs, grid.coordinates(rows.ravel(), columns.ravel()))


def ground_projection(grid: Grid) -> MetricProjection:
    """Measure on the globe wherever the grid has a place on it, so that areas are the same in every CRS."""
    return MetricProjection.chords(grid.crs) if is_on_globe(grid.crs) else grid_projection(grid)


def cell_areas(grid: Grid, projection: MetricProjection, xy: Array, share: float = 1.0) -> Array:
    """Measure the square metres of cells centred on these points, over this share of their width and height."""
    across, down = (
        projection.positions(xy + half, grid.crs) - projection.positions(xy - half, grid.crs)
        for half in np.diag([grid.cell_width, grid.cell_height]) * share / 2
    )
    return np.asarray(np.nan_to_num(np.linalg.norm(np.cross(across, down), axis=1)) / share**2)


def cell_hectares(grid: Grid, projection: MetricProjection, window: Window) -> Array:
    """Return the (rows, columns) areas. They vary slowly, so some cells are measured and the rest interpolated."""
    if projection.origin is None:
        return np.broadcast_to(
            grid.cell_width * grid.cell_height * projection.metres_per_unit**2 / HECTARE, window.shape
        )
    down, across = (np.linspace(0, count - 1, min(count, _KNOTS)) for count in window.shape)
    rows, columns = (each.ravel() for each in np.meshgrid(down + window.row, across + window.column, indexing="ij"))
    measured = cell_areas(grid, projection, grid.coordinates(rows + 0.5, columns + 0.5)) / HECTARE
    lines = np.array([np.interp(np.arange(window.columns), across, line) for line in measured.reshape(len(down), -1)])
    return np.column_stack([np.interp(np.arange(window.rows), down, line) for line in lines.T])
