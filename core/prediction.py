"""Predictions in a field's own units, with their uncertainty."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arrays import Array
from .errorlaw import ErrorLaw
from .transforms import Transform


@dataclass(frozen=True)
class Prediction:
    """The distribution at each of m places: ``transform.back(centre + spread · E)``, with E from the law."""

    centre: Array
    spread: Array
    transform: Transform
    law: ErrorLaw
    limits: tuple[float, float] = (-np.inf, np.inf)

    def mean(self) -> Array:
        return np.clip(self.transform.mean(self.centre, self.spread, self.law), *self.limits)

    def sd(self) -> Array:
        return self.transform.sd(self.centre, self.spread, self.law)

    def quantile(self, probability: float) -> Array:
        return np.clip(self.transform.back(self.centre + self.spread * self.law.quantile(probability)), *self.limits)

    def probability_below(self, threshold: float) -> Array:
        """Of a value at or below the threshold."""
        if not self.limits[0] <= threshold < self.limits[1]:
            return np.full(len(self.centre), float(threshold >= self.limits[1]))
        gap = self.transform.forward(np.array(threshold)) - self.centre
        return self.law.probability_below(gap / np.maximum(self.spread, np.finfo(float).eps * np.abs(gap) + 1e-300))

    def interval(self, level: float) -> tuple[Array, Array]:
        """The central interval that holds ``level`` percent."""
        return self.quantile(0.5 - level / 200), self.quantile(0.5 + level / 200)
