"""A fit problem holds all that one fit works from."""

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

    @property
    def progress(self) -> Progress:
        return self.training.progress

    @property
    def calibrates(self) -> bool:
        """Tell whether the error distribution is learnt. With both sills given by the user, it stays normal."""
        return not (self.settings.textbook or (self.given.nugget is not None and self.given.psill is not None))

    @cached_property
    def calibration_rows(self) -> Array:
        """Choose the samples whose left-out errors pick the transform and size the intervals."""
        chosen = np.concatenate(pilot_groups(self.positions[np.unique(self.training.places, return_index=True)[1]]))
        calibration_rows = np.flatnonzero(np.isin(self.training.places, chosen))
        return calibration_rows[:: 1 + len(calibration_rows) // _MOST_CALIBRATION_ROWS]

    def training_on(self, transform: Transform) -> TrainingData:
        return replace(self.training, values=transform.forward(self.training.values))

    def offset(self, transform: Transform, values: Array) -> float:
        """Give what to take off these transformed values before kriging: the given mean, or else their own."""
        mean = self.settings.mean
        return float(values.mean() if mean is None else transform.forward(np.array(mean)))
