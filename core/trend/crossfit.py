"""A trend together with honest predictions of its own training samples."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Array
from ..storage import stored
from .learner import Learner, Lesson, Regressor
from .placed import Placed, with_positions

FOLDS = 5


@stored("averaged-trend")
@dataclass(frozen=True)
class Average:
    members: tuple[Regressor, ...]

    @property
    def nodes(self) -> int:
        return self.members[0].nodes

    def predict(self, inputs: Array) -> Array:
        return np.mean([member.predict(inputs) for member in self.members], axis=0)


def cross_fit(learner: Learner, lesson: Lesson, positions: Array) -> tuple[Regressor | Placed, Array]:
    """A trend, and each sample's prediction by a part of it that missed that sample."""
    train = learner.out_of_bag or partial(_in_folds, learner)
    if not learner.sees_positions:
        return train(lesson)
    origin, scale = positions[:, :2].mean(axis=0), float(positions[:, :2].std(axis=0).max())
    regressor, unseen = train(replace(lesson, inputs=with_positions(lesson.inputs, positions, origin, scale)))
    return Placed(regressor, origin, scale), unseen


def _in_folds(learner: Learner, lesson: Lesson) -> tuple[Regressor, Array]:
    members, unseen = [], np.empty(len(lesson.values))
    for held in lesson.folds(FOLDS):
        members.append(learner.train(lesson.take(~held)))
        unseen[held] = members[-1].predict(lesson.inputs[held])
        lesson = replace(lesson, neurons=members[-1].nodes)
    return Average(tuple(members)), unseen
