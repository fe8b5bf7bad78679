"""The empirical semivariogram is half the mean squared difference between samples, by lag."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.geometry import span
from ..common.optional import sparse, spatial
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
    """Use equal lags up to the cutoff, which by default is a third of the survey's diagonal, as in gstat.

    Where the values have a column for each of several surveys, so has the semivariance.
    """
    cutoff = span(positions) / 3 if cutoff is None else cutoff
    if width is not None and cutoff > MOST_LAGS * width:
        remedy = tr("Up to {cutoff:.0f} m, that makes over {most} lags. Give a larger width, in metres.")
        raise InputError.of_value("LAG_WIDTH", f"{width:g}", remedy.format(cutoff=cutoff, most=MOST_LAGS))
    count = LAGS if width is None else cutoff / width
    if values.ndim > 1:
        return _of_many(positions, values, cutoff, count)
    _, distance, half_square = _pairs(positions, values)
    return _in_lags(distance, half_square, cutoff, count)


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


def drawn_places(positions: Array) -> Array:
    """Give the indices of the places whose pairs are used."""
    if len(positions) <= ALL_PAIRS_UP_TO:
        return np.arange(len(positions))
    return np.random.default_rng(0).permutation(np.lexsort(positions.T))[:ALL_PAIRS_UP_TO]


def _pairs(positions: Array, values: Array) -> tuple[Array, Array, Array]:
    """Return the positions used, and each pair's distance and half squared difference."""
    drawn = drawn_places(positions)
    positions, values = positions[drawn], values[drawn]
    return positions, spatial.distance.pdist(positions), spatial.distance.pdist(values[:, None], "sqeuclidean") / 2


def _of_many(positions: Array, values: Array, cutoff: float, count: float) -> EmpiricalVariogram:
    """Sum each lag's squared differences as Σ z² - 2 Σ z·z', which needs no array of pairs by surveys."""
    drawn = drawn_places(positions)
    values, distance = values[drawn] - values[drawn].mean(axis=0), spatial.distance.pdist(positions[drawn])
    near = np.flatnonzero(distance <= cutoff * (1 + 1e-9))
    (one, other), distance = (each[near] for each in np.triu_indices(len(drawn), 1)), distance[near]
    lag, lags = _lag_numbers(distance, cutoff, count), _in_lags(distance, distance, cutoff, count)
    sums, squares = [], values**2
    for number in np.flatnonzero(np.bincount(lag))[: len(lags.pairs)]:
        own = np.flatnonzero(lag == number)
        firsts, seconds = np.bincount(one[own], minlength=len(drawn)), other[own]
        rows = np.ones(len(own), values.dtype), seconds, np.r_[0, firsts.cumsum()]
        pairs = sparse.csr_matrix(rows, shape=(len(drawn), len(drawn)))
        partners = firsts + np.bincount(seconds, minlength=len(drawn))
        sums.append(np.einsum("i,ij->j", partners, squares) / 2 - (values * (pairs @ values)).sum(axis=0))
    return EmpiricalVariogram(lags.distance, np.reshape(sums, (-1, values.shape[1])) / lags.pairs[:, None], lags.pairs)


def _lag_numbers(distance: Array, cutoff: float, count: float) -> Array:
    """Number the lags from 0. If the count is not whole, the last is cut short. Pairs beyond it get the next number."""
    steps = distance * (count / cutoff)
    return np.where(steps > count, math.ceil(count), np.maximum(np.ceil(steps) - 1, 0)).astype(np.intp)


def _in_lags(distance: Array, half_square: Array, cutoff: float, count: float) -> EmpiricalVariogram:
    near = distance <= cutoff * (1 + 1e-9)
    distance, half_square = distance[near], half_square[near]
    lags, lag = math.ceil(count), _lag_numbers(distance, cutoff, count)
    pairs, distances, halves = (np.bincount(lag, weights, lags + 1)[:lags] for weights in (None, distance, half_square))
    used = pairs > 0
    return EmpiricalVariogram(distances[used] / pairs[used], halves[used] / pairs[used], pairs[used])
