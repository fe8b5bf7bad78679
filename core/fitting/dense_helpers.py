"""A sensor's thousands of readings are all kriged, but a few hundred of them are enough to fit its variogram."""

from __future__ import annotations

import numpy as np

from ..common.optional import spatial
from ..kriging.system import Kriging, kriging_of
from ..model.hybrid import Hybrid
from ..samples.observations import Observations
from ..samples.samples import Samples, places
from .variogram_choice import with_stable_nugget

_GROUPS, _FURTHEST = 200, 100
"""So many groups of three stand for the readings. The third is up to so many readings away from the first."""


def stand_in(readings: Samples, seed: int) -> Samples:
    """Choose readings at all distances from each other, with the extremes, which decide what transforms can do."""
    readings = readings.take(readings.by_value)
    first = np.random.default_rng(seed).choice(len(readings), _GROUPS, replace=False)
    nearest = spatial.cKDTree(readings.positions).query(readings.positions[first], _FURTHEST)[1]
    ranks = np.geomspace(2, _FURTHEST - 1, _GROUPS).astype(int)
    chosen = np.r_[first, nearest[:, 1], nearest[np.arange(_GROUPS), ranks], 0, len(readings) - 1]
    return readings.take(np.unique(chosen))


def kriging_of_all(readings: Samples, fitted: Hybrid) -> Kriging:
    """Set up ordinary kriging of all the readings, with the transform and the variogram of their stand-in."""
    values = fitted.transform.forward(readings.values) - fitted.offset
    data = Observations.merge(places(readings.positions), readings.positions, values, np.ones((len(values), 1)))
    variogram = with_stable_nugget(fitted.kriging.variogram, data)
    return kriging_of(data, variogram, fitted.kriging.precision, 0, 1.0)
