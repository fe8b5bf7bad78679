"""This module holds points and their attributes as plain values, which no longer need QGIS."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...core.common.arrays import Array


@dataclass(frozen=True)
class Points:
    name: str
    """This is the layer's name, for messages."""
    crs: str
    """This is wKT, or empty where the layer has no CRS."""
    xy: Array
    """These are the (n, 2) eastings and northings, or longitudes and latitudes, all finite."""
    ids: Array
    """These are the (n,) feature ids."""
    columns: dict[str, list[Any]] = field(default_factory=dict)
    """Each column has its values as they are stored, with None for NULL."""
    unplaced: int = 0
    """This many more features of the layer were left out because they have no position."""

    def __len__(self) -> int:
        return len(self.ids)

    def take(self, which: Array) -> Points:
        """Return the points at these indices, or where this mask is true."""
        every = np.arange(len(self))
        rows = every[which]
        if np.array_equal(rows, every):
            return self
        columns = {name: [raw[row] for row in rows.tolist()] for name, raw in self.columns.items()}
        return replace(self, xy=self.xy[rows], ids=self.ids[rows], columns=columns)
