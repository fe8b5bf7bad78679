"""This module finds a raster's values at cells of another grid.

Every method weighs the pixels under a box about the cell's centre by the area that they share with it. A box of one
pixel is bilinear interpolation, and a box the size of a larger cell is its average. Unlike a warp, this serves
scattered cells as cheaply as a tile, and a cell's value does not depend on which others are asked for with it.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.samples.samples import Kind
from ..space.crs import full_turn, reproject, same_crs
from ..space.grid import Grid, Window
from .sources import Layout

_TOLERANCE = 1e-6  # Of a pixel.
_READ_PIXELS = 1 << 21
_READ_OVERHEAD = 20_000  # The pixels that can be read in the time that it takes to start a read.
_BATCH_PIXELS = 1 << 16


@dataclass(frozen=True)
class Kernel:
    kind: Kind
    box: tuple[float, float] | None = None
    """This is the height and width in pixels. None takes the nearest pixel."""

    @property
    def span(self) -> tuple[int, int]:
        """Return the most rows and columns that the box can touch."""
        return (1, 1) if self.box is None else (math.ceil(self.box[0]) + 1, math.ceil(self.box[1]) + 1)


def aligned_offset(grid: Grid, layout: Layout) -> tuple[int, int] | None:
    """Return the raster's row and column at the grid's corner, if its pixels are the grid's cells."""
    if not same_crs(grid.crs, layout.crs):
        return None
    cells = np.array([[0, 0, grid.rows - 1, grid.rows, 0], [0, grid.columns - 1, 0, 0, grid.columns]])
    offsets = np.array(layout.indices(grid.coordinates(cells[0] + 0.5, cells[1] + 0.5))) - cells - 0.5
    first = np.round(offsets[:, :1])
    return (int(first[0, 0]), int(first[1, 0])) if np.abs(offsets - first).max() < 100 * _TOLERANCE else None


def choose_kernel(grid: Grid, layout: Layout, kind: Kind, resampling: str) -> Kernel:
    if resampling == "nearest" or aligned_offset(grid, layout) is not None:
        return Kernel(kind)
    box = _cell_in_pixels(grid, layout) if resampling == "auto" else (1.0, 1.0)
    return Kernel(kind, None if kind == "categorical" and max(box) < 1.5 else box)


def _cell_in_pixels(grid: Grid, layout: Layout) -> tuple[float, float]:
    """Return a typical cell's height and width in the raster's rows and columns, and at least one of each."""
    down, across = (share.ravel() for share in np.meshgrid([0.2, 0.5, 0.8], [0.2, 0.5, 0.8]))
    xy = grid.coordinates(down * grid.rows, across * grid.columns)
    here, east, south = (
        reproject(xy + move, grid.crs, layout.crs) for move in ([0, 0], [grid.cell_width, 0], [0, -grid.cell_height])
    )
    steps = np.array([east - here, south - here])
    if turn := full_turn(layout.crs):
        steps[..., 0] -= turn * np.round(steps[..., 0] / turn)
    _, a, b, _, c, d = layout.geotransform
    sizes = np.hypot(*(steps @ np.linalg.inv([[b, d], [a, c]])))
    sizes = sizes[np.isfinite(sizes).all(axis=1)]
    if not len(sizes):
        return 1.0, 1.0
    height, width = np.clip(np.median(sizes, axis=0).round(6), 1, [2 * layout.rows, 2 * layout.columns])
    return float(height), float(width)


def resample(read: Callable[[Window], Array], layout: Layout, kernel: Kernel, xy: Array) -> Array:
    """Return the (n,) values of the cells centred on these points in the raster's CRS."""
    rows, columns = layout.indices(xy)
    values = np.full(len(xy), np.nan)
    pending = [np.flatnonzero((rows >= 0) & (rows < layout.rows) & (columns >= 0) & (columns < layout.columns))]
    height, width = kernel.span
    while pending:
        which = pending.pop()
        if not len(which):
            continue
        r, c = rows[which], columns[which]
        top, left = int(r.min()) - height // 2 - 1, int(c.min()) - width // 2 - 1
        window = Window(top, left, int(np.ptp(r)) + height + 5, int(np.ptp(c)) + width + 5)
        worthwhile = min(_READ_PIXELS, len(which) * (_READ_OVERHEAD + 2 * height * width))
        longer = r if np.ptp(r) > np.ptp(c) else c
        if window.rows * window.columns > worthwhile and np.ptp(longer) > 1:
            first = longer < (longer.min() + longer.max()) / 2
            pending += [which[~first], which[first]]
            continue
        pixels = read(window)
        step = max(1, _BATCH_PIXELS // (height * width))
        for start in range(0, len(which), step):
            batch = slice(start, start + step)
            values[which[batch]] = _combine(pixels, window, kernel, r[batch], c[batch])
    return values


def _combine(pixels: Array, window: Window, kernel: Kernel, rows: Array, columns: Array) -> Array:
    # A centre on the line between two pixels takes the later one, whichever way it was rounded.
    nearest = pixels[(rows + _TOLERANCE).astype(int) - window.row, (columns + _TOLERANCE).astype(int) - window.column]
    if kernel.box is None:
        return nearest
    row, row_weight = _shares(rows, kernel.box[0])
    column, column_weight = _shares(columns, kernel.box[1])
    flat = ((row - window.row) * window.columns)[:, None] + (column - window.column)
    values = pixels.take(flat.reshape(-1, len(rows)))
    weights = (row_weight[:, None] * column_weight).reshape(values.shape)
    missing = np.isnan(values)
    weights[missing] = values[missing] = 0
    covered = weights.sum(axis=0)
    if kernel.kind == "categorical":
        combined = _mode(values, weights)
    elif kernel.kind == "angle":
        radians = np.radians(values, dtype=float)
        mean = np.arctan2((weights * np.sin(radians)).sum(axis=0), (weights * np.cos(radians)).sum(axis=0))
        combined = np.degrees(mean) % 360
    else:
        combined = (weights * values).sum(axis=0) / np.maximum(covered, _TOLERANCE)
    # Holes keep their size: a cell has a value if its centre has, or if half of a larger cell has.
    has_value = ~np.isnan(nearest)
    if max(kernel.box) >= 1.5:
        has_value |= covered >= 0.5 * kernel.box[0] * kernel.box[1]
    return np.where(has_value, combined, np.nan)


def _shares(centres: Array, size: float) -> tuple[Array, Array]:
    """Return, along one axis, the (span, n) pixels that each box can touch and the length it shares with them."""
    start = centres - size / 2
    pixel = np.floor(start) + np.arange(math.ceil(size) + 1)[:, None]
    shared = np.minimum(pixel + 1, start + size) - np.maximum(pixel, start)
    return pixel.astype(np.intp), np.maximum(shared, 0)


def _mode(codes: Array, weights: Array) -> Array:
    """Return the code with the most weight in each column, and the lowest of those that tie."""
    order = np.argsort(codes, axis=0, kind="stable")
    codes = np.take_along_axis(codes, order, axis=0)
    total = np.cumsum(np.take_along_axis(weights, order, axis=0), axis=0)
    before = np.zeros_like(total)
    before[1:] = np.where(codes[1:] != codes[:-1], total[:-1], 0)
    runs = (total - np.maximum.accumulate(before, axis=0)).round(5)
    return codes[runs.argmax(axis=0), np.arange(codes.shape[1])]
