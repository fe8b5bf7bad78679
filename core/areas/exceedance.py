"""These are the ways to read a map for the area past a threshold, and the cells that stand for an area."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Samples
from ..uncertainty.prediction import Prediction

READINGS = MAPPED, EXPECTED, BY_MEAN, SURE, LIKELY, POSSIBLE = range(6)
"""These number the hectares of all cells, those expected to be past the threshold, and four counts of cells."""
SURE_FROM, LIKELY_FROM, POSSIBLE_FROM = 0.9, 0.5, 0.1
_STEPS = 0.7548776662466927, 0.5698402909980532
"""These are the inverse powers of the plastic number, whose multiples fill a plane most evenly."""
_LEAST_DOUBT = 0.002
"""Even a certain cell may be chosen. More would spend the cells away from a small hot spot on a large map."""


@dataclass(frozen=True)
class Limit:
    """A limit is a threshold, and the side of it that counts as past it."""

    threshold: float
    above: bool
    """A value equal to the threshold counts as below it."""

    def is_passed(self, values: Array) -> Array:
        return (values > self.threshold) == self.above

    def probability(self, prediction: Prediction) -> Array:
        below = prediction.probability_below(self.threshold)
        return 1 - below if self.above else below

    def outcomes(self, samples: Samples, prediction: Prediction) -> Array:
        """Give 1 for each sample that is past, or a probability where its detection limit leaves that open."""
        lower, upper = samples.all_bounds.T
        below = (upper <= self.threshold).astype(float)
        if (unknown := (lower < self.threshold) & (self.threshold < upper)).any():
            least, most = (
                np.where(
                    np.isinf(end), end > 0, prediction.probability_below(np.where(np.isinf(end), self.threshold, end))
                )
                for end in (lower, upper)
            )
            within = (prediction.probability_below(self.threshold) - least) / np.maximum(most - least, 1e-300)
            below[unknown] = within[unknown]
        return 1 - below if self.above else below

    def readings(self, probability: Array, mean: Array, hectares: Array) -> Array:
        """Add up these cells' hectares in each of the ``READINGS``."""
        counted = (probability > least for least in (SURE_FROM, LIKELY_FROM, POSSIBLE_FROM))
        return np.array([np.sum(hectares * each) for each in (1.0, probability, self.is_passed(mean), *counted)])


@dataclass(frozen=True)
class Cells:
    """These cells are a weighted sample of an area, with an entry for each in every array."""

    turns: Array
    """The cells with the lowest turns are evenly spread, however many are taken."""
    positions: Array
    covariates: Array
    hectares: Array
    probability: Array
    chance: Array
    """Each cell is here because its turn is under this, and so it stands for 1 / chance cells."""

    def take(self, which: Array | slice) -> Cells:
        return Cells(*(each[which] for each in vars(self).values()))

    def few(self, count: int) -> Cells:
        """Keep at most so many cells, more of them where the outcome is in doubt."""
        which, chance = chosen(self.turns, self.probability, count)
        return replace(self.take(which), chance=np.minimum(self.chance[which], chance))

    def joined(self, *others: Cells) -> Cells:
        return Cells(*map(np.concatenate, zip(*(vars(each).values() for each in (self, *others)))))


@dataclass(frozen=True)
class Area:
    """This is a zone or a whole map, with the cells that stand for it."""

    mapped: float
    """These hectares have a prediction."""
    past: float
    """These hectares are expected to be past the threshold."""
    cells: Cells


def turns(rows: Array, columns: Array) -> Array:
    """Give each cell a number from 0 to 1, such that the cells under any limit are evenly spread."""
    steps = 0.5 + rows * _STEPS[0] + columns * _STEPS[1]
    return np.asarray(steps - np.floor(steps))


def chosen(every: Array, probability: Array, count: int) -> tuple[Array, Array]:
    """Choose cells by their turns, in proportion to the SD of their outcomes. Give their indices and chances."""
    doubt = np.sqrt(probability * (1 - probability)) + _LEAST_DOUBT
    ranks = every / doubt
    cut = np.partition(ranks, count)[count] if len(ranks) > count else np.inf
    which = np.flatnonzero(ranks < cut)
    which = which[np.argsort(ranks[which])]
    return which, np.minimum(cut * doubt[which], 1)
