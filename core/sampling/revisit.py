"""A revisit design is a stratified random sample, with strata from the values of a map."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial
from ..common.progress import Progress
from .frame import Crowded, SamplingDesign, SamplingFrame
from .hypercube import quantile_strata

_MOST_STRATA = 10
"""More strata make the mean more precise, but leave fewer points to estimate each one's variance."""


def revisit(frame: SamplingFrame, count: int, progress: Progress) -> SamplingDesign:
    """The map is the frame's last covariate.

    Turning points down during the draw would change their chances. So the candidates are thinned to the spacing first,
    and each that remains carries the weight of those nearest to it.
    """
    random, positions = np.random.default_rng(frame.seed), frame.candidates.positions
    values = frame.candidates.covariates[:, -1]
    units = frame.spaced(random.permutation(len(values)), len(values), progress)
    if len(units) < count:
        raise Crowded
    sizes = np.bincount(spatial.cKDTree(positions[units]).query(positions)[1], minlength=len(units))
    strata = _strata(values[units], int(np.clip(count // 2, 1, _MOST_STRATA)))
    members = np.bincount(strata)
    quotas = _allocate(members, count)
    # The units are in random order, so the first of a stratum are a simple random sample of it.
    drawn = np.sort(np.concatenate([np.flatnonzero(strata == h)[:quota] for h, quota in enumerate(quotas)]))
    weights = sizes[drawn] * (members / quotas)[strata[drawn]]
    ordered = np.sort(values)

    def mismatch(chosen: Array) -> float:
        """Return the mean gap between the quantiles of the map at the points and everywhere."""
        ranks = ((np.arange(len(ordered)) + 0.5) * len(chosen) / len(ordered)).astype(np.intp)
        return float(np.abs(np.sort(values[chosen])[ranks] - ordered).mean())

    attributes = {"stratum": strata[drawn] + 1, "weight": weights / weights.sum()}
    return SamplingDesign(frame, units[drawn], mismatch, attributes, shade=values)


def _strata(values: Array, most: int) -> Array:
    """A map of a few classes or zones has a stratum for each."""
    if len(np.unique(values)) > most:
        values = quantile_strata(values, values, most)
    return np.unique(values, return_inverse=True)[1]


def _allocate(members: Array, count: int) -> Array:
    """Give each stratum the two points that its variance needs, and share out the rest by size."""
    quotas = np.minimum(members, min(2, count))
    for _ in range(count - quotas.sum()):
        quotas[np.where(quotas < members, members / (quotas + 0.5), 0).argmax()] += 1
    return quotas
