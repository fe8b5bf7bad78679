"""The distribution of standardised prediction errors, from which SDs and intervals take their size and shape."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..common.arrays import Array
from ..common.optional import special
from ..common.storage import stored

_MOST_POINTS = 1000
_LARGEST_ERROR_SCALE = 12.0


@stored("error-law")
@dataclass(frozen=True)
class ErrorDistribution:
    """An even mixture of normal curves of SD ``width``, centred on ``points``. Its mean is 0."""

    points: Array
    width: float

    @classmethod
    def normal(cls) -> ErrorDistribution:
        return cls(np.zeros(1), 1.0)

    @classmethod
    def learn(cls, errors: Array) -> ErrorDistribution:
        """Smooth held-out errors, each divided by its predicted SD, keeping their mean square."""
        size = float(np.sqrt(np.mean(errors**2) * (len(errors) + 4) / len(errors)))
        edges = np.linspace(0, len(errors), min(len(errors), _MOST_POINTS) + 1).round().astype(int)
        points = np.add.reduceat(np.sort(errors), edges[:-1]) / np.diff(edges)
        points -= points.mean()
        if not points.any():
            return cls(np.zeros(1), size or 1.0)
        width = min(0.7 * len(errors) ** -0.2, 1.0)
        return cls(points * (size * math.sqrt(1 - width**2) / points.std()), size * width)

    def moment(self, power: int) -> float:
        """The mean of E², E³ or E⁴."""
        points, noise = self.points, self.width**2
        extra = {2: noise, 3: 0.0, 4: 6 * noise * np.mean(points**2) + 3 * noise**2}[power]
        return float(np.mean(points**power) + extra)

    def cumulant(self, error_scale: Array) -> Array:
        """The logarithm of the mean of exp(spread · E)."""
        step, table = self._cumulants
        place = np.minimum(error_scale / step, len(table) - 1.001)
        index = place.astype(np.intp)
        below = table[index]
        return error_scale**2 * (below + (place - index) * (table[index + 1] - below))

    def quantile(self, probability: float) -> float:
        errors, below = self._normal_scores
        return float(np.interp(special.ndtri(probability), below, errors))

    def probability_below(self, errors: Array) -> Array:
        return special.ndtr(np.interp(errors, *self._normal_scores))

    @cached_property
    def _cumulants(self) -> tuple[float, Array]:
        """Tabulated over the squared spread, which leaves a nearly flat curve."""
        step = _LARGEST_ERROR_SCALE / np.sqrt(self.moment(2)) / 256
        error_scales = np.maximum(np.arange(257.0), 0.01) * step
        total = special.logsumexp(np.outer(error_scales, self.points), axis=1) - np.log(len(self.points))
        return step, total / error_scales**2 + self.width**2 / 2

    @cached_property
    def _normal_scores(self) -> tuple[Array, Array]:
        """Errors and the normal scores of their probabilities: a straight line for a normal law."""
        errors = np.linspace(self.points.min() - 5 * self.width, self.points.max() + 5 * self.width, 200)
        return errors, special.ndtri(special.ndtr((errors[:, None] - self.points) / self.width).mean(axis=1))
