"""This module derives terrain and vegetation bands, a tile at a time."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.covariates import spectral, terrain
from ..space.cell_steps import cell_steps
from ..space.grid import Window
from .grid_reader import GridReader

_PROBES_PER_SIDE = 48


@dataclass(frozen=True)
class Terrain:
    dem: GridReader
    """This reader has no mask, so that cells at the mask's edge have all their neighbours."""
    metres_per_height: float
    relief_window: int
    in_degrees: bool

    @property
    def names(self) -> list[str]:
        return ["elevation", "slope", *(["aspect"] if self.in_degrees else ["northness", "eastness"]), "relief"]

    def bands(self, window: Window, progress: Progress) -> list[Array]:
        margin = self.relief_window // 2
        halo = Window(window.row - margin, window.column - margin, *(side + 2 * margin for side in window.shape))
        heights = self.dem.read(halo, progress).values[0]
        steps = cell_steps(self.dem.grid, window) / self.metres_per_height
        gradient = terrain.Gradient.of(terrain.inner(heights, margin - 1), steps)
        aspect = [gradient.aspect()] if self.in_degrees else gradient.facing()
        return [terrain.inner(heights, margin), gradient.slope(), *aspect, terrain.relief(heights, margin)]


@dataclass(frozen=True)
class Vegetation:
    imagery: GridReader
    """This reads red and near infrared, after blue if there is one. With no sources it gives no bands."""
    scale: float
    offset: float

    @property
    def names(self) -> list[str]:
        return ["NDVI", "EVI"][: max(len(self.imagery.sources) - 1, 0)]

    def bands(self, stored: Array) -> list[Array]:
        if not self.names:
            return []
        *blue, red, nir = self._reflectance(stored)
        return [spectral.ndvi(red, nir), *(spectral.evi(each, red, nir) for each in blue)]

    def check(self, progress: Progress) -> None:
        """Refuse bands that will not do for EVI, judged on cells spread over the grid."""
        if "EVI" not in self.names:
            return
        grid = self.imagery.grid
        if self._judge(self.imagery.at(grid.probes(_PROBES_PER_SIDE), progress).T):
            return
        for window in grid.windows(512):  # The imagery is so patchy that every probe missed it.
            if self._judge(self.imagery.read(window, progress).values.reshape(3, -1)):
                return

    def _judge(self, stored: Array) -> bool:
        """Check these cells, and return False if they hold nothing to judge by."""
        values = self._reflectance(stored)
        values = values[:, ~np.isnan(values).any(axis=0)]
        for band, column in zip(values if values.size else (), self.imagery.columns):
            spectral.check_reflectance(band, column.name)
        return bool(values.size)

    def _reflectance(self, stored: Array) -> Array:
        """Return the reflectances. 0 in every band is the fill around a scene, tagged as nodata or not."""
        return np.where(stored.any(axis=0), stored * self.scale + self.offset, np.nan)
