"""What one fit works from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..arrays import Array
from ..geometry import pilot_groups
from ..progress import Progress
from ..settings import Settings
from ..transforms import Transform
from ..trend.learner import Lesson
from ..variogram.models import Given

_MOST_JUDGES = 10_000


@dataclass(frozen=True)
class Task:
    """The samples are in their canonical order, and their values in the field's units."""

    positions: Array
    lesson: Lesson
    settings: Settings
    given: Given
    """A partial sill of 0 for a trend alone."""
    limits: tuple[float, float]

    @property
    def progress(self) -> Progress:
        return self.lesson.progress

    @property
    def calibrates(self) -> bool:
        """Whether the errors' law is learnt. Sills that the user gave are taken at their word."""
        return not (self.settings.textbook or (self.given.nugget is not None and self.given.psill is not None))

    @cached_property
    def judges(self) -> Array:
        """The samples whose left-out errors choose the transform and calibrate the model: all of a small survey."""
        chosen = np.concatenate(pilot_groups(self.positions[np.unique(self.lesson.places, return_index=True)[1]]))
        judges = np.flatnonzero(np.isin(self.lesson.places, chosen))
        return judges[:: 1 + len(judges) // _MOST_JUDGES]

    def lesson_on(self, transform: Transform) -> Lesson:
        return replace(self.lesson, values=transform.forward(self.lesson.values))

    def level(self, transform: Transform, values: Array) -> float:
        """What to take off these values on that scale: the given mean, or else their own."""
        mean = self.settings.mean
        return float(values.mean() if mean is None else transform.forward(np.array(mean)))
