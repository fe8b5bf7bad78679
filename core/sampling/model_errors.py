"""This module gives the covariance of a whole model's errors between a few thousand places.

The variances are those that the model maps, in the property's units. The correlations are those of its kriging errors.
"""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.geometry import nearest_in_turn
from ..common.optional import spatial
from ..common.progress import Progress
from ..kriging.error_covariance import error_covariance
from ..model.hybrid import PredictOptions
from ..model.model import Model
from .frame import Places

_MOST_PENDING, _NEIGHBOURS = 1500, 32
"""So many pending samples count, chosen among so many around each place. The cost grows with the cube of the first."""


def model_errors(model: Model, places: Places, pending: Places, progress: Progress) -> tuple[Array, Array]:
    """Return the (m, m) covariance of the surface's errors, and the (m,) variance of a new sample's own noise.

    ``pending`` are samples that the model has not seen, and that count as measured.
    """
    surface, sample = (
        model.predict(places.positions, places.covariates, PredictOptions(kind), progress.quiet()).sd().astype(float)
        for kind in ("surface", "sample")
    )
    if len(pending.positions) > _MOST_PENDING:
        nearest = spatial.cKDTree(pending.positions).query(places.positions, _NEIGHBOURS)[1]
        pending = pending.take(nearest_in_turn(nearest, _MOST_PENDING))
    total = np.zeros((len(surface), len(surface)))
    for number, (part, weight) in enumerate(zip(model.parts, model.weights)):
        progress.advance(number / len(model.parts))
        features = part.basis.expand(model.inputs(places.covariates)).astype(float)
        covariance = error_covariance(part.kriging, places.positions, features, progress)
        scale = surface * np.sqrt(weight / sum(model.weights)) / np.sqrt(np.maximum(covariance.diagonal(), 1e-200))
        scale[covariance.diagonal() <= 1e-12 * part.kriging.variogram.psill] = 0
        if len(pending.positions):
            planned = pending.positions, part.basis.expand(model.inputs(pending.covariates))
            covariance = error_covariance(part.kriging, places.positions, features, progress, planned)
        covariance *= scale
        covariance *= scale[:, None]
        total += covariance
    return total, np.maximum(sample**2 - surface**2, 1e-6 * np.mean(surface**2))
