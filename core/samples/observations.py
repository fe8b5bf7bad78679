"""What is kriged: one value for each place, with the drift that may explain it."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from ..common.arrays import Array
from ..common.geometry import pilot_groups
from ..common.storage import stored


@stored("observations")
@dataclass(frozen=True)
class Observations:
    positions: Array
    """(n, 2 or 3), all different."""
    values: Array
    """(n,) the mean of the samples at each place."""
    counts: Array
    """(n,) how many samples that is. The nugget of their mean is that much smaller."""
    scatter: Array
    """(n,) the sum of their squared differences from that mean."""
    drift: Array
    """(n, d) the features of the trend. A column of ones stands for an unknown mean."""

    @classmethod
    def merge(cls, place: Array, positions: Array, values: Array, drift: Array) -> Observations:
        """From samples, of which those with the same ``place`` number are replicates."""
        counts = np.bincount(place).astype(float)
        means = np.bincount(place, values) / counts
        member = np.empty(len(counts), dtype=np.intp)
        member[place] = np.arange(len(place))
        scatter = np.bincount(place, (values - means[place]) ** 2)
        return cls(positions[member], means, counts, scatter, drift[member].astype(float))

    @cached_property
    def pilot(self) -> tuple[Observations, list[Array]]:
        """The few thousand that stand for them all, and their groups."""
        groups = pilot_groups(self.positions)
        ends = np.cumsum([len(group) for group in groups])
        return self.take(np.concatenate(groups)), np.split(np.arange(ends[-1]), ends[:-1])

    def take(self, which: Array) -> Observations:
        return Observations(*(getattr(self, each.name)[which] for each in fields(self)))
