"""The empirical semivariogram is half the mean squared difference between samples, by lag."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.geometry import span
from ..common.optional import spatial
from ..common.translation import tr

LAGS = 15
DIRECTIONAL_LAGS = 8
"""More lags show more detail, but each has fewer pairs. One direction has only a quarter of the pairs."""
MOST_LAGS = 500
ALL_PAIRS_UP_TO = 2500
"""Beyond so many samples, a fixed draw stands for the rest. More would steady the lags, at a cost of n²."""


@dataclass(frozen=True)
class EmpiricalVariogram:
    distance: Array
    """This is the mean distance of each lag's pairs. Lags without pairs are left out."""
    semivariance: Array
    pairs: Array


def empirical_variogram(
    positions: Array, values: Array, cutoff: float | None = None, width: float | None = None
) -> EmpiricalVariogram:
    """Use equal lags up to the cutoff, which by default is a third of the survey's diagonal, as in gstat."""
    cutoff = span(positions) / 3 if cutoff is None else cutoff
    if width is not None and cutoff > MOST_LAGS * width:
        remedy = tr("Up to {cutoff:.0f} m, that makes over {most} lags. Give a larger width, in metres.")
        raise InputError.of_value("LAG_WIDTH", f"{width:g}", remedy.format(cutoff=cutoff, most=MOST_LAGS))
    _, distance, half_square = _pairs(positions, values)
    return _in_lags(distance, half_square, cutoff, LAGS if width is None else cutoff / width)


def directional_variograms(
    positions: Array, values: Array, first: float, cutoff: float | None = None
) -> dict[float, EmpiricalVariogram]:
    """Return a variogram for each of four compass directions, 45° apart, from the pairs within 22.5° of it."""
    drawn, distance, half_square = _pairs(positions, values)
    one, other = np.triu_indices(len(drawn), 1)
    bearing = np.degrees(np.arctan2(drawn[one, 0] - drawn[other, 0], drawn[one, 1] - drawn[other, 1]))
    sector, cutoff = np.round((bearing - first) / 45) % 4, cutoff or span(positions) / 3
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


def _in_lags(distance: Array, half_square: Array, cutoff: float, count: float) -> EmpiricalVariogram:
    """If the count of lags is not whole, the last is cut short."""
    lags, steps = math.ceil(count), distance * (count / cutoff)
    lag = np.where(steps > count, lags, np.maximum(np.ceil(steps) - 1, 0)).astype(np.intp)
    pairs, distances, halves = (np.bincount(lag, weights, lags + 1)[:lags] for weights in (None, distance, half_square))
    used = pairs > 0
    return EmpiricalVariogram(distances[used] / pairs[used], halves[used] / pairs[used], pairs[used])
