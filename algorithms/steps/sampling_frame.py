"""This module turns the parameters of a sampling design into the places that it may choose."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.model import Model
from ...core.sampling.frame import Places, SamplingFrame
from ...geo.mapping.candidates import MOST_CANDIDATES, cells_of, draw_candidates, within_map
from ...geo.mapping.mapper import arranged
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.sources import RasterSource, distinct_names
from ...geo.samples.placement import extent_of, misplaced, require_lonlat
from ...geo.samples.points import Points
from ...geo.space.crs import reproject
from ...geo.space.extents import Extent, check_crs
from ...geo.space.metric_projection import MetricProjection
from ...geo.tables.numbers import few_ids
from ..parameters import covariates, grid
from ..run import Run


@dataclass(frozen=True)
class SamplingArea:
    reader: GridReader
    points: Points | None
    """These are the existing samples."""
    model: Model | None = None
    projection: MetricProjection | None = None
    """A model brings its own projection."""


@dataclass(frozen=True)
class Framed:
    """This is a sampling frame, with what it takes to write its chosen candidates to a layer."""

    frame: SamplingFrame
    xy: Array
    """These are the candidates' coordinates in the grid's CRS."""
    ids: Array | None = None
    """The candidates have feature ids where they are existing samples."""


def open_rasters(run: Run, points: Points | None, extra: Sequence[RasterSource], progress: Progress) -> GridReader:
    sources, request = distinct_names([*covariates.read_sources(run), *extra]), grid.read_request(run)
    if not (sources or points or request.sets_area):
        raise InputError(tr("Nothing says where to sample."), tr("Give a mask, covariates, an extent or a model."))
    cells = choose_grid(request, sources, points.xy if points else None, points.crs if points else "", progress)
    return GridReader(cells, sources, request.mask, run[covariates.RESAMPLING])


def among_cells(area: SamplingArea, count: int, seed: int, progress: Progress) -> Framed:
    """Take the candidates from the grid's cells. A model's own samples count as existing ones."""
    reader, cells = area.reader, area.reader.grid
    xy, values = draw_candidates(reader, count, seed, progress)
    if not len(xy):
        raise InputError(
            tr("No cell in the area has values of all the rasters, so no point fits."),
            tr("Check the mask and the rasters' nodata, or give a smaller cell size."),
        )
    projection, known = area.projection or MetricProjection.choose(cells.crs, xy), _placed(area, progress)[0]
    positions = projection.positions(xy, cells.crs)
    existing = Places(positions[:0], values[:0])
    if len(known):
        existing = Places(projection.positions(known, cells.crs), reader.at(known, progress.quiet()))
        existing = existing.take(np.isfinite(existing.positions).all(axis=1))
        if lacking := len(existing.positions) - len(existing.complete.positions):
            note = tr("Existing points off the rasters or on nodata: {count:,}. They count only for distances.")
            progress.say(note.format(count=lacking))
    if area.model:
        existing = _with_samples(existing, area.model, reader)
    ours, theirs = (cells_of(cells, each) @ np.array([cells.columns + 2, 1]) for each in (xy, known))
    return Framed(
        SamplingFrame(Places(positions, values), reader.columns, existing, ~np.isin(ours, theirs), seed=seed), xy
    )


def among_sites(area: SamplingArea, seed: int, progress: Progress) -> Framed:
    """Take the existing samples themselves as the candidates."""
    reader = area.reader
    xy, ids = _placed(area, progress)
    values = reader.at(xy, progress)
    usable = within_map(reader, xy, progress) & ~np.isnan(values).any(axis=1)
    if not usable.any():
        raise InputError(tr("No existing site lies in the area and on the map."), tr("Check the mask and the CRSs."))
    if not usable.all():
        note = tr("Existing sites outside the area or on nodata, and so left out: {count:,} (features {ids}).")
        progress.say(note.format(count=int((~usable).sum()), ids=few_ids(ids[~usable])))
    drawn = np.random.default_rng([seed, 2]).permutation(np.flatnonzero(usable))[:MOST_CANDIDATES]
    sites = Places(
        MetricProjection.choose(reader.grid.crs, xy[drawn]).positions(xy[drawn], reader.grid.crs), values[drawn]
    )
    frame = SamplingFrame(sites, reader.columns, sites.take(drawn[:0]), np.ones(len(drawn), dtype=bool), seed=seed)
    return Framed(frame, xy[drawn], ids[drawn])


def _placed(area: SamplingArea, progress: Progress) -> tuple[Array, Array]:
    """Return the distinct places of the existing points, sorted and in the grid's CRS, with a feature id for each."""
    points, cells = area.points, area.reader.grid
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


def _with_samples(existing: Places, model: Model, reader: GridReader) -> Places:
    names = [column.name for column in model.columns]
    own = model.samples.covariates[:, [names.index(column.name) for column in reader.columns]]
    return existing.joined(Places(model.samples.positions, own))


def as_model_takes(frame: SamplingFrame, model: Model) -> SamplingFrame:
    """Return the frame with the model's covariates, in the model's order."""
    candidates, existing = (
        replace(each, covariates=arranged(model, frame.columns, each.covariates))
        for each in (frame.candidates, frame.existing)
    )
    return replace(frame, candidates=candidates, existing=existing, columns=model.columns)
