"""This module turns what is given and what was observed into a variogram that is safe to krige with."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.geometry import compact_groups
from ..common.progress import Progress
from ..kriging.system import GLOBAL_UP_TO
from ..samples.observations import Observations
from ..variogram.given import Given
from ..variogram.models import Variogram
from ..variogram.reml import Estimate, fit_anisotropy, fit_likelihood

FAMILY_LEAD = 6.0
"""Another family's deviance must be this much lower. Less would follow noise, and more would miss smooth surfaces."""
ANISOTROPY_LEAD = 13.8
"""Anisotropy needs this lead, the 0.1% point of χ² on two degrees of freedom. Less finds directions in noise."""
STABLE_NUGGET = 0.01
"""This share of the partial sill calms a smooth model. More would move the map further from the samples."""


def with_best_shape(
    first: Estimate, data: Observations, groups: Array, given: Given, thorough: bool, progress: Progress
) -> Estimate:
    """Keep the first estimate, unless another family or anisotropy is open and fits clearly better.

    A thorough search is content with half the lead, and tries every family even where the property shows no sign
    of being smoother than exponential.
    """
    if given.is_complete or given.psill == 0:
        return first
    best = first
    if given.family is None:

        def refit(family: str) -> Estimate:
            return fit_likelihood(data, groups, replace(given, family=family), progress, first)

        rivals = [refit("matern")]
        if thorough or rivals[0].deviance < first.deviance - FAMILY_LEAD / 2:
            rivals += [refit("spherical"), refit("gaussian")]
        rival = min(rivals, key=lambda estimate: estimate.deviance)
        best = rival if rival.deviance < first.deviance - FAMILY_LEAD / (2 if thorough else 1) else first
    if given.range is not None or given.ratio == 1 or None not in (given.angle, given.ratio):
        return best
    # Half an anisotropy is a request for the other half.
    lead = ANISOTROPY_LEAD if given.angle is None and given.ratio is None else -np.inf
    return fit_anisotropy(data, groups, replace(given, family=best.variogram.family), progress, best, lead)


def with_stable_nugget(variogram: Variogram, data: Observations) -> Variogram:
    """Add a small nugget where a smooth model without one would swing wildly between close samples."""
    least = STABLE_NUGGET * variogram.psill
    if not variogram.smooth or variogram.nugget >= 0.99 * least:
        return variogram
    if len(data.values) > GLOBAL_UP_TO:  # Some of so many are sure to be close.
        return replace(variogram, nugget=least)
    reduced = variogram.reduce(data.positions)
    for block in compact_groups(reduced, 400):
        matrix = variogram.correlation_matrix(reduced[block], reduced[block])
        sizes, shapes = np.linalg.eigh(matrix + np.diag(data.noise(variogram.nugget)[block] / variogram.psill))
        values = data.values[block] - data.values[block].mean()
        # Wild values are the small differences of huge weights.
        if sizes[0] < 1e-9 or np.abs(shapes @ (values @ shapes / sizes)).max() > np.ptp(data.values) / STABLE_NUGGET:
            return replace(variogram, nugget=least)
    return variogram
