"""Censored samples enter the fit by expectation propagation.

Each is replaced by a pseudo-observation: a value with extra noise. These two are chosen so that, joined with what all
the other samples predict there, they give the same mean and variance as that prediction cut off at the bounds. REML
and kriging then need no change, and neither does the fast path for rasters.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from ..kriging.system import Kriging
from ..samples.bounds import truncated_moments
from ..samples.observations import Observations

_LEAST_GAIN = 1e-4
"""A bound that rules out next to nothing is given this much weight, so that its noise stays finite."""
_STEP = 0.8
"""All places move at once, and only this share of the way. Whole steps overshoot where many are censored together."""
_STARTING_ROUNDS = 25


@dataclass(frozen=True)
class CensoredPlaces:
    places: Array
    """These are the indices of the observations that have no exact sample."""
    bounds: Array
    """These are their bounds, on the scale of the observations."""
    measurement_variance: Array
    """This is the part of their extra variance that their own measurement errors give."""

    @classmethod
    def of(cls, data: Observations, place: Array, bounds: Array) -> CensoredPlaces:
        """Beside an exact sample at the same place, a censored one counts with its stand-in value."""
        is_exact = bounds[:, 0] == bounds[:, 1]
        places = np.flatnonzero(np.bincount(place, is_exact) == 0)
        widest = np.tile([np.inf, -np.inf], (len(data.values), 1))
        np.minimum.at(widest[:, 0], place, bounds[:, 0])
        np.maximum.at(widest[:, 1], place, bounds[:, 1])
        return cls(places, widest[places], data.extra_variance[places])

    def started(self, data: Observations) -> Observations:
        """Make the first pseudo-observations from one normal curve, fitted to all the values and bounds."""
        values, unknown = data.values.copy(), 0.0
        for _ in range(_STARTING_ROUNDS):
            mean, variance = values.mean(), (values.var() + unknown / len(values)) or 1.0
            shift, share = truncated_moments((self.bounds - mean) / np.sqrt(variance))
            values[self.places], unknown = mean + shift * np.sqrt(variance), variance * share.sum()
        return self._replaced(data, *self._matching(mean, variance))

    def improved(self, kriging: Kriging, progress: Progress) -> Observations:
        """Move the pseudo-observations of a kriging system towards what its other observations call for."""
        data = kriging.data
        old_values, old_noise = data.values[self.places], data.extra_variance[self.places] - self.measurement_variance
        values, noise = self._matching(*self._predicted(kriging, progress))
        new, old = _STEP * old_noise, (1 - _STEP) * noise
        total = np.maximum(new + old, 1e-300)
        return self._replaced(data, values + (old_values - values) * old / total, old_noise * noise / total)

    def expected(self, kriging: Kriging, progress: Progress) -> Array:
        """Give the mean of each censored place's value, given its bounds and all the other samples."""
        mean, variance = self._predicted(kriging, progress)
        return (
            mean + np.sqrt(variance) * truncated_moments((self.bounds - mean[:, None]) / np.sqrt(variance)[:, None])[0]
        )

    def _predicted(self, kriging: Kriging, progress: Progress) -> tuple[Array, Array]:
        mean, variance = kriging.leave_one_out(self.places, progress)
        own = kriging.noise[self.places] - kriging.data.extra_variance[self.places] + self.measurement_variance
        return mean, np.maximum(variance + own, 1e-12 * kriging.variogram.sill)

    def _matching(self, mean: Array | float, variance: Array | float) -> tuple[Array, Array]:
        sd = np.sqrt(variance)
        shift, share = truncated_moments(((self.bounds.T - mean) / sd).T)
        gain = np.maximum(1 - share, _LEAST_GAIN)
        return mean + sd * shift / gain, variance * (1 - gain) / gain

    def _replaced(self, data: Observations, values: Array, noise: Array) -> Observations:
        changed = replace(data, values=data.values.copy(), extra_variance=data.extra_variance.copy())
        changed.values[self.places], changed.extra_variance[self.places] = values, noise + self.measurement_variance
        return changed
