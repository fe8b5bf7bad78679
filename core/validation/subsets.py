"""This module traces a trend's held-out R² as covariates are added and removed, the most important first."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.progress import SILENT, Progress
from ..common.thread_pool import run_each
from ..fitting import fit
from ..model.hybrid import PredictOptions
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..statistics.scores import score
from .folds import Fold, Splits
from .importance import shuffled_errors
from .refits import Refits

_MOST_FOLDS = 5  # More folds give a steadier curve, but each costs two fits for every count.
_ENOUGH_SAMPLES = 3000  # A trend gains little from more training samples than this, so fewer and larger folds do.
_MOST_COUNTS = 16  # More counts give a finer curve, but each costs two fits for every fold.


@dataclass(frozen=True)
class Subsets:
    method: str
    counts: Array  # These are the numbers of covariates in the trend, from one to all.
    added: Array  # This is R² with that many of the most important covariates.
    removed: Array  # This is R² with that many left after the most important were removed.
    order: Array  # These are the covariates' indices, by their mean rank in the folds.


def evaluate_subsets(samples: Samples, settings: Settings, splits: Splits, progress: Progress = SILENT) -> Subsets:
    """Score the subsets. Each fold ranks covariates on its own training samples, so the ranking cannot inflate R²."""
    total, quiet = len(samples.columns), progress.quiet()
    settings, counts = replace(settings, selection="none"), _counts(total)
    by_name = np.argsort([column.name for column in samples.columns])
    folds, refits = _few_folds(splits, len(samples)), Refits(samples, splits, quiet)

    def rank(fold: Fold) -> tuple[Array, Array, Array, str]:
        model, train, test = refits.fit(settings, fold)
        errors = np.nan_to_num(shuffled_errors(model, train, train, len(train), quiet))
        order = by_name[np.argsort(-errors[by_name], kind="stable")]
        return order, test.values, _predict(model, train, test, quiet), model.transform

    def try_subset(job: tuple[Fold, Array, str]) -> Array:
        fold, columns, transform = job
        train, test = (each.keep(columns.tolist()) for each in refits.split(fold))
        return _predict(fit(train, replace(settings, transform=transform), quiet), train, test, quiet)

    orders, observed, whole, scales = zip(*run_each(rank, folds, progress.part(0, 0.1)))
    parts = [part for count in counts[:-1] for part in (slice(count), slice(-count, None))]
    jobs = [(fold, order[part], scale) for part in parts for fold, order, scale in zip(folds, orders, scales)]
    predicted = [*run_each(try_subset, jobs, progress.part(0.1, 1)), *whole, *whole]
    pooled = np.concatenate(predicted).reshape(2 * len(counts), -1)
    r2 = np.array([score(np.concatenate(observed), each).r2 for each in pooled])
    order = np.argsort(np.argsort(orders, axis=1).mean(axis=0), kind="stable")
    return Subsets(settings.method, counts, r2[::2], r2[1::2], order)


def _predict(model: Model, train: Samples, test: Samples, progress: Progress) -> Array:
    if not len(model.used):  # It has fallen back on kriging, whose skill is not the covariates'.
        return np.full(len(test), train.values.mean())
    return model.predict(test.positions, test.covariates, PredictOptions(None), progress).mean()


def _counts(total: int) -> Array:
    """Return every count or, for many covariates, a choice that is densest at the ends, where the curves bend."""
    if total <= _MOST_COUNTS:
        return np.arange(1, total + 1)
    steps = np.geomspace(1, total / 2, _MOST_COUNTS // 2).round().astype(int)
    return np.unique(np.r_[steps, total - steps, total])


def _few_folds(splits: Splits, samples: int) -> list[Fold]:
    """Return the first repeat's folds, joined into a few if there are many."""
    folds = [fold for fold in splits.folds if fold.repeat == 0]
    count = next((n for n in range(2, _MOST_FOLDS) if samples - samples / n >= _ENOUGH_SAMPLES), _MOST_FOLDS)
    groups = [folds[start::count] for start in range(min(len(folds), count))]
    return [Fold(group[0].name, np.concatenate([fold.test for fold in group])) for group in groups]
