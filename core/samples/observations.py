"""Observations are what is kriged: one value for each place, with the drift that may explain it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.geometry import pilot_groups

_VARIANCES = ("scatter", "extra_variance", "lab_variance")
_BY_PLACE = ("positions", "values", "counts", "scatter", "drift", "extra_variance")


@dataclass(frozen=True)
class Observations:
    positions: Array
    """These (n, 2 or 3) positions all differ."""
    values: Array
    """Each is the mean of the samples at its place. The likelihood also takes several columns of them."""
    counts: Array
    """This many samples make up each mean."""
    scatter: Array
    """Each is the sum of the samples' squared differences from their mean."""
    drift: Array
    """These are the (n, d) features of the trend. A column of ones stands for an unknown mean."""
    extra_variance: Array
    """This is each value's known error variance, beyond the nugget."""
    lab_variance: float = np.inf
    """This is the part of the nugget in which replicates differ. It is never taken to be more than the whole."""
    known_pilot: Sequence[Array] = ()
    """Whoever has the pilot groups of these positions already can spare their search."""

    @classmethod
    def merge(
        cls, place: Array, positions: Array, values: Array, drift: Array, variances: Array | float = 0.0
    ) -> Observations:
        """Average the samples that have the same ``place`` number. ``variances`` are their own measurement errors."""
        counts, variances = np.bincount(place).astype(float), np.broadcast_to(variances, values.shape)
        plain = np.bincount(place, values) / counts
        scatter = np.bincount(place, (values - plain[place]) ** 2)
        scatter = np.maximum(scatter - (counts - 1) * np.bincount(place, variances) / counts, 0)
        weights = np.ones(len(values))
        if variances.any():
            weights = 1 / (variances + _pooled(scatter, counts) + 1e-9 * variances.max())
        weights /= np.bincount(place, weights)[place]
        member = np.empty(len(counts), dtype=np.intp)
        member[place] = np.arange(len(place))
        means, extra = np.bincount(place, weights * values), np.bincount(place, weights**2 * variances)
        return cls(positions[member], means, counts, scatter, drift[member].astype(float), extra)

    def with_lab_variance(self) -> Observations:
        """Let replicates measure the laboratory's error alone. Soil also varies within the smallest distance."""
        return replace(self, lab_variance=_pooled(self.scatter, self.counts)) if self.counts.max() > 1 else self

    def noise(self, nugget: float, factor: Array | float = 1.0) -> Array:
        """Give the variance of each value's own error. Averaging reduces only the laboratory's part of the nugget."""
        lab = min(self.lab_variance, nugget)
        return (nugget - lab + lab / self.counts) * factor + self.extra_variance

    @computed_once
    def pilot_groups(self) -> Sequence[Array]:
        return self.known_pilot or pilot_groups(self.positions)

    @computed_once
    def pilot(self) -> tuple[Observations, list[Array]]:
        """Give the few thousand observations that stand for them all, and their groups."""
        ends = np.cumsum([len(group) for group in self.pilot_groups])
        return self.take(np.concatenate(self.pilot_groups)), np.split(np.arange(ends[-1]), ends[:-1])

    def take(self, which: Array) -> Observations:
        return replace(self, known_pilot=(), **{name: getattr(self, name)[which] for name in _BY_PLACE})

    def divided(self, unit: float) -> Observations:
        """Express the values in this unit, and the variances in its square."""
        squares: dict[str, Any] = {name: getattr(self, name) / unit**2 for name in _VARIANCES}
        return replace(self, values=self.values / unit, **squares)

    def joined(self, others: Observations) -> Observations:
        arrays: dict[str, Any] = {name: np.r_[getattr(self, name), getattr(others, name)] for name in _BY_PLACE}
        return replace(self, known_pilot=(), **arrays)


def _pooled(scatter: Array, counts: Array) -> float:
    return float(scatter.sum() / max((counts - 1).sum(), 1))
