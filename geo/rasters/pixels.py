"""This module reads a raster's own pixels as QGIS shows them, with NaN for every kind of missing value."""

from __future__ import annotations

import threading
from functools import partial
from itertools import product

import numpy as np
from osgeo import gdal

from ...core.common.arrays import Array
from ..gdal_errors import open_raster, reading
from ..space.grid import Window
from .fills import FillFinder
from .sources import RasterSource

_HUGE = 1e30  # Beyond any measurement: the fills near ±3.4e38, and netCDF's 1e37.
_CACHE_BYTES = 4 << 20
_WIDEST_TILE = 1024


class RasterFile:
    """This is an open raster. Threads that share one take turns."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._dataset = open_raster(path)
        self._turn = threading.Lock()
        self._cached: set[tuple[int, int]] = set()
        bands = [self._dataset.GetRasterBand(number + 1) for number in range(self._dataset.RasterCount)]
        self._alphas = [band.GetBand() for band in bands if band.GetColorInterpretation() == gdal.GCI_AlphaBand]
        width, stored = bands[0].GetBlockSize()[0], gdal.GetDataTypeSize(bands[0].DataType) // 8
        self.strip_bytes = width * stored if width == self._dataset.RasterXSize > _WIDEST_TILE else 0
        """A file stored in long strips unpacks this many bytes for one row of a band. Any other has 0."""

    def read(self, source: RasterSource, window: Window) -> Array:
        """Return the window's values, which are NaN past the raster's edges too."""
        with self._turn:
            return self._padded(source, window)

    def _padded(self, source: RasterSource, window: Window) -> Array:
        top, left = max(window.row, 0), max(window.column, 0)
        rows = min(window.row + window.rows, self._dataset.RasterYSize) - top
        columns = min(window.column + window.columns, self._dataset.RasterXSize) - left
        if rows <= 0 or columns <= 0:
            return np.full(window.shape, np.nan, dtype=np.float32)
        within = Window(top, left, rows, columns)
        self._make_room(within)
        with reading(self._path):
            values = self._values(source, within)
        if within == window:
            return values
        padded = np.full(window.shape, np.nan, dtype=values.dtype)
        padded[top - window.row :, left - window.column :][:rows, :columns] = values
        return padded

    def _values(self, source: RasterSource, window: Window) -> Array:
        values = self._stored(source, window)
        of_bytes = gdal.GetDataTypeSize(self._dataset.GetRasterBand(source.band).DataType) == 8
        shape, of_classes = (self._dataset.RasterYSize, self._dataset.RasterXSize), source.column.kind == "categorical"
        FillFinder(partial(self._stored, source), shape, of_bytes, of_classes, source.fills).clear(values, window)
        return _scaled(values, self._dataset.GetRasterBand(source.band))

    def _stored(self, source: RasterSource, window: Window) -> Array:
        """Return the values before scale and offset, with NaN where the file or the user says that one is missing."""
        area = window.column, window.row, window.columns, window.rows
        band = self._dataset.GetRasterBand(source.band)
        raw = band.ReadAsArray(*area)
        values = raw.real.astype(np.result_type(raw.real.dtype, np.float32), copy=False)
        missing = ~(np.abs(values) < _HUGE)
        tagged = band.GetNoDataValue()
        if tagged is not None and abs(tagged) < _HUGE:
            missing |= values == values.dtype.type(tagged)
        if band.GetMaskFlags() not in (gdal.GMF_ALL_VALID, gdal.GMF_NODATA):
            missing |= band.GetMaskBand().ReadAsArray(*area) == 0
        for alpha in self._alphas:
            missing |= self._dataset.GetRasterBand(alpha).ReadAsArray(*area) == 0
        for ends in source.nodata:
            with np.errstate(over="ignore"):  # The ends are rounded as the values were, so that 0.1 meets 0.1.
                low, high = np.array(ends).astype(values.dtype)
            shown = _scaled(values, band)
            missing |= ~(shown < low) & ~(shown > high)
        values[missing] = np.nan
        return values

    def _make_room(self, window: Window) -> None:
        """Drop this file's blocks from GDAL's cache, whose limit is global and large, once reading has moved on."""
        band = self._dataset.GetRasterBand(1)
        width, height = band.GetBlockSize()
        needed = set(
            product(
                range(window.row // height, (window.row + window.rows - 1) // height + 1),
                range(window.column // width, (window.column + window.columns - 1) // width + 1),
            )
        )
        block_bytes = self._dataset.RasterCount * width * height * gdal.GetDataTypeSize(band.DataType) // 8
        self._cached |= needed
        if len(self._cached) > max(_CACHE_BYTES / block_bytes, 1.5 * len(needed)):
            self._cached = needed
            if self._dataset.GetDriver().ShortName == "VRT":  # Flushing one does not reach the files behind it.
                self._dataset = open_raster(self._path)
            else:
                self._dataset.FlushCache()


def _scaled(values: Array, band: gdal.Band) -> Array:
    scale, offset = band.GetScale() or 1.0, band.GetOffset() or 0.0
    if (scale, offset) == (1, 0):
        return values
    with np.errstate(over="ignore"):
        return (values.astype(float) * scale + offset).astype(values.dtype)
