"""A model is averaged here over areas that are given as labelled points."""

from __future__ import annotations

import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.areas.declustering import Declustered, points_for
from ..core.areas.means import MOST_NODES, AreaModel, AreaPoints
from ..core.common.arrays import Array
from ..core.common.errors import InputError
from ..core.common.optional import spatial
from ..core.common.progress import SILENT
from ..core.common.thread_pool import run_each
from ..core.common.translation import tr
from ..core.model.model import Model
from .arrays import model_covariates, require_shape, unlabelled
from .coordinates import positions_of
from .modelling import LEVELS

_POINTS_AT_ONCE, _AREAS_AT_ONCE = 2**17, 256


@dataclass(frozen=True)
class WholeMean:
    """These figures are of all the areas together."""

    mean: float
    sd: float
    lower: float
    upper: float
    declustered: float
    """This is the mean of the samples, each weighed by the share of the points that are nearest to it."""


@dataclass(frozen=True)
class AreaMeans:
    """Each array has one entry for each area, in the order of the sorted labels."""

    labels: Array
    mean: Array
    sd: Array
    lower: Array
    upper: Array
    mapped: Array
    """This share of the area's points had all their covariates, and the mean is of those."""
    whole: WholeMean


def area_means(
    model: Model, xy: Any, covariates: Mapping[str, Any] | None = None, areas: Any = None, level: float = 90
) -> AreaMeans:
    """Give the mean of each area, with an SD and an interval that allow for spatial correlation.

    ``xy`` holds (m, 2) points that cover the areas evenly, such as the centres of cells, in the samples' CRS. ``areas``
    gives each point the label of its area, or NaN or None for no area. Without it, all points make one area.
    """
    LEVELS.require("level", level)
    positions = positions_of(xy, model.samples.projection)
    table = model_covariates(model, covariates, (len(positions),))
    labels, members = _members(np.zeros(len(positions), dtype=int) if areas is None else areas, len(positions))
    known = np.isfinite(np.column_stack([positions, table[:, model.used]])).all(axis=1)
    mapped = np.array([known[rows].mean() for rows in members])
    averager, results = AreaModel(model), np.full((4, len(labels)), np.nan)

    def average(batch: Array) -> None:
        kept = [members[index][known[members[index]]] for index in batch]
        results[:, batch] = averager.means([_points(averager, positions[rows], table[rows]) for rows in kept], level)

    wanted = np.flatnonzero(mapped)
    load = np.cumsum([max(len(members[index]), _POINTS_AT_ONCE // _AREAS_AT_ONCE) for index in wanted])
    batches = np.split(wanted, np.flatnonzero(np.diff(load // _POINTS_AT_ONCE)) + 1) if len(wanted) else []
    list(run_each(average, batches, SILENT))
    mean, sd, lower, upper = results
    rows = np.concatenate(members)
    rows, whole = rows[known[rows]], WholeMean(np.nan, np.nan, np.nan, np.nan, np.nan)
    if len(rows):
        figures = results[:, wanted]
        if len(wanted) > 1:
            figures = averager.means([_points(averager, positions[rows], table[rows])], level)
        some = np.random.default_rng(0).permutation(rows)[: 4 * points_for(model.samples)]
        weighed = Declustered.of(model.samples, positions[some])
        whole = WholeMean(*[*figures[:, 0].tolist(), weighed.mean])
        if weighed.is_uneven:
            warnings.warn(weighed.warning(model.field, whole.mean), stacklevel=2)
    return AreaMeans(labels, mean, sd, lower, upper, mapped, whole)


def _members(areas: Any, count: int) -> tuple[Array, list[Array]]:
    """Give the sorted labels, and the rows that have each."""
    require_shape("areas", areas, (count,))
    given, rows = np.asarray(areas), np.flatnonzero(~unlabelled(areas))
    if not len(rows):
        raise InputError(tr("No point belongs to an area."), tr("Give each point the label of its area."))
    labels, numbers, counts = np.unique(given[rows], return_inverse=True, return_counts=True)
    return labels, np.split(rows[np.argsort(numbers, kind="stable")], np.cumsum(counts)[:-1])


def _points(averager: AreaModel, positions: Array, covariates: Array) -> AreaPoints:
    """Describe one area. If it has many points, the middles of equal, compact groups give its covariance."""
    centre, nodes = positions.mean(axis=0, keepdims=True), None
    (needed,) = averager.nodes_needed(centre, np.linalg.norm(positions - centre, axis=1).max(keepdims=True))
    # A balanced tree halves the points again and again, so its groups come in powers of two.
    count = 2 ** int(np.log2(min(8 * needed, 2 * needed if needed > MOST_NODES else MOST_NODES)))
    if len(positions) > 2 * count:
        ordered = positions[spatial.cKDTree(positions, leafsize=1).indices]
        nodes = np.array(
            [group.mean(axis=0) for group in np.split(ordered, np.arange(1, count) * len(ordered) // count)]
        )
    return AreaPoints(positions, covariates, np.full(len(positions), 1 / len(positions)), nodes)
