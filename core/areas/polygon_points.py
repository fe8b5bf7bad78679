"""Evenly spread points in a polygon of any shape, each standing for the same area."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Array

_SLABS = np.linspace(0, 1, 129)
_MOST_CORNERS = 2048


@dataclass(frozen=True)
class Shape:
    rings: Sequence[Array]
    """Closed, (n, 2) each: the shells and holes of all its parts. They do not cross."""

    @property
    def area(self) -> float:
        return float(self._profile[1][-1])

    def points(self, least: float) -> Array:
        """A Fibonacci lattice of at least so many points, which stays even however far it is stretched."""
        step, count = 1, 2
        while count < least:
            step, count = count, step + count
        order, (levels, below) = np.arange(count), self._profile
        y = np.interp((order + 0.5) * (self.area / count), below, levels)
        line, left, length = self._chords(y)
        # With all chords laid end to end, each point goes a share of the way along those of its own line.
        ends, widths = np.cumsum(length), np.bincount(line, length, count)
        along = np.cumsum(widths) - widths * (order * step % count + 0.5) / count
        chord = np.minimum(np.searchsorted(ends, along), len(ends) - 1)
        return np.column_stack([left[chord] + length[chord] - (ends[chord] - along), y[line[chord]]])

    @cached_property
    def _edges(self) -> Array:
        return np.concatenate([np.concatenate([ring[:-1], ring[1:]], axis=1) for ring in self.rings])

    @cached_property
    def _profile(self) -> tuple[Array, Array]:
        """Rising values of y, and the area below each."""
        corners = np.sort(self._edges[:, 1])
        even = corners[0] + _SLABS * (corners[-1] - corners[0])
        levels = np.unique(np.concatenate([even, corners[:: 1 + len(corners) // _MOST_CORNERS]]))
        heights = levels[1:] - levels[:-1]
        line, _, length = self._chords(levels[:-1] + heights / 2)
        return levels, np.concatenate([[0.0], np.cumsum(np.bincount(line, length, len(heights)) * heights)])

    def _chords(self, y: Array) -> tuple[Array, Array, Array]:
        """Of each stretch of these rising lines that lies inside: its line, its left end and its length."""
        first, last = np.searchsorted(y, np.sort(self._edges[:, 1::2], axis=1)).T
        counts = last - first
        line = np.arange(counts.sum()) + np.repeat(last - np.cumsum(counts), counts)
        x0, y0, x1, y1 = np.repeat(self._edges, counts, axis=0).T
        x = x0 + (y[line] - y0) / (y1 - y0) * (x1 - x0)
        order = np.lexsort((x, line))
        x = x[order]
        return line[order[::2]], x[::2], x[1::2] - x[::2]
