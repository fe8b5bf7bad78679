"""Points and their attributes as plain values, which no longer need QGIS."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...core.common.arrays import Array


@dataclass(frozen=True)
class Points:
    name: str
    """The layer's name, for messages."""
    crs: str
    """WKT, or empty where the layer has no CRS."""
    xy: Array
    """(n, 2) east and north, or longitude and latitude, all finite."""
    ids: Array
    """(n,) feature ids."""
    columns: dict[str, list[Any]] = field(default_factory=dict)
    """Each field's values as they are stored, with None for NULL."""
    unplaced: int = 0
    """How many more features the layer has that were left out for want of a position."""

    def __len__(self) -> int:
        return len(self.ids)

    def take(self, which: Array) -> Points:
        """The points at these indices, or where this mask is true."""
        every = np.arange(len(self))
        rows = every[which]
        if np.array_equal(rows, every):
            return self
        columns = {name: [raw[row] for row in rows.tolist()] for name, raw in self.columns.items()}
        return replace(self, xy=self.xy[rows], ids=self.ids[rows], columns=columns)
