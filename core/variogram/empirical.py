"""The empirical semivariogram: half the mean squared difference between samples, by lag."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Array
from ..geometry import span
from ..libraries import spatial

LAGS = 15
ALL_PAIRS_UP_TO = 2500
"""Samples. Beyond that a fixed draw of this many stands for the rest, so that the cost is bounded."""


@dataclass(frozen=True)
class EmpiricalVariogram:
    distance: Array
    """The mean distance of each lag's pairs. Lags without pairs are left out."""
    semivariance: Array
    pairs: Array


def empirical_variogram(
    positions: Array, values: Array, cutoff: float | None = None, lags: int = LAGS
) -> EmpiricalVariogram:
    """Equal lags up to the cutoff, which by default is a third of the survey's diagonal, as in gstat."""
    cutoff = span(positions) / 3 if cutoff is None else cutoff
    if len(values) > ALL_PAIRS_UP_TO:
        drawn = np.random.default_rng(0).permutation(np.lexsort(positions.T))[:ALL_PAIRS_UP_TO]
        positions, values = positions[drawn], values[drawn]
    distance = spatial.distance.pdist(positions)
    half_square = spatial.distance.pdist(values[:, None], "sqeuclidean") / 2
    lag = np.clip(np.ceil(distance * (lags / cutoff)) - 1, 0, lags).astype(np.intp)
    pairs, distances, halves = (np.bincount(lag, weights, lags + 1)[:lags] for weights in (None, distance, half_square))
    used = pairs > 0
    return EmpiricalVariogram(distances[used] / pairs[used], halves[used] / pairs[used], pairs[used])
