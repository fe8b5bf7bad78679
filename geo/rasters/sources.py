"""This module describes raster bands: where they are stored, what they are called, and where they lie."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from osgeo import gdal

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Covariate, Kind
from ..addresses import bare_path
from ..fingerprint import KEY, Fingerprint
from ..gdal_errors import open_raster, reading
from ..space.crs import as_wkt, near_meridian
from .fills import FillRecord

_NO_SAMPLES = Fingerprint()
_KIND, _SIGNATURE = "COVARIATE_KIND", "COMPONENT_SIGNATURE"


@dataclass(frozen=True)
class RasterSource:
    path: str
    band: int
    """Bands count from 1."""
    column: Covariate
    crs: str = ""
    """This WKT, which may be empty, is used in place of the file's own."""
    nodata: tuple[tuple[float, float], ...] = ()
    """These are the user's own closed ranges of missing values, after scale and offset. A NaN end is open."""
    fingerprint: Fingerprint = _NO_SAMPLES
    """A band that this plugin wrote has the fingerprint of the samples behind it."""
    unit: str = ""
    r2: float | None = None
    """A map that this plugin validated states its held-out R²."""
    r2_in_parcels: float | None = None
    """If it had parcels, it also states its R² against one mean for each."""
    fills: FillRecord = field(default_factory=FillRecord, compare=False, repr=False)
    """Reading notes here the untagged fills that it meets."""


@dataclass(frozen=True)
class Layout:
    """This says where a raster's pixels lie. Unlike a grid, it may be south-up or rotated."""

    crs: str
    geotransform: tuple[float, ...]
    columns: int
    rows: int

    def coordinates(self, rows: Array, columns: Array) -> Array:
        x, x_by_column, x_by_row, y, y_by_column, y_by_row = self.geotransform
        return np.column_stack(
            [x + columns * x_by_column + rows * x_by_row, y + columns * y_by_column + rows * y_by_row]
        )

    def corners(self) -> Array:
        return self.coordinates(np.array([0, 0, 1, 1]) * self.rows, np.array([0, 1, 0, 1]) * self.columns)

    def indices(self, xy: Array) -> tuple[Array, Array]:
        """Return the fractional rows and columns of points in the raster's CRS."""
        left, a, b, top, c, d = self.geotransform
        x = near_meridian(xy[:, 0], self.corners()[:, 0].mean(), self.crs) - left
        y = xy[:, 1] - top
        area = a * d - b * c
        return y * (a / area) - x * (c / area), x * (d / area) - y * (b / area)


def layout_of(source: RasterSource) -> Layout:
    dataset = open_raster(source.path)
    geotransform = dataset.GetGeoTransform(can_return_null=True)
    if geotransform is None or gdal.InvGeoTransform(geotransform) is None:
        cause = tr("The raster {path} does not say where its cells lie.")
        raise InputError(cause.format(path=source.path), tr("Georeference it, or warp it to a regular grid."))
    return Layout(source.crs, tuple(geotransform), dataset.RasterXSize, dataset.RasterYSize)


def describe(path: str, kind: Kind = "numeric", crs: str | None = None) -> list[RasterSource]:
    """Describe each data band as a source. ``crs`` overrides the file's own."""
    dataset = open_raster(path)
    with reading(path):
        bands = [dataset.GetRasterBand(number + 1) for number in range(dataset.RasterCount)]
        bands = [band for band in bands if band.GetColorInterpretation() != gdal.GCI_AlphaBand]
        if not bands:
            cause = tr("The raster {path} has no bands of data.")
            raise InputError(cause.format(path=path), tr("If it holds several rasters, add one of them as a layer."))
        if crs is None:
            crs = as_wkt(dataset.GetSpatialRef())
        stem = bare_path(path).stem
        sources = []
        for band in bands:
            name = band.GetDescription().strip() or (f"{stem}_{band.GetBand()}" if len(bands) > 1 else stem)
            column = Covariate(
                name, _own_kind(band) if kind == "numeric" else kind, band.GetMetadataItem(_SIGNATURE) or ""
            )
            fingerprint = Fingerprint.parse(band.GetMetadataItem(KEY) or "")
            source = RasterSource(path, band.GetBand(), column, crs, fingerprint=fingerprint, unit=band.GetUnitType())
            sources.append(replace(source, r2=_stated(band, "R2"), r2_in_parcels=_stated(band, "R2_IN_PARCELS")))
    return sources


