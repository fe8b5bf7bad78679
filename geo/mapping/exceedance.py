"""This module adds up the hectares past a threshold, on the whole map and in polygons."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ...core.areas.exceedance import EXPECTED, MAPPED, Area, Cells, Limit, chosen, turns
from ...core.areas.polygon_points import Shape
from ...core.areas.quadrature import points_wanted
from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.model.hybrid import PredictOptions
from ...core.simulation.area_intervals import cells_needed
from ..space.cell_areas import HECTARE, cell_areas, cell_hectares, ground_projection
from .applied_models import AppliedModels
from .map_cells import in_mask
from .mapper import TilePrediction, arranged

_FEWEST_POINTS, _POINTS_AT_ONCE = 377, 2**17


class MapTally:
    """This reads each tile's probability, and keeps its hectares and a few of its cells as it does so."""

    def __init__(self, applied: AppliedModels, limit: Limit) -> None:
        self._grid, self._limit, self._lock = applied.reader.grid, limit, threading.Lock()
        self._ground, self._count = ground_projection(self._grid), cells_needed(applied.models[0])
        self._readings: dict[tuple[int, int], Array] = {}
        self._cells: list[Cells] = []

    def __call__(self, cells: TilePrediction) -> Sequence[Array]:
        window, wanted, prediction = cells.window, cells.where.wanted, cells.prediction()
        probability = self._limit.probability(prediction)
        hectares = cell_hectares(self._grid, self._ground, window)[wanted]
        placed = np.isfinite(probability)
        known = np.where(placed, probability, 0)
        readings = self._limit.readings(known, prediction.mean(), hectares * placed)
        rows, columns = np.nonzero(wanted)
        every = np.where(placed, turns(rows + window.row, columns + window.column), np.inf)
        few, chance = chosen(every, known, self._count)
        positions = cells.where.locate(rows[few] + 0.5, columns[few] + 0.5)
        kept = Cells(every[few], positions, cells.covariates[few], hectares[few], known[few], chance)
        with self._lock:
            self._readings[window.row, window.column] = readings
            self._cells = [kept.joined(*self._cells).few(self._count)]
        return [probability]

    def readings(self) -> Array:
        """Add the tiles up in a fixed order, so that threads do not change the last digits."""
        return np.asarray(np.sum([self._readings[key] for key in sorted(self._readings)], axis=0))

    def area(self) -> Area:
        readings = self.readings()
        return Area(readings[MAPPED], readings[EXPECTED], self._cells[0])


def polygon_areas(
    applied: AppliedModels, limit: Limit, options: PredictOptions, shapes: dict[int, Shape], progress: Progress
) -> Iterator[dict[int, Area]]:
    """Yield, a batch at a time, the polygons that have mapped cells. A cell on an edge counts by its share."""
    batch, load = {}, 0
    for done, (index, shape) in enumerate(shapes.items(), 1):
        progress.advance((done - 1) / len(shapes))
        points = shape.points(max(points_wanted(shape), _FEWEST_POINTS)).astype(np.int64)
        keys, counts = np.unique(points[:, 1] << 32 | points[:, 0], return_counts=True)
        batch[index], load = (keys, counts * (shape.area / len(points))), load + len(points)
        if load >= _POINTS_AT_ONCE or done == len(shapes):
            keys, sizes = map(np.concatenate, zip(*batch.values()))
            known, cells = _cells(applied, limit, options, keys, sizes, progress.quiet())
            owners = np.repeat(list(batch), [len(each) for each, _ in batch.values()])[known]
            found, starts = np.unique(owners, return_index=True)
            parts = map(cells.take, map(slice, starts, [*starts[1:], None]))
            yield {
                int(owner): Area(own.hectares.sum(), float(own.hectares @ own.probability), own)
                for owner, own in zip(found, parts)
            }
            batch, load = {}, 0


def _cells(
    applied: AppliedModels, limit: Limit, options: PredictOptions, keys: Array, sizes: Array, progress: Progress
) -> tuple[Array, Cells]:
    """Tell which of these cells are mapped, and predict those. Each stands for ``sizes`` cells."""
    reader, model, grid = applied.reader, applied.models[0], applied.reader.grid
    rows, columns = keys >> 32, keys & 0xFFFFFFFF
    xy = grid.coordinates(rows + 0.5, columns + 0.5)
    positions = applied.projection.positions(xy, grid.crs)
    covariates = arranged(model, reader.columns, reader.at(xy, progress) if reader.sources else xy[:, :0])
    with replace(reader, sources=()) as mask_reader:
        known = in_mask(mask_reader, rows, columns, progress) & np.isfinite(positions).all(axis=1)
    known &= ~np.isnan(covariates[:, model.used]).any(axis=1)
    hectares = sizes * cell_areas(grid, ground_projection(grid), xy) / HECTARE
    every = Cells(turns(rows, columns), positions, covariates, hectares, np.zeros(len(xy)), np.ones(len(xy)))
    cells = every.take(known)
    if known.any():
        cells.probability[:] = limit.probability(model.predict(cells.positions, cells.covariates, options, progress))
    return known, cells
