"""The covariance of a model's errors between a few thousand places.

Variances are the model's own, in the field's units. Correlations follow from its variogram, drift and samples: all of
them in a survey of ordinary size, and in a large one those nearest to the places, which screen off the rest.
"""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.geometry import distances, nearest_in_turn
from ..common.linear_algebra import inverse_root, product, triangular_product
from ..common.optional import spatial
from ..common.progress import Progress
from ..kriging.forms import whitener
from ..kriging.system import GLOBAL_UP_TO
from ..model.hybrid import Hybrid, PredictOptions
from ..model.model import Model
from .frame import Places

_MOST_PENDING = 1500
_NEIGHBOURS = 32


def error_covariance(model: Model, places: Places, pending: Places, progress: Progress) -> tuple[Array, Array]:
    """The (m, m) covariance of the surface's errors, and the (m,) variance of a new sample's own noise.

    ``pending`` are samples that the model has not seen, and that count as measured.
    """
    surface, sample = (
        model.predict(places.positions, places.covariates, PredictOptions(kind), progress.quiet()).sd().astype(float)
        for kind in ("surface", "sample")
    )
    pending = pending.take(_nearest(pending.positions, places.positions, _MOST_PENDING))
    total = np.zeros((len(surface), len(surface)))
    for number, (part, weight) in enumerate(zip(model.parts, model.weights)):
        progress.advance(number / len(model.parts))
        covariance = _posterior(model, part, places, pending.take(np.arange(0)), progress)
        scale = surface * np.sqrt(weight / sum(model.weights)) / np.sqrt(np.maximum(covariance.diagonal(), 1e-200))
        scale[covariance.diagonal() <= 1e-12 * part.kriging.variogram.psill] = 0
        if len(pending.positions):
            covariance = _posterior(model, part, places, pending, progress)
        covariance *= scale
        covariance *= scale[:, None]
        total += covariance
    return total, np.maximum(sample**2 - surface**2, 1e-6 * np.mean(surface**2))


def _posterior(model: Model, part: Hybrid, places: Places, pending: Places, progress: Progress) -> Array:
    """K(x, y) - k(x)ᵀK⁻¹k(y) + g(x)ᵀM⁻¹g(y), with g the drift that the samples' weights leave unexplained."""
    kriging, variogram = part.kriging, part.kriging.variogram

    def features(where: Places) -> Array:
        if not len(where.positions):
            return kriging.data.drift[:0]
        return part.basis.expand(model.inputs(where.covariates)).astype(float)

    kept = _nearest(kriging.data.positions, places.positions, GLOBAL_UP_TO)
    known = variogram.reduce(np.vstack([kriging.data.positions[kept], pending.positions]))
    wanted = variogram.reduce(places.positions)
    white = whitener(variogram, known, np.r_[kriging.noise[kept], np.full(len(pending.positions), variogram.nugget)])
    progress.check()
    links = triangular_product(white, variogram.psill * variogram.correlation(distances(known, wanted)))
    progress.check()
    covariance = variogram.psill * variogram.correlation(distances(wanted, wanted))
    covariance -= product(links.T, links)
    progress.check()
    if len(kriging.precision):
        drift = product(white, np.vstack([kriging.data.drift[kept], features(pending)]))
        root = inverse_root(product(drift.T, drift) + np.diag(kriging.precision))
        gap = product(features(places) - product(links.T, drift), root)
        covariance += product(gap, gap.T)
    return covariance


def _nearest(samples: Array, places: Array, most: int) -> Array:
    """The indices of at most so many samples around the places."""
    if len(samples) <= most:
        return np.arange(len(samples))
    return nearest_in_turn(spatial.cKDTree(samples).query(places, _NEIGHBOURS)[1], most)
