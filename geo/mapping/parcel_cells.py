"""This module sums up the cells of a finished map, parcel by parcel."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ..rasters.grid_reader import GridReader
from ..rasters.polygon_sources import PolygonSource
from ..rasters.sources import RasterSource
from ..space.cell_areas import cell_hectares, ground_projection
from .tiles import TILE


@dataclass(frozen=True)
class ParcelCells:
    """Each array is (bands, codes), with NaN where a parcel has no cell. Code 0 is outside all the parcels."""

    hectares: Array
    mean: Array
    least: Array
    most: Array


def parcel_cells(
    reader: GridReader, parcels: PolygonSource, bands: Sequence[RasterSource], progress: Progress
) -> ParcelCells:
    """Read the bands, which lie on the reader's grid."""
    grid, shape = reader.grid, (len(bands), len(parcels.column.labels or ()) + 1)
    hectares, sums, (least, most) = np.zeros(shape), np.zeros(shape), np.full((2, *shape), np.nan)
    projection = ground_projection(grid)
    with replace(reader, sources=[parcels, *bands]) as both:
        for window in grid.windows(TILE):
            progress.check()
            block = both.read(window, progress)
            if not block.inside.any():
                continue
            cells = np.flatnonzero(block.inside)
            cells = cells[np.argsort(block.values[0].ravel()[cells], kind="stable")]
            codes, *layers = (layer.ravel()[cells] for layer in block.values)
            starts = np.flatnonzero(np.diff(codes, prepend=-1))
            found, areas = codes[starts].astype(np.intp), cell_hectares(grid, projection, window).ravel()[cells]
            for band, values in enumerate(layers):
                hectares[band, found] += np.add.reduceat(areas * ~np.isnan(values), starts)
                sums[band, found] += np.add.reduceat(areas * np.nan_to_num(values), starts)
                for ends, extreme in ((least, np.fmin), (most, np.fmax)):
                    ends[band, found] = extreme(ends[band, found], extreme.reduceat(values, starts))
    hectares[hectares == 0] = np.nan
    return ParcelCells(hectares, sums / hectares, least, most)
