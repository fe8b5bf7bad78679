"""Several methods on the same samples and the same folds."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property, partial

import numpy as np

from ..common.arrays import Array
from ..common.progress import SILENT, Progress
from ..model.hybrid import PredictOptions
from ..model.methods import METHODS
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..statistics.scores import Scores, score
from ..variogram.models import Variogram
from .folds import Splits
from .held_out import HeldOut
from .refits import Refits
from .significance import difference_p
from .study import Validation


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
    refits, level = Refits(samples, validation.splits, progress.quiet()), validation.level
    plain_mean = refits.plain_mean(level)  # First, so that a bad fold is refused before any fit.
    needs_kriging = validation.baselines and all(settings.method != "OK" for settings in methods)
    summarise = partial(_summarise, samples, cells, refits.progress)
    validated, kriging = refits.validate(methods, level, summarise, needs_kriging, progress)
    results = [MethodResult(settings.method, *each) for settings, each in zip(methods, validated)]
    return Comparison(samples, validation.splits, results, plain_mean, kriging)


def _summarise(samples: Samples, cells: MapPlaces | None, quiet: Progress, model: Model, seconds: float) -> FitSummary:
    def predict(at: Samples | MapPlaces) -> Array:
        return model.predict(at.positions, at.covariates, PredictOptions(None), quiet).mean()

    start = time.perf_counter()
    training = score(samples.values, predict(samples))
    seconds += time.perf_counter() - start
    variogram = model.variogram if METHODS[model.settings.method].kriges else None
    mapped = None if cells is None else predict(cells)
    return FitSummary(training, variogram, model.transform, model.shape, model.notes, seconds, mapped)
