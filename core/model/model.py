"""A model predicts one soil property."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from ..common.arrays import Array
from ..common.blas_threads import single_threaded_blas
from ..common.lattice import Lattice
from ..common.progress import SILENT, Progress
from ..covariates.encoding import Encoder
from ..covariates.selection import Selection
from ..samples.composition import Composition
from ..samples.samples import Covariate, Samples
from ..uncertainty.closed_prediction import close
from ..uncertainty.doubt import Sparse
from ..uncertainty.limited_prediction import LimitedPrediction
from ..uncertainty.prediction import Prediction
from ..variogram.models import Variogram
from .classifier import Classifier, not_amounts
from .helpers import HelperSurface, HelperUse, HelperValues
from .hybrid import Hybrid, PredictOptions
from .settings import Settings

DEFAULT_OPTIONS = PredictOptions()


@dataclass(frozen=True)
class Accuracy:
    """These held-out scores stay with a model, so that its later maps can state them."""

    rmse: float
    r2: float
    r2_in_parcels: float | None = None
    """A model with parcels also has its R² against one mean for each parcel."""


@dataclass(frozen=True)
class ClassAccuracy:
    """A model of classes keeps these scores in the same way."""

    accuracy: float
    brier: float


@dataclass(frozen=True)
class Model:
    samples: Samples
    settings: Settings
    """These are the settings as used: without covariates, a hybrid method has become ``OK``."""
    selection: Selection
    encoder: Encoder
    parts: tuple[Hybrid, ...]
    """Only a stack has several."""
    weights: tuple[float, ...]
    limits: tuple[float, float]
    notes: tuple[str, ...]
    """These tell the user what to know about the fit."""
    helpers: tuple[HelperUse, ...] = ()
    """These say what came of each helper that was tried, in the order of trial."""
    composition: Composition | None = None
    """If the property is a part of one, its predictions are scaled so that all the parts add up to the total."""
    other_parts: tuple[Model, ...] = ()
    """These predict the composition's other parts, each alone. They have the same columns of covariates."""
    accuracy: Accuracy | None = None
    """Only a model that was validated has this."""
    classifier: Classifier | None = None
    """A model of classes has this in place of its parts. It gives ``probabilities``, and refuses to ``predict``."""
    class_accuracy: ClassAccuracy | None = None

    @property
    def alone(self) -> Model:
        """Give the model as it was fitted, with no regard to a composition."""
        return replace(self, composition=None, other_parts=())

    @property
    def hybrid(self) -> Hybrid:
        """Give the part whose variogram and transform are reported."""
        if self.classifier:
            raise not_amounts(self.field)
        return self.parts[0]

    @property
    def field(self) -> str:
        return self.samples.field

    @property
    def columns(self) -> tuple[Covariate, ...]:
        """Give the covariates that ``predict`` takes, in order."""
        return self.samples.columns

    @property
    def variogram(self) -> Variogram:
        """Give the variogram of the residuals, on the transformed scale."""
        return self.hybrid.kriging.variogram

    @property
    def transform(self) -> str:
        return self.hybrid.transform.name

    @property
    def shape(self) -> str:
        """Give a network's inputs, hidden nodes and outputs, such as 3-23-1. Other trends give an empty text."""
        inputs = self.hybrid.basis.seen or len(self.encoder.sources)
        return f"{inputs}-{self.hybrid.nodes}-1" if self.hybrid.nodes else ""

    @property
    def used(self) -> Array:
        """Give the indices of the covariates that a prediction needs. The others may be missing."""
        own = np.r_[self.predictors, self.samples.trend_columns].astype(np.intp)
        return reduce(np.union1d, (each.used for each in self.other_parts), own)

    @property
    def predictors(self) -> Array:
        """Give the indices of the covariates to which the trend was fitted."""
        behind = np.unique(self.encoder.sources)
        return behind if self.settings.selection == "none" or not len(behind) else np.array(self.selection.used)

    def inputs(self, covariates: Array) -> Array:
        """Select and encode (m, k) covariates, as the trend takes them."""
        return self.encoder.encode(self.selection.apply(covariates))

    @property
    def helper_surfaces(self) -> list[HelperSurface]:
        return [each.surface for each in self.helpers if each.surface]

    def helper_values(
        self, where: Array | Lattice, covariates: Array, variance: bool = True, progress: Progress = SILENT
    ) -> list[HelperValues]:
        return [each.at(where, self.selection.apply(covariates), variance, progress) for each in self.helper_surfaces]

    def overshoots(self, covariates: Array) -> list[Sparse]:
        """Tell how far (m, k) covariates lie beyond those of the samples."""
        return self.encoder.overshoots(self.selection.apply(covariates))

    def trend(self, positions: Array, covariates: Array, progress: Progress = SILENT) -> Array:
        """Predict without the kriged residuals, in the property's units. Classes get their probabilities."""
        if self.classifier:
            return self.probabilities(positions, covariates, False, progress)
        return self.predict(positions, covariates, PredictOptions(None, residuals=False), progress).mean()

    @single_threaded_blas()
    def probabilities(
        self, where: Array | Lattice, covariates: Array, residuals: bool = True, progress: Progress = SILENT
    ) -> Array:
        """Give the (m, classes) probabilities of a model of classes, at places such as ``predict`` takes."""
        if self.classifier is None:
            raise ValueError(f"{self.field} has no classes.")
        return self.classifier.probabilities(where, self.inputs(covariates), residuals, progress)

    @single_threaded_blas()
    def predict(
        self,
        where: Array | Lattice,
        covariates: Array,
        options: PredictOptions = DEFAULT_OPTIONS,
        progress: Progress = SILENT,
    ) -> Prediction:
        """Predict at (m, 2 or 3) positions, or at a lattice's m wanted cells row by row, from (m, k) covariates."""
        if self.classifier:
            raise not_amounts(self.field)
        if self.composition:
            mean_only = PredictOptions(None, options.residuals)
            others = [each.predict(where, covariates, mean_only, progress) for each in self.other_parts]
            return close([self.alone.predict(where, covariates, options, progress), *others], self.composition.total)[0]
        inputs, is_limited = self.inputs(covariates), self.samples.bounds is not None
        overshoots = self.overshoots(covariates) if options.uncertainty else None
        # The mean of a distribution that is cut at a limit depends on its width.
        options = replace(options, uncertainty=options.uncertainty or "sample") if is_limited else options
        variance = options.uncertainty is not None or any(part.transform.name != "none" for part in self.parts)
        helpers = self.helper_values(where, covariates, variance, progress)
        parts = [part.predict(where, inputs, options, progress, helpers) for part in self.parts]
        of_surface = options.uncertainty == "surface"
        if overshoots is not None:
            parts = [hybrid.doubted(part, where, overshoots, of_surface) for hybrid, part in zip(self.parts, parts)]
        for part in parts:
            np.add(part.centre, self.samples.given_trend(covariates), out=part.centre)
        if is_limited:
            return LimitedPrediction(parts, self.weights, self.limits, of_surface)
        return Prediction([part.of_surface() for part in parts] if of_surface else parts, self.weights, self.limits)
