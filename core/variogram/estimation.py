"""From what is given and what was observed to a variogram that is safe to krige with."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ..arrays import Array
from ..geometry import compact_groups, distances
from ..kriging.observations import Observations
from ..progress import Progress
from .likelihood import BLOCK, Estimate, fit_likelihood
from .models import DEFAULT_FAMILY, FAMILIES, Given, Variogram

CLEAR_LEAD = 3.0
"""By how much another family's deviance must be lower. Choosing on less follows noise."""
STEADYING_NUGGET = 0.01
"""As a share of the partial sill."""


def by_likelihood(data: Observations, groups: Array, given: Given, progress: Progress) -> Estimate:
    """With the given family, else the default one."""
    given = replace(given, family=given.family or DEFAULT_FAMILY)
    if given.is_complete and not (groups >= 0).any():
        return Estimate(given.completed(), np.zeros(0), 0.0)
    return fit_likelihood(data, groups, given, progress)


def best_family(first: Estimate, refit: Callable[[str], Estimate], thorough: bool) -> Estimate:
    """The default family's estimate, unless another one fits clearly better.

    A search that is not thorough gives up if the field shows no sign of being smoother than exponential.
    """
    rivals = [refit("matern")]
    if thorough or rivals[0].deviance < first.deviance - CLEAR_LEAD / 2:
        rivals += [refit("spherical"), refit("gaussian")]
    rival = min(rivals, key=lambda estimate: estimate.deviance)
    return rival if rival.deviance < first.deviance - CLEAR_LEAD else first


def steadied(variogram: Variogram, data: Observations) -> Variogram:
    """Add a small nugget where a smooth model without one would swing wildly between close samples."""
    least = STEADYING_NUGGET * variogram.psill
    if not FAMILIES[variogram.family].smooth or variogram.nugget >= 0.99 * least:
        return variogram
    reduced = variogram.reduce(data.positions)
    for block in compact_groups(reduced, BLOCK):
        matrix = variogram.correlation(distances(reduced[block], reduced[block]))
        sizes, shapes = np.linalg.eigh(matrix + np.diag(variogram.nugget / variogram.psill / data.counts[block]))
        values = data.values[block] - data.values[block].mean()
        # Wild values are the small differences of huge weights.
        if sizes[0] < 1e-9 or np.abs(shapes @ (values @ shapes / sizes)).max() > np.ptp(data.values) / STEADYING_NUGGET:
            return replace(variogram, nugget=least)
    return variogram
