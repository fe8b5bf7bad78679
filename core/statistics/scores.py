"""Scores compare predictions with measurements. An error is the measured value minus the predicted one."""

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
    r: float  # This is Pearson's correlation.
    r_p: float  # This is the two-sided p-value of r.
    r2: float  # This is 1 - SSE/SST, and not the square of r.
    ccc: float  # This is Lin's concordance correlation.
    rpd: float  # This is the SD of the measured values divided by the RMSE.
    picp: float = math.nan  # This share of the measurements, from 0 to 1, lies inside the intervals.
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
    mse, variance, predicted_variance = float(np.mean(error**2)), _variance(observed), _variance(predicted)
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
    """Return the mean width plus a penalty for each miss. Lower is better, and calibrated intervals score best."""
    outside = np.maximum(lower - observed, 0) + np.maximum(observed - upper, 0)
    return float(np.mean(upper - lower + outside * 200 / (100 - level)))


def _variance(values: Array) -> float:
    """Give exactly 0 for equal values, although their mean may be rounded."""
    return float(values.var()) if (values != values[:1]).any() else 0.0


def _ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else math.nan
