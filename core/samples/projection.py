"""A projection says where on Earth the samples' positions are."""

from __future__ import annotations

from dataclasses import dataclass

SCALE_TOLERANCE = 0.01
"""A CRS counts as true to scale if its lengths are within this share of those on the ground."""


@dataclass(frozen=True)
class Projection:
    """This is how coordinates in a CRS became positions in ground metres. The core only keeps it for ``geo``."""

    crs: str = ""
    """The CRS is given as WKT, and is empty where it is not known."""
    metres_per_unit: float = 1.0
    """Where the CRS is true to scale, positions are its coordinates times this."""
    origin: tuple[float, float] | None = None
    """Where it is not, positions are metres east, north and up from this longitude and latitude in degrees."""
