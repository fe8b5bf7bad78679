"""Samples that crowd on high or low ground mislead. Weighing each by the ground that is nearest to it shows that."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.optional import spatial
from ..common.translation import tr
from ..samples.samples import Samples, places

_FEWEST_PLACES = 20
"""Fewer places cannot show whether they crowd on high or low ground."""
_CLEAR_SCORE = 3.0
"""The link between weight and value must be so many standard errors. A lower score would also flag random surveys."""
_LEAST_GAP = 0.1
"""The two means must be so many SDs of the values apart. Less would flag the edges of a dense, even survey."""
_POINTS_A_SAMPLE, _MOST_POINTS = 32, 120_000
"""More points in the area measure each sample's share of it more exactly, and more slowly."""


def points_for(samples: Samples) -> int:
    """Give the number of points that should stand for an area."""
    return min(_POINTS_A_SAMPLE * len(samples), _MOST_POINTS)


@dataclass(frozen=True)
class Declustered:
    """These figures are of the sampled places that are the nearest to some part of an area."""

    plain_mean: float
    mean: float
    """Each place is weighed by the share of the area that is nearest to it."""
    is_uneven: bool
    """The samples crowd on high or on low values, by more than chance would have it."""

    @classmethod
    def of(cls, samples: Samples, positions: Array, shares: Array | None = None) -> Declustered:
        """Weigh the samples for an area whose points are at these positions, and stand for these or equal shares."""
        place = places(samples.positions)
        values = np.bincount(place, samples.values) / np.bincount(place)
        tree = spatial.cKDTree(samples.positions[np.unique(place, return_index=True)[1]])
        weights = np.bincount(tree.query(positions)[1], shares, len(values))
        values, weights = values[weights > 0], weights[weights > 0]
        plain, mean, score = float(values.mean()), float(np.average(values, weights=weights)), 0.0
        if len(values) >= _FEWEST_PLACES and np.ptp(values) and np.ptp(np.sqrt(weights)):
            # Ranks keep one extreme value from deciding.
            ranks = np.searchsorted(np.sort(values), values) + np.searchsorted(np.sort(values), values, "right")
            score = np.corrcoef(ranks, np.sqrt(weights))[0, 1] * np.sqrt(len(values) - 1) * np.sign(mean - plain)
        return cls(plain, mean, bool(score > _CLEAR_SCORE and abs(mean - plain) > _LEAST_GAP * values.std()))

    def warning(self, field: str, map_mean: float) -> str:
        """Say where uneven samples crowd, with the declustered mean beside that of the map."""
        high = tr("The samples of {field} are not spread evenly: they crowd where values are high.")
        low = tr("The samples of {field} are not spread evenly: they crowd where values are low.")
        means = tr(
            "The map's mean is {map_mean:.4g}. The samples' declustered mean is {declustered:.4g}, and their plain "
            "mean is {plain:.4g}. If the places were chosen for their values, the first two remove only part of that "
            "bias, and intervals do not include the rest. Add samples in the gaps."
        )
        crowd = (high if self.plain_mean > self.mean else low).format(field=field)
        return f"{crowd} {means.format(map_mean=map_mean, declustered=self.mean, plain=self.plain_mean)}"
