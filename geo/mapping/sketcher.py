"""This module sketches the SD of the smooth surface while a map is made, from a few cells of each tile."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import ndimage
from ...core.model.hybrid import PredictOptions
from ...core.model.model import Model
from ...core.uncertainty.transforms import Logarithm, SquareRoot
from ..rasters.grid_reader import WindowValues
from ..rasters.sd_sketch import BLOCKS, KEY, Sketch, basis
from ..space.grid import Window
from . import mapper
from .extrapolation import Extrapolation

_PROBED, _FEWEST_PROBED = 16 * BLOCKS**2, 32
"""So many cells are probed in a whole grid, and at least so many in a tile. More are steadier, and slow a small map."""


@dataclass(frozen=True)
class Sketcher:
    """This does a mapper's work, and also gathers the sketches of its prediction and of its SD of a new sample."""

    work: mapper.Mapper

    def __call__(self, window: Window, block: WindowValues) -> tuple[list[Array], tuple[list[Extrapolation], Array]]:
        """Also sum, for each output, model and block, the squares of the surface's SD and of the band's basis."""
        work, grid = self.work, self.work.grid
        arrays, extrapolations = work(window, block)
        sums = np.zeros((len(arrays), len(work.models), 2, BLOCKS**2))
        for number, model in enumerate(work.models):
            forms = self._forms(model)
            rows, columns = self._probes(arrays[min(forms)][number]) if forms else np.zeros((2, 0), dtype=int)
            if not len(rows):
                continue
            covariates = mapper.arranged(model, work.columns, block.values[:, rows, columns].T)
            down, across = rows + window.row + 0.5, columns + window.column + 0.5
            positions = work.projection.positions(grid.coordinates(down, across), grid.crs)
            sd = model.predict(positions, covariates, PredictOptions("surface"), work.progress).sd()
            slots = (down * BLOCKS // grid.rows * BLOCKS + across * BLOCKS // grid.columns).astype(int)
            for output, form in forms.items():
                squares = np.array([sd, basis(arrays[output][number][rows, columns], *form)]) ** 2
                known = np.isfinite(squares).all(axis=0)
                sums[output, number] = [np.bincount(slots[known], each[known], BLOCKS**2) for each in squares]
        return arrays, (extrapolations, sums)

    def marks(self, sums: Array) -> dict[tuple[int, int], dict[str, str]]:
        """Turn the sums of all tiles into metadata, by output and band. An empty block copies its nearest."""
        marks = {}
        for number, model in enumerate(self.work.models):
            for output, form in self._forms(model).items():
                variances, squares = sums[output, number].reshape(2, BLOCKS, BLOCKS)
                if squares.any():
                    nearest = tuple(ndimage.distance_transform_edt(squares == 0, return_indices=True)[1])
                    factors = np.sqrt(variances[nearest] / squares[nearest])
                    marks[output, number] = {KEY: str(Sketch(self.work.grid.bounds, *form, factors))}
        return marks

    def _forms(self, model: Model) -> dict[int, tuple[float, float]]:
        """Give the shift and power of each output that gets a sketch. A trend from elsewhere has no known SD."""
        options = self.work.options
        if model.classifier or not options.residuals or len(model.samples.trend_columns):
            return {}
        transform = model.hybrid.transform
        power = 0.5 if isinstance(transform, SquareRoot) else 0.0
        forms = {mapper.mean: (transform.shift, 1.0) if isinstance(transform, Logarithm) else (0.0, power)}
        if options.uncertainty == "sample":
            forms[mapper.sd] = (0.0, 1.0)
        return {output: forms[reading] for output, reading in enumerate(self.work.readings) if reading in forms}

    def _probes(self, band: Array) -> Array:
        """Choose the rows and columns of cells that have a value, one from each of equally long runs of them."""
        cells = np.flatnonzero(~np.isnan(band))
        count = min(max(round(_PROBED * len(cells) / self.work.grid.cells), _FEWEST_PROBED), len(cells))
        shares = (np.arange(count) + np.random.default_rng(0).random(count)) / max(count, 1)
        return np.array(np.divmod(cells[(shares * len(cells)).astype(int)], band.shape[1]))