def check_whole(path: str) -> None:
    """Read both ends, since a run may need no cell of the part that a broken download or copy has lost."""
    dataset = open_raster(path)
    with reading(path):
        for row, column in ((0, 0), (dataset.RasterYSize - 1, dataset.RasterXSize - 1)):
            dataset.ReadRaster(column, row, 1, 1, band_list=[dataset.RasterCount])
    header = dataset.GetMetadata("ENVI")
    # GDAL reads the missing end of an ENVI file as zeros, with no error.
    if header and header.get("file_compression", "0") == "0":
        cells = dataset.RasterXSize * dataset.RasterYSize * dataset.RasterCount
        needed = cells * gdal.GetDataTypeSize(dataset.GetRasterBand(1).DataType) // 8
        if gdal.VSIStatL(dataset.GetFileList()[0]).size < needed + int(header.get("header_offset", 0)):
            cause = tr("The raster {path} is shorter than its header says.")
            raise InputError(cause.format(path=path), tr("Copy it again from its source."))


def band_metadata(column: Covariate | None = None, fingerprint: Fingerprint = _NO_SAMPLES) -> dict[str, str]:
    """Return what to write with a band so that ``describe`` gives these back."""
    items = {KEY: str(fingerprint), **({_KIND: column.kind, _SIGNATURE: column.signature} if column else {})}
    return {key: value for key, value in items.items() if value}


def _stated(band: gdal.Band, key: str) -> float | None:
    try:
        return float(band.GetMetadataItem(key))
    except (TypeError, ValueError):
        return None


def _own_kind(band: gdal.Band) -> Kind:
    marked = band.GetMetadataItem(_KIND)
    return (
        "angle" if marked == "angle" else "categorical" if marked == "categorical" or _has_classes(band) else "numeric"
    )


def _has_classes(band: gdal.Band) -> bool:
    if band.GetColorTable() is not None or band.GetCategoryNames():
        return True
    table = band.GetDefaultRAT()
    if table is None or not table.GetRowCount():
        return False
    # Measurements can have a table too, but it holds only their histogram or their ranges.
    usages = [table.GetUsageOfCol(i) for i in range(table.GetColumnCount())]
    names = {table.GetNameOfCol(i).lower() for i in range(table.GetColumnCount())}
    return gdal.GFU_Min not in usages and names != {"histogram"}


def distinct_names(sources: Sequence[RasterSource]) -> list[RasterSource]:
    """Return the same sources, with clashing names told apart by file, band or folder, whatever their order."""
    marks: list[Callable[[RasterSource], object]] = [
        lambda source: bare_path(source.path).stem,
        lambda source: source.band,
        lambda source: bare_path(source.path).parent.name,
    ]
    named = list(sources)
    for mark in marks:
        for name, count in sorted(Counter(source.column.name for source in named).items()):
            if count > 1 and len({mark(source) for source in named if source.column.name == name}) > 1:
                named = [_renamed(s, f"{name}_{mark(s)}") if s.column.name == name else s for s in named]
    taken: set[str] = set()
    given = {source.column.name for source in named}
    for index in sorted(range(len(named)), key=lambda i: (named[i].path, named[i].band, named[i].column.kind)):
        name = first = named[index].column.name
        number = 1
        while name in taken or (number > 1 and name in given):
            number += 1
            name = f"{first}_{number}"
        taken.add(name)
        named[index] = _renamed(named[index], name)
    return named


def _renamed(source: RasterSource, name: str) -> RasterSource:
    return replace(source, column=replace(source.column, name=name))
