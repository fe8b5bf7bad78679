"""A fingerprint is a mark in a raster's metadata by which the whole set of samples behind it can be recognised.

Rasters are handed to clients, so the mark holds nothing about any single sample: a hash of one place and value could
be reversed by trying every place in the map. The price is that a part of a set is not recognised.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..core.common.arrays import Array
from .space.crs import lonlat_crs, reproject

KEY = "SURVEY_DIGEST"
_DIGITS = 16
_CENTRE_DEGREES = 1e-4
"""The centre is rounded to this. A finer step would tell more surveys apart, and survive fewer changes of CRS."""


@dataclass(frozen=True)
class Fingerprint:
    hashes: tuple[str, ...] = ()
    """There is one hash for each whole set of samples."""

    @classmethod
    def of(cls, xy: Array, crs: str, values: Array) -> Fingerprint:
        """Hash the sorted values with the centre of their places, which is the same in any order and any CRS.

        The centre is weighted by the values' ranks, so that it moves when the same values change places.
        """
        if not len(values):
            return cls()
        places = np.nan_to_num(reproject(xy, crs, lonlat_crs(crs)) % 360 / _CENTRE_DEGREES if crs else xy)
        single = values.astype("<f4") + np.float32(0)
        centre = np.average(places, axis=0, weights=np.unique(single, return_inverse=True)[1] + 1.0)
        # Centres of places on a regular grid often end in a half, which rounding errors would move either way.
        content = np.sort(single).tobytes() + np.floor(centre + 1 / np.pi).astype("<i8").tobytes()
        return cls((hashlib.sha256(content).hexdigest()[:_DIGITS],))

    @classmethod
    def union(cls, prints: Iterable[Fingerprint]) -> Fingerprint:
        return cls(tuple(sorted({value for each in prints for value in each.hashes})))

    @classmethod
    def parse(cls, text: str) -> Fingerprint:
        return cls(tuple(text.split()))

    def __str__(self) -> str:
        return " ".join(self.hashes)

    def saw(self, samples: Fingerprint) -> bool:
        """Tell whether the two have a whole set of samples in common."""
        return not set(self.hashes).isdisjoint(samples.hashes)
