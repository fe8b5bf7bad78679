"""The mask and covariates at scattered cells of a grid that may be too large to read whole."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ..rasters.grid_reader import GridReader
from ..space.grid import Grid, Window

HUGE_CELLS = 100_000_000
"""On a larger grid each scattered cell lies in a block of its own, which has to be unpacked whole."""
_TILE = 512


def polygons_on(coarse: Grid, reader: GridReader) -> GridReader:
    """The mask's polygons alone, on a coarser grid. Its raster is left to ``mapped_values``."""
    return GridReader(coarse, (), replace(reader.mask, raster=None) if reader.mask else None)


def mapped_values(reader: GridReader, xy: Array, progress: Progress) -> tuple[Array, Array]:
    """The points that are on the mask's raster and have every covariate, and their (n, k) covariates."""
    if len(xy) and reader.mask and reader.mask.raster:
        xy = xy[np.abs(GridReader(reader.grid, [reader.mask.raster], resampling="nearest").at(xy, progress)[:, 0]) > 0]
    values = reader.at(xy, progress) if len(xy) else np.empty((0, len(reader.sources)))
    complete = ~np.isnan(values).any(axis=1)
    return xy[complete], values[complete]


def in_mask(mask: GridReader, rows: Array, columns: Array, progress: Progress) -> Array:
    """True for the cells in the mask of a stack with no covariates. Only the boxes around them are read."""
    inside = np.ones(len(rows), dtype=bool)
    if mask.mask and len(rows):
        tiles = rows // _TILE << 32 | columns // _TILE
        order = np.argsort(tiles)
        for members in np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1):
            progress.check()
            down, across = rows[members], columns[members]
            box = Window(int(down.min()), int(across.min()), int(np.ptp(down)) + 1, int(np.ptp(across)) + 1)
            inside[members] = mask.read(box, progress).inside[down - box.row, across - box.column]
    return inside
