"""This module writes a raster tile by tile, as a Cloud Optimized GeoTIFF or by way of a plain one."""

from __future__ import annotations

import os
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePath

import numpy as np
from osgeo import gdal

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..gdal_errors import failures, return_codes, writing
from ..space.grid import Grid, Window
from .cloud_layout import rearrange
from .conversion import convert
from .files import saving
from .legend import Legend, write_legend
from .summary import RasterSummary, Statistics, Written, thinned

NODATA = {"Float32": float(np.finfo(np.float32).min), "Int16": -32768, "Byte": 255}
_OVERVIEWS_FROM_SIDE = 512
"""GDAL's validator of Cloud Optimized GeoTIFFs asks for overviews of any larger raster."""
_FIRST_STEP = 4
"""An overview of every second cell would draw some scales sooner, for a quarter more time and room."""
_BLOCK = 256


@dataclass(frozen=True)
class RasterOutput:
    path: str
    bands: Sequence[str]
    """These are the bands' names."""
    metadata: Mapping[str, str] = field(default_factory=dict)
    dtype: str = "Float32"
    """Classes take Byte or Int16."""
    band_metadata: Sequence[Mapping[str, str]] = ()
    units: Sequence[str] = ()
    """Each band has its own unit."""
    legend: Legend = ()
    """A raster of classes has a legend, and the type Byte."""


def creation_options(dtype: str, threads: int) -> list[str]:
    # Every GDAL reads Deflate. Its higher levels take longer and save almost nothing on floats.
    options = ["TILED=YES", "INTERLEAVE=BAND", "COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER"]
    options += ["ENDIANNESS=LITTLE", "PHOTOMETRIC=MINISBLACK"]
    return [*options, f"PREDICTOR={3 if dtype == 'Float32' else 1}", f"NUM_THREADS={threads}"]


def check_format(output: RasterOutput) -> str:
    """Return the GDAL driver for an output. A format that cannot hold it is refused."""
    extension = PurePath(output.path).suffix[1:].lower()
    if extension in ("tif", "tiff"):
        return "GTiff"
    for driver in map(gdal.GetDriver, range(gdal.GetDriverCount())):
        extensions = (driver.GetMetadataItem(gdal.DMD_EXTENSIONS) or "").split()
        # A VRT would only point to the temporary GeoTIFF.
        if extension in extensions and driver.ShortName != "VRT" and _holds(driver, output):
            return str(driver.ShortName)
    cause = tr("{name} is not in a format that can hold this output (bands: {count}, type: {dtype}).")
    raise InputError(
        cause.format(name=PurePath(output.path).name, count=len(output.bands), dtype=output.dtype),
        tr("End the output's name in .tif."),
    )


def _holds(driver: gdal.Driver, output: RasterOutput) -> bool:
    """Try the format on a few cells, since drivers say little about what they keep."""
    if not driver.GetMetadataItem(gdal.DCAP_RASTER):
        return False
    count = len(output.bands)
    values = np.arange(16).reshape(4, 4) * (13.125 if output.dtype == "Float32" else 13)
    trial = gdal.GetDriverByName("MEM").Create("", 4, 4, count, gdal.GetDataTypeByName(output.dtype))
    trial.SetGeoTransform((0, 1, 0, 4, 0, -1))
    trial.GetRasterBand(count).WriteArray(values)
    folder = f"/vsimem/{uuid.uuid4().hex}"
    path = f"{folder}/trial{PurePath(output.path).suffix}"
    kept = False
    with failures():
        gdal.Translate(path, trial, format=driver.ShortName)
        copy = gdal.Open(path)
        kept = copy.RasterCount >= count and np.array_equal(copy.GetRasterBand(count).ReadAsArray(), values)
    copy = None
    with failures():
        gdal.RmdirRecursive(folder)
    return kept


