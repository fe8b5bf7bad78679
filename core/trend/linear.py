"""This trend is a multiple linear regression."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from .learner import Learner, TrainingData


@dataclass(frozen=True)
class Linear:
    weights: Array
    bias: float
    nodes = 0

    def predict(self, inputs: Array) -> Array:
        return inputs @ self.weights + self.bias


def least_squares(features: Array, values: Array) -> Linear:
    """Fit by least squares. Where features repeat each other to single precision, take the smallest weights."""
    centre = features.mean(axis=0, dtype=float)
    weights = np.linalg.lstsq(features - centre, values - values.mean(), rcond=1e-6)[0]
    return Linear(weights, float(values.mean() - centre @ weights))


def _train(training: TrainingData) -> Linear:
    return least_squares(training.inputs, training.values)


LINEAR = Learner("MLR", tr("Multiple linear regression"), _train, has_features=True)
