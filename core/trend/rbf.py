"""A radial basis function network has Gaussian nodes, exp(-‖x - c‖² / 2σ²), and a linear output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.geometry import distances
from ..common.linear_algebra import product
from ..common.translation import tr
from .learner import Learner, TrainingData
from .linear import least_squares
from .network import Network, best_network

JOINT_NODES = 256  # More nodes depend less on the random draw, but take longer at every cell.
SIZES = range(2, 41)


@dataclass(frozen=True)
class GaussianLayer:
    centres: Array  # They are (nodes, inputs).
    sigma: float

    def activate(self, inputs: Array) -> Array:
        exponent = product(inputs, self.centres.T)
        exponent -= np.einsum("ij,ij->i", inputs, inputs, dtype=exponent.dtype)[:, None] / 2
        exponent -= np.einsum("ij,ij->i", self.centres, self.centres) / 2
        exponent /= self.sigma**2
        return np.exp(np.maximum(exponent, -60, out=exponent), out=exponent)


def grow(training: TrainingData, sizes: Sequence[int]) -> Iterator[Network]:
    """Centre each new node on the worst-fitted sample, with σ = d_max / √(2k), and refit the output weights."""
    inputs, values = training.inputs.astype(float), training.values
    centres, error = inputs[:0], np.abs(values - values.mean())
    is_free = np.ones(len(values), dtype=bool)
    for size in range(1, max(sizes) + 1):
        training.progress.check()
        if is_free.any():
            centres = np.vstack([centres, inputs[np.argmax(np.where(is_free, error, -1))]])
            is_free &= (inputs != centres[-1]).any(axis=1)
        # One centre has no distance to another, so the second is also chosen by the error of the mean.
        layer = GaussianLayer(centres, float(distances(centres, centres).max() / np.sqrt(2 * len(centres))) or 1.0)
        active = layer.activate(inputs)
        output = least_squares(active, values)
        if size > 1:
            error = np.abs(values - output.predict(active))
        if size in sizes:
            yield Network(layer, output.weights, output.bias)


def draw_layer(training: TrainingData) -> GaussianLayer:
    """Centre wide nodes on random samples, for the joint fit, whose priors keep many nodes from overfitting."""
    centres = training.inputs[training.random().permutation(len(training.inputs))[: training.neurons or JOINT_NODES]]
    return GaussianLayer(centres, 0.75 * float(np.sqrt(training.inputs.var(axis=0).sum())))


def _train(training: TrainingData) -> Network:
    return best_network(training, grow, SIZES)


RBF = Learner("RBF", tr("Radial basis function network"), _train, has_features=True, hidden_layer=draw_layer)
