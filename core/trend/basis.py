"""The features of a jointly fitted trend: a constant, the inputs, and the main directions of a hidden layer."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..algebra import product
from ..arrays import Array
from ..libraries import linalg
from ..storage import stored
from .learner import Layer, Learner, Lesson

DIRECTIONS = 40
"""Keeping so few loses no accuracy, and keeps the variance of a cell cheap."""
_SAMPLES_FOR_DIRECTIONS = 4000
_ROWS_AT_ONCE = 1024
_KNOTS = 17


@stored("hidden")
@dataclass(frozen=True)
class Hidden:
    knots: tuple[Array, ...]
    """For each input, (2, few) values and their ranks. On ranks, a skewed covariate gets nodes where samples are."""
    layer: Layer
    directions: Array
    """(nodes, r)"""
    centre: Array


@stored("basis")
@dataclass(frozen=True)
class Basis:
    constant: bool = True
    """False where the mean is known."""
    scales: tuple[float, ...] = ()
    """For each input."""
    kinds: tuple[int, ...] = ()
    """Each input's group: numbers and classes have one each."""
    hidden: Hidden | None = None

    @classmethod
    def linear(cls, inputs: Array) -> Basis:
        kinds = np.unique(_are_indicators(inputs), return_inverse=True)[1]
        variances = np.bincount(kinds, inputs.var(axis=0, dtype=float))
        return cls(True, tuple((variances[kinds] ** -0.5).tolist()), tuple(kinds.tolist()))

    @property
    def groups(self) -> Array:
        """The features of a group share a prior variance. The constant, in group -1, has none."""
        hidden = [max(self.kinds) + 1] * len(self.hidden.centre) if self.hidden else []
        return np.array([*[-1] * self.constant, *self.kinds, *hidden], dtype=np.intp)

    def expand(self, inputs: Array) -> Array:
        """(m, features) in single precision. Each group's variances add up to about 1."""
        features, count = np.empty((len(inputs), len(self.groups)), dtype=np.float32), len(self.scales)
        features[:, : self.constant] = 1
        scales = np.array(self.scales, dtype=np.float32)
        ranks = _ranked(inputs, self.hidden.knots) if self.hidden else inputs
        for start in range(0, len(inputs) if count else 0, _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            part = features[rows, self.constant :]
            np.multiply(ranks[rows], scales, out=part[:, :count])
            if self.hidden:
                projected = product(self.hidden.layer.activate(ranks[rows]), self.hidden.directions)
                np.subtract(projected, self.hidden.centre, out=part[:, count:])
        return features


def learn_basis(learner: Learner, lesson: Lesson) -> Basis:
    if learner.hidden_layer is None:
        return Basis.linear(lesson.inputs)
    lesson = lesson.take(np.arange(0, len(lesson.values), 1 + len(lesson.values) // _SAMPLES_FOR_DIRECTIONS))
    knots = tuple(map(_knots, lesson.inputs.T, _are_indicators(lesson.inputs)))
    lesson = replace(lesson, inputs=_ranked(lesson.inputs, knots))
    basis, layer = Basis.linear(lesson.inputs), learner.hidden_layer(lesson)
    active = layer.activate(lesson.inputs).astype(float)
    nodes, mean = active.shape[1], active.mean(axis=0)
    active -= mean
    covariance = product(active.T, active) / len(active)
    variances, directions = linalg.eigh(covariance, subset_by_index=[max(nodes - DIRECTIONS, 0), nodes - 1])
    directions = directions[:, variances > 1e-8 * variances[-1]] / np.sqrt(variances.sum())
    return replace(
        basis, hidden=Hidden(knots, layer, directions.astype(np.float32), (mean @ directions).astype(np.float32))
    )


def _are_indicators(inputs: Array) -> Array:
    return ((inputs == inputs.min(axis=0)) | (inputs == inputs.max(axis=0))).all(axis=0)


def _knots(values: Array, is_indicator: bool) -> Array:
    if is_indicator:
        return np.zeros((2, 0))
    ordered = np.sort(values)
    knots = np.unique(ordered[np.linspace(0, len(values) - 1, _KNOTS).round().astype(int)])
    ranks = (np.searchsorted(ordered, knots) + np.searchsorted(ordered, knots, "right")) / (2 * len(values))
    return np.array([knots, (ranks - 0.5) * np.sqrt(12)])


def _ranked(inputs: Array, knots: tuple[Array, ...]) -> Array:
    ranks = np.empty(inputs.shape, dtype=np.float32, order="F")
    for column, table in enumerate(knots):
        ranks[:, column] = np.interp(inputs[:, column], *table) if table.size else inputs[:, column]
    return ranks
