"""A jointly fitted trend is linear in these features: a constant, the inputs, and a reduced hidden layer."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import leading_directions, product
from ..covariates.ranking import Ranking, are_indicators, learn_ranking
from .learner import Layer, Learner, TrainingData

DIRECTIONS = 40
"""A hidden layer is reduced to this many principal directions. More fit finer detail, but slow each cell's SD."""
_SAMPLES_FOR_DIRECTIONS = 4000  # More samples give steadier directions, and a slower fit.
_ROWS_AT_ONCE = 2048  # Fewer rows fit the processor's cache better, but need more calls.


@dataclass(frozen=True)
class Hidden:
    ranking: Ranking
    layer: Layer
    directions: Array  # They are (nodes, directions).
    centre: Array


@dataclass(frozen=True)
class Basis:
    constant: bool = True  # There is no constant where the mean is known.
    scales: tuple[float, ...] = ()  # Each input is multiplied by its scale.
    input_groups: tuple[int, ...] = ()  # The numbers, the class indicators and the parcels each form a group.
    hidden: Hidden | None = None

    @classmethod
    def linear(cls, inputs: Array, parcels: int = 0) -> Basis:
        kinds = are_indicators(inputs).astype(int)
        kinds[len(kinds) - parcels :] = 2
        input_groups = np.unique(kinds, return_inverse=True)[1]
        variances = np.bincount(input_groups, inputs.var(axis=0, dtype=float))
        return cls(True, tuple((variances[input_groups] ** -0.5).tolist()), tuple(input_groups.tolist()))

    @property
    def seen(self) -> int:
        """Count the inputs that the hidden layer takes, which are all but the parcels."""
        return len(self.hidden.ranking.knots) if self.hidden else 0

    @property
    def groups(self) -> Array:
        """Return each feature's group. A group shares a prior variance, and the constant, in group -1, has none."""
        hidden = [max(self.input_groups) + 1] * len(self.hidden.centre) if self.hidden else []
        return np.array([*[-1] * self.constant, *self.input_groups, *hidden], dtype=np.intp)

    def expand(self, inputs: Array) -> Array:
        """Return the (m, features) table in single precision. Each group's variances add up to about 1."""
        features = np.empty((len(inputs), len(self.groups)), dtype=np.float32, order="F")
        features[:, : self.constant] = 1
        scales, count, seen = np.array(self.scales, dtype=np.float32), len(self.scales), self.seen
        for start in range(0, len(inputs) if count else 0, _ROWS_AT_ONCE):
            x, part = inputs[start : start + _ROWS_AT_ONCE], features[start : start + _ROWS_AT_ONCE, self.constant :]
            np.multiply(x[:, seen:], scales[seen:], out=part[:, seen:count])
            if self.hidden:
                x = self.hidden.ranking.apply(x[:, :seen])
                projected = product(self.hidden.directions.T, self.hidden.layer.activate(x).T).T
                np.subtract(projected, self.hidden.centre, out=part[:, count:])
                np.multiply(x, scales[:seen], out=part[:, :seen])
        return features


@dataclass(frozen=True)
class Expanded:
    """This table makes the features of a few places at a time, so that they fit the processor's cache."""

    basis: Basis
    inputs: Array

    def __len__(self) -> int:
        return len(self.inputs)

    def __getitem__(self, which: Array | slice) -> Array:
        return self.basis.expand(
            self.inputs[which] if isinstance(which, slice) else self.inputs.T.take(which, axis=1).T
        )


def learn_basis(learner: Learner, training: TrainingData, relevance: Array | None = None) -> Basis:
    """Learn the features. An input's ``relevance`` multiplies its variance, and so its part in lines and nodes."""
    if learner.hidden_layer is None or training.inputs.shape[1] == training.parcels:
        return Basis.linear(training.inputs, training.parcels)
    training = training.take(np.arange(0, len(training.values), 1 + len(training.values) // _SAMPLES_FOR_DIRECTIONS))
    seen, parcels = np.hsplit(training.inputs, [training.inputs.shape[1] - training.parcels])
    ranking = learn_ranking(seen)
    ranking = ranking if relevance is None else ranking.scaled(np.sqrt(relevance))
    training = replace(training, inputs=ranking.apply(seen), parcels=0)
    inputs = np.hstack([training.inputs, parcels]) if parcels.size else training.inputs
    basis, layer = Basis.linear(inputs, parcels.shape[1]), learner.hidden_layer(training)
    active = layer.activate(training.inputs)
    mean = active.mean(axis=0, dtype=float)
    active -= mean.astype(active.dtype)
    variances, directions = leading_directions(product(active.T, active).astype(float) / len(active), DIRECTIONS)
    directions = directions[:, variances > 1e-6 * variances[-1]] / np.sqrt(variances.sum())
    return replace(
        basis, hidden=Hidden(ranking, layer, directions.astype(np.float32), (mean @ directions).astype(np.float32))
    )
