"""Scores of predictions against measurements. Error is measured minus predicted."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from .correlation import correlation_p


@dataclass(frozen=True)
class Scores:
    """A score that is undefined, such as r of a constant prediction, is NaN."""

    n: int
    me: float
    mae: float
    rmse: float
    r: float
    """Pearson's."""
    r_p: float
    """The two-sided p-value of r."""
    r2: float
    """1 - SSE/SST"""
    ccc: float
    """Lin's concordance."""
    rpd: float
    """The measured values' SD over the RMSE."""
    picp: float = math.nan
    """The share of measurements inside their interval, from 0 to 1."""
    interval_score: float = math.nan

    @property
    def rpd_class(self) -> str:
        if self.rpd >= 2:
            return tr("accurate")
        return tr("acceptable") if self.rpd > 1.4 else tr("poor")


def score(observed: Array, predicted: Array, interval: tuple[Array, Array] | None = None, level: float = 90) -> Scores:
    error, n = observed - predicted, len(observed)
    if np.abs(error).max(initial=0) < 1e-6 * observed.std():  # Kriging honoured the data, and the rest is rounding.
        error = np.zeros(n)
    mse, variance, predicted_variance = float(np.mean(error**2)), float(observed.var()), float(predicted.var())
    covariance = float(np.mean((observed - observed.mean()) * (predicted - predicted.mean())))
    r = float(np.clip(_ratio(covariance, math.sqrt(variance * predicted_variance)), -1, 1))
    return Scores(
        n=n,
        me=float(error.mean()),
        mae=float(np.abs(error).mean()),
        rmse=math.sqrt(mse),
        r=r,
        r_p=float(correlation_p(np.array(r), n)),
        r2=1 - _ratio(mse, variance),
        ccc=_ratio(2 * covariance, variance + predicted_variance + float(error.mean()) ** 2),
        rpd=math.sqrt(_ratio(variance * n, mse * (n - 1))),
        picp=float(np.mean((interval[0] <= observed) & (observed <= interval[1]))) if interval else math.nan,
        interval_score=interval_score(observed, *interval, level) if interval else math.nan,
    )


def interval_score(observed: Array, lower: Array, upper: Array, level: float) -> float:
    """The mean width, plus a penalty for each miss that makes honest intervals score best. Lower is better."""
    outside = np.maximum(lower - observed, 0) + np.maximum(observed - upper, 0)
    return float(np.mean(upper - lower + outside * 200 / (100 - level)))


def _ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else math.nan
