"""This module turns what is given and what was observed into a variogram that is safe to krige with."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.geometry import compact_groups
from ..common.linear_algebra import add_to_diagonal, invert, product
from ..common.progress import Progress
from ..kriging.system import GLOBAL_UP_TO
from ..samples.observations import Observations
from ..variogram.given import Given
from ..variogram.models import Variogram
from ..variogram.nesting import FAMILY_LEAD, with_second_structure
from ..variogram.reml import Estimate, fit_anisotropy, fit_likelihood

ANISOTROPY_LEAD = 13.8
"""Anisotropy needs this lead, the 0.1% point of χ² on two degrees of freedom. Less finds directions in noise."""
STABLE_NUGGET = 0.01
"""This share of the partial sill calms a smooth model. More would move the map further from the samples."""
_LEAST_NUGGET = 1e-9
"""With less than this share, a smooth model's system is all but singular."""
_CALMING_GAIN = 0.03
"""The stable nugget must lower left-out errors by this share, since a wrong nugget also distorts the intervals."""
_PATCHES, _TESTED_GROUPS = 12, 7
"""A nugget is tested by leaving out each of so many patches, in at most so many groups of samples."""


def with_best_shape(
    first: Estimate, data: Observations, groups: Array, given: Given, thorough: bool, progress: Progress
) -> Estimate:
    """Keep the first estimate, unless another family, anisotropy or a second structure is open and fits clearly better.

    A thorough search is content with half the lead, and tries every family even where the property shows no sign
    of being smoother than exponential.
    """
    if given.is_complete or given.psill == 0:
        return first
    best = first
    if given.family is None:

        def refit(family: str, start: Estimate, to_beat: float) -> Estimate:
            return fit_likelihood(data, groups, replace(given, family=family), progress, start, to_beat)

        rivals = [refit("matern", first, first.deviance - FAMILY_LEAD / 2)]
        if thorough or rivals[0].deviance < first.deviance - FAMILY_LEAD / 2:
            leader = min(first, rivals[0], key=lambda estimate: estimate.deviance)
            rivals += [refit("spherical", first, leader.deviance), refit("gaussian", leader, leader.deviance)]
        rival = min(rivals, key=lambda estimate: estimate.deviance)
        best = rival if rival.deviance < first.deviance - FAMILY_LEAD / (2 if thorough else 1) else first
    if given.range is None and given.ratio != 1 and None in (given.angle, given.ratio):
        # Half an anisotropy is a request for the other half.
        lead = ANISOTROPY_LEAD if given.angle is None and given.ratio is None else -np.inf
        best = fit_anisotropy(data, groups, replace(given, family=best.variogram.family), progress, best, lead)
    return with_second_structure(best, data, groups, given, progress)


def with_stable_nugget(variogram: Variogram, data: Observations, precision: Array | None = None) -> Variogram:
    """Add a small nugget where a smooth model without one would swing wildly between close samples.

    Precise samples of a smooth surface keep their own, which predicts left-out patches as well. ``precision`` is
    that of the prior on the drift's weights.
    """
    least = STABLE_NUGGET * variogram.structures[0].psill
    if not variogram.smooth or variogram.nugget >= 0.99 * least or not _may_swing(variogram, data):
        return variogram
    calmed = replace(variogram, nugget=least)
    variogram = replace(variogram, nugget=max(variogram.nugget, _LEAST_NUGGET * variogram.psill))
    pilot, groups = data.pilot
    tested = [pilot.take(group) for group in groups[:: -(-len(groups) // _TESTED_GROUPS)]]
    own, other = np.array([[_patch_error(each, part, precision) for part in tested] for each in (variogram, calmed)])
    return calmed if np.mean(np.log(own / other)) > _CALMING_GAIN else variogram


def _may_swing(variogram: Variogram, data: Observations) -> bool:
    if len(data.values) > GLOBAL_UP_TO:  # Some of so many are sure to be close.
        return True
    reduced = variogram.reduce(data.positions)
    for block in compact_groups(reduced, 400):
        matrix = variogram.correlation_matrix(reduced[block], reduced[block])
        sizes, shapes = np.linalg.eigh(matrix + np.diag(data.noise(variogram.nugget)[block] / variogram.psill))
        values = data.values[block] - data.values[block].mean()
        # Wild values are the small differences of huge weights.
        if sizes[0] < 1e-9 or np.abs(shapes @ (values @ shapes / sizes)).max() > np.ptp(data.values) / STABLE_NUGGET:
            return True
    return False


def _patch_error(variogram: Variogram, data: Observations, precision: Array | None) -> float:
    """Return the RMSE of kriging each patch of neighbours from the other samples, in units of the surface's SD."""
    matrix = variogram.between(data.positions, data.positions)
    add_to_diagonal(matrix, data.noise(variogram.nugget))
    if precision is not None:
        features = data.drift[:, precision > 0] / np.sqrt(precision[precision > 0])
        matrix += product(features, features.T)
    inverse = invert(matrix)[0]
    weights = inverse @ (data.values - data.values.mean())
    patches = compact_groups(data.positions, -(-len(weights) // _PATCHES))
    errors = np.concatenate([np.linalg.solve(inverse[np.ix_(each, each)], weights[each]) for each in patches])
    return float(np.sqrt(np.mean(errors**2) / variogram.psill)) + 1e-12
