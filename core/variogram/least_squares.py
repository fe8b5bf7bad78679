"""This module fits a variogram model to the empirical one by weighted least squares."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, product

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.geometry import span
from ..common.optional import optimize
from ..common.translation import tr
from .empirical import EmpiricalVariogram, empirical_variogram
from .given import Given
from .models import FAMILIES, Structure, Variogram, to_isotropic

CLASSIC_FAMILIES = ("exponential", "spherical", "gaussian")
FEWEST_LAGS = 3
_Fit = tuple[float, float, list[Structure]]
"""A fit has its misfit, its nugget and its structures."""


def fit_least_squares(positions: Array, values: Array, given: Given) -> Variogram:
    """Fit the best of the classic families, or the given one, with gstat's weights: pairs over squared distance."""
    angle, ratio = given.angle or 0.0, given.ratio or 1.0
    if given.is_complete:
        return given.completed()
    positions = to_isotropic(positions, angle, ratio)
    empirical = empirical_variogram(positions, values, given.cutoff, given.lag_width)
    if len(empirical.pairs) < FEWEST_LAGS and (given.cutoff or given.lag_width):
        cause = tr("A least-squares fit needs {least} lags with pairs of samples, and there are {count}.")
        raise InputError(
            cause.format(least=FEWEST_LAGS, count=len(empirical.pairs)),
            tr("Give a longer CUTOFF or a smaller LAG_WIDTH, in metres, or leave them empty."),
        )
    if len(empirical.pairs) < FEWEST_LAGS:
        empirical = empirical_variogram(positions, values, span(positions))
    if len(empirical.pairs) < FEWEST_LAGS:
        raise InputError(
            tr("The samples lie at too few different distances for a least-squares variogram."),
            tr("Use the joint (REML) fit, or give the nugget, partial sill and range."),
        )
    families = [given.family] if given.family else CLASSIC_FAMILIES
    if given.structures == 2:
        fits = [_fit_two(_Lags(empirical, given, pair)) for pair in product(families, repeat=2)]
    else:
        fits = [_fit_one(_Lags(empirical, given, [family]), given.range) for family in families]
    # Rounded so that families that fit alike, as all do on pure noise, are not told apart by rounding errors.
    _, nugget, structures = min(fits, key=lambda fit: round(fit[0], 9))
    return Variogram.of(nugget, [each for each in structures if each.psill] or structures[:1], angle, ratio)


class _Lags:
    """These are the weighted lags, to be fitted with one structure of each of these families."""

    def __init__(self, empirical: EmpiricalVariogram, given: Given, families: Sequence[str]) -> None:
        self._distance, self._families = empirical.distance, families
        self.last = float(empirical.distance[-1])
        self.shortest, self.longest = max(float(empirical.distance[0]), self.last / 100), 6 * self.last
        # A first lag that holds only replicates would otherwise take all the weight.
        weight = np.sqrt(empirical.pairs) / np.maximum(empirical.distance, self.last / 30)
        self._weight = weight / (float(np.linalg.norm(weight * empirical.semivariance)) or 1.0)
        self._target = self._weight * empirical.semivariance
        self._fixed = np.array([given.nugget, *[given.psill] * len(families)], dtype=float)

    def fit(self, ranges: Sequence[float] | Array) -> _Fit:
        """For known ranges the sills are a linear problem."""
        shapes = [1 - FAMILIES[name].correlation(self._distance / reach) for name, reach in zip(self._families, ranges)]
        design = np.column_stack([self._weight * each for each in (1.0, *shapes)])
        free = np.isnan(self._fixed)
        sills = np.where(free, 0.0, self._fixed)
        if free.any():
            size = np.abs(design).max()
            sills[free] = optimize.nnls(design[:, free] / size, self._target - design @ sills)[0] / size
        # With one lag inside the range, many ranges fit alike. The slight tilt takes the longest of them.
        tilt = 1 - 1e-3 * np.log(min(ranges) / self.last)
        structures = list(map(Structure, self._families, sills[1:].tolist(), map(float, ranges)))
        return float((np.linalg.norm(self._target - design @ sills) + 1e-3) * tilt), float(sills[0]), structures


def _fit_one(lags: _Lags, reach: float | None) -> _Fit:
    if reach is None:
        trials = np.geomspace(lags.shortest, lags.longest, 40)
        best = int(np.argmin([round(lags.fit([trial])[0], 9) for trial in trials]))
        bounds = np.log(trials[[max(best - 1, 0), min(best + 1, len(trials) - 1)]] / lags.last)
        search = optimize.minimize_scalar(
            lambda x: lags.fit([lags.last * np.exp(x)])[0], bounds=bounds, method="bounded", options={"xatol": 1e-8}
        )
        reach = float(lags.last * np.exp(search.x))
    return lags.fit([reach])


def _fit_two(lags: _Lags) -> _Fit:
    trials = np.linspace(np.log(lags.shortest), np.log(lags.longest), 12)
    start = min(combinations(trials, 2), key=lambda pair: lags.fit(np.exp(pair))[0])
    search = optimize.minimize(lambda x: lags.fit(np.exp(x))[0], start, bounds=[trials[[0, -1]]] * 2)
    return lags.fit(np.exp(search.x))
