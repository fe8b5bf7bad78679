"""Observations are what is kriged: one value for each place, with the drift that may explain it."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from ..common.arrays import Array
from ..common.geometry import pilot_groups


@dataclass(frozen=True)
class Observations:
    positions: Array
    """These (n, 2 or 3) positions all differ."""
    values: Array
    """Each is the mean of the samples at its place."""
    counts: Array
    """This many samples make up each mean, whose nugget is that many times smaller."""
    scatter: Array
    """Each is the sum of the samples' squared differences from their mean."""
    drift: Array
    """These are the (n, d) features of the trend. A column of ones stands for an unknown mean."""

    @classmethod
    def merge(cls, place: Array, positions: Array, values: Array, drift: Array) -> Observations:
        """Average the samples that have the same ``place`` number, which are replicates."""
        counts = np.bincount(place).astype(float)
        means = np.bincount(place, values) / counts
        member = np.empty(len(counts), dtype=np.intp)
        member[place] = np.arange(len(place))
        scatter = np.bincount(place, (values - means[place]) ** 2)
        return cls(positions[member], means, counts, scatter, drift[member].astype(float))

    @cached_property
    def pilot(self) -> tuple[Observations, list[Array]]:
        """Give the few thousand observations that stand for them all, and their groups."""
        groups = pilot_groups(self.positions)
        ends = np.cumsum([len(group) for group in groups])
        return self.take(np.concatenate(groups)), np.split(np.arange(ends[-1]), ends[:-1])

    def take(self, which: Array) -> Observations:
        return Observations(*(getattr(self, each.name)[which] for each in fields(self)))
