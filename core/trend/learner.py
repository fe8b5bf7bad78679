"""What a kind of trend has to provide."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress


@dataclass(frozen=True)
class TrainingData:
    """What a trend learns from."""

    inputs: Array
    """(n, k) encoded covariates."""
    values: Array
    places: Array
    """Samples with the same number lie at one place, and are held out together."""
    neurons: int
    """0 is automatic."""
    seed: int
    progress: Progress

    def random(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def take(self, which: Array) -> TrainingData:
        return replace(self, inputs=self.inputs[which], values=self.values[which], places=self.places[which])

    def folds(self, count: int) -> list[Array]:
        """Masks of the samples to hold out in turn. They follow the samples' order, not their coordinates."""
        _, first, place = np.unique(self.places, return_index=True, return_inverse=True)
        fold = (self.random().permutation(len(first))[first.argsort().argsort()] % count)[place]
        return [fold == number for number in range(min(count, len(first)))]


class Layer(Protocol):
    """A hidden layer."""

    def activate(self, inputs: Array) -> Array:
        """(m, nodes) from (m, k)."""


class Regressor(Protocol):
    """A trend that was fitted by itself."""

    @property
    def nodes(self) -> int:
        """Hidden nodes, or 0 where there are none."""

    def predict(self, inputs: Array) -> Array:
        """(m,) from (m, k)."""


@dataclass(frozen=True)
class Learner:
    code: str
    label: str
    train: Callable[[TrainingData], Regressor]
    """Fits the trend by itself."""
    has_features: bool = False
    """Whether it is linear in features, and so can be fitted jointly with the variogram. Others are cross-fitted."""
    hidden_layer: Callable[[TrainingData], Layer] | None = None
    """Features for the joint fit, beside the inputs themselves."""
    needs: str = ""
    """The module of an optional library."""
    out_of_bag: Callable[[TrainingData], tuple[Regressor, Array]] | None = None
    """Trains it and predicts each sample without that sample, where it can do so more cheaply than by folds."""
    sees_positions: bool = False
    """Whether east and north are to follow the inputs, as two more columns."""
