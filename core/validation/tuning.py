"""A variogram is tuned by hand here: each version is scored, mapped and set beside the lags, quickly."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.geometry import span
from ..common.progress import Progress
from ..model.hybrid import PredictOptions
from ..model.model import Model
from ..model.settings import Settings
from ..samples.samples import Samples
from ..statistics.scores import Scores, score
from ..uncertainty.limited_prediction import LimitedPrediction
from ..uncertainty.prediction import HybridPrediction, Prediction
from ..uncertainty.transforms import Transform, transformed_variances
from ..variogram.empirical import EmpiricalVariogram, directional_variograms, empirical_variogram
from ..variogram.given import Given
from ..variogram.least_squares import fit_least_squares
from ..variogram.models import Variogram, to_isotropic
from ..variogram.pairs import Pairs
from .comparison import MapPlaces
from .lag_band import LagBand, lag_band
from .study import run_study

LEVEL = 90.0
MOST_SCORED = 3000
"""Of more samples, a fixed draw is scored. More would steady the scores, which would then lag behind the user."""


@dataclass(frozen=True)
class Attempt:
    """This is what comes of one variogram."""

    model: Model
    scores: Scores
    mapped: Array | None


@dataclass(frozen=True)
class PairViews:
    """These views of the residuals do not depend on the variogram."""

    cutoff: float
    map: Array
    cloud: Pairs


@dataclass(frozen=True)
class Tuning:
    """A tuning starts from a fitted model. It keeps that model's scale, and shows that model's residuals."""

    samples: Samples
    settings: Settings
    start: Model

    @classmethod
    def fitted(cls, samples: Samples, settings: Settings, progress: Progress) -> Tuning:
        model = run_study(samples, settings, progress=progress).model
        return cls(samples, settings.on_scale(model.hybrid.transform), model)

    @property
    def transform(self) -> Transform:
        return self.start.hybrid.transform

    @property
    def has_trend(self) -> bool:
        return bool(len(self.start.predictors))

    @computed_once
    def usual_cutoff(self) -> float:
        return span(self._positions) / 3

    def attempt(self, variogram: Variogram, cells: MapPlaces | None, progress: Progress) -> Attempt:
        """Fit the model as a map does when it is given this variogram."""
        settings = replace(self.settings, variogram=Given.of(variogram))
        model = run_study(self.samples, settings, progress=progress).model
        mapped = model.predict(cells.positions, cells.covariates, PredictOptions(None), progress) if cells else None
        return Attempt(model, _left_out_scores(model, progress), mapped.mean() if mapped else None)

    def by_likelihood(self, like: Variogram, progress: Progress) -> Variogram:
        """Fit the sills and ranges again by REML. The anisotropy and the number of structures stay."""
        return run_study(
            self.samples, replace(self.settings, variogram=_shape(like)), progress=progress
        ).model.variogram

    def by_least_squares(self, like: Variogram, cutoff: float, width: float) -> Variogram:
        """Fit the sills and ranges to these lags. The anisotropy and the number of structures stay."""
        given = replace(_shape(like), cutoff=cutoff, lag_width=width)
        return fit_least_squares(self._positions, self._residuals, given)

    def lags(self, variogram: Variogram, cutoff: float, width: float) -> EmpiricalVariogram:
        """Give the lags, with distances as along this variogram's major axis."""
        positions = to_isotropic(self._positions, variogram.angle, variogram.ratio)
        return empirical_variogram(positions, self._residuals, cutoff, width)

    def band(self, attempt: Attempt, lags: EmpiricalVariogram, cutoff: float, width: float) -> LagBand | None:
        return lag_band(attempt.model.hybrid.kriging, lags, cutoff, width)

    def directions(self, first: float, cutoff: float) -> dict[float, EmpiricalVariogram]:
        return directional_variograms(self._positions, self._residuals, first, cutoff)

    def pair_views(self, cutoff: float) -> PairViews:
        pairs = Pairs.within(self._positions, self._residuals, cutoff)
        return PairViews(cutoff, pairs.map(cutoff), pairs.cloud())

    def rows_at(self, places: Array) -> Array:
        """Give the table's rows of all the samples at these places of a pair."""
        return self.samples.rows[np.isin(self._places, places)]

    @computed_once
    def _places(self) -> Array:
        return self.start.hybrid.kriging.nearest(self.samples.positions, 1)[:, 0]

    @property
    def _positions(self) -> Array:
        return self.start.hybrid.kriging.data.positions

    @property
    def _residuals(self) -> Array:
        return self.start.hybrid.kriging.residuals


def _shape(variogram: Variogram) -> Given:
    """Fix all but the sills and ranges. Two structures of different families have those chosen again."""
    families = {each.family for each in variogram.structures}
    family = variogram.family if len(families) == 1 else None
    return Given(family, angle=variogram.angle, ratio=variogram.ratio, structures=len(variogram.structures))


def _left_out_scores(model: Model, progress: Progress) -> Scores:
    """Score each sample's prediction from all other places, in closed form, for a model with a given variogram."""
    hybrid, samples = model.hybrid, model.samples
    samples = samples.take(np.random.default_rng(0).permutation(len(samples))[:MOST_SCORED])
    kriging, transform = hybrid.kriging, hybrid.transform
    places, place = np.unique(kriging.nearest(samples.positions, 1)[:, 0], return_inverse=True)
    centre, variance = kriging.leave_one_out(places, progress)[:, place]
    centre += hybrid.offset
    variance += kriging.variogram.nugget
    if samples.errors is not None:
        variance += transformed_variances(transform, transform.back(centre), samples.errors)
    kind = Prediction if samples.bounds is None else LimitedPrediction
    part = HybridPrediction(centre, np.sqrt(variance), transform, hybrid.distribution)
    prediction = kind([part], limits=model.limits)
    mean = prediction.mean()
    return score(samples.nearest_possible(mean), mean, prediction.interval(LEVEL), LEVEL)
