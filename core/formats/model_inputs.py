"""These records let a saved model find its covariates and its area again. Only ``geo`` looks inside them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..samples.samples import Covariate

MOST_CHECKED_CELLS = 1 << 20
"""So many cells of a band are read to tell whether it has changed. More would notice smaller edits, and take longer."""
WRAPPERS = ("", "GPKG:", 'GPKG:"', "NETCDF:", 'NETCDF:"', 'HDF5:"', "/vsizip/", "/vsitar/", "/vsigzip/")
"""GDAL's name for a raster inside a file begins with one of these. None of them leads to a server."""


@dataclass(frozen=True)
class StoredBand:
    """This says where a band was, and what it held."""

    name: str
    places: tuple[str, ...]
    """These are the paths at which to look for its file. A relative one starts at the model file's folder."""
    wrapper: str
    inner: str
    """This follows the file's path, and names a raster inside the file."""
    band: int
    crs: str
    nodata: tuple[tuple[float, float], ...]
    windows: tuple[tuple[int, int, int, int], ...]
    """The digest is of these cells. Each window has a first column and row, a width and a height."""
    digest: str


@dataclass(frozen=True)
class StoredShapes:
    """These are polygons, which the model file holds itself."""

    crs: str
    wkb: Array
    """These are the bytes of all the shapes, one after another."""
    sizes: Array

    @classmethod
    def of(cls, shapes: Sequence[bytes], crs: str) -> StoredShapes:
        return cls(crs, np.frombuffer(b"".join(shapes), np.uint8), np.array([*map(len, shapes)], dtype=np.int64))

    def shapes(self) -> list[bytes]:
        data, ends = self.wkb.tobytes(), self.sizes.cumsum().tolist()
        return [data[start:end] for start, end in zip([0, *ends], ends)]


@dataclass(frozen=True)
class StoredColumn:
    column: Covariate
    values: Array
    """There is a number or a class code for each polygon, or NaN."""


@dataclass(frozen=True)
class ModelInputs:
    bands: tuple[StoredBand, ...]
    """A covariate that was not in a file, such as one on a server, is not listed."""
    mask: StoredShapes | None = None
    mask_band: StoredBand | None = None
    all_touched: bool = False
    polygons: StoredShapes | None = None
    columns: tuple[StoredColumn, ...] = ()
    """These are the covariates that the ``polygons`` carry."""
    parcels: StoredColumn | None = None
    """This gives the parcel of each of the ``mask``'s polygons."""
