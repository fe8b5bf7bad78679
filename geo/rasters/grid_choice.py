"""This module chooses the grid to map on, from what the user asked for and what the inputs cover."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import LONGEST_SIDE, MOST_CELLS
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ..addresses import bare_path
from ..space.crs import crs_name, full_turn, reproject, same_crs, unwrapped
from ..space.extents import Extent, check_crs, missed, overlap, strays
from ..space.grid import Bounds, Grid
from ..space.metric_projection import MetricProjection
from .mask import Mask
from .polygon_sources import PolygonSource, rasters_among, source_extent
from .sources import Layout, RasterSource, check_whole, layout_of

_DEFAULT_SIDE = 400
_SURVEYED_SHARE = 0.25
"""Polygons alone are mapped whole if the samples' box covers this share of theirs. A national soil map is not."""
_SLACK = 1e-6  # Of a cell, so that rounding adds no row or column.


@dataclass(frozen=True)
class GridRequest:
    """A template or an extent is kept whole. Otherwise the grid is cut to the covariates' overlap and the mask."""

    template: RasterSource | None = None
    extent: tuple[Bounds, str] | None = None
    """These are left, bottom, right and top, and their CRS, which is the grid's if empty."""
    cell_size: float | None = None
    """The size is in the units of the grid's CRS."""
    crs: str = ""
    mask: Mask | None = None
    like: Grid | None = None
    """This grid stands in for the finest covariate's, and for the samples' extent."""

    @property
    def sets_area(self) -> bool:
        return bool(self.template or self.extent or self.mask)


def choose_grid(
    request: GridRequest,
    sources: Sequence[RasterSource],
    xy: Array | None = None,
    xy_crs: str = "",
    progress: Progress = SILENT,
) -> Grid:
    """Choose the grid. ``xy`` are the samples, if there are any, which are refused if they all miss a covariate."""
    xy = np.empty((0, 2)) if xy is None else unwrapped(xy[np.isfinite(xy).all(axis=1)], xy_crs)
    polygons = [source_extent(each, each.path) for each in sources if isinstance(each, PolygonSource)]
    sources = rasters_among(sources)
    for path in dict.fromkeys(source.path for source in sources):
        progress.check()
        check_whole(path)
    layouts = [layout_of(source) for source in sources]
    rasters = [_raster_extent(source) for source in sources]
    masks = _mask_extents(request.mask or Mask())
    template = [_raster_extent(request.template)] if request.template else []
    samples = [Extent.around(tr("The sample layer"), xy, xy_crs)] if len(xy) else []
    inputs = template + rasters + samples + masks + polygons
    check_crs(inputs)
    if inputs and not inputs[0].crs:
        progress.say(tr("No input has a CRS, so distances are in plain map units."))
    for raster in rasters if samples else []:
        if not raster.holds(xy, xy_crs).any():
            raise missed(raster, samples[0], xy)

    if request.template:
        if request.extent or request.cell_size or request.crs:
            progress.say(tr("The template sets the grid, so the extent, cell size and target CRS were not used."))
        grid = _north_up(layout_of(request.template))
    else:
        finest = min(set(layouts), key=lambda layout: _rank(layout, layouts), default=None)
        if like := request.like:
            finest = Layout(like.crs, like.geotransform, like.columns, like.rows)
        crs = request.crs or (finest.crs if finest else inputs[0].crs if inputs else "")
        if request.extent:
            crs = crs or ("" if inputs else request.extent[1])
            area = overlap([_given_extent(request.extent, crs)], crs)
        elif rasters or masks:
            area = overlap(rasters + masks, crs)
        elif like:
            area = overlap([Extent(tr("The grid"), like.bounds, like.crs)], crs)
        elif polygons and (not samples or _size(samples[0], polygons[0].crs) >= _SURVEYED_SHARE * _size(polygons[0])):
            area = overlap(polygons[:1], crs)
        else:
            area = _sample_extent(xy, xy_crs, crs, progress)
        grid = _lay_out(area, finest, request)
    _check_size(grid.columns, grid.rows)
    if rasters or masks:
        overlap([Extent(tr("The grid"), grid.bounds, grid.crs), *rasters, *masks], grid.crs)
    return grid


def _raster_extent(source: RasterSource) -> Extent:
    return source_extent(source, bare_path(source.path).name)


def _size(extent: Extent, crs: str = "") -> float:
    """Give the area of an extent's box, in its own CRS or in another."""
    corners = np.array(extent.bounds)[[[0, 1], [0, 3], [2, 1], [2, 3]]]
    return float(np.ptp(unwrapped(reproject(corners, extent.crs, crs or extent.crs), crs or extent.crs), axis=0).prod())


def _mask_extents(mask: Mask) -> list[Extent]:
    extents = [_raster_extent(mask.raster)] if mask.raster else []
    if mask.polygons:
        boxes = np.array([[rings[0].min(axis=0), rings[0].max(axis=0)] for rings in mask.rings(mask.crs)])
        middles = boxes.mean(axis=1)
        boxes += (unwrapped(middles, mask.crs) - middles)[:, None]  # Parts on both sides of 180° belong together.
        extents.append(Extent.around(tr("The mask"), boxes.reshape(-1, 2), mask.crs))
    return extents


def _given_extent(extent: tuple[Bounds, str], crs: str) -> Extent:
    given = Extent(tr("The extent"), extent[0], extent[1] or crs)
    left, bottom, right, top = given.bounds
    if not (0 < right - left < math.inf and 0 < top - bottom < math.inf):
        cause = tr("{extent} has no area.").format(extent=given)
        raise InputError(cause, tr("Give the smaller x and y before the larger."))
    return given


