"""An extreme learning machine has a random hidden layer, and only its output weights are fitted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import product
from ..common.translation import tr
from .learner import Learner, TrainingData
from .network import Network, SigmoidLayer, best_network

SIZES = (*range(2, 30), *range(30, 61, 5))
JOINT_NODES = 160  # More nodes depend less on the random draw, but take longer at every cell.
MOST_INPUTS_OF_A_NODE = 4  # More inputs catch wider interactions, but blur the effect of each covariate.
STEEPNESS = 3.0  # This is the SD of a node's weighted sum. Steeper nodes follow thresholds better, and noise too.


@dataclass(frozen=True)
class TanhLayer:
    weights: Array
    bias: Array

    def activate(self, inputs: Array) -> Array:
        """The bias is weighed with the inputs, and each node's outputs lie together, which both save time."""
        extended = np.ones((len(self.weights) + 1, len(inputs)), inputs.dtype)
        extended[:-1] = inputs.T
        sums = product(np.vstack([self.weights, self.bias]).T, extended)
        return np.tanh(sums, out=sums).T


def draw_layer(training: TrainingData) -> TanhLayer:
    """Draw nodes for the joint fit. Each takes a few inputs, is scaled by their SD, and crosses 0 at a sample."""
    random, inputs, nodes = training.random(), training.inputs, training.neurons or JOINT_NODES
    # By variance, a covariate's indicators together are drawn as often as one number.
    odds = inputs.var(axis=0, dtype=float) + 1e-9
    turn = (random.exponential(size=(len(odds), nodes)) / odds[:, None]).argsort(axis=0).argsort(axis=0)
    weights = random.normal(size=turn.shape) * (turn < random.integers(1, MOST_INPUTS_OF_A_NODE + 1, nodes))
    variance = np.einsum("ij,ij->j", np.atleast_2d(np.cov(inputs.T)) @ weights, weights)
    weights *= STEEPNESS / np.sqrt(np.maximum(variance, 1e-6))
    bias = -np.einsum("ji,ij->j", inputs[random.integers(len(inputs), size=nodes)], weights)
    return TanhLayer(weights.astype(np.float32), bias.astype(np.float32))


def grow(training: TrainingData, sizes: Sequence[int]) -> Iterator[Network]:
    """Train a network of each size as published: data in 0.1–0.9, uniform weights, sigmoids and a pseudo-inverse."""
    inputs, values = training.inputs.astype(float), training.values
    drawn = training.random().uniform(-1, 1, (max(sizes), inputs.shape[1] + 1))
    scale = 0.8 / np.maximum(np.ptp(inputs, axis=0), 1e-6)
    weights = drawn[:, 1:].T * scale[:, None]
    bias = drawn[:, 0] + (0.1 / scale - inputs.min(axis=0)) @ weights
    active = SigmoidLayer(weights, bias).activate(inputs)
    zero = float(values.min() - np.ptp(values) / 8)  # There is no output bias but that of the scaling.
    for size in sizes:
        output = np.linalg.lstsq(active[:, :size], values - zero, rcond=1e-10)[0]
        yield Network(SigmoidLayer(weights[:, :size].copy(), bias[:size].copy()), output, zero)


def _train(training: TrainingData) -> Network:
    return best_network(training, grow, SIZES)


ELM = Learner("ELM", tr("Extreme learning machine"), _train, has_features=True, hidden_layer=draw_layer)
