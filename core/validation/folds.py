"""These are the ways to hold samples out. They see places, never measured values, and know no model."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.limits import MOST_FOLDS
from ..common.translation import tr
from ..samples.samples import Samples, places


@dataclass(frozen=True)
class Fold:
    name: str
    test: Array  # The samples with these indices are held out, and all others train the model.
    repeat: int = 0


@dataclass(frozen=True)
class Splits:
    folds: tuple[Fold, ...]
    description: str  # This sentence tells the user how the samples were held out, and why.
    independent: Samples | None = None
    """These test samples come from another layer. They form the one fold, and all the study's samples train."""
    tests_on_training: bool = False
    """If the tested samples helped to make the model or its covariates, the scores are a fit to training data."""
    cells: Array | None = None  # These are the positions of some of the map's cells, to compare the folds with.
    cell_covariates: Array | None = None

    def split(self, samples: Samples, fold: Fold) -> tuple[Samples, Samples]:
        """Return the samples to train on, and those to test on."""
        if self.independent is not None:
            return samples, self.independent
        return samples.split(fold.test)


def random_folds(positions: Array, count: int, repeats: int, seed: int) -> Splits:
    place, random = places(positions), np.random.default_rng(seed)
    count = min(count, int(place.max()) + 1)
    check_count(count * repeats)
    folds: list[Fold] = []
    for repeat in range(repeats):
        folds += labelled((random.permutation(int(place.max()) + 1) % count + 1)[place], repeat)
    description = tr("Cross-validation on {count} random folds, with samples at one place kept together.")
    return Splits(tuple(folds), description.format(count=count))


def leave_one_out(positions: Array) -> Splits:
    description = tr("Leave-one-out cross-validation, with samples at one place left out together.")
    return Splits(tuple(labelled(places(positions) + 1)), description)


def holdout(positions: Array, percent: float, repeats: int, seed: int) -> Splits:
    check_count(repeats)
    place, random = places(positions), np.random.default_rng(seed)
    folds = (Fold(str(i + 1), np.flatnonzero(draw_share(place, percent, random)), i) for i in range(repeats))
    description = tr("A random {percent:g}% of the places were held out (draws: {repeats}).")
    return Splits(tuple(folds), description.format(percent=percent, repeats=repeats))


def draw_share(groups: Array, percent: float, random: np.random.Generator) -> Array:
    """Mark about this share of the samples, but never none or all, by drawing whole groups numbered from 0."""
    order = random.permutation(int(groups.max()) + 1)
    drawn = np.cumsum(np.bincount(groups)[order])[: max(len(order) - 1, 1)]
    return np.isin(groups, order[: np.argmin(np.abs(drawn - len(groups) * percent / 100)) + 1])


def given_folds(labels: Array, field: str) -> Splits:
    folds = labelled(labels)
    if len(folds) < 2:
        raise InputError(
            tr("The fold column {field} has the same value for all samples.").format(field=field),
            tr("Give it at least two different values, or leave the fold column empty."),
        )
    description = tr("Cross-validation on the {count} folds given by the column {field}.")
    return Splits(tuple(folds), description.format(count=len(folds), field=field))


def independent_test(tested: Samples, layer: str) -> Splits:
    description = tr("The model was tested on {count} independent samples from the layer {layer}.")
    return Splits((Fold("1", np.arange(len(tested))),), description.format(count=len(tested), layer=layer), tested)


def labelled(labels: Array, repeat: int = 0) -> list[Fold]:
    names = np.unique(labels)
    check_count(len(names))
    return [Fold(str(name), np.flatnonzero(labels == name), repeat) for name in names]


def check_count(folds: int) -> None:
    if folds > MOST_FOLDS:
        cause = tr("This validation would fit the model {count:,} times. The limit is {limit:,}.")
        raise InputError(cause.format(count=folds, limit=MOST_FOLDS), tr("Use ten random folds, or fewer repeats."))
