"""A mark, kept in a raster's metadata, by which the samples behind it can be recognised but not read."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Array
from ...core.storage import stored
from .space.crs import lonlat_crs, reproject

KEY = "SAMPLE_FINGERPRINT"
_KEPT = 600
_DIGITS = 6  # Hexadecimal: so few that countless other places and values share each hash.
_SAME_SHARE = 0.25  # Repeat surveys of the same places can give some equal values by chance.


@stored("fingerprint")
@dataclass(frozen=True)
class Fingerprint:
    hashes: tuple[int, ...] = ()
    """The smallest hashes of the samples' places and values, in order."""

    @classmethod
    def of(cls, xy: Array, crs: str, values: Array) -> Fingerprint:
        """The same in any CRS: places count to about a metre."""
        places = np.round(np.nan_to_num(reproject(xy, crs, lonlat_crs(crs)) % 360 * 1e5 if crs else xy * 10))
        mixed = np.zeros(len(values), dtype=np.uint64)
        for part in (*places.astype(np.int64).T, values.astype(np.float32).view(np.int32)):
            mixed = (mixed ^ part.astype(np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
            mixed ^= mixed >> np.uint64(29)
        return cls(tuple(np.unique(mixed >> np.uint64(64 - 4 * _DIGITS))[:_KEPT].tolist()))

    @classmethod
    def union(cls, prints: Iterable[Fingerprint]) -> Fingerprint:
        return cls(tuple(sorted({value for each in prints for value in each.hashes})[:_KEPT]))

    @classmethod
    def parse(cls, text: str) -> Fingerprint:
        """Empty for text that is not a fingerprint."""
        try:
            return cls(tuple(int(text[i : i + _DIGITS], 16) for i in range(0, len(text), _DIGITS)))
        except ValueError:
            return cls()

    def __str__(self) -> str:
        return "".join(f"{value:0{_DIGITS}x}" for value in self.hashes)

    def saw(self, samples: Fingerprint) -> bool:
        """Whether a good share of those samples are among these."""
        horizon = self.hashes[-1] if len(self.hashes) >= _KEPT else np.inf
        comparable = {value for value in samples.hashes if value <= horizon}
        return len(comparable.intersection(self.hashes)) > _SAME_SHARE * len(comparable)
