"""A realisation reads each place's predicted distribution at a normal score, and the scores vary as errors do.

So the realisations of a cell have the very mean, SD and bounds of the map, with its transform, limits and calibrated
tails, while neighbouring cells err together. A stack's scores come from its first part, whose trend states its errors.
"""

from __future__ import annotations

import math

import numpy as np

from ..areas.means import residual_variogram
from ..common.arrays import Array
from ..common.errors import InputError
from ..common.lattice import Lattice, centres
from ..common.limits import MOST_REALISATIONS, MOST_SIMULATED_SAMPLES
from ..common.progress import SILENT, Progress
from ..common.translation import tr
from ..model.hybrid import PredictOptions
from ..model.model import Model
from ..trend.basis import Expanded
from ..uncertainty.prediction import HybridPrediction
from .field import Field
from .kriging_errors import STREAMS, KrigingErrorDraws
from .noise import Noise

_NUGGET, _RESIDUALS, _DOUBT, _FIRST_KRIGING = range(4)


class Realisations:
    """Each realisation depends only on the model, the resolution, the seed, its own number and the place."""

    def __init__(
        self,
        model: Model,
        numbers: range,
        resolution: float,
        seed: int = 0,
        uncertainty: str = "sample",
        progress: Progress = SILENT,
    ) -> None:
        """``resolution`` is the distance in metres between the places that will be asked for, such as a cell's side."""
        _check_count(model, len(numbers))
        self._model, self._uncertainty, self._progress = model, uncertainty, progress.quiet()
        self._noise, kriging = Noise(seed, numbers), model.hybrid.kriging
        self._own, *self._helpers = (
            KrigingErrorDraws(each, resolution, self._noise, _FIRST_KRIGING + STREAMS * number, self._progress)
            for number, each in enumerate([kriging, *(helper.kriging for helper in model.helper_surfaces)])
        )
        self._unkriged = None
        if not kriging.variogram.psill and (variogram := residual_variogram(model.hybrid)).psill:
            origin = kriging.data.positions.mean(axis=0)
            self._unkriged = variogram, Field(variogram, origin, resolution, self._noise, _RESIDUALS)

    def at(self, where: Array | Lattice, covariates: Array) -> Array:
        """Return (m, realisations) values in single precision, at positions or at a lattice's wanted cells."""
        prediction = self._model.predict(where, covariates, PredictOptions(self._uncertainty), self._progress)
        return prediction.at_scores(self._scores(where, covariates, prediction.parts[0]))

    def scores(self, where: Array | Lattice, covariates: Array) -> Array:
        """Return the (m, realisations) normal scores at which ``at`` reads each place's distribution."""
        prediction = self._model.predict(where, covariates, PredictOptions(self._uncertainty), self._progress)
        return self._scores(where, covariates, prediction.parts[0])

    def _scores(self, where: Array | Lattice, covariates: Array, part: HybridPrediction) -> Array:
        model, hybrid, positions = self._model, self._model.hybrid, centres(where)
        errors = self._own.at(where, Expanded(hybrid.basis, model.inputs(covariates)))
        helpers = model.helper_values(where, covariates, progress=self._progress)
        for draws, surface, weights, values in zip(
            self._helpers, model.helper_surfaces, hybrid.helper_weights, helpers
        ):
            share = np.sqrt(weights.added(values)[1] / np.maximum(values.variance, 1e-300))
            errors += _column(share) * draws.at(where, surface.features(model.selection.apply(covariates)))
        scale = np.asarray(part.surface_scale if self._uncertainty == "surface" else part.error_scale)
        if self._uncertainty == "sample":
            noise = self._own_noise(positions)
            noise *= _column(np.sqrt(np.maximum(scale**2 - part.surface_scale**2, 0)) / part.factor)
            errors += noise
        if part.doubt is not None and hybrid.doubt:
            unit = np.broadcast_to(part.factor * math.sqrt(2 * hybrid.distribution.moment(2)), len(positions))
            for number, (rows, moves) in enumerate(hybrid.doubt.moves(where, model.overshoots(covariates)), 1):
                shared = self._noise.of(np.array([0, number]), (_DOUBT,)).sum(axis=0)
                errors[rows] += _column(moves / unit[rows]) * shared
        errors *= _column(part.factor / np.maximum(part.widened(scale), 1e-30))
        return errors

    def _own_noise(self, positions: Array) -> Array:
        """Draw what no sample explains, with the variance 1. The residuals of a trend alone are correlated."""
        noise = self._noise.at(positions, (_NUGGET,))
        if self._unkriged:
            variogram, field = self._unkriged
            noise = (math.sqrt(variogram.nugget) * noise + field.at(positions)) / math.sqrt(variogram.sill)
        return noise


def _check_count(model: Model, count: int) -> None:
    places = len(model.samples) + sum(len(each.kriging.noise) for each in model.helper_surfaces)
    if count > (most := min(MOST_REALISATIONS, MOST_SIMULATED_SAMPLES // places)):
        cause = tr("{count:,} realisations were asked for. The limit for this model is {most:,}.")
        raise InputError(cause.format(count=count, most=most), tr("Make fewer at a time, each time with another seed."))


def _column(values: Array) -> Array:
    return values.astype(np.float32)[:, None]
