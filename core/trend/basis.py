"""The features of a jointly fitted trend: a constant, the inputs, and the main directions of a hidden layer."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..algebra import product
from ..arrays import Array
from ..libraries import linalg
from ..storage import stored
from .learner import Layer, Learner, Lesson

DIRECTIONS = 32
"""Keeping so few loses no accuracy, and keeps the variance of a cell cheap."""
_SAMPLES_FOR_DIRECTIONS = 4000
_ROWS_AT_ONCE = 1024


@stored("hidden")
@dataclass(frozen=True)
class Hidden:
    layer: Layer
    directions: Array
    """(nodes, r)"""
    centre: Array


@stored("basis")
@dataclass(frozen=True)
class Basis:
    constant: bool = True
    """False where the mean is known."""
    inputs: int = 0
    hidden: Hidden | None = None

    @property
    def groups(self) -> Array:
        """The features of a group share a prior variance. The constant, in group -1, has none."""
        return np.repeat([-1, 0, 1], [self.constant, self.inputs, len(self.hidden.centre) if self.hidden else 0])

    def expand(self, inputs: Array) -> Array:
        """(m, features) in single precision. Each group's variances add up to about 1."""
        features = np.ones((len(inputs), len(self.groups)), dtype=np.float32)
        if not self.inputs:
            return features
        for start in range(0, len(inputs), _ROWS_AT_ONCE):
            x, part = inputs[start : start + _ROWS_AT_ONCE], features[start : start + _ROWS_AT_ONCE, self.constant :]
            np.multiply(x, np.float32(self.inputs**-0.5), out=part[:, : self.inputs])
            if self.hidden:
                projected = product(self.hidden.layer.activate(x), self.hidden.directions)
                np.subtract(projected, self.hidden.centre, out=part[:, self.inputs :])
        return features


def learn_basis(learner: Learner, lesson: Lesson) -> Basis:
    count = lesson.inputs.shape[1]
    if learner.hidden_layer is None:
        return Basis(inputs=count)
    layer = learner.hidden_layer(lesson)
    active = layer.activate(lesson.inputs[:: 1 + len(lesson.inputs) // _SAMPLES_FOR_DIRECTIONS]).astype(float)
    nodes = active.shape[1]
    mean = active.mean(axis=0)
    active -= mean
    covariance = product(active.T, active) / len(active)
    variances, directions = linalg.eigh(covariance, subset_by_index=[max(nodes - DIRECTIONS, 0), nodes - 1])
    directions = directions[:, variances > 1e-8 * variances[-1]] / np.sqrt(variances.sum())
    centre = mean @ directions
    return Basis(inputs=count, hidden=Hidden(layer, directions.astype(np.float32), centre.astype(np.float32)))
