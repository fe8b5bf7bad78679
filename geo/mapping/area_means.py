"""Models averaged over polygons, a batch at a time. Only the cells under the polygons are read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...core.areas.means import FEWEST_NODES, AreaModel, AreaPoints
from ...core.areas.polygon_points import Shape
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.thread_pool import run_each
from ..rasters.grid_reader import GridReader
from ..rasters.mask import Mask, ring_on_grid
from ..space.crs import reproject, same_crs
from ..space.metric_projection import MetricProjection
from .extrapolation import Extrapolation
from .mapper import arranged
from .scatter import in_mask

RESULTS = ("mean", "mean_sd", "lower", "upper", "mapped")
POINTS_A_CELL, MOST_POINTS = 8, 75_025
"""Covariates and masks can change at every cell, so the mean takes more points than its error does."""
_POLYGONS_AT_ONCE, _POINTS_AT_ONCE = 256, 2**17


@dataclass(frozen=True)
class _Points:
    """Of all the polygons of a batch, end to end."""

    positions: Array
    values: Array
    shares: Array
    """Of its polygon."""
    inside: Array
    slices: list[slice]


@dataclass(frozen=True)
class AreaMeans:
    models: Sequence[AreaModel]
    reader: GridReader
    projection: MetricProjection
    level: float

    def over(self, polygons: Sequence[bytes], crs: str, progress: Progress) -> Array:
        """(RESULTS, models, polygons). Means are of the part that is mapped, and NaN where there is none."""
        results = np.full((len(RESULTS), len(self.models), len(polygons)), np.nan)
        reproject(
            np.array([self.reader.grid.middle]), self.reader.grid.crs, crs
        )  # Refuses systems that do not connect.
        shapes, on_grid = {}, np.zeros(len(polygons))
        for index, polygon in enumerate(polygons):
            progress.check()
            if (whole := self._shape(polygon, crs)) and whole.area > 0:
                part = whole.within(self.reader.grid.columns, self.reader.grid.rows)
                if part.area > 1e-9 * whole.area:
                    shapes[index], on_grid[index] = part, min(part.area / whole.area, 1.0)
        load = np.cumsum([max(self._wanted(each), _POINTS_AT_ONCE / _POLYGONS_AT_ONCE) for each in shapes.values()])
        batches = (
            np.split(np.array(list(shapes)), np.flatnonzero(np.diff(load // _POINTS_AT_ONCE)) + 1) if shapes else []
        )
        extrapolations, quiet = list[list[Extrapolation]](), progress.quiet()
        work = run_each(lambda batch: self._batch([shapes[index] for index in batch], quiet), batches, progress)
        for number, (values, extrapolated) in enumerate(work):
            results[:, :, batches[number]] = values
            extrapolations.append(extrapolated)
        for each, (first, *others) in zip(self.models, zip(*extrapolations)):
            for note in sum(others, first).notes(each.model.field):
                progress.say(note)
        results[-1] = np.round(np.nan_to_num(results[-1]) * on_grid, 9)
        return results

    def _shape(self, polygon: bytes, crs: str) -> Shape | None:
        """In the grid's columns and rows."""
        grid = self.reader.grid
        try:
            parts = Mask((polygon,), crs).rings(grid.crs) if polygon else []
        except InputError:
            return None  # It has no place in the grid's CRS, so it is not on the map.
        rings = [ring_on_grid(ring, grid) for part in parts for ring in part]
        return Shape(rings) if rings else None

    def _wanted(self, shape: Shape) -> float:
        is_rough = bool(self.reader.sources or self.reader.mask)
        return min(POINTS_A_CELL * (shape.area + 2 * shape.area**0.5), MOST_POINTS) if is_rough else 0.0

    def _batch(self, shapes: Sequence[Shape], progress: Progress) -> tuple[Array, list[Extrapolation]]:
        nodes = self._nodes(shapes, progress)
        # Each polygon's points follow all the nodes, unless its nodes are enough.
        sets, own = [(each, np.ones(len(each))) for each in nodes], list(range(len(shapes)))
        for index, shape in enumerate(shapes):
            progress.check()
            if (wanted := self._wanted(shape)) > len(nodes[index]):
                own[index] = len(sets)
                sets.append(_merged(shape.points(wanted), shape.area / len(nodes[index])))
        points = self._read(sets, progress)
        results, extrapolations = np.full((len(RESULTS), len(self.models), len(shapes)), np.nan), []
        for number, each in enumerate(self.models):
            covariates = arranged(each.model, self.reader.columns, points.values)
            known = points.inside & ~np.isnan(covariates[:, each.model.used]).any(axis=1)
            extrapolations.append(Extrapolation.of(each.model, covariates[known]))
            areas = {}
            for index, (coarse, fine) in enumerate(zip(points.slices, (points.slices[i] for i in own))):
                kept, spread = np.flatnonzero(known[fine]) + fine.start, points.positions[coarse][known[coarse]]
                if len(kept):
                    results[-1, number, index] = mapped = points.shares[kept].sum()
                    shares = points.shares[kept] / mapped
                    # Where little is mapped, the few nodes that are left would overstate the error.
                    serve = fine != coarse and (len(kept) > coarse.stop - coarse.start or len(spread) > len(kept))
                    if serve and len(spread) < FEWEST_NODES / 2:
                        spread = points.positions[kept[:: 1 + len(kept) // (4 * FEWEST_NODES)]]
                    areas[index] = AreaPoints(
                        points.positions[kept], covariates[kept], shares, spread if serve else None
                    )
            if areas:
                results[:-1, number, list(areas)] = each.means(list(areas.values()), self.level, progress)
        return results, extrapolations

    def _nodes(self, shapes: Sequence[Shape], progress: Progress) -> list[Array]:
        first = [shape.points(FEWEST_NODES) for shape in shapes]
        positions = np.nan_to_num(self.projection.positions(self._xy(np.concatenate(first)), self.reader.grid.crs))
        positions = positions.reshape(len(shapes), FEWEST_NODES, -1)
        centres = positions.mean(axis=1)
        radii = np.linalg.norm(positions - centres[:, None], axis=2).max(axis=1)
        progress.check()
        needed = np.max([each.nodes_needed(centres, radii) for each in self.models], axis=0)
        return [shape.points(count) if count > len(few) else few for shape, few, count in zip(shapes, first, needed)]

    def _xy(self, cells: Array) -> Array:
        return self.reader.grid.coordinates(cells[:, 1], cells[:, 0])

    def _read(self, sets: Sequence[tuple[Array, Array]], progress: Progress) -> _Points:
        cells, sizes = (np.concatenate(each) for each in zip(*sets))
        xy, counts = self._xy(cells), [len(each) for each, _ in sets]
        positions, starts = self.projection.positions(xy, self.reader.grid.crs), np.cumsum([0, *counts])
        sizes = sizes * self._ground(xy)
        shares = sizes / np.repeat(np.add.reduceat(sizes, starts[:-1]), counts)
        values = self.reader.at(xy, progress) if self.reader.sources else np.empty((len(xy), 0))
        columns, rows = cells.astype(np.int64).T
        inside = np.isfinite(positions).all(axis=1) & in_mask(self._outline, rows, columns, progress)
        return _Points(positions, values, shares, inside, list(map(slice, starts[:-1], starts[1:])))

    def _ground(self, xy: Array) -> Array | float:
        """The relative size of the cells, which in lon/lat or Web Mercator shrink towards the poles."""
        grid = self.reader.grid
        if self.projection.origin is None and same_crs(self.projection.crs, grid.crs):
            return 1.0
        globe = MetricProjection(grid.crs, origin=(0.0, 0.0))
        moves = np.array([[0, 0], [grid.cell_width, 0], [0, grid.cell_height]]) / 100
        here, east, north = (globe.positions(xy + move, grid.crs) for move in moves)
        return np.fmax(np.linalg.norm(np.cross(east - here, north - here), axis=1), 1e-30)

    @cached_property
    def _outline(self) -> GridReader:
        return replace(self.reader, sources=())


def _merged(points: Array, cells_a_node: float) -> tuple[Array, Array]:
    """The middle and the number of the points in each cell. With larger cells than the nodes have, all are kept."""
    if cells_a_node < 1:
        return points, np.ones(len(points))
    whole = points.astype(np.int64)
    _, cell, counts = np.unique(whole[:, 0] << 32 | whole[:, 1], return_inverse=True, return_counts=True)
    return np.column_stack([np.bincount(cell, axis) / counts for axis in points.T]), counts.astype(float)
