"""A censored sample is known only to lie within bounds, such as below a detection limit.

Bounds are an (n, 2) array of the lowest and the highest possible value. Both equal the value of an exact sample, and
an open side is infinite.
"""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.optional import special

_FAR = 30.0
"""A bound further out than this many SDs is taken to lie here, which keeps the arithmetic finite."""


def stand_ins(bounds: Array) -> Array:
    """Give one number for each sample, for the steps that cannot take bounds: half of a detection limit, say."""
    lower, upper = bounds.T
    lower = np.where(np.isneginf(lower), np.minimum(upper, 0), lower)
    return np.where(np.isposinf(upper), lower, (lower + upper) / 2)


def truncated_moments(bounds: Array) -> tuple[Array, Array]:
    """Give the mean and the variance of a standard normal value that lies within these bounds."""
    sign, low, high, log_low, log_high = _in_lower_tail(bounds)
    log_mass = log_high + np.log1p(-np.exp(np.minimum(log_low - log_high, -1e-12)))
    at_low, at_high = (np.exp(-(each**2) / 2 - log_mass) / np.sqrt(2 * np.pi) for each in (low, high))
    mean = at_low - at_high
    variance = 1 + low * at_low - high * at_high - mean**2
    return sign * np.clip(mean, low, high), np.clip(variance, 0, np.minimum((high - low) ** 2 / 12, 1))


def truncated_draws(bounds: Array) -> Array:
    """Give standard normal values within these bounds, spread as evenly as random ones would be on average."""
    sign, low, high, log_low, log_high = _in_lower_tail(bounds)
    shares = ((np.arange(len(bounds)) * (np.sqrt(5) - 1) / 2 + 0.5) % 1).clip(0.001, 0.999)
    return sign * np.clip(special.ndtri(shares * np.exp(log_high) + (1 - shares) * np.exp(log_low)), low, high)


def _in_lower_tail(bounds: Array) -> tuple[Array, ...]:
    """Mirror the bounds that lie mostly above 0, since small probabilities are exact only in the lower tail."""
    finite = np.where(np.isinf(bounds), np.sign(bounds) * (_FAR + 5), np.clip(bounds, -_FAR, _FAR))
    sign = np.where(finite.sum(axis=1) > 0, -1.0, 1.0)
    low, high = np.sort(finite * sign[:, None], axis=1).T
    return sign, low, high, special.log_ndtr(low), special.log_ndtr(high)
