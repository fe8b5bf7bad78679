"""Encoded covariates as their ranks among the samples, so that a skewed one gets nodes where the samples are."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.storage import stored

_KNOTS = 17
_HALF = 4096


@stored("ranking")
@dataclass(frozen=True)
class Ranking:
    """Values are squeezed into -1 to 1 and looked up in a table, which is far quicker than a search."""

    middle: Array
    width: Array
    table: Array
    """(k, 2 · half + 1)"""

    def apply(self, inputs: Array) -> Array:
        count, length = self.table.shape
        squeezed = inputs.T - self.middle[:, None]
        squeezed /= np.abs(squeezed) + self.width[:, None]
        squeezed *= length // 2
        squeezed += length / 2
        return self.table.take(squeezed.astype(np.intp) + length * np.arange(count)[:, None]).T


def learn_ranking(inputs: Array) -> Ranking:
    """Ranks have about the spread of a standardised number. Indicators stay as they are."""
    ordered, squeezed = np.sort(inputs, axis=0).T.astype(float), np.linspace(-1, 1, 2 * _HALF + 1)
    middle = ordered[:, len(inputs) // 2]
    width = np.maximum(np.quantile(np.abs(ordered - middle[:, None]), 0.7, axis=1), 0.05)
    table = np.empty((len(ordered), len(squeezed)))
    for i, (values, is_indicator) in enumerate(zip(ordered, are_indicators(inputs))):
        knots = np.unique(values[np.linspace(0, len(values) - 1, _KNOTS).round().astype(int)])
        ranks = (np.searchsorted(values, knots) + np.searchsorted(values, knots, "right")) / (2 * len(values))
        at = middle[i] + width[i] * squeezed / np.maximum(1 - np.abs(squeezed), 1e-9)
        table[i] = np.interp(at, knots, knots if is_indicator else (ranks - 0.5) * np.sqrt(12))
    return Ranking(*(each.astype(np.float32) for each in (middle, width, table)))


def are_indicators(inputs: Array) -> Array:
    return ((inputs == inputs.min(axis=0)) | (inputs == inputs.max(axis=0))).all(axis=0)
