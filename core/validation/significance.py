"""This module tests whether one method's lead over another, on the same folds, is more than noise."""

from __future__ import annotations

import math

import numpy as np

from ..common.optional import special
from ..samples.samples import Samples, places
from .folds import Splits
from .held_out import HeldOut

SIGNIFICANCE = 0.05


def difference_p(first: HeldOut, second: HeldOut, splits: Splits, samples: Samples) -> float:
    """Return the two-sided p-value of a paired t-test on squared errors, both pooled in the order of the folds.

    The folds are the units, with the correction of Nadeau and Bengio (2003) for their shared training samples, so that
    repeats cannot buy significance. Where there is only one split, its tested places are the units.
    """
    gaps = (first.observed - first.predicted) ** 2 - (second.observed - second.predicted) ** 2
    if len(splits.folds) > 1:
        sizes = np.array([len(fold.test) for fold in splits.folds])
        units, overlap = np.repeat(np.arange(len(sizes)), sizes), sizes.mean() / (len(samples) - sizes.mean())
    else:
        units, overlap = places(splits.split(samples, splits.folds[0])[1].positions), 0.0
    sizes = np.bincount(units)
    count, gap = len(sizes), float(gaps.mean())
    if count < 2:
        return math.nan
    if np.allclose(first.predicted, second.predicted, rtol=0, atol=1e-6 * first.scores.rmse):
        return 1.0
    deviations = np.bincount(units, gaps - gap) / sizes.mean()
    error = math.sqrt((1 / count + overlap) * deviations.var(ddof=1))
    return float(2 * special.stdtr(count - 1, -abs(gap) / error)) if error else float(gap == 0)
