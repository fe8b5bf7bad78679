"""This module treats the sites as random samples: their plain mean change, and how many would detect a change."""

from __future__ import annotations

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from ..common.optional import special
from ..samples.samples import Samples
from .model import ChangeModel
from .revisits import by_site

POWER = 0.8
"""A change counts as detectable if it is found in this share of surveys."""


@dataclass(frozen=True)
class SiteStatistics:
    earlier_mean: float
    sd: float
    """This is the SD of the property among the sites of one survey."""
    difference_sd: float | None
    """This is the SD of the differences, if enough sites were revisited."""
    change: tuple[float, float, float]
    """These are the mean change and its t interval: paired if enough sites were revisited, and otherwise Welch's."""

    @classmethod
    def of(cls, earlier: Samples, later: Samples, model: ChangeModel, level: float) -> SiteStatistics:
        before, after = by_site(earlier).values, by_site(later).values
        paired = model.revisits.differences(model.revisits.earlier).values if model.differences else None
        groups = [after, -before] if paired is None else [paired]
        counts = np.array([len(each) for each in groups])
        mean, variances = sum(each.mean() for each in groups), np.array([each.var(ddof=1) for each in groups]) / counts
        freedom = variances.sum() ** 2 / (variances**2 / (counts - 1)).sum() if variances.any() else 1.0
        reach = special.stdtrit(freedom, 0.5 + level / 200) * math.sqrt(variances.sum())
        sd = math.sqrt((before.var(ddof=1) + after.var(ddof=1)) / 2)
        difference_sd = None if paired is None else paired.std(ddof=1) if np.ptp(paired) else 0.0
        return cls(before.mean(), sd, difference_sd, (mean, mean - reach, mean + reach))

    @property
    def round_changes(self) -> list[float]:
        """Give round changes from a tenth of the SD to twice it, which need from several hundred sites to a few."""
        sd = self.difference_sd or self.sd
        power = math.floor(math.log10(sd))
        sizes = (float(f"{digit}e{each}") for each in range(power - 1, power + 2) for digit in (1, 2, 5))
        return [size for size in sizes if sd / 10 <= size <= 2 * sd]


def sites_needed(sd: float, change: float, level: float, surveys: int = 1) -> int:
    """Give the sites for a two-sided t-test, by Guenther's approximation.

    With one survey, ``sd`` is that of the differences at revisited sites. With two, it is that of the property, and
    each survey needs so many sites of its own.
    """
    sure, found = NormalDist().inv_cdf(0.5 + level / 200), NormalDist().inv_cdf(POWER)
    return max(math.ceil(surveys * ((sure + found) * sd / change) ** 2 + sure**2 / (2 * surveys)), 2)
