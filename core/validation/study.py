"""A study of one property fits a model, validates it, and scores the baselines that it should beat."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from ..common.caching import computed_once
from ..common.progress import SILENT, Progress
from ..fitting import fit
from ..fitting.checks import check
from ..model.methods import METHODS
from ..model.model import Accuracy, ClassAccuracy, Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..statistics.class_scores import ClassScores
from .diagnostics import Diagnostics
from .folds import Splits
from .held_out import HeldOut
from .parcel_scores import ParcelScores, score_parcels
from .refits import Refits
from .spacing import Spacing, measure_spacing
from .untested import untested_share


@dataclass(frozen=True)
class Validation:
    splits: Splits
    level: float = 90.0
    baselines: bool = False  # If so, plain ordinary kriging is scored on the same folds. The mean always is.


@dataclass(frozen=True)
class Study(Diagnostics):
    splits: Splits | None = None
    held_out: HeldOut | None = None
    plain_kriging: HeldOut | None = None  # This is also None where the model is itself textbook kriging.
    plain_mean: HeldOut | None = None

    def work_ahead(self) -> object:
        """Work out the slow diagnostics that a report shows."""
        has_lags = METHODS[self.model.settings.method].kriges and not self.model.classifier
        return has_lags and self.lag_band, self.spacing

    @computed_once
    def spacing(self) -> Spacing | None:
        return measure_spacing(self.samples.positions, self.splits)

    @computed_once
    def class_scores(self) -> ClassScores | None:
        """Give the held-out scores of a model of classes."""
        return self.held_out.class_scores(len(self.class_names)) if self.held_out and self.class_names else None

    @property
    def class_names(self) -> tuple[str, ...]:
        """Give the model's classes, and then any that only independent samples have."""
        tested = self.splits.independent if self.splits else None
        return (self.samples if tested is None else tested).classes or ()

    @property
    def scored_model(self) -> Model:
        """Give the model with its held-out scores, where it has any."""
        if self.class_scores:
            return replace(
                self.model, class_accuracy=ClassAccuracy(self.class_scores.accuracy, self.class_scores.brier)
            )
        scores = self.held_out.scores if self.held_out else None
        if scores is None or not math.isfinite(scores.r2):
            return self.model
        in_parcels = self.parcel_scores.r2 if self.parcel_scores else None
        return replace(self.model, accuracy=Accuracy(scores.rmse, scores.r2, in_parcels))

    @computed_once
    def parcel_scores(self) -> ParcelScores | None:
        """Score a model of amounts by its parcels, if it was given any."""
        columns = [index for index, column in enumerate(self.samples.columns) if column.is_parcel]
        if self.samples.classes or not columns:
            return None
        return score_parcels(self.samples, columns[0], columns[0] in self.model.predictors, self.held_out, self.splits)

    @computed_once
    def untested_share(self) -> float | None:
        return untested_share(self.samples, self.splits, self.model.predictors) if self.splits else None


def run_study(
    samples: Samples, settings: Settings, validation: Validation | None = None, progress: Progress = SILENT
) -> Study:
    """Fit the model to all samples, and validate it if ``validation`` is given."""
    check(samples, settings)
    if validation is None:
        return Study(samples, fit(samples, settings, progress))
    refits, level = Refits(samples, validation.splits, progress.quiet()), validation.level
    is_textbook = (
        settings.textbook and (settings.method, settings.transform) == ("OK", "none") and not samples.trend_columns
    )
    needs_kriging = validation.baselines and not (samples.classes or is_textbook)
    [(model, held_out)], kriging = refits.validate([settings], level, lambda model, _: model, needs_kriging, progress)
    plain_mean = None if samples.classes else refits.plain_mean(level)
    return Study(samples, model, validation.splits, held_out, kriging, plain_mean)
