"""Lags scatter about the true variogram. Surveys that are simulated from a model show how far."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import correlated, decorrelated, inverse_root, product
from ..kriging.forms import covariance_among
from ..kriging.system import Kriging
from ..variogram.empirical import EmpiricalVariogram, drawn_places, empirical_variogram
from ..variogram.models import to_isotropic

SURVEYS = 200
"""More simulated surveys give a steadier band, and take longer."""
_JITTER = 1e-8
"""This share of the sill keeps a smooth model without a nugget invertible."""


@dataclass(frozen=True)
class LagBand:
    """Each array has an entry for each lag."""

    lower: Array
    upper: Array
    """The model's lags lie between these two in 95% of surveys."""
    expected: Array
    """This is their mean, which is below the curve where a fitted trend takes up some of the variation."""
    absorbed: float
    """This is the largest share of a lag that the trend takes up."""
    p: float
    """In this share of surveys, some lag strays as far as the worst of the real ones."""

    @property
    def is_lowered(self) -> bool:
        """Tell whether the trend takes up enough to be seen in a figure."""
        return self.absorbed >= 0.05

    @property
    def is_chance(self) -> bool:
        return self.p > 0.05


def residual_lags(
    kriging: Kriging, values: Array, cutoff: float | None = None, width: float | None = None
) -> EmpiricalVariogram:
    """Give the lags of values at the kriged places, with distances as along the major axis."""
    variogram = kriging.variogram
    positions = to_isotropic(kriging.data.positions, variogram.angle, variogram.ratio)
    return empirical_variogram(positions, values, cutoff, width)


def lag_band(
    kriging: Kriging, lags: EmpiricalVariogram, cutoff: float | None = None, width: float | None = None
) -> LagBand | None:
    """Simulate the residuals at the same places, and compare their lags with these. Without lags there is no band."""
    if not (len(lags.pairs) and kriging.variogram.sill):
        return None
    variogram = kriging.variogram
    drawn = drawn_places(to_isotropic(kriging.data.positions, variogram.angle, variogram.ratio))
    surveys = _surveys(kriging, drawn)
    values = np.zeros((len(kriging.noise), surveys.shape[1]), dtype=np.float32)
    values[drawn] = surveys / np.sqrt(variogram.sill)
    both = variogram.sill * residual_lags(kriging, values, cutoff, width).semivariance
    whole, simulated = both[:, :SURVEYS], both[:, -SURVEYS:]
    expected = simulated.mean(axis=1)
    # The cube root makes a variance's scatter symmetric.
    roots = np.cbrt(np.column_stack([lags.semivariance, simulated]))
    worst = (np.abs(roots.T - roots.mean(axis=1)) / (roots.std(axis=1) + 1e-100)).max(axis=1)
    lower, upper = np.percentile(simulated, [2.5, 97.5], axis=1)
    return LagBand(
        lower, upper, expected, float(1 - (expected / whole.mean(axis=1)).min()), float(np.mean(worst >= worst[0]))
    )


def _surveys(kriging: Kriging, drawn: Array) -> Array:
    """Give a column for each survey's true residuals, and then for what is left when any trend is fitted."""
    data, random = kriging.data.take(drawn), np.random.default_rng(0)
    variogram, white = kriging.variogram, random.standard_normal((len(drawn), SURVEYS))
    noise = kriging.noise[drawn] + _JITTER * variogram.sill
    covariance = covariance_among(variogram, variogram.reduce(data.positions), noise, rough=True)
    residuals = correlated(covariance.copy(), white)
    if not np.ptp(data.drift, axis=0).any():  # An error in the mean changes no lag.
        return residuals
    drift = decorrelated(covariance, data.drift)
    moments = product(drift.T, drift)
    root = inverse_root(moments + np.diag(kriging.precision + _JITTER * moments.diagonal()))
    prior = np.sqrt(kriging.precision)[:, None] * random.standard_normal((len(root), SURVEYS))
    errors = product(data.drift, root @ (root.T @ (product(drift.T, white) - prior)))
    return np.hstack([residuals, residuals - errors])
