"""Several methods on the same samples and the same folds."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from ..arrays import Array
from ..fitting import fit
from ..hybrid import Wish
from ..methods import METHODS
from ..model import Model
from ..pool import run_each
from ..progress import SILENT, Progress
from ..samples import Samples
from ..settings import Settings
from ..study import PLAIN_KRIGING, Validation
from ..variogram.models import Variogram
from .folds import Plan
from .heldout import HeldOut, try_model
from .lead import lead_p
from .refits import Refits
from .scores import Scores, score


@dataclass(frozen=True)
class Cells:
    """Places to map."""

    positions: Array
    covariates: Array


@dataclass(frozen=True)
class Portrait:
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
class Contender:
    method: str
    portrait: Portrait
    held_out: HeldOut

    @cached_property
    def scores(self) -> Scores:
        return mean_scores(self.held_out)


@dataclass(frozen=True)
class Comparison:
    samples: Samples
    plan: Plan
    contenders: Sequence[Contender]
    plain_mean: HeldOut
    plain_kriging: HeldOut | None
    """Only where baselines were asked for and ordinary kriging is not a contender."""

    @cached_property
    def ranked(self) -> list[Contender]:
        """From the least held-out RMSE."""
        return sorted(self.contenders, key=lambda each: each.scores.rmse)

    def p_against_best(self, other: HeldOut) -> float:
        return lead_p(self.ranked[0].held_out, other, self.plan, self.samples)


def mean_scores(held_out: HeldOut) -> Scores:
    """Each score's mean over the repeats. Pooling them would count a sample many times in the significance of r."""
    n, *means = np.mean([astuple(each) for each in held_out.by_repeat()], axis=0).tolist()
    return Scores(round(n), *means)


def compare(
    samples: Samples,
    methods: Sequence[Settings],
    validation: Validation,
    cells: Cells | None = None,
    progress: Progress = SILENT,
) -> Comparison:
    """Every fit, of every method and fold, is a job for the one pool."""
    plan, level, quiet = validation.plan, validation.level, progress.quiet()
    refits = Refits(samples, plan, quiet)
    plain_mean = refits.plain_mean(level)  # First, so that a bad fold is refused before any fit.
    try_fold = partial(refits.held_out, level=level)

    def portray(settings: Settings) -> tuple[Portrait, list[HeldOut]]:
        model, portrait = _portray(samples, settings, cells, quiet)
        tested = plan.independent
        return portrait, [] if tested is None else [try_model(model, tested, plan.folds[0], level, quiet)]

    refitted = plan.folds if plan.independent is None else ()
    needs_kriging = validation.baselines and all(settings.method != "OK" for settings in methods)
    jobs: list[partial[Any]] = []
    for settings in methods:
        jobs += [partial(portray, settings), *(partial(try_fold, settings, fold) for fold in refitted)]
    jobs += [partial(try_fold, PLAIN_KRIGING, fold) for fold in plan.folds if needs_kriging]
    results = iter(list(run_each(lambda job: job(), jobs, progress)))
    contenders = []
    for settings in methods:
        portrait, parts = next(results)
        contenders.append(Contender(settings.method, portrait, HeldOut.pool(parts + [next(results) for _ in refitted])))
    kriging = HeldOut.pool(list(results)) if needs_kriging else None
    return Comparison(samples, plan, contenders, plain_mean, kriging)


def _portray(samples: Samples, settings: Settings, cells: Cells | None, progress: Progress) -> tuple[Model, Portrait]:
    start = time.perf_counter()
    model = fit(samples, settings, progress)
    fitted = model.predict(samples.positions, samples.covariates, Wish(None), progress).mean()
    seconds = time.perf_counter() - start
    variogram = model.variogram if METHODS[model.settings.method].kriges else None
    mapped = None if cells is None else model.predict(cells.positions, cells.covariates, Wish(None), progress).mean()
    training = score(samples.values, fitted)
    return model, Portrait(training, variogram, model.transform, model.shape, model.notes, seconds, mapped)
