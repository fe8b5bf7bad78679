"""This module makes polygons into a categorical covariate, so that a model can follow a step at their borders."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ..outputs.writer import RasterOutput
from ..rasters.grid_reader import GridReader, WindowValues
from ..rasters.mask import Mask, Outline
from ..rasters.sources import RasterSource, describe
from ..space.grid import Grid, Window
from .polygon_shapes import shapes_on_grid
from .tiles import write_tiles


@contextmanager
def zone_covariate(
    polygons: Sequence[bytes], crs: str, grid: Grid, name: str, progress: Progress
) -> Iterator[RasterSource]:
    """Number the polygons from 1 in a temporary raster, with 0 elsewhere. Of overlapping ones, the smallest counts."""
    shapes = shapes_on_grid(polygons, crs, grid, progress)[0]
    order = sorted(shapes, key=lambda index: -shapes[index].area)
    outlines = {index + 1: Outline(Mask((polygons[index],), crs), grid) for index in order}

    def codes(window: Window, _: WindowValues) -> list[Array]:
        band = np.zeros(window.shape, dtype=np.float32)
        for code, outline in outlines.items():
            band[outline.inside(window)] = code
        return [band]

    with TemporaryDirectory() as folder:
        output = RasterOutput(str(Path(folder, "zones.tif")), [name], dtype="Int16")
        write_tiles(GridReader(grid, ()), [output], codes, progress)
        yield describe(output.path, "categorical", grid.crs)[0]
