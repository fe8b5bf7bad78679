"""Carbon stocks of soil layers."""

from __future__ import annotations

from ..arrays import Array

_MATTER_PER_CARBON = 1.724
UNITS = {
    "carbon-gkg": (1000.0, 1.0),
    "carbon-percent": (100.0, 1.0),
    "matter-gkg": (1000.0, 1 / _MATTER_PER_CARBON),
    "matter-percent": (100.0, 1 / _MATTER_PER_CARBON),
}
"""The value that stands for the soil's whole mass, and the share of carbon in what was measured."""
BULK_DENSITIES = (0.02, 2.7)
"""In g/cm³, from moss peat to solid rock."""


def carbon_gkg(values: Array, unit: str) -> Array:
    whole, share = UNITS[unit]
    return values * (1000 / whole * share)


def stocks(carbon: Array, density: Array, thickness: Array, coarse: Array) -> Array:
    """t C/ha, from g/kg, the fine earth's g/cm³, cm, and the share of the volume that is stones."""
    return carbon * density * thickness * (1 - coarse) / 10
