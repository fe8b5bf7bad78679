"""This module finds the sites that two surveys share, and gives the differences there."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial
from ..samples.samples import Samples, places
from .non_detects import with_expected_values

_SHARES_OF_SPACING = (0.01, 0.1, 0.25, 0.45)
"""Sites are matched within each of these distances in turn. A grid that was moved by half a step is not matched."""
_GPS_ERROR, _FARTHEST = 10.0, 100.0
"""The first distance, in metres, is tried however dense the surveys are. The second is never passed."""
_BEYOND_CHANCE = 4.0
"""A distance is accepted if it matches so many SDs more sites than two unrelated surveys would."""


@dataclass(frozen=True)
class Revisits:
    earlier: Samples
    later: Samples
    """Both have one row for each revisited site, in the same order, and none is censored."""
    only_earlier: Samples
    only_later: Samples

    def __len__(self) -> int:
        return len(self.earlier)

    @property
    def gaps(self) -> Array:
        """Give the metres between the two visits to each site."""
        return np.linalg.norm(self.later.positions - self.earlier.positions, axis=1)

    def differences(self, at: Samples) -> Samples:
        """Give later minus earlier at the positions of one visit."""
        # Equal differences of rounded values must stay equal.
        step = 10 ** np.floor(np.log10(np.abs(self.earlier.values).max(initial=0) or 1.0) - 11)
        values = np.round((self.later.values - self.earlier.values) / step) * step
        errors = [each.errors for each in (self.earlier, self.later) if each.errors is not None]
        return replace(at, values=values, errors=np.linalg.norm(errors, axis=0) if errors else None)


def find_revisits(earlier: Samples, later: Samples, within: float | None = None) -> Revisits:
    first, second = by_site(earlier), by_site(later)
    ours, theirs = match_sites(first.positions, second.positions, within)
    return Revisits(
        *with_expected_values(first.take(ours), second.take(theirs)),
        earlier.take(~np.isin(places(earlier.positions), ours)),
        later.take(~np.isin(places(later.positions), theirs)),
    )


def match_sites(first: Array, second: Array, within: float | None = None) -> tuple[Array, Array]:
    """Match positions that are each other's nearest, ``within`` so many metres or else nearer than chance explains."""
    trees = [spatial.cKDTree(each) for each in (first, second)]
    gaps, nearest = trees[1].query(first)
    gaps[trees[0].query(second)[1][nearest] != np.arange(len(first))] = np.inf
    if within is None:
        spacing = min(float(np.median(tree.query(tree.data, 2)[0][:, 1])) for tree in trees)
        within = _revisit_distance(gaps, len(second), spacing)
    ours = np.flatnonzero(gaps <= within)
    return ours, nearest[ours]


def share_unsurveyed(positions: Array, *surveys: Samples) -> float:
    """Give the share of the positions that are far from any one survey, judged by its sites' nearest neighbours."""
    is_far = np.zeros(len(positions), dtype=bool)
    for survey in surveys:
        tree = spatial.cKDTree(np.unique(survey.positions, axis=0))
        is_far |= tree.query(positions)[0] > np.quantile(tree.query(tree.data, [5])[0], 0.9)
    return float(is_far.mean())


def by_site(samples: Samples) -> Samples:
    """Average the replicates at each site."""
    site = places(samples.positions)
    counts, bounds = np.bincount(site), samples.all_bounds
    return replace(
        samples.take(np.unique(site, return_index=True)[1]),
        values=np.bincount(site, samples.values) / counts,
        bounds=np.column_stack([np.bincount(site, side) / counts for side in bounds.T]),
        errors=None if samples.errors is None else np.sqrt(np.bincount(site, samples.errors**2)) / counts,
    )


def _revisit_distance(gaps: Array, others: int, spacing: float) -> float:
    """Widen the distance for as long as the sites that are left match more often than random ones would."""
    accepted = 0.0
    for radius in sorted({_GPS_ERROR, *(min(share * spacing, _FARTHEST) for share in _SHARES_OF_SPACING)}):
        matched = np.count_nonzero(gaps <= accepted)
        # Among random sites, half have a neighbour within the spacing.
        chance = 1 - 0.5 ** ((radius**2 - accepted**2) / spacing**2)
        expected = chance * (len(gaps) - matched) * (others - matched) / max(len(gaps), others)
        if np.count_nonzero(gaps <= radius) - matched > expected + _BEYOND_CHANCE * np.sqrt(expected):
            accepted = radius
    return accepted
