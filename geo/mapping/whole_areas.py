"""This module gives the results of many polygons as one, in agreement with their own results."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from .area_means import AreaMeans

_SLIVERS = 0.001
"""Polygons that overlap by less than this share of their area are simply added up."""


@dataclass(frozen=True)
class WholeArea:
    """Each method takes what ``AreaMeans.over`` gave for the polygons, and gives that and the hectares of the whole."""

    means: AreaMeans
    crs: str
    hectares: Array
    """Each polygon has so many hectares."""
    dissolved: Callable[[Array], tuple[bytes, float]]
    """This joins the polygons with these numbers, and gives the WKB and the hectares of the result."""

    def of_amounts(self, parts: Array, progress: Progress) -> tuple[Array, Array]:
        """Average over the polygons that are on the map, and warn where the samples in them are uneven."""
        means, which, quiet = self.means, np.flatnonzero(parts[-1].any(axis=0)), progress.quiet()
        (polygon, hectares), summed = self.dissolved(which), self.hectares[which].sum()
        whole = means.over([polygon], self.crs, quiet) if len(which) > 1 else parts[:, :, which]
        if hectares > (1 - _SLIVERS) * summed:
            # The whole has points of its own, so its mean would otherwise differ a little from that of the rows.
            mapped, hectares = parts[-1] * self.hectares, summed
            for index, each in enumerate(means.models):
                if mapped[index].any():
                    shift = np.average(np.nan_to_num(parts[0, index]), weights=mapped[index]) - whole[0, index]
                    whole[[0, 2, 3], index] = np.clip(whole[[0, 2, 3], index] + shift, *each.model.limits)
            whole[-1, :, 0] = mapped.sum(axis=1) / summed
        for each, weighed, mean in zip(means.models, means.declustered(polygon, self.crs, quiet), whole[0, :, 0]):
            if weighed and weighed.is_uneven:
                progress.say(weighed.warning(each.model.field, mean))
        return whole, np.array([hectares])

    def of_classes(self, parts: Array, progress: Progress) -> tuple[Array, Array]:
        """Add up the shares of the classes. They are worked out anew only where the polygons overlap."""
        which, mapped = np.flatnonzero(parts[-1, 0]), parts[-1, 0] * self.hectares
        (polygon, hectares), summed = self.dissolved(which), self.hectares[which].sum()
        if hectares <= (1 - _SLIVERS) * summed:
            return self.means.over([polygon], self.crs, progress.quiet()), np.array([hectares])
        shares = np.average(parts[:-1, 0, which], axis=1, weights=mapped[which])
        return np.r_[shares, mapped.sum() / summed].reshape(-1, 1, 1), np.array([summed])
