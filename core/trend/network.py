"""Networks with one hidden layer, and the search for its size."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ..algebra import in_chunks, product
from ..arrays import Array
from ..storage import stored
from .learner import Layer, Lesson

SEARCH_FOLDS = 4
"""Each holds out a quarter, as the published split of 76 to 27 does."""
SEARCH_SAMPLES = 2000


@stored("sigmoid-layer")
@dataclass(frozen=True)
class SigmoidLayer:
    weights: Array
    bias: Array

    def activate(self, inputs: Array) -> Array:
        return 0.5 + 0.5 * np.tanh((product(inputs, self.weights) + self.bias) / 2)


@stored("network")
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


Growth = Callable[[Lesson, Sequence[int]], Iterable[Network]]
"""Trains a network of each of these sizes."""


def best_network(lesson: Lesson, grow: Growth, sizes: Sequence[int], splits: int = SEARCH_FOLDS) -> Network:
    """Of the given size, or else of the size that best predicts a part of the lesson from the rest."""
    size = lesson.neurons
    if not size:
        trial = lesson.take(lesson.random().permutation(len(lesson.values))[:SEARCH_SAMPLES])
        sizes = [size for size in sizes if size <= max(len(trial.values) / 2, sizes[0])]
        errors = np.zeros(len(sizes))
        for held in trial.folds(SEARCH_FOLDS)[:splits]:
            for index, network in enumerate(grow(trial.take(~held), sizes)):
                lesson.progress.check()
                errors[index] += np.sum((network.predict(trial.inputs[held]) - trial.values[held]) ** 2)
        size = sizes[int(np.argmin(errors))]
    (network,) = grow(lesson, [size])
    return network
