"""Fitting without a fold and testing on it: the step that every kind of validation repeats."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.progress import Progress
from ..fitting import fit
from ..fitting.checks import check_fold
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from .folds import Fold, Splits
from .held_out import HeldOut, evaluate_mean, evaluate_model


@dataclass(frozen=True)
class Refits:
    samples: Samples
    splits: Splits
    progress: Progress
    """A quiet one: the notes of a fold's fit are not the user's concern."""

    def split(self, fold: Fold) -> tuple[Samples, Samples]:
        """The samples to train on and those to test on. Refuses a fold that leaves too few."""
        train, test = self.splits.split(self.samples, fold)
        check_fold(train, fold.name)
        return train, test

    def fit(self, settings: Settings, fold: Fold) -> tuple[Model, Samples, Samples]:
        """A model that never saw the fold, then the split."""
        train, test = self.split(fold)
        return fit(train, settings, self.progress), train, test

    def held_out(self, settings: Settings, fold: Fold, level: float) -> HeldOut:
        model, _, test = self.fit(settings, fold)
        return evaluate_model(model, test, fold, level, self.progress)

    def plain_mean(self, level: float) -> HeldOut:
        """The baseline that predicts the training mean, over all folds."""
        return HeldOut.pool([evaluate_mean(*self.split(fold), fold, level) for fold in self.splits.folds])
