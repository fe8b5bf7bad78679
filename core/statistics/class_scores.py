"""These scores compare predicted classes, and their probabilities, with the classes that were found."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once

_RELIABILITY_EDGES = (0.05, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9)
"""Probabilities are grouped between these. Narrower groups show more detail, but hold too few samples."""
_FEWEST_IN_GROUP = 5  # The share in a smaller group says nothing.


@dataclass(frozen=True)
class Reliability:
    """Each array has an entry for each group of similar probabilities."""

    stated: Array
    observed: Array
    """The class was there in this share of the cases."""
    errors: Array
    """If the probabilities are right, chance moves the observed share by this SD."""


@dataclass(frozen=True)
class ClassScores:
    observed: Array
    """These are the numbers of the classes, from 0."""
    predicted: Array
    probabilities: Array | None
    """These are (m, classes). A map of classes alone has none."""
    count: int
    """This is the number of classes."""
    n: int
    """This is the number of samples. With repeats, each was predicted several times."""

    @classmethod
    def of(cls, observed: Array, probabilities: Array) -> ClassScores:
        """Score the likeliest classes. A class beyond the columns has the probability 0."""
        found = observed.astype(np.intp)
        padded = np.pad(probabilities, ((0, 0), (0, max(found.max() + 1 - probabilities.shape[1], 0))))
        return cls(found, padded.argmax(axis=1), padded, padded.shape[1], len(found))

    @property
    def is_right(self) -> Array:
        return np.asarray(self.observed == self.predicted)

    @property
    def accuracy(self) -> float:
        return float(self.is_right.mean())

    @property
    def brier(self) -> float:
        """Give the mean squared error of the probabilities, summed over the classes. It runs from 0 to 2."""
        return math.nan if self.probabilities is None else float(brier_terms(self.observed, self.probabilities).mean())

    @computed_once
    def shares(self) -> Array:
        return np.bincount(self.observed, minlength=self.count) / len(self.observed)

    @property
    def commonest(self) -> ClassScores:
        """Score the baseline that always says the commonest class, with the classes' shares as probabilities."""
        shares = np.broadcast_to(self.shares, (len(self.observed), self.count))
        return ClassScores(self.observed, shares.argmax(axis=1), shares, self.count, self.n)

    @property
    def skill(self) -> float:
        """Give the share by which the Brier score is below the baseline's. It is the R² of the indicators."""
        return 1 - self.brier / (self.commonest.brier or math.nan)

    @property
    def kappa(self) -> float:
        by_chance = float(self.shares @ np.bincount(self.predicted, minlength=self.count)) / len(self.observed)
        return (self.accuracy - by_chance) / (1 - by_chance or math.nan)

    @computed_once
    def confusion(self) -> Array:
        """Count the predictions, with a row for each class found and a column for each class predicted."""
        pairs = self.observed * self.count + self.predicted
        return np.bincount(pairs, minlength=self.count**2).reshape(self.count, self.count)

    @property
    def producers(self) -> Array:
        """Give the share of each class's samples that were predicted as it."""
        return _ratio(self.confusion.diagonal(), self.confusion.sum(axis=1))

    @property
    def users(self) -> Array:
        """Give the share of each class's predictions that were right."""
        return _ratio(self.confusion.diagonal(), self.confusion.sum(axis=0))

    @property
    def accuracy_lead(self) -> float:
        """Tell by how many standard errors the accuracy is above the baseline's."""
        return self._standardised(self.is_right.astype(float) - self.commonest.is_right)

    @property
    def brier_lead(self) -> float:
        """Tell by how many standard errors the Brier score is below the baseline's."""
        if self.probabilities is None:
            return math.nan
        plain = brier_terms(self.observed, np.broadcast_to(self.shares, self.probabilities.shape))
        return self._standardised(plain - brier_terms(self.observed, self.probabilities))

    @property
    def confidence(self) -> float:
        """Give the mean probability of the predicted class, which is the accuracy that the probabilities promise."""
        return math.nan if self.probabilities is None else float(self.probabilities.max(axis=1).mean())

    @property
    def overconfidence(self) -> float:
        """Tell by how many standard errors the accuracy falls short of that promise."""
        if self.probabilities is None:
            return math.nan
        stated = self.probabilities.max(axis=1)
        return (self.confidence - self.accuracy) / math.sqrt(max(np.mean(stated * (1 - stated)), 1e-12) / self.n)

    @property
    def reliability(self) -> Reliability | None:
        """Group the probabilities of all the classes, and see how often each came true."""
        if self.probabilities is None:
            return None
        stated, found = self.probabilities.ravel(), np.equal.outer(self.observed, np.arange(self.count)).ravel()
        group = np.unique(np.digitize(stated, _RELIABILITY_EDGES), return_inverse=True)[1]
        sizes = np.bincount(group)
        means, shares, variances = (np.bincount(group, each) / sizes for each in (stated, found, stated * (1 - stated)))
        errors, kept = np.sqrt(variances.clip(0) / sizes * len(self.observed) / self.n), sizes >= _FEWEST_IN_GROUP
        return Reliability(means[kept], shares[kept], errors[kept]) if kept.any() else None

    def _standardised(self, gains: Array) -> float:
        return float(gains.mean()) / max(float(gains.std()), 1e-12) * math.sqrt(self.n)


def brier_terms(observed: Array, probabilities: Array) -> Array:
    """Give each sample's squared errors, summed over the classes. A class beyond the columns has the probability 0."""
    own = np.equal.outer(observed, np.arange(probabilities.shape[1]))
    return np.square(probabilities - own).sum(axis=1) + ~own.any(axis=1)


def _ratio(parts: Array, totals: Array) -> Array:
    return np.divide(parts, totals, out=np.full(len(parts), np.nan), where=totals > 0)
