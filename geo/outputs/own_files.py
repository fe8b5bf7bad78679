"""This module gives each soil property of a raster a Cloud Optimized GeoTIFF of its own."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from osgeo import gdal

from ...core.common.progress import Progress
from ..gdal_errors import goes_on, return_codes, writing_until_cancelled
from .files import check_room, saving
from .map_facts import read_facts

_NOT_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*.]')
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
"""Windows keeps these names for itself, whatever their ending."""
_LONGEST = 50
_STATED = ("METHOD", "SAMPLES", "UNITS", "RMSE", "R2", "ACCURACY", "BRIER")


def file_stems(properties: Sequence[str]) -> list[str]:
    """Turn names into those of files that every system takes, and that differ by more than their case."""
    stems: list[str] = []
    for name in properties:
        stem = _NOT_IN_NAMES.sub("_", name)[:_LONGEST].strip()
        while not stem or _DEVICES.fullmatch(stem) or stem.lower() in map(str.lower, stems):
            stem += "_"
        stems.append(stem)
    return stems


def copy_bands(raster: str, bands: Sequence[int], path: str, progress: Progress) -> None:
    """Copy one property's bands, counted from 0. What its first band states becomes metadata of the whole file."""
    options = ["COMPRESS=DEFLATE", "LEVEL=1", "PREDICTOR=YES", "RESAMPLING=NEAREST", "BIGTIFF=IF_SAFER"]
    with writing_until_cancelled(path, progress), return_codes(gdal):
        own = read_facts(raster, bands[0] + 1).items
        gdal.Translate(
            path,
            raster,
            format="COG",
            bandList=[band + 1 for band in bands],
            metadataOptions=[f"{key}={own[key]}" for key in _STATED if key in own],
            creationOptions=[*options, f"NUM_THREADS={progress.threads}"],
            callback=goes_on(progress),
        )
        with saving(path):
            check_room([Path(path)])
