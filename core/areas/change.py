"""This module tests whether two maps differ by more than their errors explain."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.optional import special

LOSS, UNCLEAR, GAIN = -1, 0, 1


def difference_sd(first: Array, second: Array, correlation: float) -> Array:
    """Give the SD of the difference between two errors that have these SDs and this correlation."""
    first, second = first.astype(float), second.astype(float)
    # In this form rounding cannot make the variance negative.
    return np.sqrt((first - second) ** 2 + 2 * (1 - correlation) * first * second)


@dataclass(frozen=True)
class Difference:
    """The difference is after minus before, with a normal error. Results are NaN where the mean or the SD is."""

    mean: Array
    sd: Array
    level: float
    """This is the level, in percent, of the interval that must exclude 0."""

    def probability(self, direction: int) -> Array:
        """Return the probability of a LOSS or a GAIN."""
        return special.ndtr(direction * self.mean / np.maximum(self.sd, 1e-100))

    @computed_once
    def detectable(self) -> Array:
        """A difference beyond this size is significant."""
        return np.where(np.isnan(self.mean), np.nan, NormalDist().inv_cdf(0.5 + self.level / 200) * self.sd)

    @computed_once
    def classes(self) -> Array:
        codes = np.where(np.abs(self.mean) > self.detectable, np.sign(self.mean), UNCLEAR)
        return np.where(np.isnan(self.detectable), np.nan, codes)

    def tally(self, areas: Array) -> Array:
        """Sum the area, and area times difference, of the losses, unclear cells, gains and untested cells: (2, 4)."""
        known = ~np.isnan(self.mean)
        slots = np.nan_to_num(self.classes[known] - LOSS, nan=3).astype(int)
        return np.array([np.bincount(slots, each[known], 4) for each in (areas, areas * self.mean)])