class RasterWriter:
    """This takes tiles row by row, from one thread. Tiles that never come are nodata."""

    def __init__(self, output: RasterOutput, grid: Grid, tile: int, threads: int, all_bands: int) -> None:
        """Start the file. ``all_bands`` counts the bands of every output that is written alongside."""
        self.output = output
        self.summary = RasterSummary(grid, tuple(output.bands), all_bands)
        self._grid = grid
        self._driver = check_format(output)
        self._spare = f"{output.path}.{uuid.uuid4().hex[:8]}.tif"
        self._path = output.path if self._driver == "GTiff" else self._spare
        # Formats with text headers do not all keep the lowest float exactly.
        self._nodata = -9999 if self._driver != "GTiff" and output.dtype == "Float32" else NODATA[output.dtype]
        side = max(grid.rows, grid.columns)
        # Overviews are filled from the tiles as they pass, so that nothing is read back.
        self._steps = [_FIRST_STEP] if side > _OVERVIEWS_FROM_SIDE else []
        while self._steps and side > self._steps[-1] * _BLOCK:
            self._steps.append(2 * self._steps[-1])
        self._threads = threads
        self._block = min(tile, _BLOCK)  # A compressed block that is written in parts is stored once for each.
        self._dataset: gdal.Dataset = None
        self._row = 0

    def open(self) -> None:
        output, grid = self.output, self._grid
        options = [
            *creation_options(output.dtype, self._threads),
            f"BLOCKXSIZE={self._block}",
            f"BLOCKYSIZE={self._block}",
        ]
        with writing(output.path):
            self._dataset = gdal.GetDriverByName("GTiff").Create(
                self._path, grid.columns, grid.rows, len(output.bands), gdal.GetDataTypeByName(output.dtype), options
            )
            self._dataset.SetGeoTransform(grid.geotransform)
            if grid.crs:
                self._dataset.SetProjection(grid.crs)
            self._dataset.SetMetadata({key: str(value) for key, value in output.metadata.items()})
            for band, name in zip(self._bands(), output.bands):
                band.SetDescription(name)
                band.SetNoDataValue(self._nodata)
            for band, metadata in zip(self._bands(), output.band_metadata):
                band.SetMetadata(dict(metadata))
            for band, unit in zip(self._bands(), output.units):
                band.SetUnitType(unit)
            if output.legend:
                write_legend(self._dataset, output.legend)
            if self._steps:
                self._dataset.BuildOverviews("NONE", self._steps)

    def write(self, window: Window, tile: Array, statistics: list[Statistics]) -> None:
        """Take (bands, rows, columns) values, with NaN for nodata."""
        self.summary.add(window, tile, statistics)
        filled = np.where(np.isnan(tile), tile.dtype.type(self._nodata), tile)
        with writing(self.output.path):
            for band, values in zip(self._bands(), filled):
                band.WriteArray(values, window.column, window.row)
                band.FlushCache()  # GDAL would keep the blocks until its large, global cache was full.
                for level, step in enumerate(self._steps):
                    overview = band.GetOverview(level)
                    height = overview.GetBlockSize()[1] * step
                    if window.row // height != self._row // height:
                        overview.FlushCache()
                    cells, row, column = thinned(values, window, self._grid, step)
                    if cells.size:
                        overview.WriteArray(cells, column, row)
        self._row = window.row

    def mark(self, band: int, metadata: Mapping[str, str]) -> None:
        """Add to the metadata of a band, which is counted from 0."""
        with writing(self.output.path):
            for key, value in metadata.items():
                self._dataset.GetRasterBand(band + 1).SetMetadataItem(key, value)

    def finish(self, progress: Progress) -> Written:
        # Closing a file can fail, but cannot raise.
        with writing(self.output.path), return_codes(gdal):
            for band, s in zip(self._bands(), self.summary.statistics):
                if s.count:
                    band.SetStatistics(s.min, s.max, s.mean, s.sd)
                    band.SetMetadataItem("STATISTICS_VALID_PERCENT", f"{100 * s.count / self._grid.cells:.4g}")
            band = None
            self._dataset.FlushCache()
            self._dataset = None
        if self._driver == "GTiff":
            with saving(self.output.path):
                rearrange(self._path, self._spare, progress)
        else:
            convert(self._path, self.output.path, self._driver, progress)
        return self.summary.written(self.output.path)

    def close(self) -> None:
        """Let go of the file, finished or not."""
        with failures(), return_codes(gdal):
            self._dataset = None
        with suppress(FileNotFoundError):
            os.remove(self._spare)

    def _bands(self) -> list[gdal.Band]:
        return [self._dataset.GetRasterBand(number + 1) for number in range(len(self.output.bands))]
