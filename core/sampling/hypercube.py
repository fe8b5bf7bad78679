"""A conditioned Latin hypercube is a sample in which each covariate is distributed as it is over the area."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from .frame import Crowded, SamplingDesign, SamplingFrame

_MOST_STRATA = 2000
"""More strata match the distribution more finely, but leave few candidates in each."""
_EXCHANGES, _SWEEPS, _OFFERED = 3000, 5, 4000
"""More exchanges, sweeps over the points and candidates on offer fill the strata better, and take longer."""


def hypercube(frame: SamplingFrame, count: int, progress: Progress) -> SamplingDesign:
    """Each point in turn is exchanged for the candidate whose strata lack the most samples."""
    strata, taken = _strata(frame, count)
    total, size = count + len(taken), int(max(strata.max(), taken.max(initial=0))) + 1

    def tally(members: Array) -> Array:
        return np.bincount(members.ravel(), minlength=size)

    shares, already = tally(strata) / len(strata), tally(taken)

    def misplaced(chosen: Array) -> float:
        """Return the share of the samples that would have to change stratum, averaged over the covariates."""
        held = (already + tally(strata[chosen])) / (len(taken) + len(chosen))
        return float(np.abs(held - shares).sum() / 2 / strata.shape[1])

    rng = np.random.default_rng(frame.seed)
    chosen = frame.spaced(rng.permutation(len(strata)), count, progress)
    if len(chosen) < count:
        raise Crowded
    surplus: Array = already + tally(strata[chosen]) - total * shares
    blocked = (~frame.open).astype(int)
    for index in chosen:
        blocked[frame.near(index)] += 1
    steps = max(_EXCHANGES, _SWEEPS * count)
    for step in range(steps):
        progress.advance(step / steps)
        old = chosen[step % count]
        surplus[strata[old]] -= 1
        blocked[frame.near(old)] -= 1
        start = rng.integers(len(strata))
        offered = np.arange(start, start + min(_OFFERED, len(strata))) % len(strata)
        offered = np.append(offered[blocked[offered] == 0], old)
        # The noise lets a point move between places that are about as good, and so out of a dead end.
        cost = surplus[strata[offered]].sum(axis=1) + (1 - step / steps) * rng.random(len(offered))
        new = chosen[step % count] = offered[cost.argmin()]
        surplus[strata[new]] += 1
        blocked[frame.near(new)] += 1
    return SamplingDesign(frame, chosen, misplaced, before=misplaced(chosen[:0]) if len(taken) else None)


def _strata(frame: SamplingFrame, count: int) -> tuple[Array, Array]:
    """Return the (n, k) strata of the candidates and of the existing samples, numbered on through all covariates."""
    cells, existing = frame.candidates.covariates, frame.existing.complete.covariates
    parts, found = min(count + len(existing), _MOST_STRATA), []
    for raw, column in zip(np.vstack([cells, existing]).T, frame.columns):
        values = raw % 360 if column.kind == "angle" else raw
        if column.kind != "categorical":
            values = quantile_strata(values, values[: len(cells)], parts)
        found.append(np.unique(values, return_inverse=True)[1])
    found.sort(key=lambda numbers: numbers.tobytes())  # Sums then round alike for any order of covariates.
    strata = np.column_stack(found)
    sizes = strata.max(axis=0) + 1
    strata += np.cumsum(sizes) - sizes
    return strata[: len(cells)], strata[len(cells) :]


def quantile_strata(values: Array, population: Array, parts: int) -> Array:
    """Tell which of the population's equal parts each value falls in. Equal values stay together."""
    ordered = np.sort(population)
    rank = (np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")) / 2
    return np.minimum((rank * parts / len(ordered)).astype(np.intp), parts - 1)
