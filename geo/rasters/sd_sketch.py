"""A sketch is a coarse record, in a band's metadata, from which the SD of the smooth surface is worked out.

Rasters are handed to clients, so it holds nothing about a single sample: only one rounded average for each of a few
large blocks. The detail within a block comes from the band's own values.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import ndimage
from ..gdal_errors import open_raster
from .sources import RasterSource, layout_of

KEY = "SURFACE_SD_SKETCH"
BLOCKS = 8
"""A map has so many blocks along each side. More would follow the SD better, and begin to show where samples lie."""
_STEP = 1.04
"""Factors are rounded to powers of this, counted down from the largest, so that each fits in a byte."""


@dataclass(frozen=True)
class Sketch:
    """The SD of the surface is a factor, which is interpolated between blocks, times (value + shift) ** power."""

    bounds: tuple[float, ...]
    """These are the map's left, bottom, right and top, in its own CRS."""
    shift: float
    power: float
    factors: Array

    def __str__(self) -> str:
        largest = float(f"{self.factors.max():.3g}") or 1e-30
        steps = np.log(np.maximum(self.factors / largest, _STEP**-255)) / -np.log(_STEP)
        numbers = [*(f"{edge:.10g}" for edge in self.bounds), f"{self.shift:.2g}", f"{self.power:g}", str(largest)]
        return " ".join([*numbers, np.maximum(steps.round(), 0).astype(np.uint8).tobytes().hex()])

    def sd(self, xy: Array, values: Array) -> Array:
        """Give the SD at (n, 2) points in the map's CRS, where the band has these n values."""
        places = np.nan_to_num(self._shares(xy)) * BLOCKS - 0.5
        factors = ndimage.map_coordinates(self.factors, places, order=1, mode="nearest")
        return factors * basis(values, self.shift, self.power)

    def covers(self, corners: Array) -> bool:
        return bool((np.abs(self._shares(corners) - 0.5) <= 0.5 + 1 / BLOCKS).all())

    def _shares(self, xy: Array) -> Array:
        left, bottom, right, top = self.bounds
        return np.array([(top - xy[:, 1]) / (top - bottom), (xy[:, 0] - left) / (right - left)])


def basis(values: Array, shift: float, power: float) -> Array:
    return np.maximum(values.astype(float) + shift, 0) ** power


def read_sketch(band: RasterSource) -> Sketch | None:
    """Return None if the band has no sketch that fits it. A clipped map keeps it, and a reprojected one does not."""
    dataset = open_raster(band.path)
    words = (dataset.GetRasterBand(band.band).GetMetadataItem(KEY) or "").split()
    try:
        left, bottom, right, top, shift, power, largest = numbers = [float(word) for word in words[:-1]]
        steps = np.frombuffer(bytes.fromhex(words[-1]), np.uint8).reshape(BLOCKS, BLOCKS)
    except ValueError:
        return None
    sketch = Sketch((left, bottom, right, top), shift, power, largest / _STEP ** steps.astype(float))
    sound = np.isfinite(numbers).all() and left < right and bottom < top and largest > 0 and 0 <= power <= 1
    return sketch if sound and sketch.covers(layout_of(band).corners()) else None
