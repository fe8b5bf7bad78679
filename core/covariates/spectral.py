"""These functions compute vegetation indices from reflectances, with NaN for nodata."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.translation import tr

# Atmospheric correction leaves some dark cells below 0, and snow and cloud above 1.
_LOWEST, _HIGHEST = -0.25, 1.7
_DARKEST_SCENE = 0.002  # A band that stays below this was probably scaled twice. More would refuse dark water.


def ndvi(red: Array, nir: Array) -> Array:
    """Return (NIR − red) / (NIR + red). Negative reflectance counts as 0."""
    red, nir = np.maximum(red, 0), np.maximum(nir, 0)
    return _ratio(nir - red, nir + red)


def evi(blue: Array, red: Array, nir: Array) -> Array:
    """Return 2.5 (NIR − red) / (NIR + 6 red − 7.5 blue + 1), clipped to ±1 since cloud can bring the divisor to 0."""
    blue, red, nir = np.maximum(blue, 0), np.maximum(red, 0), np.maximum(nir, 0)
    index = _ratio(2.5 * (nir - red), nir + 6 * red - 7.5 * blue + 1)
    return np.where(nir + red > 0, index.clip(-1, 1), np.nan)


def check_reflectance(values: Array, name: str) -> None:
    """Refuse a band whose scaled, finite ``values`` are not reflectance from 0 to 1, which EVI's constants need."""
    low, high = np.quantile(values, [0.02, 0.98])
    if low < _LOWEST or not _DARKEST_SCENE < max(high, -low) <= _HIGHEST:
        cause = tr("EVI needs reflectance from 0 to 1, but most values of {name} lie from {low:.4g} to {high:.4g}.")
        remedy = tr(
            "Give the SCALE and OFFSET of the product, such as 0.0000275 and -0.2 for Landsat Collection 2 Level-2, "
            "or 0.0001 and 0 for MODIS. A scale stored in the file is already applied. "
            "For NDVI alone, leave BLUE empty."
        )
        raise InputError(cause.format(name=name, low=low, high=high), remedy)


def _ratio(numerator: Array, divisor: Array) -> Array:
    return np.divide(numerator, divisor, out=np.full_like(divisor, np.nan), where=divisor > 0)
