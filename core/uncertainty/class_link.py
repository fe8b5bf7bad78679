"""A link turns kriged indicators, which may leave the range from 0 to 1, into calibrated probabilities of classes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import in_chunks
from ..common.optional import optimize, special

_SOFTNESS = 0.1
"""An indicator is bent away from 0 within this share of its SD. Less would trust a small negative value too much."""
_SHARED_PRECISION, _OWN_PRECISION = 2.0, 10.0
"""These priors hold the weights that all classes share, and those of each class. Weaker ones would follow noise."""
_SHARE_POWER = 0.5
"""Untrusted probabilities tend to this power of the classes' shares. With 1 they would trust the shares of a clustered
survey, and with 0 they would inflate rare classes."""
_CELLS_AT_ONCE = 8192


@dataclass(frozen=True)
class ClassLink:
    """With s a class's indicator, its probability is proportional to exp(power · ln(soft(s)) + slope · s + bias)."""

    shares: Array
    """These are the classes' shares of the samples, none of which is 0."""
    powers: Array
    slope: float
    biases: Array

    def probabilities(self, indicators: Array, trust: Array) -> Array:
        """Turn (m, classes) indicators into probabilities. As a place's ``trust`` falls from 1, they grow more even."""
        columns = np.column_stack([indicators, trust.astype(indicators.dtype)])
        return in_chunks(self._probabilities, columns, _CELLS_AT_ONCE)

    def _probabilities(self, columns: Array) -> Array:
        shares, powers, biases = (
            each.astype(columns.dtype)[:, None] for each in (self.shares, self.powers, self.biases)
        )
        indicators, (trust,) = np.split(np.ascontiguousarray(columns.T), [-1])
        odds = trust * (powers * _soft_logarithm(indicators, shares) + self.slope * indicators + biases)
        odds += (1 - trust) * _SHARE_POWER * np.log(shares)
        odds = np.exp(odds - odds.max(axis=0))
        return (odds / odds.sum(axis=0)).T


def fit_link(left_out: Array, observed: Array) -> ClassLink:
    """Find the link under which (n, classes) left-out indicators make the observed ones, each 0 or 1, most likely."""
    count = observed.shape[1]
    shares = (observed.sum(axis=0) + 0.5) / (len(observed) + count / 2)
    logarithms, usual = _soft_logarithm(left_out, shares), _soft_logarithm(shares, shares)
    # The weights are scaled by their priors, and an indicator by 4 to vary about as much as its logarithm.
    scales = np.r_[1.0, 4.0, np.ones(2 * count)] / np.sqrt([_SHARED_PRECISION] * 2 + [_OWN_PRECISION] * 2 * count)

    def link(point: Array) -> ClassLink:
        weights = point * scales
        own, biases = weights[2:].reshape(2, count)
        # With all weights at 0, an indicator that equals its class's share gives that share, however rare the class.
        return ClassLink(shares, 1 + weights[0] + own, float(weights[1]), biases + np.log(shares) - (1 + own) * usual)

    def loss(point: Array) -> tuple[float, Array]:
        tried = link(point)
        odds: Array = tried.powers * logarithms + tried.slope * left_out + tried.biases
        odds -= special.logsumexp(odds, axis=1, keepdims=True)
        misses = np.exp(odds) - observed
        by_power, by_bias = (misses * logarithms).sum(axis=0), misses.sum(axis=0)
        gradient = np.r_[by_power.sum(), (misses * left_out).sum(), by_power - usual * by_bias, by_bias]
        return float(point @ point / 2 - (observed * odds).sum()), gradient * scales + point

    return link(optimize.minimize(loss, np.zeros(len(scales)), jac=True, method="L-BFGS-B").x)


def entropy(probabilities: Array) -> Array:
    """Give 0 where one class is certain, and 1 where all are equally likely."""
    logarithms = np.log(np.maximum(probabilities, 1e-30))
    return np.clip(-np.einsum("ij,ij->i", probabilities, logarithms) / np.log(probabilities.shape[1]), 0, 1)


def _soft_logarithm(indicators: Array, shares: Array) -> Array:
    """Give ln((s + √(s² + 4·softness²)) / 2), in a form that stays exact for negative s."""
    softness = _SOFTNESS * np.sqrt(shares * (1 - shares))
    return np.arcsinh(indicators / (2 * softness)) + np.log(softness)
