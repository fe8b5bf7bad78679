"""This module says how many random sites a survey needs to detect a given mean change."""

from __future__ import annotations

import math
from statistics import NormalDist

POWER = 0.8
"""A change counts as detectable if it is found in this share of surveys."""


def sites_needed(sd: float, change: float, level: float, surveys: int = 1) -> int:
    """Give the sites for a two-sided t-test, by Guenther's approximation.

    With one survey, ``sd`` is that of the differences at revisited sites. With two, it is that of the property, and
    each survey needs so many sites of its own.
    """
    sure, found = NormalDist().inv_cdf(0.5 + level / 200), NormalDist().inv_cdf(POWER)
    return max(math.ceil(surveys * ((sure + found) * sd / change) ** 2 + sure**2 / (2 * surveys)), 2)
