"""This module turns a raster of zone codes into polygons, without the small patches."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from osgeo import gdal, ogr

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_PATCHES
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.zones.patches import absorb
from ..gdal_errors import failures, writing
from ..space.geometries import memory_layer

_STRIP_CELLS = 1 << 21


def sieved_outlines(source: str, path: str, least: int, progress: Progress) -> dict[int, list[ogr.Geometry]]:
    """Copy the codes to ``path``, with no patch under ``least`` cells that has a neighbour, and trace each code."""
    dataset = band = None
    try:
        with _working(path, progress):
            # Uncompressed, since it is rewritten in place.
            dataset = gdal.Translate(path, source, callback=lambda *_: not progress.cancelled())
            band = dataset.GetRasterBand(1)
        # The sieve joins patches only to those that are large enough already, so they are grown in steps.
        steps = sorted({-(-least // 4**power) for power in range(least.bit_length())} - {1})
        for done, size in enumerate(steps):
            progress.advance(0.6 * done / len(steps))
            with _working(path, progress):
                gdal.SieveFilter(band, band.GetMaskBand(), band, size, 4, callback=lambda *_: not progress.cancelled())
                band.FlushCache()
        with _working(path, progress):
            patches = _trace(band, progress)
            if _join_leftovers(dataset, patches, least, progress):
                patches = _trace(band, progress)
            dataset.FlushCache()
    finally:
        dataset = band = None  # Windows cannot delete an open file.
    outlines = defaultdict(list)
    for code, polygon in patches:
        progress.check()
        # Older GDAL lets a ring touch itself where a hole meets the outside at a corner.
        outlines[code].append(polygon if _is_valid(polygon) else polygon.Buffer(0))
    return outlines


@contextmanager
def _working(path: str, progress: Progress) -> Iterator[None]:
    """Write to the path, and raise a cancellation as such, though GDAL reports it as a failure."""
    try:
        with writing(path):
            yield
    finally:
        progress.check()


def _is_valid(polygon: ogr.Geometry) -> bool:
    with failures():
        return bool(polygon.IsValid())
    return False


def _trace(band: gdal.Band, progress: Progress) -> list[tuple[int, ogr.Geometry]]:
    _store, layer = memory_layer()

    def goes_on(*_: object) -> bool:
        return not progress.cancelled() and layer.GetFeatureCount() <= MOST_PATCHES

    try:
        gdal.Polygonize(band, band.GetMaskBand(), layer, 0, callback=goes_on)
    finally:
        progress.check()
        if layer.GetFeatureCount() > MOST_PATCHES:
            cause = tr("The zones fall into more than {limit:,} patches.").format(limit=MOST_PATCHES)
            raise InputError(cause, tr("Give a larger minimum area or cell size."))
    return [(feature.GetField(0), feature.GetGeometryRef().Clone()) for feature in layer]


def _join_leftovers(
    dataset: gdal.Dataset, patches: list[tuple[int, ogr.Geometry]], least: int, progress: Progress
) -> bool:
    """Join the small patches that the sieve leaves, whose neighbours are small too, and tell whether any was."""
    transform, band = dataset.GetGeoTransform(), dataset.GetRasterBand(1)
    # Patches count from 1, so that 0 is nodata.
    sizes = np.round([0, *(polygon.GetArea() / abs(transform[1] * transform[5]) for _, polygon in patches)])
    if sizes[1:].min() >= least:
        return False
    path = dataset.GetDescription() + ".patches.tif"
    numbered = gdal.GetDriverByName("GTiff").Create(path, band.XSize, band.YSize, 1, gdal.GDT_Int32)
    try:
        numbered.SetGeoTransform(transform)
        _store, layer = memory_layer()
        for number, (_, polygon) in enumerate(patches, start=1):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetField(0, number)
            feature.SetGeometry(polygon)
            layer.CreateFeature(feature)
        gdal.RasterizeLayer(
            numbered, [1], layer, options=["ATTRIBUTE=code"], callback=lambda *_: not progress.cancelled()
        )
        borders: Counter[tuple[int, int]] = Counter()
        for _, strip in _strips(numbered, progress):
            borders.update(_borders(strip, sizes < least))
        if borders:
            codes = np.array([band.GetNoDataValue(), *(code for code, _ in patches)], dtype=np.uint8)
            codes = codes[absorb(sizes, borders, least)]
            for row, strip in _strips(numbered, progress):
                band.WriteArray(codes[strip], 0, row)
            band.FlushCache()
    finally:
        numbered = None
    return bool(borders)


def _strips(dataset: gdal.Dataset, progress: Progress) -> Iterator[tuple[int, Array]]:
    """Read the raster in strips, each of which ends with the first row of the next."""
    height = max(1, _STRIP_CELLS // dataset.RasterXSize)
    for row in range(0, dataset.RasterYSize, height):
        progress.check()
        yield row, dataset.ReadAsArray(0, row, dataset.RasterXSize, min(height + 1, dataset.RasterYSize - row))


def _borders(strip: Array, small: Array) -> Iterator[tuple[int, int]]:
    """Yield the two patches at each cell edge between a small patch and another."""
    for first, second in ((strip[:-1], strip[1:]), (strip[:, :-1], strip[:, 1:])):
        edges = (first != second) & (first > 0) & (second > 0) & (small[first] | small[second])
        yield from zip(first[edges].tolist(), second[edges].tolist())
