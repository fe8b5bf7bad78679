"""Every kind of validation repeats one step: it fits a model without a fold, and tests it on that fold."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from ..common.progress import Progress
from ..common.thread_pool import run_each
from ..fitting import fit
from ..fitting.checks import check_fold
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..variogram.given import Given
from .folds import Fold, Splits
from .held_out import HeldOut, evaluate_mean, evaluate_model

PLAIN_KRIGING = Settings("OK", transform="none", variogram=Given("exponential", ratio=1.0), textbook=True)
Kept = TypeVar("Kept")


@dataclass(frozen=True)
class Refits:
    samples: Samples
    splits: Splits
    progress: Progress  # It should be quiet, because the notes of a fold's fit do not concern the user.

    def split(self, fold: Fold) -> tuple[Samples, Samples]:
        """Return the samples to train on and those to test on, or refuse a fold that leaves too few."""
        train, test = self.splits.split(self.samples, fold)
        check_fold(train, fold.name)
        return train, test

    def fit(self, settings: Settings, fold: Fold, quick: bool = False) -> tuple[Model, Samples, Samples]:
        """Return a model fitted without the fold, its training samples, and the fold's samples."""
        train, test = self.split(fold)
        return fit(train, settings, self.progress, quick), train, test

    def held_out(self, settings: Settings, fold: Fold, level: float) -> HeldOut:
        model, _, test = self.fit(settings, fold, quick=True)
        return evaluate_model(model, test, fold, level, self.progress)

    def validate(
        self,
        methods: Sequence[Settings],
        level: float,
        keep: Callable[[Model, float], Kept],
        with_kriging: bool,
        progress: Progress,
    ) -> tuple[list[tuple[Kept, HeldOut]], HeldOut | None]:
        """Fit each method to all samples and without each fold. Every fit is a job for the one thread pool.

        Return a pair for each method: what ``keep`` makes of its model and the seconds that the fit took, and its
        held-out predictions. The held-out predictions of plain kriging follow, if they are asked for.
        """
        folds, independent = self.splits.folds, self.splits.independent

        def fit_all(settings: Settings) -> tuple[Kept, HeldOut | None]:
            start = time.perf_counter()
            model = fit(self.samples, settings, self.progress)
            kept = keep(model, time.perf_counter() - start)
            if independent is None:
                return kept, None
            return kept, evaluate_model(model, independent, folds[0], level, self.progress)

        refitted = folds if independent is None else ()
        jobs: list[partial[Any]] = []
        for settings in methods:
            jobs += [partial(fit_all, settings), *(partial(self.held_out, settings, fold, level) for fold in refitted)]
        jobs += [partial(self.held_out, PLAIN_KRIGING, fold, level) for fold in folds if with_kriging]
        results, validated = iter(list(run_each(lambda job: job(), jobs, progress))), []
        for _ in methods:
            kept, tested = next(results)
            validated.append((kept, tested or HeldOut.pool([next(results) for _ in refitted])))
        return validated, HeldOut.pool(list(results)) if with_kriging else None

    def plain_mean(self, level: float) -> HeldOut:
        """Test the baseline that predicts the training mean, on all folds."""
        return HeldOut.pool([evaluate_mean(*self.split(fold), fold, level) for fold in self.splits.folds])
