"""A survey joins points to their covariates and to their positions in metres."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import LARGEST_MAGNITUDE, SMALLEST_MAGNITUDE
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ...core.samples.bounds import stand_ins
from ...core.samples.extraction import Extraction
from ...core.samples.samples import Covariate, Samples
from ...core.samples.screening import Screening, screen
from ..fingerprint import Fingerprint
from ..rasters.grid_reader import GridReader
from ..rasters.polygon_sources import source_extent
from ..space.crs import reproject
from ..space.extents import Extent, check_crs
from ..space.grid import Grid
from ..space.metric_projection import MetricProjection
from ..tables.numbers import few_ids, to_bounds
from .class_columns import read_classes
from .placement import extent_of, find_strays, misplaced, off_globe, require_lonlat
from .points import Points
from .stated_errors import read_errors

_MOST_CLASSES = 20


@dataclass(frozen=True)
class Survey:
    """Every array has a row for each of the points, used or not."""

    points: Points
    xy: Array
    """These (n, 2) coordinates are in the grid's CRS."""
    projection: MetricProjection
    positions: Array
    """These are (n, 2) or (n, 3) metres."""
    covariates: Array
    """These (n, k) values have NaN for nodata."""
    columns: tuple[Covariate, ...]
    bounds: dict[str, Array]
    """Each soil property has (n, 2) lowest and highest possible values, with NaN where one is missing."""
    placed: Array
    """This is false for strays, and for points with no place in the grid's CRS."""
    units: Mapping[str, str] | None = None
    """These are the units of the soil properties, where they are known."""
    errors: Mapping[str, Array] | None = None
    """These are the (n,) measurement SDs of the soil properties that state them."""
    outliers: str = "auto"
    """This is ``keep`` if gross errors stay among the samples."""
    outlines: tuple[Array, ...] | None = None
    """These enclose the surveyed area, where that is mapped in place of the whole grid."""
    classes: Mapping[str, tuple[str, ...]] | None = None
    """These are the names of the classes, for properties whose values are their numbers."""

    @property
    def fields(self) -> tuple[str, ...]:
        return tuple(self.bounds)

    @cached_property
    def values(self) -> dict[str, Array]:
        """Give each soil property's (n,) numbers, with a stand-in where one is censored."""
        return {field: stand_ins(bounds) for field, bounds in self.bounds.items()}

    @property
    def usable(self) -> Array:
        """Tell which points are placed and have every covariate."""
        return np.asarray(self.placed & np.isfinite(self.covariates).all(axis=1))

    def measured_xy(self, helpers: Array, grid: Grid) -> Array:
        """Give the usable points at which any property was measured, and the ``helpers``, from the points' own CRS."""
        is_measured = self.usable & ~np.isnan(list(self.values.values())).all(axis=0)
        return np.vstack([self.xy[is_measured], reproject(helpers, self.points.crs, grid.crs)])

    def with_errors(self, columns: Mapping[str, str], progress: Progress) -> Survey:
        """Read the measurement errors from the column that is named for each soil property."""
        errors = {field: read_errors(self.points, columns[field], self.values[field], progress) for field in columns}
        return replace(self, errors=errors)

    def samples(self, field: str) -> Samples:
        """Give the samples to work with, which are screened."""
        return self.screening(field).kept

    def screening(self, field: str) -> Screening:
        return self._screenings[field]

    @cached_property
    def _screenings(self) -> dict[str, Screening]:
        return {field: screen(self.unscreened(field), self.outliers) for field in self.fields}

    def unscreened(self, field: str) -> Samples:
        """Give all the samples that have a value and every covariate, with any copies and gross errors."""
        rows = np.flatnonzero(self.usable & ~np.isnan(self.values[field]))
        bounds, errors = self.bounds[field][rows], (self.errors or {}).get(field)
        return Samples(
            self.positions[rows],
            self.values[field][rows],
            self.covariates[rows],
            self.columns,
            rows,
            field,
            (self.units or {}).get(field, ""),
            self.projection,
            bounds=bounds if np.less(*bounds.T).any() else None,
            errors=None if errors is None else errors[rows],
            classes=(self.classes or {}).get(field),
        )

    def samples_to_map(self, samples: Samples, reader: GridReader, grid_was_chosen: bool) -> Samples:
        """Give the samples with a note of how they were read, which later maps of their model follow."""
        grid, digests = reader.grid, self.fingerprint(samples.field).hashes
        cells = (grid.left, grid.top), (grid.cell_width, grid.cell_height), (grid.rows, grid.columns)
        extraction = Extraction(*cells, grid_was_chosen, reader.resampling, digests, self.outlines)
        return replace(samples, extraction=extraction)

    def fingerprint(self, field: str) -> Fingerprint:
        """Mark the samples that are used, and all that were measured, since other covariates would drop others."""
        xy, values = self.points.xy, self.values[field]
        sets = self.unscreened(field).rows, np.flatnonzero(~np.isnan(values))
        return Fingerprint.union(Fingerprint.of(xy[rows], self.points.crs, values[rows]) for rows in sets)


