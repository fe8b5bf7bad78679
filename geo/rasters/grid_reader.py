"""This module reads the covariates and the mask, and aligns them to a grid as it does so."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from osgeo import gdal

from ...core.common.arrays import Array
from ...core.common.limits import MOST_BANDS
from ...core.common.progress import SILENT, Progress
from ...core.common.thread_pool import run_each
from ...core.samples.samples import Covariate
from ..gdal_errors import open_raster
from ..space.crs import reproject
from ..space.grid import Grid, Window
from .mask import Mask, Outline, touching_raster
from .pixels import RasterFile
from .polygon_layer import PolygonCells, PolygonLayer
from .polygon_sources import PolygonSource, rasters_among
from .resampling import Kernel, aligned_offset, choose_kernel, resample
from .sources import Layout, RasterSource, layout_of

_MOST_OWN_FILES = 32
"""With more files than this, threads share their open files."""


def _file_allowance() -> int:
    """Return how many files a reader may keep open: a quarter of the process's limit, which Windows lacks."""
    return os.sysconf("SC_OPEN_MAX") // 4 if hasattr(os, "sysconf") else MOST_BANDS


@dataclass(frozen=True)
class WindowValues:
    values: Array
    """These are (k, rows, columns), with NaN for nodata. They are Float32, unless class codes may need Float64."""
    inside: Array
    """This (rows, columns) array is true within the mask."""

    @property
    def valid(self) -> Array:
        """This (rows, columns) array is true within the mask where every covariate has a value."""
        return self.inside & ~np.isnan(self.values).any(axis=0)


@dataclass(frozen=True)
class _Alignment:
    source: RasterSource
    layout: Layout
    kernel: Kernel
    offset: tuple[int, int] | None
    dtype: type


