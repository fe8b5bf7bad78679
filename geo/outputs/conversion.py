"""This module copies a finished GeoTIFF to another format, and checks that all of it arrived."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal

from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..gdal_errors import goes_on, return_codes, writing_until_cancelled
from .files import check_room, saving
from .sidecars import footprint

_CELLS_AT_ONCE = 1 << 22


def convert(geotiff: str, path: str, driver: str, progress: Progress) -> None:
    """Copy the raster. No file stays open, even in a traceback, because Windows could then not remove it."""
    with writing_until_cancelled(path, progress), return_codes(gdal):
        made = bool(gdal.Translate(path, geotiff, format=driver, callback=goes_on(progress)))
        with saving(path):
            check_room(footprint(Path(path)))
        if not (made and _same_cells(geotiff, path, progress)):
            raise RuntimeError(tr("the file was cut short"))


def _same_cells(geotiff: str, path: str, progress: Progress) -> bool:
    source, copy = gdal.Open(geotiff), gdal.Open(path)
    if copy is None or copy.RasterCount < source.RasterCount:
        return False
    columns, rows = source.RasterXSize, source.RasterYSize
    step = max(1, _CELLS_AT_ONCE // columns)
    for number in range(1, source.RasterCount + 1):
        bands = source.GetRasterBand(number), copy.GetRasterBand(number)
        for row in range(0, rows, step):
            wanted, found = (band.ReadAsArray(0, row, columns, min(step, rows - row)) for band in bands)
            valid = wanted != bands[0].GetNoDataValue()
            if progress.cancelled() or found is None or not np.allclose(found[valid], wanted[valid]):
                return False
    return True
