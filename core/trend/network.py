"""This module holds networks with one hidden layer, and the search for that layer's size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import in_chunks, product
from .learner import Layer, TrainingData

SEARCH_FOLDS = 4
"""Each holds out a quarter, as the published split of 76 to 27 does."""
SEARCH_SAMPLES = 2000  # More samples choose the size more surely, but slow the search.


@dataclass(frozen=True)
class SigmoidLayer:
    weights: Array
    bias: Array

    def activate(self, inputs: Array) -> Array:
        return 0.5 + 0.5 * np.tanh((product(inputs, self.weights) + self.bias) / 2)


@dataclass(frozen=True)
class Network:
    layer: Layer
    weights: Array
    bias: float

    @property
    def nodes(self) -> int:
        return len(self.weights)

    def predict(self, inputs: Array) -> Array:
        return in_chunks(lambda part: self.layer.activate(part) @ self.weights + self.bias, inputs)


Growth = Callable[[TrainingData, Sequence[int]], Iterable[Network]]
"""A function of this type trains a network of each of the given sizes."""


def best_network(training: TrainingData, grow: Growth, sizes: Sequence[int], splits: int = SEARCH_FOLDS) -> Network:
    """Train a network of the given size, or else of the size that best predicts held-out training samples."""
    size = training.neurons
    if not size:
        trial = training.take(training.random().permutation(len(training.values))[:SEARCH_SAMPLES])
        sizes = [size for size in sizes if size <= max(len(trial.values) / 2, sizes[0])]
        errors = np.zeros(len(sizes))
        for held in trial.folds(SEARCH_FOLDS)[:splits]:
            for index, network in enumerate(grow(trial.take(~held), sizes)):
                training.progress.check()
                errors[index] += np.sum((network.predict(trial.inputs[held]) - trial.values[held]) ** 2)
        size = sizes[int(np.argmin(errors))]
    (network,) = grow(training, [size])
    return network
