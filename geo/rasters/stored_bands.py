"""This module notes where a band's file is and what it holds, and later finds that same band again.

Only files are noted. An address may hold a login, and a model from someone else should not name a server to call.
"""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.logins import without_logins
from ...core.common.translation import tr
from ...core.formats.model_inputs import WRAPPERS, StoredBand
from ..gdal_errors import open_raster, reading
from ..space.crs import reproject
from .sources import RasterSource, describe, layout_of

_WINDOWS = 16


class _File:
    """This keeps a raster open while its bands are read in turn, since they may share their compressed blocks."""

    def __init__(self, path: str) -> None:
        self.path, self._dataset = path, open_raster(path)

    @cached_property
    def sources(self) -> dict[int, RasterSource]:
        return {source.band: source for source in describe(self.path)}

    def digest(self, number: int, windows: Sequence[Sequence[int]]) -> str:
        """Hash the band's cells and their places, which a copy, a compression or overviews leave as they are."""
        dataset, band = self._dataset, self._dataset.GetRasterBand(number)
        facts = [*dataset.GetGeoTransform(), band.XSize, band.YSize, band.GetScale() or 1, band.GetOffset() or 0]
        digest = hashlib.sha256(" ".join(f"{fact:.10g}" for fact in facts).encode())
        with reading(self.path):
            for column, row, width, height in windows:
                if column + width <= band.XSize and row + height <= band.YSize:
                    digest.update(band.ReadRaster(column, row, width, height) or b"")
        return digest.hexdigest()[:16]


class BandFinder:
    """This notes or finds several bands, with one file open at a time."""

    def __init__(self) -> None:
        self._last: _File | None = None

    def note(self, source: RasterSource, folder: Path, xy: Array, crs: str, cells: int) -> StoredBand | None:
        """Note a band for a model in this ``folder``. Of a band with more ``cells``, those at ``xy`` are checked."""
        if not (parts := _split(source.path)):
            return None
        wrapper, file, inner = parts
        places = [file.as_posix(), file.name]
        with suppress(ValueError):  # Windows has no path from one drive to another.
            places.insert(0, Path(os.path.relpath(file, folder)).as_posix())
        windows = _windows(source, xy, crs, cells)
        nodata = np.reshape(source.nodata, (-1, 2))
        return StoredBand(
            source.column.name,
            tuple(dict.fromkeys(places)),
            wrapper,
            inner,
            source.band,
            source.crs,
            tuple(map(tuple, np.where(np.isnan(nodata), [-np.inf, np.inf], nodata).tolist())),
            windows,
            self._open(source.path).digest(source.band, windows),
        )

    def find(self, stored: StoredBand, remedy: str) -> RasterSource:
        """Give the band from the first of its places at which it is unchanged."""
        present = [place for place in stored.places if os.path.isfile(place)]
        for place in present:
            with suppress(InputError):
                file = self._open(stored.wrapper + place + stored.inner)
                source = file.sources.get(stored.band)
                if source and file.digest(stored.band, stored.windows) == stored.digest:
                    column = replace(source.column, name=stored.name)
                    return replace(source, column=column, crs=stored.crs, nodata=stored.nodata)
        if present:
            cause = tr("The raster of “{name}” has changed since the model was fitted: {path}.")
        else:
            cause = tr("The model needs the raster of “{name}”, which is no longer at {path}.")
        raise InputError(cause.format(name=stored.name, path=(present or stored.places)[0]), remedy)

    def _open(self, path: str) -> _File:
        if self._last is None or self._last.path != path:
            self._last = _File(path)
        return self._last


def seen_from(stored: StoredBand, folder: Path) -> StoredBand:
    """Make the band's places absolute, for a model file that is now in this folder."""
    return replace(stored, places=tuple(os.path.normpath(folder / place) for place in stored.places))


def _split(source: str) -> tuple[str, Path, str] | None:
    """Find the file in GDAL's name for a raster, with what stands before and after it."""
    wrapper = max(filter(source.startswith, WRAPPERS), key=len)
    rest = source[len(wrapper) :]
    for end in re.finditer(r'[":/]|$' if wrapper else "$", rest):
        file, inner = Path(rest[: end.start()]), rest[end.start() :]
        if os.path.isfile(file) and without_logins(inner) == inner:
            return wrapper, file.parent.resolve() / file.name, inner
    return None


def _windows(source: RasterSource, xy: Array, crs: str, cells: int) -> tuple[tuple[int, int, int, int], ...]:
    layout = layout_of(source)
    if layout.columns * layout.rows <= cells:
        return ((0, 0, layout.columns, layout.rows),)
    shape = np.array([layout.columns, layout.rows])
    size = np.minimum(shape, int((cells / _WINDOWS) ** 0.5) // 2)
    some = xy[np.linspace(0, len(xy) - 1, _WINDOWS).astype(int)]
    centres = np.nan_to_num(np.column_stack(layout.indices(reproject(some, crs, layout.crs))[::-1]))
    corners = np.unique(np.clip(centres - size // 2, 0, shape - size).astype(int), axis=0)
    return tuple((column, row, int(size[0]), int(size[1])) for column, row in corners.tolist())