def build_survey(
    points: Points,
    fields: Sequence[str],
    reader: GridReader,
    progress: Progress = SILENT,
    projection: MetricProjection | None = None,
    classes: Mapping[str, Sequence[str]] | None = None,
) -> Survey:
    """Read the covariates at points. With no ``fields``, these are points to predict at, and none is a stray.

    The fields in ``classes`` are read as classes, which are numbered after any that are listed there.
    """
    grid = reader.grid
    area = Extent(tr("the map"), grid.bounds, grid.crs)
    rasters = [source_extent(source, source.column.name) for source in reader.sources]
    check_crs([extent_of(points), *(rasters or [area])])
    require_lonlat(points, rasters)
    bounds = {field: measured_bounds(points, field, progress) for field in fields if field not in (classes or {})}
    xy = grid.on_own_turn(reproject(points.xy, points.crs, grid.crs))
    gaps = np.hypot(*(xy - xy.clip(grid.bounds[:2], grid.bounds[2:])).T)
    strays = find_strays(points)
    placed = np.isfinite(gaps) & ~off_globe(points)
    if fields:
        # A remote sample on the map that the user asked for is meant, unless it is at 0, 0.
        placed &= ~strays | ((gaps == 0) & points.xy.any(axis=1))
    if not placed.any() or (fields and not reader.sources and _out_of_reach(area, xy[placed], gaps[placed])):
        raise misplaced(points, area)
    projection = projection or MetricProjection.choose(grid.crs, xy[placed & ~strays])
    positions = projection.positions(xy, grid.crs)
    placed &= np.isfinite(positions).all(axis=1)
    if not placed.all():
        note = tr("Layer “{layer}”, stray points far from all the others, left out: {count} (features {ids}).")
        progress.say(note.format(layer=points.name, count=(~placed).sum(), ids=few_ids(points.ids[~placed])))
    covariates = np.full((len(points), len(reader.sources)), np.nan)
    covariates[placed] = reader.at(xy[placed], progress)
    survey = Survey(points, xy, projection, positions, covariates, reader.columns, bounds, placed)
    _check_coverage(survey, rasters, len(reader.rasters) < len(rasters), progress)
    for field, known in (classes or {}).items():
        names, numbers = read_classes(points, field, survey.usable, known, progress)
        bounds = {**survey.bounds, field: np.column_stack([numbers, numbers])}
        survey = replace(survey, bounds=bounds, classes={**(survey.classes or {}), field: names})
    if fields:
        _hint_at_classes(survey, [source.column for source in reader.rasters], progress)
    return survey


def measured_bounds(points: Points, field: str, progress: Progress) -> Array:
    """Read a column of measurements as (n, 2) lowest and highest possible values."""
    progress.check()
    bounds = to_bounds(points.column(field), progress)
    values = stand_ins(bounds)
    missing = np.isnan(values)
    if missing.all():
        cause = tr("Column “{field}” of layer “{layer}” has no values.").format(field=field, layer=points.name)
        raise InputError(cause, tr("Choose a column of measured numbers."))
    largest = np.abs(values[~missing]).max()
    if largest and not SMALLEST_MAGNITUDE <= largest <= LARGEST_MAGNITUDE:
        cause = tr("The values of column “{field}” reach {value:.3g} in size. A map can hold from {low:g} to {high:g}.")
        raise InputError(
            cause.format(field=field, value=largest, low=SMALLEST_MAGNITUDE, high=LARGEST_MAGNITUDE),
            tr("Convert the column to other units, or empty any value that stands for missing."),
        )
    if missing.any():
        note = tr("Column “{field}”, samples with no value, left out: {count} (features {ids}).")
        progress.say(note.format(field=field, count=missing.sum(), ids=few_ids(points.ids[missing])))
    return bounds


def _out_of_reach(area: Extent, xy: Array, gaps: Array) -> bool:
    """Tell whether the map is so far from the samples that it could only show their mean."""
    return bool(gaps.min() > 3 * max(math.dist(area.bounds[:2], area.bounds[2:]), np.hypot(*np.ptp(xy, axis=0))))


def _check_coverage(survey: Survey, rasters: list[Extent], has_polygons: bool, progress: Progress) -> None:
    points = survey.points
    lacking = np.isnan(survey.covariates) & survey.placed[:, None]
    costs = lacking.sum(axis=0)
    if not costs.any():
        return
    if costs.max() == survey.placed.sum():
        raise misplaced(points.take(survey.placed), rasters[costs.argmax()])
    # Covariates that share their gaps are named together.
    names: dict[int, list[str]] = {}
    for column, cost in zip(survey.columns, costs.tolist()):
        names.setdefault(cost, []).append(column.name)
    listing = "; ".join(f"{', '.join(names[cost])}: {cost}" for cost in sorted(names, reverse=True) if cost)
    if not survey.usable.any():
        cause = tr("No point of layer “{layer}” has all the covariates. Points lost to each: {costs}.")
        remedy = tr("Leave out the covariates that cover least of the survey.")
        raise InputError(cause.format(layer=points.name, costs=listing), remedy)
    lost = lacking.any(axis=1)
    note = tr(
        "Layer “{layer}”, points off the rasters or on nodata, left out: {count} (features {ids}). "
        "Points lost to each covariate: {costs}."
    )
    if has_polygons:
        note = tr(
            "Layer “{layer}”, points where a covariate has no polygon or no value, left out: {count} (features {ids}). "
            "Points lost to each covariate: {costs}."
        )
    progress.say(note.format(layer=points.name, count=lost.sum(), ids=few_ids(points.ids[lost]), costs=listing))


def _hint_at_classes(survey: Survey, bands: Sequence[Covariate], progress: Progress) -> None:
    for column, values in zip(survey.columns, survey.covariates[survey.usable].T):
        whole = values == np.round(values)
        # Resampling blurs codes along their borders, so not all need be whole.
        if column.kind == "numeric" and column in bands and whole.mean() > 0.8:
            count = len(np.unique(values[whole]))
            if 2 < count <= min(_MOST_CLASSES, len(values) / 4):
                note = tr(
                    "Covariate “{name}” takes just {count} whole values at the samples. "
                    "If they are class codes, give it as a categorical covariate."
                )
                progress.say(note.format(name=column.name, count=count))
