"""A mask is the area to map: the cells that lie in its polygons and on its raster."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import product

import numpy as np
from osgeo import ogr

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..space.crs import crs_name, full_turn, near_meridian, reproject, same_crs, unwrapped
from ..space.geometries import polygon_of, rasterised, rings_of, single_polygons, to_wkb
from ..space.grid import Grid, Window
from .sources import Layout, RasterSource

_PIECES = 500  # A straight edge bends in another CRS, so a polygon's edges are cut this finely against its size.
_GRAZE = 1e-6  # Of a cell. An edge this near to a cell's border only runs along it.
_STEP = 1e-4
_MOST_PIXELS = 1 << 21
_LOCAL = 1 / 36  # Of a turn. No larger polygon is taken to cross 0° in longitudes from 0 to 360.


@dataclass(frozen=True)
class Mask:
    polygons: tuple[bytes, ...] = ()
    """Each is given as WKB."""
    crs: str = ""
    """This is the polygons' CRS."""
    raster: RasterSource | None = None
    """Nodata and 0 are outside."""
    all_touched: bool = False
    """A cell is inside if the mask covers any part of it, and not only if it covers its centre."""

    def rings(self, crs: str) -> list[list[Array]]:
        """Return for each single polygon the (n, 2) vertices of its shell and holes in this CRS."""
        shapes = (ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry() for wkb in self.polygons)
        parts = [part for shape in shapes for part in single_polygons(shape)]
        if not parts:
            raise InputError(tr("The mask has no polygons."), tr("Choose a polygon layer, or leave the mask empty."))
        return [self._rings(part, crs) for part in parts]

    def _rings(self, polygon: ogr.Geometry, crs: str) -> list[Array]:
        polygon = _joined_at_greenwich(polygon, self.crs)
        if same_crs(self.crs, crs):
            return rings_of(polygon)
        left, right, bottom, top = polygon.GetEnvelope()
        straight_enough = 0.001 if full_turn(self.crs) else 100  # About 100 m, which bends by under a millimetre.
        polygon.Segmentize(max((right - left) / _PIECES, (top - bottom) / _PIECES, straight_enough))
        rings = [reproject(ring, self.crs, crs) for ring in rings_of(polygon)]
        if not all(np.isfinite(ring).all() for ring in rings):
            cause = tr("Part of the mask has no place in {crs}.")
            raise InputError(cause.format(crs=crs_name(crs)), tr("Check the mask's CRS, or clip it to the survey."))
        return [unwrapped(ring, crs) for ring in rings]


def _joined_at_greenwich(polygon: ogr.Geometry, crs: str) -> ogr.Geometry:
    """Give a small polygon with corners at both 359.9° and 0.1° longitudes around 0, or it would circle the globe."""
    turn, (left, right, _, _) = full_turn(crs), polygon.GetEnvelope()
    if not turn or right - left < turn / 2:
        return polygon
    rings = [np.column_stack([near_meridian(ring[:, 0], 0, crs), ring[:, 1]]) for ring in rings_of(polygon)]
    size = np.ptp(rings[0], axis=0)
    is_small = size.min() > 0 and size.max() < _LOCAL * turn
    return polygon_of(rings) if is_small else polygon


def touching_raster(read: Callable[[Window], Array], layout: Layout, grid: Grid, window: Window) -> Array:
    """Tell which of a window's cells have a pixel of the mask's raster that is inside, in the box around them."""
    rows, columns = window.cells()
    corners = (
        grid.coordinates(rows + down, columns + across) for down, across in product((_STEP, 1 - _STEP), repeat=2)
    )
    indices = np.floor([layout.indices(reproject(xy, grid.crs, layout.crs)) for xy in corners])
    ends = np.nan_to_num([indices.min(axis=0), indices.max(axis=0) + 1])
    boxes = ends.clip(0, [[layout.rows], [layout.columns]]).astype(np.int64).reshape(4, -1)
    return _any_inside(read, boxes).reshape(window.shape)


