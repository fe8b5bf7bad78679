"""Closing scales the predictions of a composition's parts by one factor, so that their means add up to its total."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..common.arrays import Array
from .prediction import Prediction

_LEAST_SHARE = 1e-12
"""Each part has at least this share, so that parts which are all 0 still add up."""


class ClosedPrediction(Prediction):
    """The whole distribution is scaled, so a part that is likely to be 0 stays so. ``parts`` are not scaled."""

    def __init__(self, alone: Prediction, factor: Array, total: float) -> None:
        super().__init__(alone.parts, alone.weights, (0.0, total))
        self.alone, self.factor = alone, factor

    def mean(self) -> Array:
        return np.minimum(self.factor * _amount(self.alone, self.limits[1]), self.limits[1])

    def sd(self) -> Array:
        return self.factor * self.alone.sd()

    def quantile(self, probability: float) -> Array:
        return np.clip(self.factor * self.alone.quantile(probability), *self.limits)

    def at_scores(self, scores: Array) -> Array:
        values = self.alone.at_scores(scores)
        values *= self.factor[:, None]
        return np.clip(values, *self.limits, out=values)

    def probability_below(self, threshold: Array | float) -> Array:
        within = self.alone.probability_below(threshold / self.factor)
        return np.where(threshold < 0, 0.0, np.where(threshold >= self.limits[1], 1.0, within))


def close(parts: Sequence[Prediction], total: float) -> list[Prediction]:
    factor = total / np.sum([_amount(each, total) for each in parts], axis=0)
    return [ClosedPrediction(each, factor, total) for each in parts]


def _amount(prediction: Prediction, total: float) -> Array:
    return np.maximum(prediction.mean(), _LEAST_SHARE * total)
