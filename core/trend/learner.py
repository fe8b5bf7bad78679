"""These classes say what each kind of trend is given, and what it has to provide."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress


@dataclass(frozen=True)
class TrainingData:
    inputs: Array  # These are the (n, k) encoded covariates.
    values: Array
    places: Array
    """Samples with the same number lie at one place, and are held out together."""
    neurons: int  # This is the number of hidden nodes, or 0 to choose it automatically.
    seed: int
    progress: Progress
    parcels: int = 0
    """So many of the last inputs are indicators of parcels."""
    quick: bool = False
    """If so, the trend serves one fold of a validation, and a forest has half as many trees."""

    def random(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def take(self, which: Array) -> TrainingData:
        return replace(self, inputs=self.inputs[which], values=self.values[which], places=self.places[which])

    def one_a_place(self) -> TrainingData:
        """Leave out replicates. They must not change a hidden layer, which is drawn at random from the samples."""
        return self.take(np.sort(np.unique(self.places, return_index=True)[1]))

    def folds(self, count: int) -> list[Array]:
        """Return masks of the samples to hold out in turn. They depend on the samples' order, not on coordinates."""
        _, first, place = np.unique(self.places, return_index=True, return_inverse=True)
        fold = (self.random().permutation(len(first))[first.argsort().argsort()] % count)[place]
        return [fold == number for number in range(min(count, len(first)))]


class Layer(Protocol):
    """A hidden layer turns a network's inputs into the outputs of its nodes."""

    def activate(self, inputs: Array) -> Array:
        """Turn (m, k) inputs into (m, nodes) outputs."""


class Regressor(Protocol):
    """A regressor is a trend that was fitted by itself, without the variogram."""

    @property
    def nodes(self) -> int:
        """Return the number of hidden nodes, or 0 where there are none."""

    def predict(self, inputs: Array) -> Array:
        """Predict m values from (m, k) inputs."""


@dataclass(frozen=True)
class Learner:
    code: str
    label: str
    train: Callable[[TrainingData], Regressor]  # This fits the trend by itself, without the variogram.
    has_features: bool = False
    """A trend that is linear in features can be fitted jointly with the variogram. Others are cross-fitted."""
    hidden_layer: Callable[[TrainingData], Layer] | None = None
    """This draws the layer whose outputs join the inputs as features of the joint fit."""
    needs: str = ""  # This names the module of an optional library that the learner imports.
    out_of_bag: Callable[[TrainingData], tuple[Regressor, Array]] | None = None
    """This trains the trend and predicts each sample without that sample, where that is cheaper than folds."""
    sees_positions: bool = False  # If so, east and north follow the inputs as two more columns.
