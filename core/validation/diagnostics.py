"""Diagnostics show how a model's trend and variogram fit the samples that it was trained on."""

from __future__ import annotations

from dataclasses import dataclass

from ..common.arrays import Array
from ..common.caching import computed_once
from ..model.model import Model
from ..samples.samples import Samples
from ..statistics.descriptive import Normality, durbin_watson, normality
from ..statistics.scores import Scores, score
from ..variogram.empirical import EmpiricalVariogram, directional_variograms
from .lag_band import LagBand, lag_band, residual_lags


@dataclass(frozen=True)
class TrendChecks:
    """These checks are of the trend alone, at its training samples."""

    trend: Array
    residuals: Array
    scores: Scores
    normality: Normality
    durbin_watson: float


@dataclass(frozen=True)
class Diagnostics:
    samples: Samples
    model: Model

    @computed_once
    def trend(self) -> Array:
        """Return the trend at the samples, in the property's units."""
        return self.model.trend(self.samples.positions, self.samples.covariates)

    @property
    def lab_variance(self) -> float:
        """Return the variance between duplicates on the variogram's scale. It is infinite where it was not measured."""
        return self.model.hybrid.kriging.data.lab_variance

    @computed_once
    def trend_checks(self) -> TrendChecks:
        residuals = self.samples.values - self.trend
        scores = score(self.samples.values, self.trend)
        return TrendChecks(self.trend, residuals, scores, normality(residuals), durbin_watson(residuals))

    @computed_once
    def empirical_variogram(self) -> EmpiricalVariogram:
        """Return the variogram of the kriged residuals: transformed, with distances as along the major axis."""
        kriging, given = self.model.hybrid.kriging, self.model.settings.variogram
        return residual_lags(kriging, kriging.residuals, given.cutoff, given.lag_width)

    @computed_once
    def lag_band(self) -> LagBand | None:
        given = self.model.settings.variogram
        return lag_band(self.model.hybrid.kriging, self.empirical_variogram, given.cutoff, given.lag_width)

    @computed_once
    def directional_variograms(self) -> dict[float, EmpiricalVariogram]:
        kriging, cutoff = self.model.hybrid.kriging, self.model.settings.variogram.cutoff
        return directional_variograms(kriging.data.positions, kriging.residuals, kriging.variogram.angle, cutoff)
