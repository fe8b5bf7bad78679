"""Ways to hold samples out. They see places, never measured values, and know no model."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..errors import InputError
from ..samples import places
from ..text import tr


@dataclass(frozen=True)
class Fold:
    name: str
    test: Array
    """The indices of the samples held out. All others train the model."""
    repeat: int = 0


@dataclass(frozen=True)
class Plan:
    folds: tuple[Fold, ...]
    description: str
    """A sentence on how the samples were held out, and why."""


def random_folds(positions: Array, count: int, repeats: int, seed: int) -> Plan:
    place, random = places(positions), np.random.default_rng(seed)
    count = min(count, int(place.max()) + 1)
    folds: list[Fold] = []
    for repeat in range(repeats):
        folds += labelled((random.permutation(int(place.max()) + 1) % count + 1)[place], repeat)
    description = tr("Cross-validation on {count} random folds, with samples at one place kept together.")
    return Plan(tuple(folds), description.format(count=count))


def own_folds(labels: Array, field: str) -> Plan:
    folds = labelled(labels)
    if len(folds) < 2:
        raise InputError(
            tr("The fold field {field} has the same value for all samples.").format(field=field),
            tr("Give it at least two different values, or leave the fold field empty."),
        )
    description = tr("Cross-validation on the {count} folds given by the field {field}.")
    return Plan(tuple(folds), description.format(count=len(folds), field=field))


def labelled(labels: Array, repeat: int = 0) -> list[Fold]:
    return [Fold(str(label), np.flatnonzero(labels == label), repeat) for label in np.unique(labels)]
