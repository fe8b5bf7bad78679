"""This module gives the mean change over areas, from the area means of a change model's parts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..areas.change import GAIN, LOSS, UNCLEAR
from ..areas.means import AreaModel, AreaPoints
from ..common.arrays import Array
from ..common.optional import spatial
from ..common.progress import SILENT, Progress
from .model import ChangeModel


class AreaChange:
    """This stands in for the area model of a property wherever areas are averaged."""

    def __init__(self, change: ChangeModel, progress: Progress = SILENT) -> None:
        self.model = max(change.models, key=lambda model: len(model.used))
        self._change, self._parts = change, [AreaModel(model, progress=progress) for model in change.models]

    def nodes_needed(self, centres: Array, radii: Array) -> Array:
        return np.max([part.nodes_needed(centres, radii) for part in self._parts], axis=0)

    def means(self, areas: Sequence[AreaPoints], level: float, progress: Progress = SILENT) -> Array:
        """Return, as (4, areas), the mean change, its SD, and the bounds of its interval."""
        pieces, owners, shares, beyond = [], [], [], []
        for number, area in enumerate(areas):
            known = ~np.isnan(area.covariates[:, self._change.used]).any(axis=1)
            is_beyond = self._change.is_beyond_revisits(area.positions)
            for side in np.unique(is_beyond[known]):
                which = known & (is_beyond == side)
                pieces.append(_piece(area, which))
                owners.append(number)
                shares.append(area.shares[which].sum() / area.shares[known].sum())
                beyond.append(side)
        results = np.full((4, len(areas)), np.nan)
        if not pieces:
            return results
        mean, sd, lower, upper = np.stack([part.means(pieces, level, progress) for part in self._parts], axis=1)
        weights = self._change.weights(sd, np.array(beyond)) * shares
        # Each model's own interval is carried over, so that a skewed one stays skewed.
        ends = weights * (np.array([lower, upper]) - mean)
        terms = np.array([weights * mean, np.abs(weights) * sd, ends.min(axis=0), ends.max(axis=0)])
        present, starts = np.unique(owners, return_index=True)
        sums = np.add.reduceat(terms, starts, axis=2)
        change, (spread, below, above) = sums[0].sum(axis=0), np.linalg.norm(sums[1:], axis=1)
        results[:, present] = change, spread, change - below, change + above
        return results


def interval_classes(lower: Array | float, upper: Array | float) -> Array:
    """Give LOSS or GAIN where an interval of the change excludes 0, and NaN where there is no interval."""
    return np.select([np.isnan(lower), np.less(upper, 0), np.greater(lower, 0)], [np.nan, LOSS, GAIN], UNCLEAR)


def _piece(area: AreaPoints, which: Array) -> AreaPoints:
    if which.all():
        return area
    nodes = area.nodes
    if nodes is not None:
        nodes = nodes[which[spatial.cKDTree(area.positions).query(nodes)[1]]]
    return replace(
        area,
        positions=area.positions[which],
        covariates=area.covariates[which],
        shares=area.shares[which] / area.shares[which].sum(),
        nodes=nodes if nodes is not None and len(nodes) else None,
    )
