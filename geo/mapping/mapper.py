"""A mapper turns the covariates of one tile into the bands of every output."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import Any, Protocol

import numpy as np

from ...core.areas.exceedance import Limit
from ...core.common.arrays import Array
from ...core.common.lattice import Lattice
from ...core.common.progress import SILENT, Progress
from ...core.formats.schema import SCHEMA
from ...core.model.compositions import SharedPredictions, linked, with_other_parts
from ...core.model.hybrid import PredictOptions
from ...core.model.model import Model
from ...core.samples.samples import Covariate
from ...core.simulation.realisations import Realisations
from ...core.validation.applicability import Applicability
from ..rasters.grid_reader import WindowValues
from ..space.grid import Grid, Window
from ..space.metric_projection import MetricProjection
from .extrapolation import Extrapolation

_PROBED = 10_000
"""The share outside the area of applicability is estimated from so many cells of a whole grid."""
_FEWEST_PROBED = 50
_CELLS_TRANSPOSED = 256
"""So many cells' realisations fit the processor's cache, which makes turning them into bands several times quicker."""


class TilePrediction:
    """This is one model at some cells. Each prediction is made when first asked for."""

    def __init__(
        self, mapper: Mapper, number: int, window: Window, wanted: Array, covariates: Array, shared: SharedPredictions
    ) -> None:
        where = mapper.projection.lattice(mapper.grid, window, wanted)
        self.window, self.where, self.covariates = window, where, covariates
        model, options = mapper.models[number], mapper.options
        # Nothing here may refer back to self: the cycle would keep every tile's arrays until the collector ran.
        self._count, self._ratio = len(covariates), partial(_ratio, mapper.applicability[number], where, covariates)
        self.applicability = cache(partial(self._ratio, slice(None)))
        self.prediction = cache(lambda: shared.predict(model, where, covariates, options))
        self.probabilities = cache(partial(model.probabilities, where, covariates, options.residuals, mapper.progress))
        self.trend = cache(lambda: shared.predict(model, where, covariates, replace(options, residuals=False)).mean())

    def outside(self, share: float) -> float:
        """Estimate how many cells are outside the area of applicability, from about this share of them."""
        count = self._count
        probed = max(round(share * count), _FEWEST_PROBED)
        if probed >= count:
            return float(np.count_nonzero(self.applicability() > 1))
        return count * float(np.mean(self._ratio(np.random.default_rng(count).integers(count, size=probed)) > 1))


def _ratio(area: Applicability, where: Lattice, covariates: Array, which: Array | slice) -> Array:
    if not area.on_ground:
        return area.ratio(covariates[which])
    rows, columns = np.divmod(np.flatnonzero(where.wanted)[which], where.wanted.shape[1])
    positions = where.locate(rows + 0.5, columns + 0.5)
    placed, ratio = np.isfinite(positions).all(axis=1), np.full(len(rows), np.nan)
    ratio[placed] = area.ratio(positions[placed])
    return ratio


class Reading(Protocol):
    def __call__(self, cells: TilePrediction) -> Sequence[Array]:
        """Give the bands that one soil property has in an output."""


def mean(cells: TilePrediction) -> Sequence[Array]:
    return [cells.prediction().mean()]


def sd(cells: TilePrediction) -> Sequence[Array]:
    return [cells.prediction().sd()]


def interval(cells: TilePrediction, level: float) -> Sequence[Array]:
    return cells.prediction().interval(level)


def trend(cells: TilePrediction) -> Sequence[Array]:
    return [cells.trend()]


def kriged(cells: TilePrediction) -> Sequence[Array]:
    return [cells.prediction().mean() - cells.trend()]


def applicability(cells: TilePrediction) -> Sequence[Array]:
    return [cells.applicability()]


def probability(cells: TilePrediction, threshold: float, above: bool) -> Sequence[Array]:
    return [Limit(threshold, above).probability(cells.prediction())]


def realised(cells: TilePrediction, realisations: Realisations) -> Sequence[Array]:
    values = realisations.at(cells.where, cells.covariates)
    bands = np.empty(values.shape[::-1], dtype=np.float32)
    for part in SILENT.slices(len(values), _CELLS_TRANSPOSED):
        bands[:, part] = values[part].T
    return list(bands)


def arranged(model: Model, columns: Sequence[Covariate], values: Array) -> Array:
    """Put (m, k) values of these covariates in the model's order. Those that it does not use may be missing."""
    if tuple(columns) == model.columns:
        return values
    result = np.full((len(values), len(model.columns)), np.nan, dtype=values.dtype, order="F")
    result[:, model.used] = values[:, [list(columns).index(model.columns[index]) for index in model.used]]
    return result


@dataclass(frozen=True)
class Mapper:
    models: Sequence[Model]
    applicability: Sequence[Applicability]
    columns: Sequence[Covariate]
    """These are the covariates that each tile brings, in order."""
    grid: Grid
    projection: MetricProjection
    options: PredictOptions
    readings: Sequence[Reading]
    progress: Progress = SILENT

    def __reduce__(self) -> tuple[Any, ...]:
        """Only what a model file holds travels: no solved systems, and none of the run's callbacks."""
        record = SCHEMA.record([with_other_parts(self.models), self.applicability])
        return _arrived, (record, self.columns, self.grid, self.projection, self.options, self.readings)

    def __call__(self, window: Window, block: WindowValues) -> tuple[list[Array], list[Extrapolation]]:
        """Give the bands of each output, and count for each model the cells that are unlike its samples."""
        extrapolations, shared = [], SharedPredictions(self.progress)
        bands: list[list[Array]] = [[] for _ in self.readings]
        probed = 1.0 if applicability in self.readings else _PROBED / self.grid.cells
        for number, model in enumerate(self.models):
            covariates = arranged(model, self.columns, block.values.reshape(len(block.values), block.inside.size).T)
            wanted = block.inside & ~np.isnan(covariates.T[model.used]).any(axis=0).reshape(block.inside.shape)
            covariates = covariates if wanted.all() else covariates.T[:, wanted.ravel()].T
            cells = TilePrediction(self, number, window, wanted, covariates, shared)
            extrapolations.append(Extrapolation.of(model, covariates, cells.outside(probed)))
            for output, reading in zip(bands, self.readings):
                for values in reading(cells):
                    output.append(np.full(wanted.shape, np.nan, dtype=np.float32))
                    output[-1][wanted] = values
                    if reading is mean:
                        extrapolations[-1] = extrapolations[-1].with_means(model, values)
        return [np.array(output) for output in bands], extrapolations


def _arrived(record: Any, *others: Any) -> Mapper:
    models, areas = SCHEMA.build(record)
    return Mapper(linked(models)[: len(areas)], areas, *others)
