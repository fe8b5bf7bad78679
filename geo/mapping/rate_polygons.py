"""This module cuts parcels into the polygons of a rate map, and averages rasters over them.

Shapes come and go in WGS 84. In between they are in metres on a plane that is a linear function of longitude and
latitude, so that a straight edge stays straight, and polygons that meet on the plane also meet on the globe.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from osgeo import ogr

from ...core.common.arrays import Array
from ...core.common.optional import spatial
from ...core.common.progress import Progress
from ...core.zones.clustering import ZoneVariable
from ..rasters.grid_reader import GridReader
from ..space.crs import reproject
from ..space.geometries import rasterised, rectangle, rings_of, single_polygons, union
from ..space.metric_projection import MetricProjection
from ..space.partitions import join_small, moved
from .zone_polygons import Patch

NO_ZONE = -1
_STRAIGHT = 1.0  # An edge that keeps within this many metres of a line is straight.
_SCRAP = 0.1  # Of a grid's cell. A smaller piece joins its neighbour, since no machine changes its rate for it.
_ZONE_SCRAP = 25.0  # This is the same for zones, in square metres.
_HAIRLINE = 0.002  # A piece that is narrower than this many metres comes from changing the CRS.
_POINTS_EACH, _FEWEST_POINTS, _MOST_POINTS = 200, 40_000, 2_000_000
"""More points give more exact means, but are slower."""
_REACH = 2  # A polygon with no value takes the nearest within this many cells, as maps end short of a parcel's edge.


@dataclass(frozen=True)
class Plane:
    crs: str
    """This is WGS 84."""
    origin: Array
    matrix: Array
    """This turns degrees from the origin into metres to the right of the direction of work, and along it."""

    @classmethod
    def at(cls, shape: ogr.Geometry, crs: str) -> Plane:
        """Make the plane that is true to scale in the middle of a shape, with north upwards."""
        origin, step = np.reshape(shape.GetEnvelope(), (2, 2)).mean(axis=1), 1e-4
        steps = MetricProjection(crs, origin=tuple(origin)).positions(origin + step * np.eye(2), crs)
        return cls(crs, origin, np.diag(np.linalg.norm(steps, axis=1) / step))

    def turned(self, direction: float) -> Plane:
        """Put this direction upwards. It is in degrees clockwise from north."""
        sine, cosine = math.sin(math.radians(direction)), math.cos(math.radians(direction))
        return Plane(self.crs, self.origin, self.matrix @ [[cosine, sine], [-sine, cosine]])

    def metres(self, lonlat: Array) -> Array:
        return (lonlat - self.origin) @ self.matrix

    def degrees(self, xy: Array) -> Array:
        return xy @ np.linalg.inv(self.matrix) + self.origin


@dataclass(frozen=True)
class Pieces:
    """These polygons cover one connected part of a parcel."""

    plane: Plane
    patches: Sequence[Patch]
    """Each is the index of its zone, or ``NO_ZONE``, and its polygon on the plane."""

    def on_globe(self) -> list[ogr.Geometry]:
        return [max(moved(each, self.plane.degrees), key=ogr.Geometry.GetArea) for _, each in self.patches]

    def means(self, reader: GridReader, progress: Progress) -> Array:
        """Give the (polygons, rasters) means by area, or the commonest classes, with NaN where there is no value."""
        numbers, xy = self._points(progress)
        on_grid = reproject(self.plane.degrees(xy), self.plane.crs, reader.grid.crs)
        values, count = reader.at(on_grid, progress), len(self.patches)
        known = ~np.isnan(values).any(axis=1)
        if not known.any():
            return np.full((count, len(reader.sources)), np.nan)
        numbers, xy, values = numbers[known], xy[known], values[known]
        if len(empty := np.flatnonzero(np.bincount(numbers, minlength=count) == 0)):
            middles = [self.patches[index][1].PointOnSurface().GetPoint_2D() for index in empty]
            distances, nearest = spatial.cKDTree(xy).query(middles)
            near = distances <= _REACH * self._cell_metres(reader, on_grid[known][0]) + self._spacing()
            numbers, values = np.r_[numbers, empty[near]], np.vstack([values, values[nearest[near]]])
        sizes, means = np.bincount(numbers, minlength=count), []
        for column, own in zip(reader.columns, values.T):
            variable = ZoneVariable.of(column, own)
            sums = np.column_stack([np.bincount(numbers, part, count) for part in variable.expand(own).T])
            means.append(np.where(sizes > 0, variable.typical(sums / np.maximum(sizes, 1)[:, None]), np.nan))
        return np.column_stack(means)

    def _box(self) -> tuple[Array, Array]:
        boxes = np.array([polygon.GetEnvelope() for _, polygon in self.patches])
        return boxes[:, ::2].min(axis=0), boxes[:, 1::2].max(axis=0)

    def _spacing(self) -> float:
        low, high = self._box()
        return math.sqrt(np.prod(high - low) / np.clip(_POINTS_EACH * len(self.patches), _FEWEST_POINTS, _MOST_POINTS))

    def _points(self, progress: Progress) -> tuple[Array, Array]:
        """Spread points evenly over the polygons, and give the index of each one's polygon and its place."""
        low, high = self._box()
        counts = np.ceil((high - low) / self._spacing()).astype(int)
        steps = (high - low) / counts
        polygons = enumerate((polygon for _, polygon in self.patches), start=1)
        numbers = rasterised(polygons, counts[::-1].tolist(), (low[0], steps[0], 0, low[1], 0, steps[1]), progress)
        rows, columns = np.nonzero(numbers)
        return numbers[rows, columns] - 1, low + (np.column_stack([columns, rows]) + 0.5) * steps

    def _cell_metres(self, reader: GridReader, at: Array) -> float:
        grid = reader.grid
        corners = reproject(at + np.diag([grid.cell_width, grid.cell_height]), grid.crs, self.plane.crs)
        return float(np.linalg.norm(np.diff(self.plane.metres(corners), axis=0))) / math.sqrt(2)


