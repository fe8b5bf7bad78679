"""This module scores a study parcel by parcel, and against a map that gives each parcel the mean of its samples."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Samples
from .folds import Splits
from .held_out import HeldOut


@dataclass(frozen=True)
class ParcelScores:
    """Each array has an entry for each parcel's code, with NaN where it has no samples. Code 0 is outside them all."""

    has_levels: bool
    """This is false where the model makes no use of the parcels."""
    counts: Array
    means: Array
    """These are the means of the samples."""
    rmse: Array
    bias: Array
    coverage: Array
    rmse_of_means: Array
    """This is the error of predicting a held-out sample by the mean of its parcel's other samples."""
    overall: tuple[float, float] | None = None
    """These are the two RMSEs over all the parcels, if samples in them were held out."""

    @property
    def r2(self) -> float | None:
        """Give the share of the squared error of the parcels' means that the map removes."""
        return 1 - (self.overall[0] / self.overall[1]) ** 2 if self.overall and self.overall[1] else None


def score_parcels(
    samples: Samples, column: int, levels: bool, held_out: HeldOut | None, splits: Splits | None
) -> ParcelScores:
    """Score by the parcels in this column of the covariates."""
    size, codes = len(samples.columns[column].labels or ()) + 1, samples.covariates[:, column].astype(np.intp)
    counts, means = np.bincount(codes, minlength=size), _means(codes, samples.values, size)
    if held_out is None or splits is None or splits.tests_on_training:
        return ParcelScores(levels, counts, means, *np.full((4, size), np.nan))
    source = samples if splits.independent is None else splits.independent
    order = np.argsort(source.rows)
    tested = source.take(order[np.searchsorted(source.rows, held_out.rows, sorter=order)])
    own, observed = tested.covariates[:, column].astype(np.intp), held_out.observed
    flat = _parcel_means(samples, column, tested, held_out if splits.independent is None else None, size)
    errors = observed - held_out.predicted, tested.nearest_possible(flat) - flat
    rmse, rmse_of_means = (np.sqrt(_means(own, each**2, size)) for each in errors)
    coverage = _means(own, (observed >= held_out.lower) & (observed <= held_out.upper), size)
    ours, theirs = (float(np.sqrt(_means(own > 0, each**2, 2)[1])) for each in errors)
    overall = (ours, theirs) if own.any() else None
    return ParcelScores(levels, counts, means, rmse, _means(own, errors[0], size), coverage, rmse_of_means, overall)


def _parcel_means(samples: Samples, column: int, tested: Samples, held_out: HeldOut | None, size: int) -> Array:
    """Give each tested sample its parcel's mean without its fold, or the whole farm's where that leaves no sample."""
    codes, own = (each.covariates[:, column].astype(np.intp) for each in (samples, tested))
    sums, counts = (np.bincount(codes, weights, size)[own] for weights in (samples.values, None))
    whole, count = np.full(len(own), samples.values.sum()), np.full(len(own), len(samples))
    if held_out:
        fold = np.unique(held_out.fold, return_inverse=True)[1] * (held_out.repeat.max() + 1) + held_out.repeat
        both = np.unique(fold * size + own, return_inverse=True)[1]
        sums, counts = sums - np.bincount(both, tested.values)[both], counts - np.bincount(both)[both]
        whole, count = whole - np.bincount(fold, tested.values)[fold], count - np.bincount(fold)[fold]
    return np.where(counts > 0, sums / np.maximum(counts, 1), whole / count)


def _means(codes: Array, values: Array, size: int) -> Array:
    counts = np.bincount(codes, minlength=size)
    return np.bincount(codes, values, size) / np.where(counts > 0, counts, np.nan)
