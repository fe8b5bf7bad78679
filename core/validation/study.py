"""One field, start to finish: the model, its validation, and the baselines that it should beat."""

from __future__ import annotations

from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from ..common.arrays import Array
from ..common.progress import SILENT, Progress
from ..common.thread_pool import run_each, single_threaded_blas
from ..fitting import fit
from ..fitting.checks import check
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..statistics.descriptive import Normality, durbin_watson, normality
from ..statistics.scores import Scores, score
from ..variogram.empirical import EmpiricalVariogram, directional_variograms, empirical_variogram
from ..variogram.given import Given
from ..variogram.models import to_isotropic
from .folds import Splits
from .held_out import HeldOut, evaluate_model
from .refits import Refits

_WORTH_BLAS_THREADS = 1200
PLAIN_KRIGING = Settings("OK", transform="none", variogram=Given("exponential", ratio=1.0), textbook=True)


@dataclass(frozen=True)
class Validation:
    splits: Splits
    level: float = 90.0
    baselines: bool = False
    """Also score plain ordinary kriging and the mean, on the same folds."""


@dataclass(frozen=True)
class TrendChecks:
    """Of the trend alone, at its training samples."""

    trend: Array
    residuals: Array
    scores: Scores
    normality: Normality
    durbin_watson: float


@dataclass(frozen=True)
class Study:
    samples: Samples
    model: Model
    splits: Splits | None = None
    held_out: HeldOut | None = None
    plain_kriging: HeldOut | None = None
    """None also where the model is itself plain kriging."""
    plain_mean: HeldOut | None = None

    @cached_property
    def trend(self) -> Array:
        """At the samples, in the field's units."""
        return self.model.trend(self.samples.positions, self.samples.covariates)

    @cached_property
    def trend_checks(self) -> TrendChecks:
        residuals = self.samples.values - self.trend
        scores = score(self.samples.values, self.trend)
        return TrendChecks(self.trend, residuals, scores, normality(residuals), durbin_watson(residuals))

    @cached_property
    def empirical_variogram(self) -> EmpiricalVariogram:
        """Of what is kriged: each place's residual on the transformed scale. Distances are as along the major axis."""
        kriging, variogram = self.model.hybrid.kriging, self.model.variogram
        return empirical_variogram(
            to_isotropic(kriging.data.positions, variogram.angle, variogram.ratio), kriging.residuals
        )

    @cached_property
    def directional_variograms(self) -> dict[float, EmpiricalVariogram]:
        kriging = self.model.hybrid.kriging
        return directional_variograms(kriging.data.positions, kriging.residuals, kriging.variogram.angle)


def run_study(
    samples: Samples, settings: Settings, validation: Validation | None = None, progress: Progress = SILENT
) -> Study:
    """Fit the model and, beside it on the pool, those of the folds."""
    check(samples, settings)
    if validation is None:
        # On small matrices BLAS's threads gain nothing, and on a busy computer they spin.
        with single_threaded_blas() if len(samples) < _WORTH_BLAS_THREADS else nullcontext():
            return Study(samples, fit(samples, settings, progress))
    splits, level, quiet = validation.splits, validation.level, progress.quiet()
    refits = Refits(samples, splits, quiet)
    is_plain = settings.method == "OK" and settings.transform == "none" and not samples.trend_columns
    candidates = {"held_out": settings} if splits.independent is None else {}
    if validation.baselines and not is_plain:
        candidates["plain_kriging"] = PLAIN_KRIGING
    jobs: list[partial[Any]] = [partial(fit, samples, settings, quiet)]
    jobs += [partial(refits.held_out, each, fold, level) for fold in splits.folds for each in candidates.values()]
    model, *parts = run_each(lambda job: job(), jobs, progress)
    pooled = {name: HeldOut.pool(parts[i :: len(candidates)]) for i, name in enumerate(candidates)}
    if splits.independent is not None:
        pooled["held_out"] = evaluate_model(model, splits.independent, splits.folds[0], level, progress)
    if validation.baselines:
        pooled["plain_mean"] = refits.plain_mean(level)
    return Study(samples, model, splits, **pooled)
