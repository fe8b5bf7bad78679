"""This module measures how far, and which way, a step from one cell to the next goes on the ground."""

from __future__ import annotations

import numpy as np

from ...core.common.arrays import Array
from .crs import is_on_globe, spatial_reference
from .grid import Grid, Window
from .metric_projection import MetricProjection

_SPACING = 8
"""Steps are measured this many cells apart, from the grid's corner, so that every tiling gives the same."""


def cell_steps(grid: Grid, window: Window) -> Array:
    """Return (2, 2, rows, columns): the metres east and to true north of a step of one column and of one row.

    A grid that is not on the globe is taken as it is drawn, and gives (2, 2, 1, 1).
    """
    if not is_on_globe(grid.crs):
        metres = spatial_reference(grid.crs).GetLinearUnits() if grid.crs else 1.0
        return metres * np.diag([grid.cell_width, -grid.cell_height])[:, :, None, None]
    rows, above, down = _nodes(window.row, window.rows, grid.rows)
    columns, left, across = _nodes(window.column, window.columns, grid.columns)
    steps = _measure(grid, np.repeat(rows, len(columns)) + 0.5, np.tile(columns, len(rows)) + 0.5)
    steps = steps.reshape(2, 2, len(rows), len(columns))
    steps = steps[..., left] + np.diff(steps, axis=3)[..., left] * across
    return np.asarray(steps[:, :, above] + np.diff(steps, axis=2)[:, :, above] * down[:, None])


def _nodes(start: int, count: int, total: int) -> tuple[Array, Array, Array]:
    """Return along one axis the cells to measure at, each cell's node before it, and its share of the way on."""
    cells = np.arange(start, start + count)
    nodes = np.minimum(np.arange(start // _SPACING, cells[-1] // _SPACING + 2) * _SPACING, total - 1)
    before = cells // _SPACING - start // _SPACING
    return nodes, before, (cells - nodes[before]) / np.maximum(np.diff(nodes), 1)[before]


def _measure(grid: Grid, rows: Array, columns: Array) -> Array:
    globe = MetricProjection.chords(grid.crs)
    west, east, north, south = (
        globe.positions(grid.coordinates(rows + down, columns + across), grid.crs)
        for down, across in ((0, -0.25), (0, 0.25), (-0.25, 0), (0.25, 0))
    )
    steps = 2 * np.array([east - west, south - north])
    up = np.cross(steps[1], steps[0])
    outwards = east + np.array([0, 0, spatial_reference(grid.crs).GetSemiMajor()])
    up *= np.sign((up * outwards).sum(axis=1, keepdims=True))  # Some systems have mirrored axes.
    eastwards = np.cross([0, 1, 0], up)
    eastwards[~eastwards.any(axis=1), 0] = 1  # At a pole, any way will do.
    axes = np.array([eastwards, np.cross(up, eastwards)])
    return np.asarray(np.einsum("snk,ank->san", steps, axes / np.linalg.norm(axes, axis=2, keepdims=True)))
