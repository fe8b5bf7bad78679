"""Encoded covariates move halfway to their ranks among the samples.

Ranks give a skewed covariate nodes where the samples are. The values keep a straight relation, such as a sensor's,
nearly straight, and tell an extreme place from one that is merely the highest.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once

_KNOTS = 17
"""More knots would follow the ranks more closely, and their noise too."""
_TABLE_LENGTH = 8193
"""A longer table would have finer steps, and would no longer fit the processor's cache."""


@dataclass(frozen=True)
class Ranking:
    """A value's rank is interpolated between a few knots."""

    middle: Array
    """This is the median of each input."""
    width: Array
    """This is each input's typical distance from its median."""
    knots: tuple[Array, ...]
    """Each input has a (2, knots) array of values and their ranks."""

    def apply(self, inputs: Array) -> Array:
        """Squeeze the values into -1 to 1 and look them up in a table, which is far quicker than a search."""
        squeezed = inputs.T - self.middle.astype(np.float32)[:, None]
        squeezed /= np.abs(squeezed) + self.width.astype(np.float32)[:, None]
        squeezed *= _TABLE_LENGTH // 2
        squeezed += _TABLE_LENGTH / 2
        return self._table.take(squeezed.astype(np.intp) + _TABLE_LENGTH * np.arange(len(self.knots))[:, None]).T

    def scaled(self, factors: Array) -> Ranking:
        """Multiply each input's ranks by its factor."""
        return replace(self, knots=tuple(knots * [[1], [factor]] for knots, factor in zip(self.knots, factors)))

    @computed_once
    def _table(self) -> Array:
        squeezed = np.linspace(-1, 1, _TABLE_LENGTH)
        values = self.middle[:, None] + self.width[:, None] * squeezed / np.maximum(1 - np.abs(squeezed), 1e-9)
        return np.array([np.interp(row, *knots) for row, knots in zip(values, self.knots)], dtype=np.float32)


def learn_ranking(inputs: Array) -> Ranking:
    """Average each standardised number with its rank, scaled to the same SD. Indicators stay as they are."""
    ordered = np.sort(inputs, axis=0).T.astype(float)
    middle = ordered[:, len(inputs) // 2].copy()
    width = np.maximum(np.quantile(np.abs(ordered - middle[:, None]), 0.7, axis=1), 0.05)
    knots = []
    for values, is_indicator in zip(ordered, are_indicators(inputs)):
        at = np.unique(values[np.linspace(0, len(values) - 1, _KNOTS).round().astype(int)])
        ranks = (np.searchsorted(values, at) + np.searchsorted(values, at, "right")) / (2 * len(values))
        knots.append(np.array([at, at if is_indicator else ((ranks - 0.5) * np.sqrt(12) + at) / 2]))
    return Ranking(middle, width, tuple(knots))


def are_indicators(inputs: Array) -> Array:
    return ((inputs == inputs.min(axis=0)) | (inputs == inputs.max(axis=0))).all(axis=0)
