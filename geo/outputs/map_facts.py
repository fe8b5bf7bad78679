"""This module reads back what a band of a result raster says about itself."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal

from ...core.common.limits import MOST_FIELDS
from ..fingerprint import KEY
from ..gdal_errors import looking, open_raster

_OF_OTHER_QUANTITIES = {"UNCERTAINTY", "THRESHOLD", "LEVEL", "SEED"}
_MOST_BESIDE = 20
"""So many of a folder's rasters are opened in the search for an SD. More would slow a folder of thousands."""


@dataclass(frozen=True)
class MapFacts:
    """A raster from elsewhere states none of these."""

    name: str
    unit: str
    method: str
    samples: int | None
    rmse: float | None
    r2: float | None
    date: str
    version: str
    items: Mapping[str, str]
    """These are all the metadata of the raster and of its band."""
    grid: tuple[float, ...]

    @property
    def origin(self) -> tuple[object, ...]:
        """This is the same for all the maps that one model gave on one grid."""
        return self.name, self.items.get(KEY), self.method, self.rmse, self.date, self.grid

    @property
    def is_prediction(self) -> bool:
        return bool(self.method) and not _OF_OTHER_QUANTITIES & self.items.keys()

    @property
    def is_sd(self) -> bool:
        return _OF_OTHER_QUANTITIES & self.items.keys() == {"UNCERTAINTY"}


def read_facts(path: str, band: int) -> MapFacts:
    dataset = open_raster(path)
    own = dataset.GetRasterBand(band)
    items = {**dataset.GetMetadata(), **own.GetMetadata()}
    samples, rmse, r2 = (_number(items.get(key, "")) for key in ("SAMPLES", "RMSE", "R2"))
    method, date, version = (items.get(key, "") for key in ("METHOD", "DATE", "PLUGIN_VERSION"))
    count = None if samples is None else round(samples)
    grid = (dataset.RasterXSize, dataset.RasterYSize, *dataset.GetGeoTransform())
    return MapFacts(own.GetDescription(), own.GetUnitType(), method, count, rmse, r2, date, version, items, grid)


def _number(text: str) -> float | None:
    try:
        return value if math.isfinite(value := float(text)) else None
    except ValueError:
        return None


def sd_band(prediction: MapFacts, path: str) -> int:
    """Return the band of a raster that the same model wrote as the SD of this prediction, or 0 if it has none."""
    with looking():
        for band in range(1, min(gdal.Open(path).RasterCount, MOST_FIELDS) + 1):
            facts = read_facts(path, band)
            # Only the RMSE tells two models of the same samples apart.
            if facts.is_sd and facts.rmse is not None and facts.origin == prediction.origin:
                return band
    return 0


def rasters_beside(path: str) -> list[str]:
    """List the GeoTIFFs of the same folder that were written at nearly the same moment, as those of one run are."""
    if not os.path.isfile(path):
        return []
    others = [
        each for each in Path(path).parent.iterdir() if each.suffix.lower() in (".tif", ".tiff") and each.is_file()
    ]
    others.sort(key=lambda each: abs(each.stat().st_mtime - os.path.getmtime(path)))
    return list(map(str, others[:_MOST_BESIDE]))
