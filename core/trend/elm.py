"""The extreme learning machine: a random hidden layer of which only the output weights are fitted."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..algebra import product
from ..arrays import Array
from ..text import tr
from .learner import Learner, Lesson

NODES = 256
MOST_INPUTS_OF_A_NODE = 3


@dataclass(frozen=True)
class TanhLayer:
    weights: Array
    bias: Array

    def activate(self, inputs: Array) -> Array:
        sums = product(inputs, self.weights)
        sums += self.bias
        return np.tanh(sums, out=sums)


def draw_layer(lesson: Lesson) -> TanhLayer:
    """Each node looks at a few inputs, is scaled to their spread, and turns over at one of the samples."""
    random, inputs, nodes = lesson.random(), lesson.inputs, lesson.neurons or NODES
    rank = random.random((inputs.shape[1], nodes)).argsort(axis=0).argsort(axis=0)
    weights = random.normal(size=rank.shape) * (rank < random.integers(1, MOST_INPUTS_OF_A_NODE + 1, nodes))
    variance = np.einsum("ij,ij->j", np.atleast_2d(np.cov(inputs.T)) @ weights, weights)
    weights *= 2 / np.sqrt(np.maximum(variance, 1e-6))
    bias = -np.einsum("ji,ij->j", inputs[random.integers(len(inputs), size=nodes)], weights)
    return TanhLayer(weights.astype(np.float32), bias.astype(np.float32))


ELM = Learner("ELM", tr("Extreme learning machine"), draw_layer)