def machine_grid(
    part: ogr.Geometry, crs: str, size: tuple[float, float], direction: float | None, progress: Progress
) -> Pieces:
    """Cut a polygon into cells of this width and length. By default the passes start from its longest straight edge."""
    plane, start = Plane.at(part, crs), None
    if direction is None:
        shell = rings_of(moved(part, plane.metres)[0].SimplifyPreserveTopology(_STRAIGHT))[0]
        edges = np.diff(shell, axis=0)
        longest = np.linalg.norm(edges, axis=1).argmax()
        direction, start = math.degrees(math.atan2(*edges[longest])), plane.degrees(shell[longest])
    plane = plane.turned(direction)
    shape = union(moved(part, plane.metres))
    left, right, bottom, top = shape.GetEnvelope()
    across = _cuts(left, right, size[0], left if start is None else plane.metres(start)[0])
    along, cells = _cuts(bottom, top, size[1], bottom), []
    for west, east in zip(across, across[1:]):
        strip = union([shape.Intersection(rectangle(west, along[0], east, along[-1]))])
        _, _, first, last = strip.GetEnvelope()
        for south, north in zip(along, along[1:]):
            progress.check()
            if north > first and south < last:
                cells += single_polygons(strip.Intersection(rectangle(west, south, east, north)))
    kept = join_small(cells, _SCRAP * size[0] * size[1], progress).values()
    return Pieces(plane, [(NO_ZONE, cell) for cell in kept if not _is_hairline(cell)])


def zone_pieces(part: ogr.Geometry, crs: str, zones: Sequence[Patch], progress: Progress) -> Pieces:
    """Cut a polygon along zones that do not overlap. What they leave is in no zone."""
    plane, patches = Plane.at(part, crs), []
    shape = rest = union(moved(part, plane.metres))
    for index, zone in zones:
        progress.check()
        if zone.Intersects(part):
            flat = union(moved(zone, plane.metres))
            patches += [(index, piece) for piece in single_polygons(flat.Intersection(shape))]
            rest = union([rest.Difference(flat)])
    patches += [(NO_ZONE, piece) for piece in single_polygons(rest)]
    patches = [patch for patch in patches if not _is_hairline(patch[1])]
    kept = join_small([piece for _, piece in patches], _ZONE_SCRAP, progress)
    return Pieces(plane, [(patches[index][0], piece) for index, piece in kept.items()])


def _cuts(low: float, high: float, step: float, through: float) -> list[float]:
    """Give the lines that divide a span, with two beyond its ends. None cuts a mere scrap off an end."""
    first, last = math.ceil((low - through) / step + _SCRAP), math.floor((high - through) / step - _SCRAP)
    return [low - 1, *(through + step * number for number in range(first, last + 1)), high + 1]


def _is_hairline(polygon: ogr.Geometry) -> bool:
    return bool(2 * polygon.GetArea() <= _HAIRLINE * sum(ring.Length() for ring in polygon))
