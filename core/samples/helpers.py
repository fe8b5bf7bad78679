"""A helper is another property, measured at the same or at other places, that may inform the one that is mapped."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.optional import spatial

if TYPE_CHECKING:
    from .samples import Samples

DENSE_FROM, DENSE_TIMES = 1000, 10
"""With so many readings, and so many times the samples, a helper is as near to every cell as it is to a sample."""
SAME_SITE = 0.1
"""Within this share of a helper's usual spacing, two measurements are of one site, as a GPS finds it again."""
_FEWEST_EXTRA, _SHARE_EXTRA = 10, 0.15
"""Another property of the run is tried only with so many sites of its own. With fewer it has next to nothing to add."""


@dataclass(frozen=True, eq=False)
class Helper:
    samples: Samples
    """They have the covariates of the mapped property, or none."""
    is_dense: bool = False
    """A dense helper, such as a sensor, stays whole when samples are held out."""
    is_asked_for: bool = True
    """This is false for another property of the same run, which the user did not name as a helper."""
    fits: dict[Any, Any] = field(default_factory=dict, init=False, repr=False)
    """Folds that leave the helper whole share its fit through this."""

    @property
    def name(self) -> str:
        return self.samples.field

    @computed_once
    def site_radius(self) -> float:
        """Give the distance within which a sample was taken at one of the helper's own sites."""
        sites = np.unique(self.samples.positions, axis=0)
        return SAME_SITE * float(np.median(spatial.cKDTree(sites).query(sites, 2)[0][:, 1])) if len(sites) > 1 else 0.0

    def is_at(self, positions: Array) -> Array:
        """Mark the helper's measurements that were made at one of these sites."""
        return spatial.cKDTree(positions).query(self.samples.positions)[0] <= self.site_radius

    def without(self, positions: Array) -> Helper:
        """Leave out what was measured at the sites of held-out samples, because a cell of the map has no such luck."""
        if self.is_dense or not (taken := self.is_at(positions)).any():
            return self
        return replace(self, samples=self.samples.take(~taken))


def is_dense(helper: Samples, own: Samples) -> bool:
    return len(helper) >= max(DENSE_FROM, DENSE_TIMES * len(own))


def with_helpers(properties: Sequence[Samples], named: Sequence[Samples] = ()) -> list[Samples]:
    """Offer each property the named helpers, and the other properties that were measured at more sites than it."""
    made: dict[tuple[int, bool], Helper] = {}

    def helper(other: Samples, own: Samples, is_asked_for: bool) -> Helper:
        dense = is_dense(other, own)
        return made.setdefault((id(other), dense), Helper(other, dense, is_asked_for))

    def offered(own: Samples) -> tuple[Helper, ...]:
        asked = [helper(other, own, True) for other in named if other is not own]
        others = [helper(other, own, False) for other in properties if not any(other is each for each in (own, *named))]
        least = max(_FEWEST_EXTRA, _SHARE_EXTRA * len(own))
        return (*asked, *(each for each in others if np.count_nonzero(~each.is_at(own.positions)) >= least))

    return [replace(own, helpers=offered(own)) for own in properties]
