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

_OF_OTHER_QUANTITIES = {"UNCERTAINTY", "THRESHOLD", "LEVEL", "SEED", "CONTENT"}
_MOST_BESIDE = 20
"""So many of a folder's rasters are opened in the search for an uncertainty. More would slow a folder of thousands."""


@dataclass(frozen=True)
class MapFacts:
    """A raster from elsewhere states none of these."""

    name: str
    unit: str
    method: str
    samples: int | None
    rmse: float | None
    r2: float | None
    accuracy: float | None
    """A map of classes was right at this share of the held-out samples."""
    date: str
    version: str
    items: Mapping[str, str]
    """These are all the metadata of the raster and of its band."""
    grid: tuple[float, ...]

    @property
    def scores(self) -> tuple[str, ...]:
        return tuple(self.items[key] for key in ("RMSE", "R2", "ACCURACY", "BRIER") if key in self.items)

    @property
    def origin(self) -> tuple[object, ...]:
        """This is the same for all the maps that one model gave on one grid."""
        return self.name, self.items.get(KEY), self.method, self.scores, self.date, self.grid

    @property
    def is_prediction(self) -> bool:
        return bool(self.method) and not _OF_OTHER_QUANTITIES & self.items.keys()

    @property
    def is_sd(self) -> bool:
        return _OF_OTHER_QUANTITIES & self.items.keys() == {"UNCERTAINTY"}

    @property
    def is_entropy(self) -> bool:
        return self.items.get("CONTENT") == "entropy"


def read_facts(path: str, band: int) -> MapFacts:
    dataset = open_raster(path)
    own = dataset.GetRasterBand(band)
    items = {**dataset.GetMetadata(), **own.GetMetadata()}
    samples, rmse, r2, accuracy = (_number(items.get(key, "")) for key in ("SAMPLES", "RMSE", "R2", "ACCURACY"))
    method, date, version = (items.get(key, "") for key in ("METHOD", "DATE", "PLUGIN_VERSION"))
    count = None if samples is None else round(samples)
    grid = (dataset.RasterXSize, dataset.RasterYSize, *dataset.GetGeoTransform())
    return MapFacts(
        own.GetDescription(), own.GetUnitType(), method, count, rmse, r2, accuracy, date, version, items, grid
    )


def _number(text: str) -> float | None:
    try:
        return value if math.isfinite(value := float(text)) else None
    except ValueError:
        return None


def uncertainty_band(prediction: MapFacts, path: str) -> int:
    """Return the band of a raster that the same model wrote as the uncertainty of this map, or else 0."""
    with looking():
        for band in range(1, min(gdal.Open(path).RasterCount, MOST_FIELDS) + 1):
            facts = read_facts(path, band)
            # Only their scores tell two models of the same samples apart.
            if (facts.is_sd or facts.is_entropy) and facts.scores and facts.origin == prediction.origin:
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
