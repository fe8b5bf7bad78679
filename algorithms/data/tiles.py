"""The one loop that reads, computes and writes rasters, tile by tile."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import Generic, TypeVar, cast

import numpy as np

from ...core.arrays import Array
from ...core.errors import InputError
from ...core.pool import run_each
from ...core.progress import SILENT, Progress
from ...core.text import tr
from .grid import Window
from .stack import Block, Stack
from .summary import Statistics, Written
from .writer import RasterOutput, RasterWriter

TILE = 512
T = TypeVar("T")

Compute = Callable[[Window, Block], Sequence[Array]]
"""Gives (bands, rows, columns) values for each output, with NaN for nodata. It runs on several threads at once."""


@dataclass(frozen=True)
class _Tile(Generic[T]):
    window: Window
    values: list[Array]
    statistics: list[list[Statistics]]
    covered: Array
    """For each covariate, whether it has any value within the mask."""
    finding: T


def write_tiles(
    stack: Stack, outputs: Sequence[RasterOutput], compute: Compute, progress: Progress = SILENT
) -> list[Written]:
    """Write straight to the outputs' paths, which the caller stages. Cells outside the mask become nodata."""
    return write_and_gather(stack, outputs, lambda window, block: (compute(window, block), None), progress)[0]


def write_and_gather(
    stack: Stack,
    outputs: Sequence[RasterOutput],
    compute: Callable[[Window, Block], tuple[Sequence[Array], T]],
    progress: Progress = SILENT,
) -> tuple[list[Written], list[T]]:
    """As ``write_tiles``, for work that also gives a small finding about each tile."""
    quiet = progress.quiet()

    def work(window: Window) -> _Tile[T] | None:
        block = stack.read(window, quiet)
        if not block.inside.any():
            return None
        arrays, finding = compute(window, block)
        values = [_cleaned(array, output, block) for array, output in zip(arrays, outputs)]
        covered = (block.inside & ~np.isnan(block.values)).any(axis=(1, 2))
        return _Tile(window, values, [[Statistics.of(band) for band in array] for array in values], covered, finding)

    writers = [RasterWriter(output, stack.grid, TILE, progress.threads) for output in outputs]
    covered, findings = None, []
    with stack, ExitStack() as cleanup:
        for writer in writers:
            cleanup.enter_context(closing(writer)).open()
        tiles = run_each(work, stack.grid.windows(TILE), progress)
        # Closing waits for the pool's threads, which must be done before their files are let go.
        for tile in filter(None, cleanup.enter_context(closing(cast("Generator[_Tile[T] | None, None, None]", tiles)))):
            covered = tile.covered if covered is None else covered | tile.covered
            findings.append(tile.finding)
            for writer, values, statistics in zip(writers, tile.values, tile.statistics):
                writer.write(tile.window, values, statistics)
        progress.check()
        if writers and not any(band.count for writer in writers for band in writer.summary.statistics):
            raise _why_empty(stack, covered)
        written = [writer.finish(progress) for writer in writers]
    progress.show(1.0)
    return written, findings


def _cleaned(array: Array, output: RasterOutput, block: Block) -> Array:
    with np.errstate(over="ignore"):
        values = np.array(array, dtype=np.float32).reshape(len(output.bands), *block.inside.shape)
    values[~(np.isfinite(values) & block.inside)] = np.nan
    return values


def _why_empty(stack: Stack, covered: Array | None) -> InputError:
    if covered is None:
        return InputError(
            tr("The map would be empty: no cell's centre lies within the mask."),
            tr("Check the mask, or give a smaller cell size."),
        )
    if not covered.all():
        names = ", ".join(column.name for column, has_values in zip(stack.columns, covered) if not has_values)
        return InputError(
            tr("The map would be empty: there are no values of {names} in the area to map.").format(names=names),
            tr("Check their CRS and nodata settings, or leave them out."),
        )
    return InputError(
        tr("The map would be empty: no cell has usable values of all the inputs."),
        tr("Leave out the rasters with the largest gaps, or check their nodata settings."),
    )
