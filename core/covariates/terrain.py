"""These functions derive slope, aspect and relief from heights. They leave out a margin, and NaN is nodata."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import ndimage


@dataclass(frozen=True)
class Gradient:
    """A gradient is the rise per metre towards the east and towards the north."""

    east: Array
    north: Array

    @classmethod
    def of(cls, heights: Array, steps: Array) -> Gradient:
        """Find the gradient by Horn's method, leaving out a margin of one cell.

        ``steps`` is (2, 2, ...). It holds the metres gone east and north in a step of one column and of one row.
        """
        by_column, by_row = _rise(heights), _rise(heights.T).T
        (column_east, column_north), (row_east, row_north) = steps
        area = column_east * row_north - column_north * row_east
        return cls(
            (by_column * row_north - by_row * column_north) / area, (by_row * column_east - by_column * row_east) / area
        )

    def slope(self) -> Array:
        """Return the slope in degrees."""
        return np.degrees(np.arctan(np.hypot(self.east, self.north)))

    def facing(self) -> tuple[Array, Array]:
        """Return northness and eastness, the cosine and sine of the aspect. Both are 0 on flat ground."""
        steepness = np.hypot(self.east, self.north)
        steepness[steepness == 0] = 1
        # Adding 0 turns -0 into 0, or flat ground would get an aspect of 180°.
        return -self.north / steepness + 0.0, -self.east / steepness + 0.0

    def aspect(self) -> Array:
        """Return the direction downhill in degrees clockwise from north, or 0 on flat ground."""
        northness, eastness = self.facing()
        # The second turn is for angles that round up to 360.
        return (np.degrees(np.arctan2(eastness, northness)) % 360).astype(np.float32) % 360


def _rise(heights: Array) -> Array:
    """Return the rise per column as Horn's weighted mean of six differences, or of those that nodata leaves."""
    differences = np.diff(heights.astype(float), axis=1)
    known = ~np.isnan(differences)
    total, weight = _horn_sum(np.where(known, differences, 0)), _horn_sum(known.astype(np.uint8))
    return np.divide(total, weight, out=np.full(total.shape, np.nan), where=(weight > 0) & ~np.isnan(inner(heights, 1)))


def _horn_sum(values: Array) -> Array:
    pairs = values[:, :-1] + values[:, 1:]
    return pairs[:-2] + 2 * pairs[1:-1] + pairs[2:]


def relief(heights: Array, margin: int) -> Array:
    """Return the range of the known heights up to ``margin`` cells away in rows and columns."""
    missing, side = np.isnan(heights), 2 * margin + 1
    highest = ndimage.maximum_filter(np.where(missing, -np.inf, heights), side)
    lowest = ndimage.minimum_filter(np.where(missing, np.inf, heights), side)
    return inner(np.where(missing, np.nan, highest - lowest), margin)


def inner(values: Array, margin: int) -> Array:
    rows, columns = values.shape
    return values[margin : rows - margin, margin : columns - margin]
