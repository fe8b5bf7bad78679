"""A covariate's importance is how much worse a model predicts held-out samples when it is shuffled."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.progress import SILENT, Progress
from ..common.thread_pool import run_each
from ..model.hybrid import PredictOptions
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..statistics.class_scores import ClassScores, brier_terms
from ..statistics.scores import Scores, score
from .folds import Fold, Splits
from .refits import Refits

_SHUFFLED_PREDICTIONS = 3000
"""Each covariate gets about this many over all folds. More lessen the noise of shuffling, but take longer."""
_MOST_SHUFFLES = 20
_VALUES_AT_ONCE = 2**21
"""Shuffled tables are predicted together up to this size, and so share the kriging systems. More need more memory."""


@dataclass(frozen=True)
class Importance:
    """The arrays have an entry for each covariate, in the samples' order."""

    scores: Scores | ClassScores  # These are the held-out scores with nothing shuffled.
    rise: Array  # The held-out ``error`` rises by this much.
    sd: Array  # This is the SD of the rise between folds, or NaN where there is one fold.
    folds: int

    @property
    def error(self) -> float:
        """Return the RMSE in the property's units, or for classes the Brier score."""
        return self.scores.brier if isinstance(self.scores, ClassScores) else self.scores.rmse

    @property
    def share(self) -> Array:
        """Return each covariate's share of all the rises. A fall counts as no rise."""
        rises = np.maximum(self.rise, 0)
        return rises / (rises.sum() or 1.0)

    @property
    def order(self) -> Array:
        """Return the covariates' indices, the most important first."""
        return np.argsort(-self.rise, kind="stable")

    @property
    def clear(self) -> Array:
        """Mark the covariates whose rise is over twice its standard error, and over 1% of the error."""
        return self.rise > np.fmax(2 * self.sd / np.sqrt(self.folds), 0.01 * self.error)


def permutation_importance(
    samples: Samples, settings: Settings, splits: Splits, progress: Progress = SILENT
) -> Importance:
    quiet = progress.quiet()
    refits = Refits(samples, splits, quiet)
    sizes = np.array([len(fold.test) for fold in splits.folds])

    def try_fold(fold: Fold) -> tuple[Array, Array, Array]:
        model, _, test = refits.fit(settings, fold, quick=True)
        predicted = _predicted(model, test.positions, test.covariates, quiet)
        errors = shuffled_errors(model, test, samples, int(sizes.sum()), quiet)
        return test.values, predicted, errors

    observed, predicted, errors = zip(*run_each(try_fold, splits.folds, progress))
    intact = np.array([_mean_square(o, p) for o, p in zip(observed, predicted)])[:, None]
    shuffled = np.where(np.isnan(errors), intact, errors)
    power = 1.0 if samples.classes else 0.5
    rise = np.average(shuffled, 0, sizes) ** power - np.average(intact, 0, sizes) ** power
    sd = np.std(shuffled**power - intact**power, 0, ddof=1) if len(sizes) > 1 else np.full(len(rise), np.nan)
    folds = sum(fold.repeat == 0 for fold in splits.folds)  # Repeats test the same samples again.
    scored = ClassScores.of if samples.classes else score
    return Importance(scored(np.concatenate(observed), np.concatenate(predicted)), rise, sd, folds)


def _predicted(model: Model, positions: Array, covariates: Array, progress: Progress) -> Array:
    if model.classifier:
        return model.probabilities(positions, covariates, progress=progress)
    return model.predict(positions, covariates, PredictOptions(None), progress).mean()


def _mean_square(observed: Array, predicted: Array) -> float:
    return float(np.mean(brier_terms(observed, predicted) if predicted.ndim > 1 else (observed - predicted) ** 2))


def shuffled_errors(model: Model, test: Samples, donors: Samples, tested: int, progress: Progress) -> Array:
    """Return the mean squared error with each covariate shuffled in turn, or NaN for one that the model ignores.

    The values are drawn from ``donors``, not from the fold, which may be one sample or one corner of the area. They are
    replaced before they are encoded, so that classes and angles move as one. ``tested`` counts all folds.
    """
    shuffles = int(np.clip(_SHUFFLED_PREDICTIONS // tested, 1, _MOST_SHUFFLES))
    copies = test.take(np.tile(test.by_value, shuffles))
    # The fold is part of the seed, or each fold would meet the same few donors.
    seed = [model.settings.seed, int(np.searchsorted(np.sort(donors.values), test.values).sum())]
    drawn = np.resize(np.random.default_rng(seed).permutation(len(donors)), len(copies))
    errors = np.full(len(test.columns), np.nan)
    for part in progress.slices(len(model.used), _VALUES_AT_ONCE // max(copies.covariates.size, 1)):
        columns = model.used[part]
        tables = np.tile(copies.covariates, (len(columns), 1, 1))
        for table, column in zip(tables, columns):
            table[:, column] = np.sort(donors.covariates[:, column])[drawn]
        predicted = _predicted(model, np.tile(copies.positions, (len(columns), 1)), np.concatenate(tables), progress)
        errors[columns] = [_mean_square(copies.values, each) for each in np.split(predicted, len(columns))]
    return errors
