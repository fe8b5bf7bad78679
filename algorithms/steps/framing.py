"""From the parameters of a sampling design to the places that it may choose."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.arrays import Array
from ...core.errors import InputError
from ...core.model import Model
from ...core.progress import Progress
from ...core.soil.design.frame import Frame, Places
from ...core.text import tr
from ..data.mapping.candidates import MOST_CANDIDATES, cells_of, draw_candidates, within_map
from ..data.mapping.mapper import arranged
from ..data.rasters.gridchoice import choose_grid
from ..data.rasters.sources import RasterSource, distinct_names
from ..data.rasters.stack import Stack
from ..data.samples.placement import extent_of, misplaced, require_lonlat
from ..data.samples.points import Points
from ..data.space.crs import reproject
from ..data.space.extents import Extent, check_crs
from ..data.space.metric import Metric
from ..data.tables.numbers import few_ids
from ..parameters import covariates, grid
from ..run import Run


@dataclass(frozen=True)
class Area:
    stack: Stack
    points: Points | None
    """The existing samples."""
    model: Model | None = None
    metric: Metric | None = None
    """The model's."""


@dataclass(frozen=True)
class Framed:
    frame: Frame
    xy: Array
    """Of the candidates, in the grid's CRS."""
    ids: Array | None = None
    """Their feature ids, where they are existing sites."""


def read_stack(run: Run, points: Points | None, extra: Sequence[RasterSource], progress: Progress) -> Stack:
    sources, request = distinct_names([*covariates.read_sources(run), *extra]), grid.read_request(run)
    if not (sources or points or request.mask or request.template or request.extent):
        raise InputError(tr("Nothing says where to sample."), tr("Give a mask, covariates, an extent or a model."))
    cells = choose_grid(request, sources, points.xy if points else None, points.crs if points else "", progress)
    return Stack(cells, sources, request.mask, run[covariates.RESAMPLING])


def among_cells(area: Area, count: int, seed: int, progress: Progress) -> Framed:
    """A model's own samples count as existing ones."""
    stack, cells = area.stack, area.stack.grid
    xy, values = draw_candidates(stack, count, seed, progress)
    if not len(xy):
        raise InputError(
            tr("No cell in the area has values of all the rasters, so no point fits."),
            tr("Check the mask and the rasters' nodata, or give a smaller cell size."),
        )
    metric, known = area.metric or Metric.choose(cells.crs, xy), _placed(area, progress)[0]
    positions = metric.positions(xy, cells.crs)
    existing = Places(positions[:0], values[:0])
    if len(known):
        existing = Places(metric.positions(known, cells.crs), stack.at(known, progress.quiet()))
        existing = existing.take(np.isfinite(existing.positions).all(axis=1))
        if lacking := len(existing.positions) - len(existing.complete.positions):
            note = tr("Existing points off the rasters or on nodata: {count:,}. They count only for distances.")
            progress.say(note.format(count=lacking))
    if area.model:
        existing = _with_samples(existing, area.model, stack)
    ours, theirs = (cells_of(cells, each) @ np.array([cells.columns + 2, 1]) for each in (xy, known))
    return Framed(Frame(Places(positions, values), stack.columns, existing, ~np.isin(ours, theirs), seed=seed), xy)


def among_sites(area: Area, seed: int, progress: Progress) -> Framed:
    """The existing samples are themselves the candidates."""
    stack = area.stack
    xy, ids = _placed(area, progress)
    values = stack.at(xy, progress)
    usable = within_map(stack, xy, progress) & ~np.isnan(values).any(axis=1)
    if not usable.any():
        raise InputError(tr("No existing site lies in the area and on the map."), tr("Check the mask and the CRSs."))
    if not usable.all():
        note = tr("Existing sites outside the area or on nodata, and so left out: {count:,} (features {ids}).")
        progress.say(note.format(count=int((~usable).sum()), ids=few_ids(ids[~usable])))
    drawn = np.random.default_rng([seed, 2]).permutation(np.flatnonzero(usable))[:MOST_CANDIDATES]
    sites = Places(Metric.choose(stack.grid.crs, xy[drawn]).positions(xy[drawn], stack.grid.crs), values[drawn])
    frame = Frame(sites, stack.columns, sites.take(drawn[:0]), np.ones(len(drawn), dtype=bool), seed=seed)
    return Framed(frame, xy[drawn], ids[drawn])


def _placed(area: Area, progress: Progress) -> tuple[Array, Array]:
    """The distinct places of the existing points, sorted and in the grid's CRS, with a feature id for each."""
    points, cells = area.points, area.stack.grid
    if not points:
        return np.empty((0, 2)), np.empty(0, dtype=int)
    extent = Extent(tr("The grid"), cells.bounds, cells.crs)
    check_crs([extent, extent_of(points)])
    require_lonlat(points, [extent])
    xy = reproject(points.xy, points.crs, cells.crs)
    finite = np.isfinite(xy).all(axis=1)
    if not finite.any():
        raise misplaced(points, extent)
    if not extent.holds(points.xy, points.crs).any():
        progress.say(tr("None of the existing points lies on the grid. If some should, check their CRS."))
    xy, first = np.unique(xy[finite], axis=0, return_index=True)
    return xy, points.ids[finite][first]


def _with_samples(existing: Places, model: Model, stack: Stack) -> Places:
    names = [column.name for column in model.columns]
    own = model.samples.covariates[:, [names.index(column.name) for column in stack.columns]]
    return existing.joined(Places(model.samples.positions, own))


def as_model_takes(frame: Frame, model: Model) -> Frame:
    """With the model's covariates, in its order."""
    candidates, existing = (
        replace(each, covariates=arranged(model, frame.columns, each.covariates))
        for each in (frame.candidates, frame.existing)
    )
    return replace(frame, candidates=candidates, existing=existing, columns=model.columns)
