"""This module places points evenly in a polygon of any shape, each standing for the same area."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once

_SLABS = np.linspace(0, 1, 129)
_MOST_CORNERS = 2048
"""The shape is cut into slabs, evenly and at so many corners. More cuts give a more exact area, more slowly."""


@dataclass(frozen=True)
class Shape:
    rings: Sequence[Array]
    """These closed (n, 2) rings are the shells and holes of all its parts. They do not cross."""

    @property
    def area(self) -> float:
        return float(self._profile[1][-1])

    def points(self, least: float) -> Array:
        """Return a Fibonacci lattice of at least so many points, which stays even however far it is stretched."""
        step, count = 1, 2
        while count < least:
            step, count = count, step + count
        order, (cuts, below) = np.arange(count), self._profile
        y = np.interp((order + 0.5) * (self.area / count), below, cuts)
        line, left, length = self._chords(y)
        # With all chords laid end to end, each point goes a share of the way along those of its own line.
        ends, widths = np.cumsum(length), np.bincount(line, length, count)
        along = np.cumsum(widths) - widths * (order * step % count + 0.5) / count
        chord = np.minimum(np.searchsorted(ends, along), len(ends) - 1)
        return np.column_stack([left[chord] + length[chord] - (ends[chord] - along), y[line[chord]]])

    @computed_once
    def _edges(self) -> Array:
        return np.concatenate([np.concatenate([ring[:-1], ring[1:]], axis=1) for ring in self.rings])

    @computed_once
    def _profile(self) -> tuple[Array, Array]:
        """These are rising values of y, and the area below each."""
        corners = np.sort(self._edges[:, 1])
        even = corners[0] + _SLABS * (corners[-1] - corners[0])
        cuts = np.unique(np.concatenate([even, corners[:: 1 + len(corners) // _MOST_CORNERS]]))
        heights = cuts[1:] - cuts[:-1]
        line, _, length = self._chords(cuts[:-1] + heights / 2)
        return cuts, np.concatenate([[0.0], np.cumsum(np.bincount(line, length, len(heights)) * heights)])

    def _chords(self, y: Array) -> tuple[Array, Array, Array]:
        """Return the line, left end and length of each stretch of these rising lines that lies inside."""
        first, last = np.searchsorted(y, np.sort(self._edges[:, 1::2], axis=1)).T
        counts = last - first
        line = np.arange(counts.sum()) + np.repeat(last - np.cumsum(counts), counts)
        x0, y0, x1, y1 = np.repeat(self._edges, counts, axis=0).T
        x = x0 + (y[line] - y0) / (y1 - y0) * (x1 - x0)
        order = np.lexsort((x, line))
        x = x[order]
        return line[order[::2]], x[::2], x[1::2] - x[::2]
