"""This module passes over the rasters of a zoning: to draw cells, to label all, and to sum up each zone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_ZONES
from ...core.common.linear_algebra import in_chunks
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.zones.clustering import ZoneVariable
from ..outputs.writer import RasterOutput
from ..rasters.grid_reader import GridReader, WindowValues
from ..rasters.sources import describe
from ..space.cell_areas import cell_hectares
from ..space.grid import Window
from ..space.metric_projection import MetricProjection
from .tiles import Tiling, write_and_gather, write_tiles

_DRAWN = 10_000


@dataclass(frozen=True)
class Drawn:
    cells: Array
    """These are the (n, rasters) values, in random order."""
    keys: Array
    """Every cell gets a random key, and those with the lowest are kept."""
    smallest_cell: float
    """This is the area in hectares of the smallest of all the cells."""
    gaps: int
    """This many cells have values of some rasters only."""

    def joined(self, other: Drawn) -> Drawn:
        keys = np.concatenate([self.keys, other.keys])
        kept = np.argsort(keys)[:_DRAWN]
        smallest = min(self.smallest_cell, other.smallest_cell)
        return Drawn(np.vstack([self.cells, other.cells])[kept], keys[kept], smallest, self.gaps + other.gaps)


def draw_cells(reader: GridReader, projection: MetricProjection, seed: int, progress: Progress) -> Drawn:
    drawn = Drawn(np.empty((0, len(reader.sources))), np.empty(0), np.inf, 0)

    def draw(window: Window, tile: WindowValues) -> tuple[list[Array], Drawn]:
        valid = np.flatnonzero(tile.valid)
        keys = np.random.default_rng([seed, window.row, window.column]).random(len(valid))
        kept = np.argpartition(keys, _DRAWN)[:_DRAWN] if len(keys) > _DRAWN else slice(None)
        areas = cell_hectares(reader.grid, projection, window).ravel()[valid]
        gaps = np.count_nonzero(tile.inside & ~np.isnan(tile.values).all(axis=0)) - len(valid)
        cells = tile.values.reshape(len(tile.values), -1)[:, valid[kept]].T
        return [], Drawn(cells, keys[kept], areas[areas > 0].min(initial=np.inf), int(gaps))

    def gather(found: Drawn) -> None:
        nonlocal drawn
        drawn = drawn.joined(found)

    write_and_gather(Tiling(reader, [], draw), gather, progress)
    if not len(drawn.cells):
        raise no_cells()
    if drawn.gaps:
        progress.say(tr("Cells in no zone, as some raster has no value there: {count}.").format(count=drawn.gaps))
    return drawn


def no_cells() -> InputError:
    return InputError(
        tr("No cell within the area has values of all the rasters."),
        tr("Check the mask, and leave out the rasters with the largest gaps."),
    )


def label_cells(reader: GridReader, label: Callable[[Array], Array], path: str, progress: Progress) -> None:
    def compute(window: Window, tile: WindowValues) -> list[Array]:
        valid, codes = tile.valid, np.full(window.shape, np.nan)
        codes[valid] = in_chunks(label, tile.values[:, valid].T)
        return [codes]

    write_tiles(reader, [RasterOutput(path, ["zone"], dtype="Byte")], compute, progress)


@dataclass(frozen=True)
class ZoneSums:
    """These sums are indexed by the codes in the raster of zones."""

    cells: Array
    hectares: Array
    values: list[Array]
    """Each raster has the sums of its expanded values, weighted by the cells' ground areas."""

    def __add__(self, other: ZoneSums) -> ZoneSums:
        values = [ours + theirs for ours, theirs in zip(self.values, other.values)]
        return ZoneSums(self.cells + other.cells, self.hectares + other.hectares, values)

    def typical(self, variables: Sequence[ZoneVariable]) -> list[Array]:
        """Give each raster's typical value in each zone."""
        divisor = np.where(self.hectares > 0, self.hectares, 1)[:, None]
        return [variable.typical(each / divisor) for variable, each in zip(variables, self.values)]


def sum_zones(
    reader: GridReader, variables: Sequence[ZoneVariable], path: str, projection: MetricProjection, progress: Progress
) -> ZoneSums:
    totals: list[ZoneSums] = []

    def compute(window: Window, tile: WindowValues) -> tuple[list[Array], ZoneSums]:
        valid = tile.valid
        codes, areas = tile.values[-1][valid].astype(int), cell_hectares(reader.grid, projection, window)[valid]
        sums = []
        for variable, layer in zip(variables, tile.values):
            parts = variable.expand(layer[valid]).T
            sums.append(np.column_stack([np.bincount(codes, areas * part, MOST_ZONES) for part in parts]))
        return [], ZoneSums(np.bincount(codes, None, MOST_ZONES), np.bincount(codes, areas, MOST_ZONES), sums)

    def gather(found: ZoneSums) -> None:
        totals[:] = [sum(totals, found)]

    labelled = GridReader(reader.grid, [*reader.sources, *describe(path, "categorical", reader.grid.crs)], reader.mask)
    write_and_gather(Tiling(labelled, [], compute), gather, progress)
    return totals[0]
