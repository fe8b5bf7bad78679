"""Where measurements fall in their predicted distributions shows the intervals' coverage, and suspect samples."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import special
from ..uncertainty.prediction import Prediction

LEVELS = (20, 35, 50, 65, 80, 90, 95, 99)
_FALSE_ALARM = 0.05  # This share of clean surveys gets a suspect. A lower share misses more real mistakes.
_Z95 = 1.6449
_MAD_PER_SD = 0.6745


@dataclass(frozen=True)
class Coverage:
    """These shares of the samples lie below and above their intervals, at each of ``LEVELS``."""

    below: Array
    above: Array

    @classmethod
    def of(cls, missed: Array) -> Coverage:
        counts = range(1, len(LEVELS) + 1)
        return cls(*(np.array([np.mean(side * missed >= count) for count in counts]) for side in (-1, 1)))

    @property
    def inside(self) -> Array:
        return 1 - self.below - self.above


def missed_intervals(prediction: Prediction, observed: Array) -> Array:
    """Count the nested intervals that each measurement lies above or, as a negative number, below."""
    missed = np.zeros(len(observed), dtype=np.int8)
    for lower, upper in map(prediction.interval, LEVELS):
        missed += observed > upper
        missed -= observed < lower
    return missed


def standardised_errors(prediction: Prediction, observed: Array) -> Array:
    """Put errors on a normal scale by the median and the 90% interval, which a few wild samples hardly move.

    The longer tail is taken to be lognormal, so that the high values of a skewed property are no surprise.
    """
    error = observed - (median := prediction.quantile(0.5))
    least = np.maximum(0.25 * prediction.sd(), 1e-300)  # A limit can squeeze one side to nothing.
    down, up = (np.maximum(np.abs(bound - median), least) for bound in prediction.interval(90))
    own, other = np.where(error > 0, up, down), np.where(error > 0, down, up)
    skew = np.maximum(own / other - 1, 1e-6)
    size = np.log1p(skew * np.minimum(np.abs(error), 1e6 * own) / own) / np.log1p(skew)
    return (_Z95 * np.sign(error) * size).astype(np.float32)


@dataclass(frozen=True)
class Suspects:
    """These samples lie too far from their held-out predictions. The worst comes first."""

    entries: Array  # Each is the index of one held-out prediction of a suspect sample.
    errors: Array
    cutoff: float

    @classmethod
    def of(cls, rows: Array, errors: Array) -> Suspects:
        """Find the samples whose standardised error, averaged over repeats, is too large for this many samples."""
        _, first, sample = np.unique(rows, return_index=True, return_inverse=True)
        errors = np.bincount(sample, errors) / np.bincount(sample)
        # Intervals that are too narrow for all are the model's fault, and no sample's.
        scale = max(1.0, float(np.median(np.abs(errors))) / _MAD_PER_SD)
        cutoff = -scale * float(special.ndtri(_FALSE_ALARM / 2 / len(errors)))
        beyond = np.flatnonzero(np.abs(errors) > cutoff)
        beyond = beyond[np.argsort(-np.abs(errors[beyond]), kind="stable")]
        return cls(first[beyond], errors[beyond], cutoff)
