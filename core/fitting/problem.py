"""What one fit works from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..common.arrays import Array
from ..common.geometry import pilot_groups
from ..common.progress import Progress
from ..model.settings import Settings
from ..trend.learner import TrainingData
from ..uncertainty.transforms import Transform
from ..variogram.given import Given

_MOST_CALIBRATION_ROWS = 10_000


@dataclass(frozen=True)
class FitProblem:
    """The samples are in their canonical order, and their values in the field's units."""

    positions: Array
    training: TrainingData
    settings: Settings
    given: Given
    """A partial sill of 0 for a trend alone."""
    limits: tuple[float, float]

    @property
    def progress(self) -> Progress:
        return self.training.progress

    @property
    def calibrates(self) -> bool:
        """Whether the errors' law is learnt. Sills that the user gave are taken at their word."""
        return not (self.settings.textbook or (self.given.nugget is not None and self.given.psill is not None))

    @cached_property
    def calibration_rows(self) -> Array:
        """The samples whose left-out errors choose the transform and calibrate the model: all of a small survey."""
        chosen = np.concatenate(pilot_groups(self.positions[np.unique(self.training.places, return_index=True)[1]]))
        calibration_rows = np.flatnonzero(np.isin(self.training.places, chosen))
        return calibration_rows[:: 1 + len(calibration_rows) // _MOST_CALIBRATION_ROWS]

    def training_on(self, transform: Transform) -> TrainingData:
        return replace(self.training, values=transform.forward(self.training.values))

    def offset(self, transform: Transform, values: Array) -> float:
        """What to take off these values on that scale: the given mean, or else their own."""
        mean = self.settings.mean
        return float(values.mean() if mean is None else transform.forward(np.array(mean)))