def _sample_extent(xy: Array, xy_crs: str, crs: str, progress: Progress) -> Extent:
    xy = reproject(xy, xy_crs, crs)
    xy = unwrapped(xy[np.isfinite(xy).all(axis=1)], crs)
    if not len(xy) or not np.ptp(xy, axis=0).any():
        cause = tr("The samples span no area in {crs}: they are all at one place, or have no place in it.")
        raise InputError(cause.format(crs=crs_name(crs)), tr("Check their coordinates and CRS, or give an extent."))
    far = strays(xy)
    if far.any():
        text = tr("Samples far from all the others, which the map leaves out: {count}. One is at {x:.8g}, {y:.8g}.")
        x, y = min(xy[far].tolist())
        progress.say(text.format(count=far.sum(), x=x, y=y))
    return Extent.around("", xy[~far], crs)


def _middle_pixel(layout: Layout) -> Array:
    """Return a corner of the middle pixel, and the next along its row and down its column."""
    return layout.coordinates(layout.rows / 2 + np.array([0, 0, 1]), layout.columns / 2 + np.array([0, 1, 0]))


def _rank(layout: Layout, layouts: list[Layout]) -> tuple[object, ...]:
    """Rank the finest on the ground first, then the most used. Nothing here depends on the covariates' order."""
    pixel = _middle_pixel(layout)
    positions = MetricProjection.choose(layout.crs, pixel).positions(pixel, layout.crs)
    area = np.nan_to_num(np.linalg.norm(positions[1:] - positions[0], axis=1).prod(), nan=np.inf)
    return float(f"{area:.4g}"), -layouts.count(layout), layout.geotransform, layout.rows, layout.columns, layout.crs


def _north_up(layout: Layout) -> Grid:
    _, a, b, _, c, d = layout.geotransform
    left, bottom, right, top = Extent.around("", layout.corners(), layout.crs).bounds
    width, height = math.hypot(a, c), math.hypot(b, d)
    columns, rows = math.ceil((right - left) / width - _SLACK), math.ceil((top - bottom) / height - _SLACK)
    return Grid(layout.crs, left, top, width, height, columns, rows)


def _lay_out(area: Extent, finest: Layout | None, request: GridRequest) -> Grid:
    left, bottom, right, top = area.bounds
    size = request.cell_size
    if size and not 0 < size < math.inf:
        cause = tr("The cell size is {size}.").format(size=size)
        raise InputError(cause, tr("Give a size above 0, or leave it empty."))
    if size and full_turn(area.crs) and size >= 1 and size > max(right - left, top - bottom):
        cause = tr("A cell of {size:g} degrees is larger than the whole map.").format(size=size)
        raise InputError(cause, tr("Give the cell size in degrees (0.001 is about 100 m), or a TARGET_CRS in metres."))
    own = _north_up(finest) if finest and same_crs(finest.crs, area.crs) else None
    if own and not size:
        return _cover(replace(own, crs=area.crs), area.bounds)
    size = size or (_pixel_size(finest, area) if finest else _round_size(max(right - left, top - bottom)))
    x, y = (left, top) if request.extent else (own.left, own.top) if own else (0.0, 0.0)
    return _cover(Grid(area.crs, x, y, size, size, 0, 0), area.bounds)


def _pixel_size(layout: Layout, area: Extent) -> float:
    """Return the side, to two digits, of a square in the area's CRS as large as the raster's pixels there."""
    left, bottom, right, top = area.bounds
    middle = reproject(np.array([[(left + right) / 2, (bottom + top) / 2]]), area.crs, layout.crs)
    pixel = _middle_pixel(layout)
    pixel = unwrapped(reproject(pixel - pixel[0] + middle, layout.crs, area.crs), area.crs)
    return float(f"{math.sqrt(abs(np.linalg.det(pixel[1:] - pixel[0]))):.2g}")


def _round_size(length: float) -> float:
    power = math.floor(math.log10(length / _DEFAULT_SIDE))
    sizes = [float(f"{digit}e{power}") for digit in (1, 2, 5)]
    return max((size for size in sizes if size <= length / _DEFAULT_SIDE), default=sizes[0])


def _cover(lattice: Grid, bounds: Bounds) -> Grid:
    """Return the cells of a grid, extended as need be, that cover the bounds."""
    left, bottom, right, top = bounds
    _check_size((right - left) / lattice.cell_width, (top - bottom) / lattice.cell_height)
    rows, columns = lattice.indices(np.array([[left, top], [right, bottom]]))
    row, column = math.floor(rows[0] + _SLACK), math.floor(columns[0] + _SLACK)
    return replace(
        lattice,
        left=lattice.left + column * lattice.cell_width,
        top=lattice.top - row * lattice.cell_height,
        columns=max(1, math.ceil(columns[1] - _SLACK) - column),
        rows=max(1, math.ceil(rows[1] - _SLACK) - row),
    )


def _check_size(columns: float, rows: float) -> None:
    if not (columns * rows <= MOST_CELLS and max(columns, rows) <= LONGEST_SIDE):
        cause = tr(
            "The map would have {cells:,.0f} cells ({columns:,.0f} by {rows:,.0f}). "
            "The limit is {limit:,} cells, and {side:,} on a side."
        )
        raise InputError(
            cause.format(cells=columns * rows, columns=columns, rows=rows, limit=MOST_CELLS, side=LONGEST_SIDE),
            tr("Give a larger cell size, in the units of the map's CRS, or a smaller extent."),
        )
