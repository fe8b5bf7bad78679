"""Several methods on the same samples and the same folds."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.progress import SILENT, Progress
from ..common.thread_pool import run_each
from ..fitting import fit
from ..model.hybrid import PredictOptions
from ..model.methods import METHODS
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..statistics.scores import Scores, score
from ..variogram.models import Variogram
from .folds import Splits
from .held_out import HeldOut, evaluate_model
from .refits import Refits
from .significance import difference_p
from .study import PLAIN_KRIGING, Validation


@dataclass(frozen=True)
class MapPlaces:
    """Places to map."""

    positions: Array
    covariates: Array


@dataclass(frozen=True)
class FitSummary:
    """What a comparison keeps of a model fitted to all samples. The model itself can be large, and is let go."""

    training: Scores
    variogram: Variogram | None
    """None for a trend alone."""
    transform: str
    shape: str
    notes: tuple[str, ...]
    seconds: float
    """To fit the model and predict its samples."""
    mapped: Array | None


@dataclass(frozen=True)
class MethodResult:
    method: str
    summary: FitSummary
    held_out: HeldOut

    @cached_property
    def scores(self) -> Scores:
        return mean_scores(self.held_out)


@dataclass(frozen=True)
class Comparison:
    samples: Samples
    splits: Splits
    method_results: Sequence[MethodResult]
    plain_mean: HeldOut
    plain_kriging: HeldOut | None
    """Only where baselines were asked for and ordinary kriging is not a contender."""

    @cached_property
    def ranked(self) -> list[MethodResult]:
        """From the least held-out RMSE."""
        return sorted(self.method_results, key=lambda each: each.scores.rmse)

    def p_against_best(self, other: HeldOut) -> float:
        return difference_p(self.ranked[0].held_out, other, self.splits, self.samples)


def mean_scores(held_out: HeldOut) -> Scores:
    """Each score's mean over the repeats. Pooling them would count a sample many times in the significance of r."""
    n, *means = np.mean([astuple(each) for each in held_out.by_repeat()], axis=0).tolist()
    return Scores(round(n), *means)


def compare(
    samples: Samples,
    methods: Sequence[Settings],
    validation: Validation,
    cells: MapPlaces | None = None,
    progress: Progress = SILENT,
) -> Comparison:
    """Every fit, of every method and fold, is a job for the one pool."""
    splits, level, quiet = validation.splits, validation.level, progress.quiet()
    refits = Refits(samples, splits, quiet)
    plain_mean = refits.plain_mean(level)  # First, so that a bad fold is refused before any fit.
    try_fold = partial(refits.held_out, level=level)

    def summarise_fit(settings: Settings) -> tuple[FitSummary, list[HeldOut]]:
        model, summary = _summarised_fit(samples, settings, cells, quiet)
        tested = splits.independent
        return summary, [] if tested is None else [evaluate_model(model, tested, splits.folds[0], level, quiet)]

    refitted = splits.folds if splits.independent is None else ()
    needs_kriging = validation.baselines and all(settings.method != "OK" for settings in methods)
    jobs: list[partial[Any]] = []
    for settings in methods:
        jobs += [partial(summarise_fit, settings), *(partial(try_fold, settings, fold) for fold in refitted)]
    jobs += [partial(try_fold, PLAIN_KRIGING, fold) for fold in splits.folds if needs_kriging]
    results = iter(list(run_each(lambda job: job(), jobs, progress)))
    method_results = []
    for settings in methods:
        summary, parts = next(results)
        method_results.append(
            MethodResult(settings.method, summary, HeldOut.pool(parts + [next(results) for _ in refitted]))
        )
    kriging = HeldOut.pool(list(results)) if needs_kriging else None
    return Comparison(samples, splits, method_results, plain_mean, kriging)


def _summarised_fit(
    samples: Samples, settings: Settings, cells: MapPlaces | None, progress: Progress
) -> tuple[Model, FitSummary]:
    start = time.perf_counter()
    model = fit(samples, settings, progress)
    fitted = model.predict(samples.positions, samples.covariates, PredictOptions(None), progress).mean()
    seconds = time.perf_counter() - start
    variogram = model.variogram if METHODS[model.settings.method].kriges else None
    mapped = (
        None
        if cells is None
        else model.predict(cells.positions, cells.covariates, PredictOptions(None), progress).mean()
    )
    training = score(samples.values, fitted)
    return model, FitSummary(training, variogram, model.transform, model.shape, model.notes, seconds, mapped)
