"""This is the one loop that reads, computes and writes rasters, tile by tile."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Generic, TypeVar

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import SILENT, Progress
from ...core.common.thread_pool import run_each
from ...core.common.translation import tr
from ...core.covariates.encoding import MOST_PARCELS
from ..outputs.summary import Statistics, Written
from ..outputs.writer import RasterOutput, RasterWriter
from ..rasters.grid_reader import GridReader, WindowValues
from ..space.grid import Window

TILE = 512
"""A grid of under three such tiles has tiles of half this side, or else one core would do nearly all the work."""
_SMALLEST_TILE = 64
_TILE_BYTES = 48 << 20
"""One tile's covariates and results may take this much memory."""
_STRIP_BYTES = 300 << 20
"""The strips under one row of tiles may take this much. They must stay in GDAL's cache until that row is done."""
T = TypeVar("T")

Compute = Callable[[Window, WindowValues], Sequence[Array]]
"""This gives (bands, rows, columns) values for each output, with NaN for nodata. Several threads run it at once."""


@dataclass(frozen=True)
class _Tile(Generic[T]):
    window: Window
    values: list[Array]
    statistics: list[list[Statistics]]
    covered: Array
    """This tells for each covariate whether it has any value within the mask."""
    finding: T
    notes: list[str]
    """A worker on a cluster sends back what its reader has to say."""


@dataclass(frozen=True)
class Tiling(Generic[T]):
    """This reads and computes a tile by its number, row by row. It can be sent to another computer."""

    reader: GridReader
    outputs: Sequence[RasterOutput]
    compute: Callable[[Window, WindowValues], tuple[Sequence[Array], T]]
    """This is like ``Compute``, and also gives a small finding about the tile."""

    @cached_property
    def bands(self) -> int:
        return sum(len(output.bands) for output in self.outputs)

    @cached_property
    def side(self) -> int:
        """Choose a tile's side from the inputs alone, so that every computer gives the same map."""
        side = TILE // 2 if self.reader.grid.cells < 3 * TILE**2 else TILE
        layers, strips = len(self.reader.sources) + self.bands, self.reader.strip_bytes()
        # Each parcel becomes an input of the model.
        layers += sum(min(len(each.labels or ()), MOST_PARCELS) for each in self.reader.columns if each.is_parcel)
        while side > _SMALLEST_TILE and (4 * layers * side**2 > _TILE_BYTES or strips * side > _STRIP_BYTES):
            side //= 2
        return side

    @property
    def count(self) -> int:
        return math.ceil(self.reader.grid.rows / self.side) * math.ceil(self.reader.grid.columns / self.side)

    def __call__(self, number: int, progress: Progress = SILENT) -> _Tile[T] | None:
        grid, side = self.reader.grid, self.side
        row, column = (side * index for index in divmod(number, math.ceil(grid.columns / side)))
        window = Window(row, column, min(side, grid.rows - row), min(side, grid.columns - column))
        block = self.reader.read(window, progress)
        if not block.inside.any():
            return None
        arrays, finding = self.compute(window, block)
        values = [_cleaned(array, output, block) for array, output in zip(arrays, self.outputs)]
        covered = (block.inside & ~np.isnan(block.values)).any(axis=(1, 2))
        statistics = [[Statistics.of(band) for band in array] for array in values]
        return _Tile(window, values, statistics, covered, finding, self.reader.notes())


def write_tiles(
    reader: GridReader, outputs: Sequence[RasterOutput], compute: Compute, progress: Progress = SILENT
) -> list[Written]:
    """Write straight to the outputs' paths, which the caller stages. Cells outside the mask become nodata."""
    tiling = Tiling(reader, outputs, lambda window, block: (compute(window, block), None))
    return write_and_gather(tiling, lambda _: None, progress)


def write_and_gather(
    tiling: Tiling[T],
    gather: Callable[[T], None],
    progress: Progress = SILENT,
    scheduler: str = "",
    marks: Callable[[], Mapping[tuple[int, int], Mapping[str, str]]] = dict,
) -> list[Written]:
    """Do as ``write_tiles``, on a scheduler's cluster if one is named, and hand the findings to ``gather`` in order.

    ``marks`` gives the metadata that are known only after the last tile, by the numbers of their output and band.
    """
    reader, covered, notes = tiling.reader, None, set[str]()
    writers = [RasterWriter(out, reader.grid, tiling.side, progress.threads, tiling.bands) for out in tiling.outputs]
    with reader, ExitStack() as cleanup:
        for writer in writers:
            cleanup.enter_context(closing(writer)).open()
        # Closing waits for the pool's threads, which must be done before their files are let go.
        for tile in filter(None, cleanup.enter_context(closing(_tiles(tiling, progress, scheduler)))):
            covered = tile.covered if covered is None else covered | tile.covered
            gather(tile.finding)
            notes.update(tile.notes)
            for writer, values, statistics in zip(writers, tile.values, tile.statistics):
                writer.write(tile.window, values, statistics)
        for note in sorted(notes):
            progress.say(note)
        progress.check()
        if writers and not any(band.count for writer in writers for band in writer.summary.statistics):
            raise _why_empty(reader, covered)
        for (output, band), metadata in marks().items():
            writers[output].mark(band, metadata)
        written = [writer.finish(progress) for writer in writers]
    progress.show(1.0)
    return written


def _tiles(tiling: Tiling[T], progress: Progress, scheduler: str) -> Generator[_Tile[T] | None, None, None]:
    if scheduler:
        from .cluster import run_on_cluster  # Importing asyncio would slow every start.

        yield from run_on_cluster(scheduler, tiling, tiling.count, tiling.reader, progress)
    else:
        yield from run_each(partial(tiling, progress=progress.quiet()), range(tiling.count), progress)


def _cleaned(array: Array, output: RasterOutput, block: WindowValues) -> Array:
    with np.errstate(over="ignore"):
        values = np.array(array, dtype=np.float32).reshape(len(output.bands), *block.inside.shape)
    values[~(np.isfinite(values) & block.inside)] = np.nan
    return values


def _why_empty(reader: GridReader, covered: Array | None) -> InputError:
    if covered is None:
        return InputError(
            tr("The map would be empty: no cell's centre lies within the mask."),
            tr("Check the mask, or give a smaller cell size."),
        )
    if not covered.all():
        names = ", ".join(column.name for column, has_values in zip(reader.columns, covered) if not has_values)
        return InputError(
            tr("The map would be empty: there are no values of {names} in the area to map.").format(names=names),
            tr("Check their CRS and nodata settings, or leave them out."),
        )
    return InputError(
        tr("The map would be empty: no cell has usable values of all the inputs."),
        tr("Leave out the rasters with the largest gaps, or check their nodata settings."),
    )
