"""This module averages models over polygons, a batch at a time. Only the cells under the polygons are read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...core.areas.declustering import Declustered, points_for
from ...core.areas.means import AreaPoints
from ...core.areas.polygon_points import Shape
from ...core.areas.quadrature import RESULTS, Averaged, Quadrature, lay_nodes, points_wanted
from ...core.common.arrays import Array
from ...core.common.geometry import compact_groups
from ...core.common.progress import Progress
from ...core.common.thread_pool import run_each
from ...core.model.model import Model
from ..rasters.grid_reader import GridReader
from ..space.cell_areas import cell_areas
from ..space.crs import same_crs
from ..space.metric_projection import MetricProjection
from .extrapolation import Extrapolation
from .map_cells import in_mask
from .mapper import arranged
from .polygon_shapes import shapes_on_grid

_POLYGONS_AT_ONCE, _POINTS_AT_ONCE = 256, 2**17


@dataclass(frozen=True)
class AreaMeans:
    models: Sequence[Averaged]
    reader: GridReader
    projection: MetricProjection
    level: float
    result_count: int = len(RESULTS)
    """Classes have other results than ``RESULTS``, but theirs end in the share that is mapped too."""

    def over(self, polygons: Sequence[bytes], crs: str, progress: Progress) -> Array:
        """Return (RESULTS, models, polygons). Means are of the part that is mapped, and NaN where there is none."""
        results = np.full((self.result_count, len(self.models), len(polygons)), np.nan)
        shapes, on_grid = shapes_on_grid(polygons, crs, self.reader.grid, progress)
        batches = self._batches(shapes) if shapes else []
        extrapolations, quiet = list[list[Extrapolation]](), progress.quiet()
        work = run_each(lambda batch: self._batch([shapes[index] for index in batch], quiet), batches, progress)
        for number, (values, extrapolated) in enumerate(work):
            results[:, :, batches[number]] = values
            extrapolations.append(extrapolated)
        for each, (first, *others) in zip(self.models, zip(*extrapolations)):
            for note in sum(others, first).notes(each.model.field):
                progress.say(note)
        self.reader.say_notes(progress)
        results[-1] = np.round(np.nan_to_num(results[-1]) * on_grid, 9)
        return results

    def declustered(self, polygon: bytes, crs: str, progress: Progress) -> list[Declustered | None]:
        """Weigh each model's samples for the mapped part of a polygon on the grid, or give None where it has none."""
        (shape,) = shapes_on_grid([polygon], crs, self.reader.grid, progress)[0].values()
        cells = shape.points(max(points_for(each.model.samples) for each in self.models))
        positions, values, inside = self._read(cells, progress)
        shares, results = np.broadcast_to(self._ground(self._xy(cells)), len(cells)), []
        for each in self.models:
            _, known = self._covariates(each.model, values, inside)
            results.append(Declustered.of(each.model.samples, positions[known], shares[known]) if known.any() else None)
        return results

    def _batches(self, shapes: dict[int, Shape]) -> list[Array]:
        """Put neighbours together, so that they share the rasters' blocks and the kriging systems."""
        corners = np.array([each.rings[0][0] for each in shapes.values()])
        order = np.array(list(shapes))[np.concatenate(compact_groups(corners, 2))]
        load = np.cumsum([max(self._wanted(shapes[index]), _POINTS_AT_ONCE / _POLYGONS_AT_ONCE) for index in order])
        return np.split(order, np.flatnonzero(np.diff(load // _POINTS_AT_ONCE)) + 1)

    def _wanted(self, shape: Shape) -> float:
        return points_wanted(shape) if self.reader.sources or self.reader.mask else 0.0

    def _batch(self, shapes: Sequence[Shape], progress: Progress) -> tuple[Array, list[Extrapolation]]:
        crs = self.reader.grid.crs
        nodes = lay_nodes(shapes, self.models, lambda cells: self.projection.positions(self._xy(cells), crs))
        quadrature = Quadrature(shapes, nodes, list(map(self._wanted, shapes)), progress)
        positions, values, inside = self._read(quadrature.cells, progress)
        shares = quadrature.shares(self._ground(self._xy(quadrature.cells)))
        results, extrapolations = np.full((self.result_count, len(self.models), len(shapes)), np.nan), []
        for number, each in enumerate(self.models):
            covariates, known = self._covariates(each.model, values, inside)
            extrapolations.append(Extrapolation.of(each.model, covariates[known]))
            areas, results[-1, number] = quadrature.mapped_parts(AreaPoints(positions, covariates, shares), known)
            if areas:
                results[:-1, number, list(areas)] = each.means(list(areas.values()), self.level, progress)
        return results, extrapolations

    def _read(self, cells: Array, progress: Progress) -> tuple[Array, Array, Array]:
        """Return the positions and the rasters' values at these columns and rows, and which lie in the mask."""
        xy = self._xy(cells)
        positions = self.projection.positions(xy, self.reader.grid.crs)
        values = self.reader.at(xy, progress) if self.reader.sources else np.empty((len(xy), 0))
        columns, rows = cells.astype(np.int64).T
        inside = in_mask(self._mask_reader, rows, columns, progress)
        return positions, values, inside & np.isfinite(positions).all(axis=1)

    def _covariates(self, model: Model, values: Array, inside: Array) -> tuple[Array, Array]:
        covariates = arranged(model, self.reader.columns, values)
        return covariates, inside & ~np.isnan(covariates[:, model.used]).any(axis=1)

    def _xy(self, cells: Array) -> Array:
        return self.reader.grid.coordinates(cells[:, 1], cells[:, 0])

    def _ground(self, xy: Array) -> Array | float:
        """Return the relative size of the cells, which in lon/lat or Web Mercator shrink towards the poles."""
        grid = self.reader.grid
        if self.projection.origin is None and same_crs(self.projection.crs, grid.crs):
            return 1.0
        return np.fmax(cell_areas(grid, MetricProjection.chords(grid.crs), xy, 0.01), 1e-30)

    @cached_property
    def _mask_reader(self) -> GridReader:
        return replace(self.reader, sources=())
