"""The distribution of standardised prediction errors gives SDs and intervals their size and shape."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.optional import special

_LOST_FREEDOM = 4
"""Left-out errors are a little too small, because the variogram and the transform were chosen on the same samples.

Their mean square is raised by (n + this) / n. More would widen the intervals of small surveys, and less lets them miss.
"""
_BANDWIDTH = 0.7
"""Times n^(-1/5), this is the SD of the smoothing curves. Wider ones hide skewness, and narrower ones follow noise."""
_MOST_POINTS = 1000
"""More errors than this are averaged in groups, which keeps the model small at little cost to the tails."""
_LARGEST_ERROR_SCALE = 12.0
"""The table of cumulants ends at this SD of a logarithm, far beyond that of any real property."""
_TABULATED, _FINE = 200, 4
"""Probabilities are tabulated at so many errors, from a grid that is so many times finer. More add only time."""
_LAST_SCORE, _STEPS_A_SCORE = 5, 4096
"""Simulation looks errors up in a table of normal scores, which is many times quicker than interpolating."""


@dataclass(frozen=True)
class ErrorDistribution:
    """The error E is an even mixture of normal curves of SD ``width``, centred on ``points``. Its mean is 0."""

    points: Array
    width: float

    @classmethod
    def normal(cls) -> ErrorDistribution:
        return cls(np.zeros(1), 1.0)

    @classmethod
    def learn(cls, errors: Array) -> ErrorDistribution:
        """Smooth held-out errors, each divided by its predicted SD, keeping their mean square."""
        size = float(np.sqrt(np.mean(errors**2) * (len(errors) + _LOST_FREEDOM) / len(errors)))
        edges = np.linspace(0, len(errors), min(len(errors), _MOST_POINTS) + 1).round().astype(int)
        points = np.add.reduceat(np.sort(errors), edges[:-1]) / np.diff(edges)
        points -= points.mean()
        if not points.any():
            return cls(np.zeros(1), size or 1.0)
        width = min(_BANDWIDTH * len(errors) ** -0.2, 1.0)
        return cls(points * (size * math.sqrt(1 - width**2) / points.std()), size * width)

    def moment(self, power: int) -> float:
        """Give the mean of E², E³ or E⁴."""
        points, noise = self.points, self.width**2
        extra = {2: noise, 3: 0.0, 4: 6 * noise * np.mean(points**2) + 3 * noise**2}[power]
        return float(np.mean(points**power) + extra)

    def cumulant(self, error_scale: Array) -> Array:
        """Give the logarithm of the mean of exp(error_scale · E)."""
        step, table = self._cumulants
        place = np.minimum(error_scale / step, len(table) - 1.001)
        index = place.astype(np.intp)
        below = table[index]
        return error_scale**2 * (below + (place - index) * (table[index + 1] - below))

    def quantile(self, probability: float) -> float:
        errors, below = self._normal_scores
        return float(np.interp(special.ndtri(probability), below, errors))

    def at_scores(self, scores: Array) -> Array:
        """Give the errors that these normal scores stand for, in single precision."""
        steps = np.clip(scores, -_LAST_SCORE, _LAST_SCORE) * _STEPS_A_SCORE + (_LAST_SCORE * _STEPS_A_SCORE + 0.5)
        return self._by_score.take(steps.astype(np.intp))

    @computed_once
    def _by_score(self) -> Array:
        errors, scores = self._normal_scores
        every = np.linspace(-_LAST_SCORE, _LAST_SCORE, 2 * _LAST_SCORE * _STEPS_A_SCORE + 1)
        return np.interp(every, scores, errors).astype(np.float32)

    def probability_below(self, errors: Array) -> Array:
        return special.ndtr(np.interp(errors, *self._normal_scores))

    @computed_once
    def _cumulants(self) -> tuple[float, Array]:
        """Tabulate the cumulant divided by the squared scale, which leaves a nearly flat curve."""
        step = _LARGEST_ERROR_SCALE / np.sqrt(self.moment(2)) / 256
        error_scales = np.maximum(np.arange(257.0), 0.01) * step
        total = special.logsumexp(np.outer(error_scales, self.points), axis=1) - np.log(len(self.points))
        return step, total / error_scales**2 + self.width**2 / 2

    @computed_once
    def _normal_scores(self) -> tuple[Array, Array]:
        """Tabulate errors with the normal scores of their probabilities. Normal errors give a straight line."""
        low, high = self.points.min() - 5 * self.width, self.points.max() + 5 * self.width
        errors, step = np.linspace(low, high, _FINE * (_TABULATED - 1) + 1, retstep=True)
        # Each point is shared between its two neighbours on a fine grid, which turns the mixture into a convolution.
        share, index = np.modf((self.points - low) / step)
        masses = np.bincount(np.r_[index, index + 1].astype(np.intp), np.r_[1 - share, share], len(errors) + 1)[:-1]
        curve = special.ndtr(np.arange(1 - len(errors), len(errors)) * (step / self.width))
        return errors[::_FINE], special.ndtri(np.convolve(curve, masses / masses.sum(), "valid")[::_FINE])
