"""This module fits a variogram model to the empirical one by weighted least squares."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.geometry import span
from ..common.optional import optimize
from ..common.translation import tr
from .empirical import EmpiricalVariogram, empirical_variogram
from .given import Given
from .models import FAMILIES, Variogram, to_isotropic

CLASSIC_FAMILIES = ("exponential", "spherical", "gaussian")
FEWEST_LAGS = 3


def fit_least_squares(positions: Array, values: Array, given: Given) -> Variogram:
    """Fit the best of the classic families, or the given one, with gstat's weights: pairs over squared distance."""
    angle, ratio = given.angle or 0.0, given.ratio or 1.0
    if given.is_complete:
        return given.completed()
    positions = to_isotropic(positions, angle, ratio)
    empirical = empirical_variogram(positions, values)
    if len(empirical.pairs) < FEWEST_LAGS:
        empirical = empirical_variogram(positions, values, span(positions))
    if len(empirical.pairs) < FEWEST_LAGS:
        raise InputError(
            tr("The samples lie at too few different distances for a least-squares variogram."),
            tr("Use the joint (REML) fit, or give the nugget, partial sill and range."),
        )
    fits = [_fit_family(empirical, family, given) for family in ([given.family] if given.family else CLASSIC_FAMILIES)]
    # Rounded so that families that fit alike, as all do on pure noise, are not told apart by rounding errors.
    _, family, nugget, psill, reach = min(fits, key=lambda fit: round(fit[0], 9))
    return Variogram(family, nugget, psill, reach, angle, ratio)


def _fit_family(empirical: EmpiricalVariogram, family: str, given: Given) -> tuple[float, str, float, float, float]:
    distance = empirical.distance
    # A first lag that holds only replicates would otherwise take all the weight.
    weight = np.sqrt(empirical.pairs) / np.maximum(distance, distance[-1] / 30)
    total = float(np.linalg.norm(weight * empirical.semivariance)) or 1.0
    fixed = np.array([given.nugget, given.psill], dtype=float)
    free = np.isnan(fixed)

    def sills_at(reach: float) -> tuple[float, Array]:
        """For a known range the sills are a linear problem."""
        design = np.column_stack([weight, weight * (1 - FAMILIES[family].correlation(distance / reach))]) / total
        sills = np.where(free, 0.0, fixed)
        target = weight * empirical.semivariance / total
        if free.any():
            size = np.abs(design).max()
            sills[free] = optimize.nnls(design[:, free] / size, target - design @ sills)[0] / size
        # With one lag inside the range, many ranges fit alike. The slight tilt takes the longest of them.
        tilt = 1 - 1e-3 * np.log(reach / distance[-1])
        return float((np.linalg.norm(target - design @ sills) + 1e-3) * tilt), sills

    reach = given.range
    if reach is None:
        trials = np.geomspace(max(distance[0], distance[-1] / 100), 6 * distance[-1], 40)
        best = int(np.argmin([round(sills_at(trial)[0], 9) for trial in trials]))
        bounds = np.log(trials[[max(best - 1, 0), min(best + 1, len(trials) - 1)]] / distance[-1])
        search = optimize.minimize_scalar(
            lambda x: sills_at(distance[-1] * np.exp(x))[0], bounds=bounds, method="bounded", options={"xatol": 1e-8}
        )
        reach = float(distance[-1] * np.exp(search.x))
    misfit, (nugget, psill) = sills_at(reach)
    return misfit, family, float(nugget), float(psill), reach