@dataclass(frozen=True)
class GridReader:
    """This reads rasters on a grid, from any number of threads. Files stay open until it is closed."""

    grid: Grid
    sources: Sequence[RasterSource]
    mask: Mask | None = None
    resampling: str = "auto"
    """This is auto, nearest or bilinear."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "sources", tuple(self.sources))

    def __reduce__(self) -> tuple[Any, ...]:
        return GridReader, (self.grid, self.sources, self.mask, self.resampling)

    def __enter__(self) -> GridReader:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Let go of the files. A later read opens them again."""
        self._idle.clear()
        self._shared.clear()

    @property
    def columns(self) -> tuple[Covariate, ...]:
        return tuple(source.column for source in self.sources)

    @property
    def rasters(self) -> list[RasterSource]:
        """Give the sources that are in files, which polygons are not."""
        return rasters_among(self.sources)

    @property
    def paths(self) -> list[str]:
        """List the rasters that are read, the mask's included."""
        return [source.path for source in rasters_among(self._with_mask)]

    def notes(self) -> list[str]:
        """Tell of the untagged fills that have been met so far."""
        return [note for source in self._with_mask for note in source.fills.notes(source.column.name)]

    def say_notes(self, progress: Progress) -> None:
        for note in self.notes():
            progress.say(note)

    def strip_bytes(self) -> int:
        """Count the bytes that are unpacked for one row of the grid from the files that are stored in strips."""
        strips = {path: RasterFile(path).strip_bytes for path in {source.path for source in self.rasters}}
        return sum(strips[source.path] for source in self.rasters)

    def read(self, window: Window, progress: Progress = SILENT) -> WindowValues:
        """Read the window's cells. If the mask leaves none of them, no covariate is read and all are NaN."""
        inside = self._outline.inside(window) if self._outline else np.ones(window.shape, dtype=bool)
        dtype = np.result_type(np.float32, *self._dtypes)
        values = np.empty((len(self.sources), *window.shape), dtype=dtype)
        centres: dict[str, Array] = {}
        with self._files() as files:

            def aligned(alignment: _Alignment) -> Array:
                read = partial(self._read, files, alignment.source, progress)
                if alignment.offset is not None:
                    return read(
                        Window(window.row + alignment.offset[0], window.column + alignment.offset[1], *window.shape)
                    )
                crs = alignment.layout.crs
                if crs not in centres:
                    centres[crs] = reproject(self.grid.centres(window), self.grid.crs, crs)
                return resample(read, alignment.layout, alignment.kernel, centres[crs]).reshape(window.shape)

            if (raster := self._mask_alignment) and inside.any():
                if self.mask and self.mask.all_touched and raster.offset is None:
                    pixels = partial(self._read, files, raster.source, progress)
                    inside &= touching_raster(pixels, raster.layout, self.grid, window)
                else:
                    inside &= np.abs(aligned(raster)) > 0
            if not inside.any():
                return WindowValues(np.broadcast_to(dtype.type(np.nan), values.shape), inside)
            for index, alignment in self._alignments.items():
                values[index] = aligned(alignment).astype(alignment.dtype, copy=False)
        features = {layer: cells.features_in(window) for layer, cells in self._layers.items()}
        for index, source in self._polygons.items():
            values[index] = source.values[features[source.layer]]
        return WindowValues(values, inside)

    def at(self, xy: Array, progress: Progress = SILENT) -> Array:
        """Read the (n, k) values of the cells that hold these points in the grid's CRS, with NaN for nodata.

        The mask is ignored, and the cells go on beyond the grid's extent. Polygons are read at the points themselves.
        """
        grid = self.grid
        rows, columns = grid.indices(grid.on_own_turn(xy))
        cells = grid.coordinates(np.floor(rows) + 0.5, np.floor(columns) + 0.5)
        centres = {crs: reproject(cells, grid.crs, crs) for crs in {source.crs for source in self.rasters}}
        values = np.empty((len(xy), len(self.sources)))
        quiet = progress.quiet()

        def sample(path: str) -> None:
            files = {path: RasterFile(path)}
            for index, alignment in self._alignments.items():
                if alignment.source.path == path:
                    read = partial(self._read, files, alignment.source, quiet)
                    values[:, index] = resample(
                        read, alignment.layout, alignment.kernel, centres[alignment.layout.crs]
                    ).astype(alignment.dtype)

        list(run_each(sample, list(dict.fromkeys(source.path for source in self.rasters)), progress))
        features = {layer: each.features_at(grid.on_own_turn(xy), quiet) for layer, each in self._layers.items()}
        for index, source in self._polygons.items():
            values[:, index] = source.values[features[source.layer]]
        self.say_notes(progress)
        return values

    def _read(self, files: dict[str, RasterFile], source: RasterSource, progress: Progress, window: Window) -> Array:
        progress.check()
        if source.path not in files:
            file = self._shared.get(source.path) or RasterFile(source.path)
            if source.path in self._reopened:
                return file.read(source, window)
            # Each open copy of a file would unpack and cache the same strips.
            shared = file.strip_bytes or self._has_many_files
            files[source.path] = self._shared.setdefault(source.path, file) if shared else file
        return files[source.path].read(source, window)

    @property
    def _with_mask(self) -> list[RasterSource]:
        return [*self.sources, *([self.mask.raster] if self.mask and self.mask.raster else [])]

    @cached_property
    def _has_many_files(self) -> bool:
        """Tell whether the files are too many for each thread to open its own."""
        count = len({source.path for source in self.rasters})
        return count > min(_MOST_OWN_FILES, _file_allowance() // (os.cpu_count() or 1))

    @cached_property
    def _reopened(self) -> set[str]:
        """These files are past the allowance, and are opened for each read. They are those with the fewest bands."""
        bands = Counter(source.path for source in self.rasters)
        return {path for path, _ in bands.most_common()[_file_allowance() :]}

    @cached_property
    def _shared(self) -> dict[str, RasterFile]:
        return {}

    @contextmanager
    def _files(self) -> Iterator[dict[str, RasterFile]]:
        """Lend a set of open files that no other thread is using."""
        try:
            files = self._idle.pop()
        except IndexError:
            files = {}
        try:
            yield files
        finally:
            self._idle.append(files)

    @cached_property
    def _idle(self) -> list[dict[str, RasterFile]]:
        return []

    @cached_property
    def _alignments(self) -> dict[int, _Alignment]:
        return {
            i: self._alignment(each, self.resampling) for i, each in enumerate(self.sources) if i not in self._polygons
        }

    @cached_property
    def _polygons(self) -> dict[int, PolygonSource]:
        return {index: source for index, source in enumerate(self.sources) if isinstance(source, PolygonSource)}

    @cached_property
    def _layers(self) -> dict[PolygonLayer, PolygonCells]:
        all_touched = bool(self.mask and self.mask.all_touched)
        return {each.layer: PolygonCells(each.layer, self.grid, all_touched) for each in self._polygons.values()}

    @cached_property
    def _dtypes(self) -> list[Any]:
        return [
            *(each.dtype for each in self._alignments.values()),
            *(each.values.dtype for each in self._polygons.values()),
        ]

    @cached_property
    def _mask_alignment(self) -> _Alignment | None:
        return self._alignment(self.mask.raster, "nearest") if self.mask and self.mask.raster else None

    @cached_property
    def _outline(self) -> Outline | None:
        return Outline(self.mask, self.grid) if self.mask and self.mask.polygons else None

    def _alignment(self, source: RasterSource, resampling: str) -> _Alignment:
        layout = layout_of(source)
        kernel = choose_kernel(self.grid, layout, source.column.kind, resampling)
        return _Alignment(source, layout, kernel, aligned_offset(self.grid, layout), _dtype(source))


def _dtype(source: RasterSource) -> type:
    """Choose the type to read a band as. Float32 would merge class codes above 16,777,216."""
    if source.column.kind != "categorical":
        return np.float32
    dataset = open_raster(source.path)
    stored = dataset.GetRasterBand(source.band).DataType
    return np.float32 if stored == gdal.GDT_Float32 or gdal.GetDataTypeSize(stored) <= 16 else np.float64
