"""This module collects and scores predictions of samples that the model never saw."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields, replace

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.progress import Progress
from ..model.hybrid import PredictOptions
from ..model.model import Model
from ..samples.samples import Samples
from ..statistics.class_scores import ClassScores
from ..statistics.scores import Scores, score
from .calibration import Suspects, missed_intervals, standardised_errors
from .folds import Fold


@dataclass(frozen=True)
class HeldOut:
    """Each array has one entry for each time that a sample was held out."""

    level: float  # This is the level of the intervals, in percent.
    rows: Array  # This is each sample's row in its table.
    fold: Array
    repeat: Array
    side: Array  # This is -1 for a sample below a limit, 1 for one above a limit, and otherwise 0.
    observed: Array  # A censored sample has its limit here, or the prediction where that is on the right side of it.
    predicted: Array
    sd: Array
    lower: Array
    upper: Array
    missed: Array | None = None
    """This comes from ``missed_intervals``. Like ``standardised``, it needs a model's whole distribution."""
    standardised: Array | None = None
    probabilities: Array | None = None
    """Classes have a column each here. They are observed and predicted as their numbers, with no SD or interval."""

    def class_scores(self, count: int) -> ClassScores:
        """Score the predictions of so many classes."""
        observed, predicted = self.observed.astype(np.intp), self.predicted.astype(np.intp)
        return ClassScores(observed, predicted, self.probabilities, count, len(np.unique(self.rows)))

    @computed_once
    def scores(self) -> Scores:
        """Score all folds together, and average over the repeats. Pooling those would count a sample many times."""
        n, *means = np.mean([astuple(each) for each in self.by_repeat()], axis=0).tolist()
        return Scores(round(n), *means)

    @computed_once
    def suspects(self) -> Suspects | None:
        return None if self.standardised is None else Suspects.of(self.rows, self.standardised)

    @property
    def right_side(self) -> float:
        """Give the share of the censored samples that were predicted on their side of the limit, or NaN."""
        return float(np.mean((self.observed == self.predicted)[self.side != 0])) if self.side.any() else np.nan

    def by_repeat(self) -> list[Scores]:
        """Score each repeat separately."""
        parts = (self.repeat == repeat for repeat in np.unique(self.repeat))
        return [score(self.observed[p], self.predicted[p], (self.lower[p], self.upper[p]), self.level) for p in parts]

    @classmethod
    def pool(cls, parts: Sequence[HeldOut]) -> HeldOut:
        columns = {each.name: [getattr(part, each.name) for part in parts] for each in fields(cls)[1:]}
        arrays = {name: np.concatenate(each) for name, each in columns.items() if all(a is not None for a in each)}
        return cls(parts[0].level, **arrays)

    @classmethod
    def of(cls, test: Samples, fold: Fold, level: float, results: Sequence[Array]) -> HeldOut:
        """Record one fold. ``results`` holds this class's arrays in order, starting with ``predicted``."""
        names, repeats = np.full(len(test), fold.name), np.full(len(test), fold.repeat)
        return cls(level, test.rows, names, repeats, test.sides, test.nearest_possible(results[0]), *results)

    @classmethod
    def of_classes(cls, test: Samples, fold: Fold, predicted: Array, probabilities: Array | None) -> HeldOut:
        """Record one fold of classes. Those that only the tested samples have get the probability 0."""
        if probabilities is not None:
            probabilities = np.pad(probabilities, ((0, 0), (0, len(test.classes or ()) - probabilities.shape[1])))
        unknown = np.full(len(test), np.nan)
        return replace(cls.of(test, fold, np.nan, [predicted, *[unknown] * 3]), probabilities=probabilities)


def evaluate_model(model: Model, test: Samples, fold: Fold, level: float, progress: Progress) -> HeldOut:
    if model.classifier:
        probabilities = model.probabilities(test.positions, test.covariates, progress=progress).astype(float)
        return HeldOut.of_classes(test, fold, probabilities.argmax(axis=1), probabilities)
    prediction = model.predict(test.positions, test.covariates, PredictOptions(errors=test.errors), progress)
    results = [prediction.mean(), prediction.sd(), *prediction.interval(level)]
    observed = test.nearest_possible(prediction.quantile(0.5))
    results += [missed_intervals(prediction, observed), standardised_errors(prediction, observed)]
    return HeldOut.of(test, fold, level, results)


def evaluate_mean(train: Samples, test: Samples, fold: Fold, level: float) -> HeldOut:
    """Test the baseline that predicts the training samples' mean everywhere."""
    bounds = np.quantile(train.values, [0.5 - level / 200, 0.5 + level / 200])
    return HeldOut.of(
        test, fold, level, [np.full(len(test), v) for v in (train.values.mean(), train.values.std(), *bounds)]
    )
