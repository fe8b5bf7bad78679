"""Predictions of samples that the model never saw."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from ..arrays import Array
from ..fitting import fit
from ..progress import Progress
from ..samples import Samples
from ..settings import Settings
from .folds import Fold
from .scores import Scores, score


@dataclass(frozen=True)
class HeldOut:
    """Arrays with one entry for each time that a sample was held out."""

    level: float
    """Of the intervals, in percent."""
    rows: Array
    """The sample's row in its table."""
    fold: Array
    repeat: Array
    observed: Array
    predicted: Array
    sd: Array
    lower: Array
    upper: Array

    @cached_property
    def scores(self) -> Scores:
        """Of all folds pooled."""
        return score(self.observed, self.predicted, (self.lower, self.upper), self.level)

    @classmethod
    def pool(cls, parts: Sequence[HeldOut]) -> HeldOut:
        arrays = (np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(cls)[1:])
        return cls(parts[0].level, *arrays)


def hold_out(samples: Samples, fold: Fold, settings: Settings | None, level: float, progress: Progress) -> HeldOut:
    """Fit afresh without the fold, and predict it. With no settings the prediction is the other samples' mean."""
    test, train = samples.take(fold.test), samples.take(np.delete(np.arange(len(samples)), fold.test))
    if settings is None:
        bounds = np.quantile(train.values, [0.5 - level / 200, 0.5 + level / 200])
        results = [np.full(len(test), value) for value in (train.values.mean(), train.values.std(), *bounds)]
    else:
        prediction = fit(train, settings, progress).predict(test.positions, test.covariates, progress=progress)
        results = [prediction.mean(), prediction.sd(), *prediction.interval(level)]
    return HeldOut(
        level, test.rows, np.full(len(test), fold.name), np.full(len(test), fold.repeat), test.values, *results
    )
