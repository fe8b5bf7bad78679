"""A fit problem holds all that one fit works from."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.geometry import pilot_groups
from ..common.progress import Progress
from ..model.settings import Settings
from ..samples.observations import Observations
from ..trend.learner import TrainingData
from ..uncertainty.transforms import Transform, transformed_variances
from ..variogram.given import Given
from .helper_features import HelperFeatures

_MOST_CALIBRATION_ROWS = 10_000
"""More left-out errors than this take longer to find, and do not change the intervals."""


@dataclass(frozen=True)
class FitProblem:
    """The samples are in their canonical order, and their values are in the property's units."""

    positions: Array
    training: TrainingData
    settings: Settings
    given: Given
    """A trend without kriging has a partial sill of 0 here."""
    limits: tuple[float, float]
    bounds: Array | None = None
    """These are None unless some sample is censored."""
    errors: Array | None = None
    helpers: tuple[HelperFeatures, ...] = ()
    """Only the joint fit takes helpers."""
    quick: bool = False
    """If so, every kriging system is a quick one."""

    @property
    def progress(self) -> Progress:
        return self.training.progress

    @property
    def calibrates(self) -> bool:
        """Tell whether the error distribution is learnt. With both sills given by the user, it stays normal."""
        return not (self.settings.textbook or (self.given.nugget is not None and self.given.psill is not None))

    @computed_once
    def pilot(self) -> list[Array]:
        """Give the groups of places that stand for them all."""
        return pilot_groups(self.positions[np.unique(self.training.places, return_index=True)[1]])

    @computed_once
    def calibration_rows(self) -> Array:
        """Choose the samples whose left-out errors pick the transform and size the intervals."""
        calibration_rows = np.flatnonzero(np.isin(self.training.places, np.concatenate(self.pilot)))
        return calibration_rows[:: 1 + len(calibration_rows) // _MOST_CALIBRATION_ROWS]

    def take(self, which: Array) -> FitProblem:
        bounds, errors = (None if each is None else each[which] for each in (self.bounds, self.errors))
        training = self.training.take(which)
        return replace(self, positions=self.positions[which], training=training, bounds=bounds, errors=errors)

    def measurement_variances(self, transform: Transform) -> Array:
        """Give each sample's own error variance on that scale, which is 0 where none was stated."""
        values = self.training.values
        return np.zeros(len(values)) if self.errors is None else transformed_variances(transform, values, self.errors)

    def observations(self, transform: Transform, residuals: Array, features: Array) -> Observations:
        """Merge the samples' residuals by place. A given nugget is used as in the textbook: it is all noise."""
        place = np.unique(self.training.places, return_inverse=True)[1]
        data = Observations.merge(place, self.positions, residuals, features, self.measurement_variances(transform))
        data = replace(data, known_pilot=self.pilot)
        return data.with_lab_variance() if self.given.nugget is None else data

    def misses(self, predicted: Array) -> Array:
        """Give the errors at the calibration rows. A prediction within a censored sample's bounds has none."""
        rows = self.calibration_rows
        if self.bounds is None:
            return self.training.values[rows] - predicted
        return np.clip(predicted, *self.bounds[rows].T) - predicted

    def training_on(self, transform: Transform) -> TrainingData:
        return replace(self.training, values=transform.forward(self.training.values))

    def offset(self, transform: Transform, values: Array) -> float:
        """Give what to take off these transformed values before kriging: the given mean, or else their own."""
        mean = self.settings.mean
        return float(values.mean() if mean is None else transform.forward(np.array(mean)))
