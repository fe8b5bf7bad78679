"""This module divides a survey into the blocks of samples over which the likelihood is a product.

Blocks of one size form a batch, which is worked on as one array. That takes far fewer steps than a block at a time,
and leaves the interpreter free for other threads.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ..common.arrays import Array
from ..common.geometry import WHOLE_UP_TO, anchors, compact_groups, span
from ..samples.observations import Observations
from .anisotropy import Separations
from .models import to_isotropic

_ANCHORS = 16
"""Each cluster of a large survey is taken given so many of the scattered samples. More add little but time."""
_INDEPENDENT = 32
"""Without a spatial part the samples are independent, and blocks of this size are quickest."""


@dataclass(frozen=True)
class Batch:
    rows: slice
    """These rows hold its blocks, one after another."""
    size: int
    sign: int
    """A cluster is made conditional on its anchors by listing those again with -1, which divides them out."""

    def of(self, table: Array) -> Array:
        """Return a (blocks, size, ...) view of its rows in a table."""
        return table[self.rows].reshape((self.rows.stop - self.rows.start) // self.size, self.size, *table.shape[1:])


class Blocks:
    def __init__(self, data: Observations, is_spatial: bool) -> None:
        positions, groups = data.positions, list(data.pilot_groups)
        self._all_positions, self._is_spatial = positions, is_spatial
        pilot = np.concatenate(groups)
        self.span = span(positions[pilot])
        blocks = [(1, group) for group in groups]
        if not is_spatial:
            blocks = [(1, pilot[group]) for group in compact_groups(positions[pilot], _INDEPENDENT)]
        elif len(positions) > WHOLE_UP_TO:
            known = anchors(positions, groups, _ANCHORS)
            blocks = [(1, np.append(*each)) for each in zip(known, groups)] + [(-1, each) for each in known[1:]]

        def kind(block: tuple[int, Array]) -> tuple[int, int]:
            return -block[0], len(block[1])

        blocks.sort(key=kind)
        self.places = np.concatenate([members for _, members in blocks])
        """This is the place in each row. Anchors have several rows."""
        self.batches, start = list[Batch](), 0
        for (negated, size), alike in groupby(blocks, kind):
            self.batches.append(Batch(slice(start, start := start + size * len(list(alike))), size, -negated))
        own = np.empty(len(positions), dtype=np.intp)
        for batch in sorted(self.batches, key=lambda batch: (batch.sign, batch.size)):
            own[self.places[batch.rows]] = np.arange(batch.rows.start, batch.rows.stop)
        self.pilot_rows = own[pilot]
        """This is the row of each of the pilot's places in the largest block that has it."""
        self._separations: dict[tuple[bool, float, float], list[Separations]] = {}

    def serve(self, positions: Array, is_spatial: bool) -> bool:
        """Tell whether these blocks, with the distances that they have kept, are the ones for such a survey."""
        return is_spatial == self._is_spatial and np.array_equal(positions, self._all_positions)

    def separations(self, single: bool, angle: float, ratio: float) -> list[Separations]:
        """Give those within each batch, in units of the span. With a ratio of 1, the axes stay east and north."""
        if (single, angle, ratio) not in self._separations:
            positions = self._all_positions[self.places] / self.span
            positions = positions if ratio == 1 else to_isotropic(positions, angle, ratio)
            self._separations[single, angle, ratio] = [Separations(each.of(positions), single) for each in self.batches]
        return self._separations[single, angle, ratio]
