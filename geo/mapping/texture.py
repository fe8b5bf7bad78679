"""This module maps texture classes and their probability, and adds up their hectares."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.model.hybrid import PredictOptions
from ...core.texture.model import TextureModel
from ..outputs.summary import Written
from ..outputs.writer import RasterOutput
from ..rasters.grid_reader import WindowValues
from ..space.cell_areas import cell_hectares, ground_projection
from ..space.grid import Window
from .applied_models import AppliedModels
from .extrapolation import Extrapolation
from .mapper import arranged
from .tiles import Tiling, write_and_gather

_SHOWN = 2000
"""About so many cells of a grid are kept to be drawn in the triangle."""


@dataclass(frozen=True)
class Tally:
    """This is of one texture model. The tallies of separate tiles add up."""

    hectares: Array
    """For each code, these are the hectares that show the class and those that are expected to have it."""
    cells: Array
    """These are the (3, m) clay, silt and sand of some cells."""
    extrapolation: Extrapolation

    def __add__(self, other: Tally) -> Tally:
        cells = np.hstack([self.cells, other.cells])
        return Tally(self.hectares + other.hectares, cells, self.extrapolation + other.extrapolation)


def write_texture(
    applied: AppliedModels,
    textures: Sequence[TextureModel],
    outputs: Sequence[RasterOutput],
    residuals: bool,
    progress: Progress,
) -> tuple[list[Written], list[Tally]]:
    """Write the classes to the first output, and their probability to a second if there is one."""
    work = partial(_tile, applied, textures, PredictOptions(residuals=residuals), progress.quiet())
    totals: list[Tally] = []

    def gather(tallies: list[Tally]) -> None:
        totals[:] = [total + part for total, part in zip(totals, tallies)] or tallies

    written = write_and_gather(Tiling(applied.reader, outputs, work), gather, progress)
    for texture, total in zip(textures, totals):
        for note in total.extrapolation.notes(texture.parts[0].field):
            progress.say(note)
    return written, totals


def _tile(
    applied: AppliedModels,
    textures: Sequence[TextureModel],
    options: PredictOptions,
    progress: Progress,
    window: Window,
    block: WindowValues,
) -> tuple[list[Array], list[Tally]]:
    grid, values = applied.reader.grid, block.values.reshape(len(block.values), block.inside.size).T
    bands, tallies = np.full((2, len(textures), *window.shape), np.nan, dtype=np.float32), []
    hectares = cell_hectares(grid, ground_projection(grid), window)
    for number, texture in enumerate(textures):
        tables = [arranged(each, applied.reader.columns, values) for each in texture.parts]
        lacking = [np.isnan(table[:, each.used]).any(axis=1) for each, table in zip(texture.parts, tables)]
        wanted = block.inside & ~np.any(lacking, axis=0).reshape(window.shape) & (hectares > 0)
        where, tables = applied.projection.lattice(grid, window, wanted), [each[wanted.ravel()] for each in tables]
        parts = [each.predict(where, table, options, progress) for each, table in zip(texture.parts, tables)]
        found = texture.classified(parts, hectares[wanted])
        bands[0, number][wanted], bands[1, number][wanted] = found.codes, found.probability
        shown = np.random.default_rng(0).random(len(found.codes)) < _SHOWN / grid.cells
        areas = [np.bincount(found.codes, hectares[wanted], len(found.expected)), found.expected]
        cells = np.array([each.mean()[shown] for each in parts])
        tallies.append(Tally(np.array(areas), cells, Extrapolation.of(texture.parts[0], tables[0])))
    return list(bands), tallies
