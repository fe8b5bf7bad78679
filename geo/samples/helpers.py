"""This module reads helpers from points, in the positions and with the covariates of the survey that they inform."""

from __future__ import annotations

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.samples.helpers import is_dense
from ...core.samples.samples import Samples
from ..rasters.grid_reader import GridReader
from ..space.crs import reproject
from ..space.extents import Extent, check_crs, missed
from ..space.grid import Grid
from ..tables.numbers import few_ids
from .placement import extent_of, find_strays, off_globe
from .points import Points
from .survey import Survey, measured_bounds

_OVERLAP, _REACH = 0.1, 0.5
"""In diagonals of the area, some point must be as near as the first, and none further than the second is of use."""
_MOST_LOST = 0.1
"""A helper that would lose a larger share of its points to gaps in the rasters does without covariates instead."""


@dataclass(frozen=True)
class HelperLayer:
    points: Points
    bounds: dict[str, Array]
    """Each helper has (n, 2) lowest and highest possible values, with NaN where one is missing."""
    depths: Sequence[str] = ()
    """These columns of the points seem to tell each sample's depth."""

    @classmethod
    def of(cls, points: Points, columns: Sequence[str], progress: Progress, depths: Sequence[str] = ()) -> HelperLayer:
        return cls(points, {column: measured_bounds(points, column, progress) for column in columns}, depths)

    def beside(self, survey: Survey, grid: Grid, progress: Progress) -> Survey:
        """Place the points that lie around the map and its samples. No covariate is read yet."""
        points, corners = self.points, np.vstack([np.reshape(grid.bounds, (2, 2)), survey.xy[survey.placed]])
        area = Extent.around(tr("the map"), corners, grid.crs)
        check_crs([extent_of(points), area])
        xy = grid.on_own_turn(reproject(points.xy, points.crs, grid.crs))
        gaps = np.where(off_globe(points), np.inf, _gaps(xy, corners))
        if not (gaps <= _OVERLAP).any():
            raise missed(area, extent_of(points), points.xy)
        positions = survey.projection.positions(xy, grid.crs)
        placed = (gaps <= _REACH) & np.isfinite(positions).all(axis=1)
        if not placed.all():
            note = tr("Layer “{layer}”, points too far from the map to help, left out: {count} (features {ids}).")
            progress.say(note.format(layer=points.name, count=(~placed).sum(), ids=few_ids(points.ids[~placed])))
        for column, bounds in self.bounds.items():
            if np.isnan(bounds[placed]).all():
                cause = tr("The helper “{field}” has no values near the map.").format(field=column)
                raise InputError(cause, tr("Choose a column that was measured there."))
        return Survey(points, xy, survey.projection, positions, np.empty((len(points), 0)), (), self.bounds, placed)


def helpers_ground(layers: Sequence[HelperLayer], samples: Points) -> Array:
    """Give the places, in the samples' CRS, that helpers add to the surveyed area.

    A helper of the same ground counts, as a sensor survey of the farm does. A regional survey around it does not.
    """
    found, own = [np.empty((0, 2))], samples.xy[~find_strays(samples)]
    for layer in layers:
        check_crs([extent_of(layer.points), extent_of(samples)])
        is_measured = ~np.isnan(np.hstack(list(layer.bounds.values()))).all(axis=1)
        xy = reproject(layer.points.xy[is_measured & ~find_strays(layer.points)], layer.points.crs, samples.crs)
        if len(own) and len(xy) and (gaps := _gaps(xy, own)).min() <= _OVERLAP and gaps.max() <= _REACH:
            found.append(xy)
    return np.vstack(found)


def _gaps(xy: Array, others: Array) -> Array:
    """Give each point's distance from the box around the others, in diagonals of that box."""
    low, high = others.min(axis=0), others.max(axis=0)
    return np.asarray(np.hypot(*(xy - xy.clip(low, high)).T) / (math.dist(low, high) or 1.0))


def as_helper(
    helper: Samples,
    source: Survey,
    properties: Collection[Samples],
    reader: GridReader,
    progress: Progress,
    taken: Collection[str],
) -> Samples:
    """Give samples of the survey ``source`` their covariates where those pay, and a name that is not ``taken``."""
    if helper.field in taken:
        helper = replace(helper, field=f"{helper.field} ({source.points.name})")
    if not reader.sources or all(is_dense(helper, each) for each in properties):
        return helper
    covariates = reader.at(source.xy[helper.rows], progress)
    lost = ~np.isfinite(covariates).all(axis=1)
    if lost.mean() > _MOST_LOST:
        note = tr("The helper {field} is kriged without covariates, as {count} of its points are off the rasters.")
        progress.say(note.format(field=helper.field, count=lost.sum()))
        return helper
    if lost.any():
        note = tr("The helper {field}, points off the rasters or on nodata, left out: {count} (features {ids}).")
        progress.say(
            note.format(field=helper.field, count=lost.sum(), ids=few_ids(source.points.ids[helper.rows[lost]]))
        )
    return replace(helper, covariates=covariates, columns=reader.columns).take(~lost)
