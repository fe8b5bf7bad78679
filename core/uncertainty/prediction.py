"""A prediction is a distribution at each place, in the property's own units."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.optional import special
from ..common.progress import SILENT
from .error_distribution import ErrorDistribution
from .transforms import Transform

NORMAL_SCORES = np.linspace(-4.5, 4.5, 46)
"""A distribution with no formula is traced at these normal scores. Finer steps are slower and hardly more exact."""
_SCORES_AT_ONCE = 2**16
"""More at once would need fewer calls, but would no longer fit in the processor's cache."""


@dataclass(frozen=True)
class HybridPrediction:
    """One hybrid predicts ``transform.back(centre + error_scale · E)``, with E from the error distribution."""

    centre: Array
    error_scale: Array
    transform: Transform
    distribution: ErrorDistribution
    surface_scale: Array | float = 0.0
    """This is the error scale without the noise of a single sample."""
    doubt: Array | None = None
    """This variance on the transformed scale widens the distribution about its centre, and leaves the mean alone."""
    factor: Array | float = 1.0
    """Both scales are this many times the SDs that kriging itself gives."""

    @computed_once
    def width(self) -> Array:
        """Give the error scale with the doubt."""
        return self.widened(self.error_scale)

    def widened(self, scale: Array | float) -> Array:
        """Add the doubt to an error scale."""
        return np.asarray(scale) if self.doubt is None else np.sqrt(scale**2 + self.doubt / self.distribution.moment(2))

    def of_surface(self) -> HybridPrediction:
        """Give the narrower distribution of the smooth surface, which has the same mean."""
        scale = np.broadcast_to(self.surface_scale, self.centre.shape)
        return replace(self, centre=self.transform.centre_for(self.mean(), scale, self.distribution), error_scale=scale)

    def mean(self) -> Array:
        return self.transform.mean(self.centre, self.error_scale, self.distribution)

    def sd(self) -> Array:
        sd = self.transform.sd(self.centre, self.error_scale, self.distribution)
        return sd if self.doubt is None else np.sqrt(sd**2 + self.doubt_in_units() ** 2)

    def doubt_in_units(self) -> Array:
        """Give half the span of the mean over one SD of the doubt either way. A lognormal's own SD would explode."""
        result = np.zeros(len(self.centre))
        if self.doubt is not None:
            rows = np.flatnonzero(self.doubt)
            centre, scale, step = self.centre[rows], self.error_scale[rows], np.sqrt(self.doubt[rows])
            above, below = (self.transform.mean(centre + each, scale, self.distribution) for each in (step, -step))
            result[rows] = (above - below) / 2
        return result

    def quantile(self, probability: float) -> Array:
        return self.transform.back(self.centre + self.width * self.distribution.quantile(probability))

    def at_scores(self, scores: Array, rows: slice) -> Array:
        values = self.distribution.at_scores(scores)
        values *= self.width[rows, None].astype(np.float32)
        values += self.centre[rows, None].astype(np.float32)
        return self.transform.back(values)


@dataclass(frozen=True)
class Prediction:
    """A whole model's prediction joins those of its hybrids by averaging their quantiles."""

    parts: Sequence[HybridPrediction]
    weights: Sequence[float] = (1.0,)
    limits: tuple[float, float] = (-np.inf, np.inf)

    def mean(self) -> Array:
        return np.clip(self._average(HybridPrediction.mean), *self.limits)

    def sd(self) -> Array:
        return self._average(HybridPrediction.sd)

    def quantile(self, probability: float) -> Array:
        return np.clip(self._unlimited(probability), *self.limits)

    def at_scores(self, scores: Array) -> Array:
        """Overwrite (m, r) normal scores, in single precision, with the quantiles that they stand for."""
        shares = (np.array(self.weights) / sum(self.weights)).tolist()
        for rows in SILENT.slices(len(scores), 1 + _SCORES_AT_ONCE // scores.shape[1]):
            total = sum(share * part.at_scores(scores[rows], rows) for share, part in zip(shares, self.parts))
            np.clip(total, *self.limits, out=scores[rows])
        return scores

    def interval(self, level: float) -> tuple[Array, Array]:
        """Give the bounds of the central interval that holds ``level`` percent."""
        return self.quantile(0.5 - level / 200), self.quantile(0.5 + level / 200)

    def probability_below(self, threshold: Array | float) -> Array:
        """Give the probability of a value at or below the threshold."""
        low, high = self.limits
        within = self._unlimited_probability(np.clip(threshold, max(low, -1e300), min(high, 1e300)))
        return np.where(threshold < low, 0.0, np.where(threshold >= high, 1.0, within))

    def _unlimited_probability(self, threshold: Array) -> Array:
        first = self.parts[0]
        if len(self.parts) == 1:
            gap = first.transform.forward(np.array(threshold)) - first.centre
            return first.distribution.probability_below(_share(gap, first.width))
        # Climb the quantiles, a normal score at a time, for as long as they stay under the threshold.
        below, climbed = self._unlimited(special.ndtr(NORMAL_SCORES[0])), np.zeros(len(first.centre))
        for score in NORMAL_SCORES[1:]:
            above = self._unlimited(special.ndtr(score))
            climbed += np.clip(_share(threshold - below, above - below), 0, 1)
            below = above
        return special.ndtr(NORMAL_SCORES[0] + climbed * (NORMAL_SCORES[1] - NORMAL_SCORES[0]))

    def _unlimited(self, probability: float) -> Array:
        return self._average(lambda part: part.quantile(probability))

    def _average(self, read: Callable[[HybridPrediction], Array]) -> Array:
        values = [read(part) for part in self.parts]
        return values[0] if len(values) == 1 else np.average(values, axis=0, weights=self.weights)


def _share(part: Array, whole: Array) -> Array:
    """Divide, giving a huge but finite number where the whole is 0."""
    return part / np.maximum(whole, np.finfo(float).eps * np.abs(part) + 1e-300)