def _any_inside(read: Callable[[Window], Array], boxes: Array) -> Array:
    """Tell which boxes, given as (4, n) tops, lefts, bottoms and rights, hold a pixel that is not 0 or nodata."""
    (row, column), (last_row, last_column) = boxes[:2].min(axis=1).tolist(), boxes[2:].max(axis=1).tolist()
    window = Window(row, column, last_row - row, last_column - column)
    if window.rows * window.columns > _MOST_PIXELS and boxes.shape[1] > 1:
        return np.concatenate([_any_inside(read, half) for half in np.array_split(boxes, 2, axis=1)])
    counts = np.pad((np.abs(read(window)) > 0).cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    top, left, bottom, right = boxes - np.array([[row], [column], [row], [column]])
    return np.asarray(counts[bottom, right] - counts[top, right] - counts[bottom, left] + counts[top, left] > 0)


class Outline:
    """This holds a mask's polygons in a grid's columns and rows, where every window sees the very same edges."""

    def __init__(self, mask: Mask, grid: Grid) -> None:
        self._polygons = []
        boxes, touched = [], [np.empty(0, dtype=np.int64)]
        for polygon in mask.rings(grid.crs):
            rings = [ring_on_grid(ring, grid) for ring in polygon]
            self._polygons.append(to_wkb(ogr.wkbPolygon, rings))
            boxes.append([*rings[0].min(axis=0), *rings[0].max(axis=0)])
            touched += [cells_crossed(ring, grid) for ring in rings if mask.all_touched]
        self._boxes = np.array(boxes).T
        self._touched = np.divmod(np.unique(np.concatenate(touched)), grid.columns)

    def inside(self, window: Window) -> Array:
        left, top, right, bottom = self._boxes
        near = (right >= window.column) & (left <= window.column + window.columns)
        near &= (bottom >= window.row) & (top <= window.row + window.rows)
        if not near.any():
            return np.zeros(window.shape, dtype=bool)
        polygons = (ogr.CreateGeometryFromWkb(self._polygons[index]) for index in np.flatnonzero(near))
        inside = codes_in(((1, polygon) for polygon in polygons), window) > 0
        first, last = np.searchsorted(self._touched[0], [window.row, window.row + window.rows])
        rows, columns = self._touched[0][first:last] - window.row, self._touched[1][first:last] - window.column
        within = (columns >= 0) & (columns < window.columns)
        inside[rows[within], columns[within]] = True
        return inside


def codes_in(polygons: Iterable[tuple[int, ogr.Geometry]], window: Window) -> Array:
    """Give each cell the code of the last polygon that holds its centre, or 0. Polygons are in columns and rows."""
    return rasterised(polygons, window.shape, (window.column, 1, 0, window.row, 0, 1))


def cells_crossed(ring: Array, grid: Grid) -> Array:
    """Number, row by row, the cells that a ring passes through.

    GDAL's own rule also takes some cells that an edge only runs beside, and which ones depends on its version.
    """
    size = grid.columns, grid.rows
    points = [ring]
    for axis in (0, 1):
        moves = ring[1:, axis] != ring[:-1, axis]
        start, end = ring[:-1][moves], ring[1:][moves]
        low, high = np.sort([start[:, axis], end[:, axis]], axis=0)
        first = np.ceil(low - _GRAZE).clip(0)
        counts = (np.floor(high + _GRAZE).clip(max=size[axis]) - first + 1).clip(0).astype(int)
        edge = np.repeat(np.arange(len(counts)), counts)
        lines = first[edge] + np.arange(len(edge)) - (np.cumsum(counts) - counts)[edge]
        start, along = start[edge], (end - start)[edge]
        for step in (-_STEP, _STEP):  # These are the places just before and after each line between cells.
            points.append(start + along * ((lines + step - start[:, axis]) / along[:, axis]).clip(0, 1)[:, None])
    xy = np.concatenate(points)
    columns, rows = xy[((np.abs(xy - xy.round()) > _GRAZE) & (xy > 0) & (xy < size)).all(axis=1)].astype(np.int64).T
    return np.asarray(rows * grid.columns + columns)


def ring_on_grid(ring: Array, grid: Grid) -> Array:
    """Return a ring's (n, 2) fractional columns and rows. A ring across 180° stays in one piece."""
    middle = (ring[:, 0].min() + ring[:, 0].max()) / 2
    turns = near_meridian(middle, grid.middle[0], grid.crs) - middle
    return np.column_stack(grid.indices(ring + np.array([turns, 0]))[::-1])


def parts_on_grid(polygon: bytes, crs: str, grid: Grid) -> list[list[Array]]:
    """Return the rings of each part of the polygon, in the grid's columns and rows."""
    try:
        parts = Mask((polygon,), crs).rings(grid.crs) if polygon else []
    except InputError:
        return []  # It has no place in the grid's CRS, so it is not on the map.
    return [[ring_on_grid(ring, grid) for ring in part] for part in parts]
