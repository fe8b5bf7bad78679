"""This module turns a raster of zone codes into polygons, without small patches, necks or steps."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from osgeo import gdal, ogr

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_PATCHES
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.zones.patches import absorb
from ...core.zones.smoothing import NECK_ROUNDS, VOTES, by_majority, grown, smooth_rings, without_necks
from ..gdal_errors import goes_on, writing_until_cancelled
from ..rasters.mask import Mask, Outline
from ..space.geometries import burn, memory_layer, polygon_of, rings_of, single_polygons, union
from ..space.grid import Grid, Window
from ..space.partitions import join_small, valid

Patch = tuple[int, ogr.Geometry]
"""A patch is a zone's code and a polygon."""

_STRIP_CELLS = 1 << 21
_VOTING_SHARE = 1 / 8  # Of the side of the least patch. Cells this far away vote, so narrower strips vanish.
_WIDEST_VOTE = 15
_PAST_THE_EDGE = 4  # Zones spread by this many cells, which reaches the tips of all but the sharpest corners.
_SLIVER = 0.5  # Of a cell.


@dataclass(frozen=True)
class Tidying:
    grid: Grid
    least: int
    """A patch that has a neighbour must have this many cells."""
    smooth: bool
    area: ogr.Geometry | None
    """The zones end at the edge of this area. Without it, they end at the edges of the outermost cells."""


def tidy_outlines(source: str, path: str, tidying: Tidying, progress: Progress) -> dict[int, list[ogr.Geometry]]:
    """Copy the codes to ``path``, tidy them there, and trace each code."""
    dataset = None
    try:
        with writing_until_cancelled(path, progress):
            # Uncompressed, since it is rewritten in place.
            dataset = gdal.Translate(path, source, callback=goes_on(progress))
            patches = _tidy_cells(dataset, tidying, progress.part(0, 0.7))
            # Older GDAL lets a ring touch itself where a hole meets the outside at a corner.
            patches = [(code, part) for code, polygon in patches for part in single_polygons(valid(polygon))]
            if patches and (tidying.smooth or tidying.area is not None):
                patches = _tidy_polygons(patches, tidying, progress)
                burn(dataset, patches, progress)
            dataset.FlushCache()
    finally:
        dataset = None  # Windows cannot delete an open file.
    return _by_code(patches)


def _tidy_cells(dataset: gdal.Dataset, tidying: Tidying, progress: Progress) -> list[Patch]:
    band, least, grid = dataset.GetRasterBand(1), tidying.least, tidying.grid
    if tidying.smooth:
        radius = int(np.clip(round(_VOTING_SHARE * math.sqrt(least)), 1, _WIDEST_VOTE))
        _rewrite(dataset, lambda codes, _: by_majority(codes, radius), VOTES * radius, progress)
    # The sieve joins patches only to those that are large enough already, so they are grown in steps.
    steps = sorted({-(-least // 4**power) for power in range(least.bit_length())} - {1})
    for done, size in enumerate(steps):
        progress.advance(done / len(steps))
        gdal.SieveFilter(band, band.GetMaskBand(), band, size, 4, callback=goes_on(progress))
        band.FlushCache()
    patches = _trace(band, progress)
    changed = bool(patches) and _join_leftovers(dataset, patches, least, progress)
    if tidying.smooth:
        changed |= _rewrite(dataset, lambda codes, _: without_necks(codes), 2 * NECK_ROUNDS, progress)
    if tidying.area is not None:
        outline = Outline(Mask((bytes(tidying.area.ExportToWkb()),), grid.crs), grid)
        changed |= _rewrite(
            dataset, lambda codes, at: grown(codes, ~outline.inside(at), _PAST_THE_EDGE), _PAST_THE_EDGE, progress
        )
    return _trace(band, progress) if changed else patches


def _rewrite(dataset: gdal.Dataset, change: Callable[[Array, Window], Array], margin: int, progress: Progress) -> bool:
    """Change the codes strip by strip, with this many more rows in view on each side. Tell whether any changed."""
    band, rows, columns = dataset.GetRasterBand(1), dataset.RasterYSize, dataset.RasterXSize
    height, changed = max(4 * margin, _STRIP_CELLS // columns), False
    for row in range(0, rows, height):
        progress.check()
        top = max(0, row - margin)
        window = Window(top, 0, min(rows, row + height + margin) - top, columns)
        codes = band.ReadAsArray(0, top, columns, window.rows).view(np.int8)  # Nodata, 255, becomes -1.
        new = change(codes, window)
        changed |= not np.array_equal(new, codes)
        band.WriteArray(new[row - top : row - top + height].astype(np.uint8), 0, row)
    band.FlushCache()
    return changed


def _tidy_polygons(patches: list[Patch], tidying: Tidying, progress: Progress) -> list[Patch]:
    grid, area = tidying.grid, tidying.area
    if tidying.smooth:
        rings = [rings_of(polygon) for _, polygon in patches]
        smoothed = smooth_rings([np.column_stack(grid.indices(ring)) for each in rings for ring in each])
        placed = (grid.coordinates(*ring.T) for ring in smoothed)
        patches = [(code, polygon_of([next(placed) for _ in each])) for (code, _), each in zip(patches, rings)]
    if area is not None:
        whole, patches = patches, []
        for code, polygon in whole:
            progress.check()
            patches += [(code, part) for part in single_polygons(polygon.Intersection(area))]
    least = max(tidying.least * (1 - 1e-9), _SLIVER) * grid.cell_width * grid.cell_height
    kept = join_small([polygon for _, polygon in patches], least, progress)
    if len(kept) == len(patches):
        return patches
    # What a patch takes in may link it to another of its zone.
    zones = _by_code((patches[index][0], polygon) for index, polygon in kept.items())
    return [(code, part) for code, polygons in zones.items() for part in single_polygons(union(polygons))]


def _by_code(patches: Iterable[Patch]) -> dict[int, list[ogr.Geometry]]:
    outlines = defaultdict(list)
    for code, polygon in patches:
        outlines[code].append(polygon)
    return outlines


def _trace(band: gdal.Band, progress: Progress) -> list[Patch]:
    _store, layer = memory_layer()

    def may_go_on(*_: object) -> bool:
        return not progress.cancelled() and layer.GetFeatureCount() <= MOST_PATCHES

    try:
        gdal.Polygonize(band, band.GetMaskBand(), layer, 0, callback=may_go_on)
    finally:
        progress.check()
        if layer.GetFeatureCount() > MOST_PATCHES:
            cause = tr("The zones fall into more than {limit:,} patches.").format(limit=MOST_PATCHES)
            raise InputError(cause, tr("Give a larger minimum area or cell size."))
    return [(feature.GetField(0), feature.GetGeometryRef().Clone()) for feature in layer]


def _join_leftovers(dataset: gdal.Dataset, patches: list[Patch], least: int, progress: Progress) -> bool:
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
        burn(numbered, enumerate((polygon for _, polygon in patches), start=1), progress)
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
