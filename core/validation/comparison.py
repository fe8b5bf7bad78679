"""A comparison validates several methods on the same samples and the same folds."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.progress import SILENT, Progress
from ..model.helpers import HelperUse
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
from .spacing import Spacing, measure_spacing
from .study import Validation
from .untested import untested_share


@dataclass(frozen=True)
class MapPlaces:
    """Each method is mapped at these places, so that the maps can be compared."""

    positions: Array
    covariates: Array


@dataclass(frozen=True)
class FitSummary:
    """A comparison keeps only this of a model fitted to all samples, because the model itself can be large."""

    training: Scores
    variogram: Variogram | None  # A method that does not krige has none.
    transform: str
    shape: str
    notes: tuple[str, ...]
    seconds: float  # It took this long to fit the model and predict its samples.
    mapped: Array | None
    predictors: Array  # These are the indices of the covariates to which the trend was fitted.
    helpers: tuple[HelperUse, ...] = ()


@dataclass(frozen=True)
class MethodResult:
    method: str
    summary: FitSummary
    held_out: HeldOut
    is_two_step: bool = False

    @property
    def scores(self) -> Scores:
        return self.held_out.scores


@dataclass(frozen=True)
class Comparison:
    samples: Samples
    splits: Splits
    method_results: Sequence[MethodResult]
    plain_mean: HeldOut
    plain_kriging: HeldOut | None  # It is scored only if baselines were asked for.

    @computed_once
    def ranked(self) -> list[MethodResult]:
        """List the results from the least held-out RMSE to the greatest."""
        return sorted(self.method_results, key=lambda each: each.scores.rmse)

    @property
    def spacing(self) -> Spacing | None:
        return measure_spacing(self.samples.positions, self.splits)

    @property
    def untested_share(self) -> float | None:
        """Give the share of the best method's map that its scores do not speak for."""
        return untested_share(self.samples, self.splits, self.ranked[0].summary.predictors)

    def p_against_best(self, other: HeldOut) -> float:
        return difference_p(self.ranked[0].held_out, other, self.splits, self.samples)


def compare(
    samples: Samples,
    methods: Sequence[Settings],
    validation: Validation,
    cells: MapPlaces | None = None,
    progress: Progress = SILENT,
) -> Comparison:
    refits, level = Refits(samples, validation.splits, progress.quiet()), validation.level
    plain_mean = refits.plain_mean(level)  # First, so that a bad fold is refused before any fit.
    summarise = partial(_summarise, samples, cells, refits.progress)
    validated, kriging = refits.validate(methods, level, summarise, validation.baselines, progress)
    results = [
        MethodResult(settings.method, summary, held_out, settings.fitting == "two-step")
        for settings, (summary, held_out) in zip(methods, validated)
    ]
    return Comparison(samples, validation.splits, results, plain_mean, kriging)


def _summarise(samples: Samples, cells: MapPlaces | None, quiet: Progress, model: Model, seconds: float) -> FitSummary:
    def predict(at: Samples | MapPlaces) -> Array:
        return model.predict(at.positions, at.covariates, PredictOptions(None), quiet).mean()

    start = time.perf_counter()
    training = score(samples.values, predict(samples))
    seconds += time.perf_counter() - start
    variogram = model.variogram if METHODS[model.settings.method].kriges else None
    mapped = None if cells is None else predict(cells)
    return FitSummary(
        training, variogram, model.transform, model.shape, model.notes, seconds, mapped, model.predictors, model.helpers
    )
