"""This module looks for a second structure, where a property varies at two spatial scales."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from ..samples.observations import Observations
from .given import Given
from .models import Structure
from .reml import Estimate, LikelihoodSearch

NESTING_LEAD = 9.2
"""A second structure needs this lead, the 1% point of χ² on two degrees of freedom. Less finds scales in noise."""
FAMILY_LEAD = 6.0
"""Another family's deviance must be this much lower. Less would follow noise, and more would miss smooth surfaces."""
_ADDITIONS = (("exponential", 1 / 8), ("matern", 1 / 2), ("matern", 5.0))
"""These structures are tested, with their ranges as multiples of the fitted one."""
_SMOOTHER = {"exponential": ("matern", 1.0), "spherical": ("matern", 1.0), "matern": ("gaussian", 0.5)}
"""The short structure is also tried as the next smoother family, from that multiple of its range."""


def with_second_structure(
    single: Estimate, data: Observations, groups: Array, given: Given, progress: Progress
) -> Estimate:
    """Add a structure with the same anisotropy, if two are asked for or if they fit clearly better."""
    is_open = given.structures is None and (given.family, given.psill, given.range) == (None, None, None)
    if not (is_open or given.structures == 2):
        return single
    lead, (first,) = NESTING_LEAD if is_open else -np.inf, single.variogram.structures
    fixed = Given(first.family, given.nugget, angle=single.variogram.angle, ratio=single.variogram.ratio)

    def fitted(start: Estimate, one: Structure, other: Structure, to_beat: float) -> Estimate:
        search = LikelihoodSearch(data, groups, replace(fixed, family=one.family), progress, start, second=other.family)
        return search.run(search.point_of(start, [one, other]), to_beat)

    search = LikelihoodSearch(data, groups, fixed, progress, single)
    additions = [Structure(given.family or family, 0.0, factor * first.range) for family, factor in _ADDITIONS]
    point = search.point_of(single, [first])
    if single.point is not None and len(single.point) == len(point):  # Its inversions serve again.
        point = single.point
    to_beat, falls, psills = search.promises(point, additions)
    chosen = int(falls.argmax())
    if falls[chosen] < lead / 3:
        return single
    psill = float(np.clip(psills[chosen], 0.05 * first.psill, 5 * first.psill))
    best = fitted(single, first, replace(additions[chosen], psill=psill), to_beat - lead / 2)
    if best.deviance > to_beat - lead / 2:
        return single
    short, long = best.variogram.structures
    if given.family is None and short.family in _SMOOTHER:
        (family, factor), needed = _SMOOTHER[short.family], best.deviance - FAMILY_LEAD / 2
        rival = fitted(best, Structure(family, short.psill, factor * short.range), long, needed)
        best = rival if rival.deviance < needed else best
    # Its point has two more parameters than the searches that might start from it.
    return replace(best, point=single.point) if best.deviance < to_beat - lead else single
