"""What a kind of trend has to provide."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..arrays import Array
from ..progress import Progress


@dataclass(frozen=True)
class Lesson:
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


class Layer(Protocol):
    """A hidden layer."""

    def activate(self, inputs: Array) -> Array:
        """(m, nodes) from (m, k)."""


@dataclass(frozen=True)
class Learner:
    code: str
    label: str
    hidden_layer: Callable[[Lesson], Layer] | None = None
    """For the joint fit, where its nodes join the inputs as features."""
