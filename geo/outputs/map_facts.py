"""This module reads back what a band of a result raster says about itself."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass

from ..gdal_errors import open_raster

_OF_OTHER_QUANTITIES = {"UNCERTAINTY", "THRESHOLD", "LEVEL", "SEED"}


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
    return MapFacts(own.GetDescription(), own.GetUnitType(), method, count, rmse, r2, date, version, items)


def _number(text: str) -> float | None:
    try:
        return value if math.isfinite(value := float(text)) else None
    except ValueError:
        return None
