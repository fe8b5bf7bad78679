"""The work of one tile: from its covariates to the bands of every output. It needs nothing of QGIS."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Protocol

import numpy as np

from ...core.arrays import Array
from ...core.hybrid import Wish
from ...core.lattice import Lattice
from ...core.model import Model
from ...core.progress import SILENT, Progress
from ...core.samples import Covariate
from .grid import Grid, Window
from .metric import Metric
from .novelty import Novelty
from .stack import Block


class Cells:
    """One model at some places. Each prediction is made when first asked for."""

    def __init__(self, model: Model, where: Array | Lattice, covariates: Array, wish: Wish, progress: Progress) -> None:
        self.model, self.covariates = model, covariates
        self.prediction = cache(lambda: model.predict(where, covariates, wish, progress))
        self.trend = cache(lambda: model.predict(where, covariates, replace(wish, residuals=False), progress).mean())


class Reading(Protocol):
    def __call__(self, cells: Cells) -> Sequence[Array]:
        """One field's bands of an output."""


def mean(cells: Cells) -> Sequence[Array]:
    return [cells.prediction().mean()]


def sd(cells: Cells) -> Sequence[Array]:
    return [cells.prediction().sd()]


def interval(cells: Cells, level: float) -> Sequence[Array]:
    return cells.prediction().interval(level)


def trend(cells: Cells) -> Sequence[Array]:
    return [cells.trend()]


def kriged(cells: Cells) -> Sequence[Array]:
    return [cells.prediction().mean() - cells.trend()]


def arranged(model: Model, columns: Sequence[Covariate], values: Array) -> Array:
    """(m, k) values of these columns, as the model takes them. Those that it does not use may be missing."""
    if tuple(columns) == model.columns:
        return values
    result = np.full((len(values), len(model.columns)), np.nan, dtype=values.dtype, order="F")
    result[:, model.used] = values[:, [list(columns).index(model.columns[index]) for index in model.used]]
    return result


@dataclass(frozen=True)
class Mapper:
    models: Sequence[Model]
    columns: Sequence[Covariate]
    """Of the blocks."""
    grid: Grid
    metric: Metric
    wish: Wish
    readings: Sequence[Reading]
    progress: Progress = SILENT

    def __call__(self, window: Window, block: Block) -> tuple[list[Array], list[Novelty]]:
        """The bands of each output, and what is new to each model."""
        novelties = []
        bands: list[list[Array]] = [[] for _ in self.readings]
        for model in self.models:
            covariates = arranged(model, self.columns, block.values.reshape(len(block.values), block.inside.size).T)
            wanted = block.inside & ~np.isnan(covariates.T[model.used]).any(axis=0).reshape(block.inside.shape)
            covariates = covariates if wanted.all() else covariates.T[:, wanted.ravel()].T
            novelties.append(Novelty.of(model, covariates))
            cells = Cells(model, self.metric.lattice(self.grid, window, wanted), covariates, self.wish, self.progress)
            for output, reading in zip(bands, self.readings):
                for values in reading(cells):
                    output.append(np.full(wanted.shape, np.nan, dtype=np.float32))
                    output[-1][wanted] = values
        return [np.array(output) for output in bands], novelties
