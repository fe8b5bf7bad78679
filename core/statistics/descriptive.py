"""These are the descriptive statistics and tests that soil studies print. What is undefined is NaN."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import special, stats
from ..common.translation import tr

FEWEST_FOR_NORMALITY = 5
# Each row has an upper limit of Stephens' modified statistic, and the polynomial that gives p, constant term first.
_STEPHENS = (
    (0.302, (1.0,)),
    (0.5, (2.76773, -19.828315, 80.709644, -138.55152, 81.218052)),
    (0.9, (-4.901232, 40.662806, -97.490286, 94.029866, -32.355711)),
    (math.inf, (6.198765, -19.558097, 23.186922, -12.234627, 2.423045)),
)


@dataclass(frozen=True)
class Normality:
    """This is a Kolmogorov-Smirnov test against the normal curve that has the values' own mean and SD."""

    statistic: float
    p: float
    """This is the p-value to judge by. It has Lilliefors' correction for estimating the mean and SD."""
    classic_p: float
    """This p-value is asymptotic and uncorrected, as many studies print it. It passes too much as normal."""


@dataclass(frozen=True)
class DescriptiveStatistics:
    n: int
    minimum: float
    maximum: float
    mean: float
    median: float
    sd: float
    cv: float  # The coefficient of variation is in percent, and NaN if any value is negative.
    skewness: float  # This is G1, which is adjusted for the number of values as in SPSS and spreadsheets.
    kurtosis: float  # This is G2, which is adjusted likewise and is 0 for a normal curve.
    normality: Normality

    @property
    def cv_class(self) -> str:
        if math.isnan(self.cv):
            return ""
        return tr("low") if self.cv < 15 else tr("moderate") if self.cv <= 35 else tr("high")


def summarise(values: Array) -> DescriptiveStatistics:
    """Summarise one or more finite values."""
    n, mean, low, high = len(values), float(values.mean()), float(values.min()), float(values.max())
    sd = math.nan if n < 2 else float(values.std(ddof=1)) if high > low else 0.0
    z = (values - mean) / (sd or 1.0)  # Standardised, or scipy takes a small variation for rounding error.
    skewness = float(stats.skew(z, bias=False)) if n > 2 and sd else math.nan
    kurtosis = float(stats.kurtosis(z, bias=False)) if n > 3 and sd else math.nan
    cv = 100 * sd / mean if low >= 0 and mean > 0 else math.nan
    return DescriptiveStatistics(
        n, low, high, mean, float(np.median(values)), sd, cv, skewness, kurtosis, normality(values)
    )


def normality(values: Array) -> Normality:
    n = len(values)
    if n < FEWEST_FOR_NORMALITY or not np.ptp(values):
        return Normality(math.nan, math.nan, math.nan)
    above = special.ndtr((np.sort(values) - values.mean()) / values.std(ddof=1)) - np.arange(n) / n
    statistic = float(max(above.max(), 1 / n - above.min()))
    return Normality(statistic, _lilliefors_p(statistic, n), float(special.kolmogorov(math.sqrt(n) * statistic)))


def _lilliefors_p(statistic: float, n: int) -> float:
    """Approximate p after Dallal and Wilkinson (1986) up to 0.1, and by a fit to Stephens (1974) above that."""
    size = min(n, 100)
    d = statistic * (n / size) ** 0.49 * math.sqrt(size + 2.78019)
    p = math.exp(-7.01256 * d**2 + 2.99587 * d - 0.122119 + 0.974598 / math.sqrt(size) + 1.67997 / size)
    if p <= 0.1:
        return p
    modified = statistic * (math.sqrt(n) - 0.01 + 0.85 / math.sqrt(n))
    polynomial = next(coefficients for limit, coefficients in _STEPHENS if modified <= limit)
    return min(float(np.polyval(polynomial[::-1], modified)), 1.0)


def durbin_watson(residuals: Array) -> float:
    """Return a statistic that is near 2 if each residual is unrelated to that of the row before it."""
    total = float(np.sum(residuals**2))
    return float(np.sum(np.diff(residuals) ** 2)) / total if total else math.nan
