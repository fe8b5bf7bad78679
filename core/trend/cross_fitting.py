"""Cross-fitting gives a trend together with held-out predictions of its own training samples."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..common.arrays import Array
from .learner import Learner, Regressor, TrainingData
from .spatial_trend import SpatialTrend, with_positions

FOLDS = 5  # With more folds each member learns from more samples, but each fold costs a fit.


@dataclass(frozen=True)
class Average:
    members: tuple[Regressor, ...]

    @property
    def nodes(self) -> int:
        return self.members[0].nodes

    def predict(self, inputs: Array) -> Array:
        return np.mean([member.predict(inputs) for member in self.members], axis=0)


def cross_fit(learner: Learner, training: TrainingData, positions: Array) -> tuple[Regressor | SpatialTrend, Array]:
    """Return a trend, and each sample's prediction by a part of the trend that was trained without it."""
    train = learner.out_of_bag or partial(_in_folds, learner)
    if not learner.sees_positions:
        return train(training)
    origin, scale = positions[:, :2].mean(axis=0), float(positions[:, :2].std(axis=0).max())
    regressor, unseen = train(replace(training, inputs=with_positions(training.inputs, positions, origin, scale)))
    return SpatialTrend(regressor, origin, scale), unseen


def _in_folds(learner: Learner, training: TrainingData) -> tuple[Regressor, Array]:
    members, unseen = [], np.empty(len(training.values))
    for held in training.folds(FOLDS):
        members.append(learner.train(training.take(~held)))
        unseen[held] = members[-1].predict(training.inputs[held])
        training = replace(training, neurons=members[-1].nodes)
    return Average(tuple(members)), unseen
