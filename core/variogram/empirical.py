"""The empirical semivariogram is half the mean squared difference between samples, by lag."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.geometry import span
from ..common.optional import spatial

LAGS = 15
DIRECTIONAL_LAGS = 8
"""More lags show more detail, but each has fewer pairs. One direction has only a quarter of the pairs."""
ALL_PAIRS_UP_TO = 2500
"""Beyond so many samples, a fixed draw stands for the rest. More would steady the lags, at a cost of n²."""


@dataclass(frozen=True)
class EmpiricalVariogram:
    distance: Array
    """This is the mean distance of each lag's pairs. Lags without pairs are left out."""
    semivariance: Array
    pairs: Array


def empirical_variogram(
    positions: Array, values: Array, cutoff: float | None = None, lags: int = LAGS
) -> EmpiricalVariogram:
    """Use equal lags up to the cutoff, which by default is a third of the survey's diagonal, as in gstat."""
    cutoff = span(positions) / 3 if cutoff is None else cutoff
    _, distance, half_square = _pairs(positions, values)
    return _in_lags(distance, half_square, cutoff, lags)


def directional_variograms(positions: Array, values: Array, first: float) -> dict[float, EmpiricalVariogram]:
    """Return a variogram for each of four compass directions, 45° apart, from the pairs within 22.5° of it."""
    drawn, distance, half_square = _pairs(positions, values)
    one, other = np.triu_indices(len(drawn), 1)
    bearing = np.degrees(np.arctan2(drawn[one, 0] - drawn[other, 0], drawn[one, 1] - drawn[other, 1]))
    sector, cutoff = np.round((bearing - first) / 45) % 4, span(positions) / 3
    return {
        (first + 45 * i) % 180: _in_lags(distance[sector == i], half_square[sector == i], cutoff, DIRECTIONAL_LAGS)
        for i in range(4)
    }


def _pairs(positions: Array, values: Array) -> tuple[Array, Array, Array]:
    """Return the positions used, and each pair's distance and half squared difference."""
    if len(values) > ALL_PAIRS_UP_TO:
        drawn = np.random.default_rng(0).permutation(np.lexsort(positions.T))[:ALL_PAIRS_UP_TO]
        positions, values = positions[drawn], values[drawn]
    return positions, spatial.distance.pdist(positions), spatial.distance.pdist(values[:, None], "sqeuclidean") / 2


def _in_lags(distance: Array, half_square: Array, cutoff: float, lags: int) -> EmpiricalVariogram:
    lag = np.clip(np.ceil(distance * (lags / cutoff)) - 1, 0, lags).astype(np.intp)
    pairs, distances, halves = (np.bincount(lag, weights, lags + 1)[:lags] for weights in (None, distance, half_square))
    used = pairs > 0
    return EmpiricalVariogram(distances[used] / pairs[used], halves[used] / pairs[used], pairs[used])
