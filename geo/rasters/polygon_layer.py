"""This module finds the polygon that holds each point or cell. Of overlapping ones, the smallest counts."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import product

import numpy as np
from osgeo import ogr

from ...core.common.arrays import Array
from ...core.common.progress import SILENT, Progress
from ..space.crs import near_meridian, reproject
from ..space.geometries import encloses, polygon_of, rings_of, single_polygons
from ..space.grid import Grid, Window
from .mask import cells_crossed, codes_in, parts_on_grid

_POINTS_AT_ONCE = 1 << 16
_NUDGE = 1e-12  # Of the largest coordinate. A point this near to a polygon lies on its edge.
_PROBES = np.linspace(-0.02, 1.02, 9)  # These shares of a window's sides find its box in another CRS.


class PolygonLayer:
    """This holds features as single polygons, the largest first. A feature's index is -1 where there is none."""

    def __init__(self, shapes: Sequence[bytes], crs: str) -> None:
        """Each of the ``shapes`` is a feature's WKB, or empty."""
        found = [
            (-part.GetArea(), index, part.GetEnvelope(), bytes(part.ExportToWkb()))
            for index, shape in enumerate(shapes)
            if shape
            for part in single_polygons(ogr.CreateGeometryFromWkb(shape).GetLinearGeometry())
        ]
        found.sort()
        self.crs, self.parts = crs, [part for *_, part in found]
        self.features = np.array([*(index for _, index, _, _ in found), -1])
        """Each part is of this feature. A last entry stands for no part."""
        self._boxes = np.array([box for _, _, box, _ in found]).reshape(-1, 4).T
        self._rings: dict[int, list[Array]] = {}

    @cached_property
    def corners(self) -> Array:
        """Give the (2 * parts, 2) lower left and upper right corners of the parts."""
        return np.vstack([self._boxes[[0, 2]].T, self._boxes[[1, 3]].T])

    def rings(self, part: int) -> list[Array]:
        if part not in self._rings:
            self._rings[part] = rings_of(ogr.CreateGeometryFromWkb(self.parts[part]))
        return self._rings[part]

    def near(self, xy: Array, crs: str) -> Array:
        """List the parts that reach into the box around these points, or all if some point has no place here."""
        own = self._own(xy, crs)
        return self._in_box(own) if np.isfinite(own).all() else np.arange(len(self.parts))

    def features_at(self, xy: Array, crs: str, progress: Progress = SILENT) -> Array:
        """Give the index of the feature that holds each point, its edge included."""
        own, parts = self._own(xy, crs), np.full(len(xy), -1)
        order = np.argsort(own[:, 1])
        order, step = order[np.isfinite(own[order]).all(axis=1)], _NUDGE * np.abs(self._boxes).max()
        for nudge in [(0, 0), *product((-step, step), repeat=2)]:
            order = order[parts[order] < 0]
            for some in progress.quiet().slices(len(order), _POINTS_AT_ONCE):
                parts[order[some]] = self._parts_at(own[order[some]] + nudge)
        return self.features[parts]

    def _own(self, xy: Array, crs: str) -> Array:
        x, y = reproject(xy, crs, self.crs).T
        return np.column_stack([near_meridian(x, (self._boxes[0].min() + self._boxes[1].max()) / 2, self.crs), y])

    def _in_box(self, xy: Array) -> Array:
        (left, right, bottom, top), low, high = self._boxes, xy.min(axis=0), xy.max(axis=0)
        return np.flatnonzero((right >= low[0]) & (left <= high[0]) & (top >= low[1]) & (bottom <= high[1]))

    def _parts_at(self, xy: Array) -> Array:
        """Find the part at each of these points, which are sorted from south to north."""
        (x, y), found, near = np.ascontiguousarray(xy.T), np.full(len(xy), -1), self._in_box(xy)
        lefts, rights, bottoms, tops = self._boxes[:, near]
        spans = np.searchsorted(y, bottoms).tolist(), np.searchsorted(y, tops).tolist()
        for part, left, right, first, last in zip(near.tolist(), lefts, rights, *spans):
            boxed = first + np.flatnonzero((x[first:last] >= left) & (x[first:last] <= right))
            if len(boxed):
                found[boxed[encloses(self.rings(part), x[boxed], y[boxed])]] = part
        return found


class PolygonCells:
    """This lays a layer on a grid. Only the polygons that a window needs are ever reprojected."""

    def __init__(self, layer: PolygonLayer, grid: Grid, all_touched: bool) -> None:
        """With ``all_touched``, a cell whose centre is in no polygon takes one that touches it."""
        self._layer, self._grid, self._all_touched = layer, grid, all_touched
        self._laid: dict[int, list[list[Array]]] = {}

    def features_in(self, window: Window) -> Array:
        shapes = [(part, rings) for part in self._near(window) for rings in self._on_grid(part)]
        parts = codes_in([(part + 1, polygon_of(rings)) for part, rings in shapes], window) - 1
        if self._all_touched:
            rows, columns = np.nonzero(parts < 0)
            parts[rows, columns] = self._touching(rows + window.row, columns + window.column)
        return self._layer.features[parts]

    def features_at(self, xy: Array, progress: Progress) -> Array:
        """Find the features at points in the grid's CRS. A point at a cell's centre gets what the cell gets."""
        features = self._layer.features_at(xy, self._grid.crs, progress)
        if self._all_touched:
            cells = np.array(self._grid.indices(xy))
            edge = (features < 0) & ((np.abs(cells % 1 - 0.5) < 1e-6) & (cells > 0)).all(axis=0)
            edge &= cells[1] < self._grid.columns
            features[edge] = self._layer.features[self._touching(*cells[:, edge].astype(np.int64))]
        return features

    def _near(self, window: Window) -> list[int]:
        rows, columns = np.meshgrid(window.row + _PROBES * window.rows, window.column + _PROBES * window.columns)
        return list(self._layer.near(self._grid.coordinates(rows.ravel(), columns.ravel()), self._grid.crs).tolist())

    def _on_grid(self, part: int) -> list[list[Array]]:
        if part not in self._laid:
            self._laid[part] = parts_on_grid(self._layer.parts[part], self._layer.crs, self._grid)
        return self._laid[part]

    def _touching(self, rows: Array, columns: Array) -> Array:
        (cells, parts), wanted = self._crossed, rows * self._grid.columns + columns
        found = np.searchsorted(cells, wanted, "right") - 1
        return np.where(cells[found] == wanted, parts[found], -1)

    @cached_property
    def _crossed(self) -> Array:
        """Give the numbers of the cells that edges pass through, in order, and the part that each edge is of."""
        pairs = [np.array([[-1], [-1]])]
        for part in self._near(self._grid.whole):
            for ring in (ring for rings in self._on_grid(part) for ring in rings):
                cells = np.unique(cells_crossed(ring, self._grid))
                pairs.append(np.array([cells, np.full(len(cells), part)]))
        crossed = np.hstack(pairs)
        return crossed[:, np.lexsort(crossed[::-1])]
