"""A trend together with honest predictions of its own training samples."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array
from ..storage import stored
from .learner import Learner, Lesson, Regressor

FOLDS = 5


@stored("average")
@dataclass(frozen=True)
class Average:
    members: tuple[Regressor, ...]

    @property
    def nodes(self) -> int:
        return self.members[0].nodes

    def predict(self, inputs: Array) -> Array:
        return np.mean([member.predict(inputs) for member in self.members], axis=0)


def cross_fit(learner: Learner, lesson: Lesson) -> tuple[Regressor, Array]:
    """The average of the trends fitted without each fold, and each sample's prediction by the one that missed it."""
    members, unseen = [], np.empty(len(lesson.values))
    for held in lesson.folds(FOLDS):
        members.append(learner.train(lesson.take(~held)))
        unseen[held] = members[-1].predict(lesson.inputs[held])
        lesson = replace(lesson, neurons=members[-1].nodes)
    return Average(tuple(members)), unseen
