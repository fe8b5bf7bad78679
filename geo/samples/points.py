"""This module holds points and their attributes as plain values, which no longer need QGIS."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_SAMPLES
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..tables.as_written import companions, own_texts
from ..tables.numbers import Column, few_ids


@dataclass(frozen=True)
class Points:
    name: str
    """This is the layer's name, for messages."""
    crs: str
    """This is WKT, or empty where the layer has no CRS."""
    xy: Array
    """These are the (n, 2) eastings and northings, or longitudes and latitudes. `with_positions` drops any NaN."""
    ids: Array
    """These are the (n,) feature ids."""
    columns: dict[str, list[Any]] = field(default_factory=dict)
    """Each column has its values as they are stored, with None for NULL."""
    unplaced: int = 0
    """This many more features of the layer were left out because they have no position."""

    def __len__(self) -> int:
        return len(self.ids)

    def column(self, name: str) -> Column:
        """Give a column to read numbers from, with its values as written if those were read too."""
        written = own_texts(self.columns[name], [self.columns[each] for each in companions(name, self.columns)])
        return Column(name, self.columns[name], self.ids, as_written=written)

    def texts(self, name: str) -> list[str]:
        """Give a column's values as text without outer spaces. NULL is empty."""
        return ["" if value is None else str(value).strip() for value in self.columns[name]]

    def take(self, which: Array) -> Points:
        """Return the points at these indices, or where this mask is true."""
        every = np.arange(len(self))
        rows = every[which]
        if np.array_equal(rows, every):
            return self
        columns = {name: [raw[row] for row in rows.tolist()] for name, raw in self.columns.items()}
        return replace(self, xy=self.xy[rows], ids=self.ids[rows], columns=columns)

    def with_positions(self, progress: Progress) -> Points:
        """Leave out the features that were read without a position, and sort the others by id."""
        name, xy, ids = self.name, self.xy, self.ids
        placed = np.isfinite(xy).all(axis=1)
        if not placed.any():
            cause = tr("Layer “{layer}” has no points.").format(layer=name)
            remedy = tr(
                "Check its filter and “Selected features only”. If it comes from a text file, check the X and Y "
                "columns and whether their decimal separator is a comma."
            )
            raise InputError(cause, remedy)
        if not placed.all():
            note = tr("Layer “{layer}”, features with no position, left out: {count} (features {ids}).")
            progress.say(note.format(layer=name, count=(~placed).sum(), ids=few_ids(ids[~placed])))
        order = np.argsort(ids, kind="stable")  # A selection comes in no fixed order.
        return replace(self, unplaced=int((~placed).sum())).take(order[placed[order]])


def with_companions(columns: Sequence[str], names: Sequence[str]) -> list[str]:
    """Add those of a layer's ``names`` that hold these columns' values as written."""
    return list(dict.fromkeys([*columns, *(each for column in columns for each in companions(column, names))]))


def check_count(count: int, layer: str) -> None:
    if count > MOST_SAMPLES:
        cause = tr("Layer “{layer}” has more than the limit of {limit:,} points.")
        raise InputError(cause.format(layer=layer, limit=MOST_SAMPLES), tr("Thin them, or work on a part at a time."))
