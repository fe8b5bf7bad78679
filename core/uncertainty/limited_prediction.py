"""Where samples pile up at a limit, such as exact zeros, so does a share of each prediction."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.optional import special
from .prediction import NORMAL_SCORES, Prediction

_WEIGHTS = np.exp(-(NORMAL_SCORES**2) / 2) / np.exp(-(NORMAL_SCORES**2) / 2).sum()


@dataclass(frozen=True)
class LimitedPrediction(Prediction):
    """The mean and SD are those of the distribution after it is cut at the limits. The parts are of a new sample."""

    of_surface: bool = False
    """The smooth surface has the same distribution, drawn towards its mean by the share of the noise."""

    def mean(self) -> Array:
        return (self._without_doubt or self)._moments[0]

    def sd(self) -> Array:
        return self._moments[1] * self._share

    def quantile(self, probability: float) -> Array:
        quantile = super().quantile(probability)
        return quantile + (1 - self._share) * (self.mean() - quantile) if self.of_surface else quantile

    def at_scores(self, scores: Array) -> Array:
        values = super().at_scores(scores)
        if self.of_surface:
            values += (1 - np.asarray(self._share))[:, None] * (self.mean()[:, None] - values)
        return values

    def probability_below(self, threshold: Array | float) -> Array:
        widening = 1 / np.maximum(self._share, 1e-9) - 1
        return super().probability_below(threshold + widening * (threshold - self.mean()))

    @computed_once
    def _share(self) -> Array | float:
        if not self.of_surface:
            return 1.0
        return self._average(lambda part: part.widened(part.surface_scale) / np.maximum(part.width, 1e-300))

    @computed_once
    def _without_doubt(self) -> LimitedPrediction | None:
        if all(part.doubt is None for part in self.parts):
            return None
        return replace(self, parts=[replace(part, doubt=None) for part in self.parts])

    @computed_once
    def _moments(self) -> tuple[Array, Array]:
        median = super().quantile(0.5)
        first, second = np.zeros((2, len(median)))
        for probability, weight in zip(special.ndtr(NORMAL_SCORES), _WEIGHTS):
            gap = super().quantile(probability) - median
            first += weight * gap
            second += weight * gap * gap
        return np.clip(median + first, *self.limits), np.sqrt(np.maximum(second - first**2, 0))
