"""A mask is the area to map: the cells whose centres lie in its polygons and on its raster."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from osgeo import gdal, ogr

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..space.crs import crs_name, full_turn, near_meridian, reproject, same_crs, unwrapped
from ..space.geometries import memory_layer, rings_of, single_polygons, to_wkb
from ..space.grid import Grid, Window
from .sources import RasterSource

_PIECES = 500  # A straight edge bends in another CRS, so a polygon's edges are cut this finely against its size.


@dataclass(frozen=True)
class Mask:
    polygons: tuple[bytes, ...] = ()
    """Each is given as WKB."""
    crs: str = ""
    """This is the polygons' CRS."""
    raster: RasterSource | None = None
    """Nodata and 0 are outside."""

    def rings(self, crs: str) -> list[list[Array]]:
        """Return for each single polygon the (n, 2) vertices of its shell and holes in this CRS."""
        shapes = (ogr.CreateGeometryFromWkb(wkb).GetLinearGeometry() for wkb in self.polygons)
        parts = [part for shape in shapes for part in single_polygons(shape)]
        if not parts:
            raise InputError(tr("The mask has no polygons."), tr("Choose a polygon layer, or leave the mask empty."))
        return [self._rings(part, crs) for part in parts]

    def _rings(self, polygon: ogr.Geometry, crs: str) -> list[Array]:
        if same_crs(self.crs, crs):
            return rings_of(polygon)
        left, right, bottom, top = polygon.GetEnvelope()
        straight_enough = 0.001 if full_turn(self.crs) else 100  # About 100 m, which bends by under a millimetre.
        polygon.Segmentize(max((right - left) / _PIECES, (top - bottom) / _PIECES, straight_enough))
        rings = [reproject(ring, self.crs, crs) for ring in rings_of(polygon)]
        if not all(np.isfinite(ring).all() for ring in rings):
            cause = tr("Part of the mask has no place in {crs}.")
            raise InputError(cause.format(crs=crs_name(crs)), tr("Check the mask's CRS, or clip it to the survey."))
        return [unwrapped(ring, crs) for ring in rings]


class Outline:
    """This holds a mask's polygons in a grid's columns and rows, where every window sees the very same edges."""

    def __init__(self, mask: Mask, grid: Grid) -> None:
        self._polygons = []
        boxes = []
        for polygon in mask.rings(grid.crs):
            rings = [ring_on_grid(ring, grid) for ring in polygon]
            self._polygons.append(to_wkb(ogr.wkbPolygon, rings))
            boxes.append([*rings[0].min(axis=0), *rings[0].max(axis=0)])
        self._boxes = np.array(boxes).T

    def inside(self, window: Window) -> Array:
        left, top, right, bottom = self._boxes
        near = (right >= window.column) & (left <= window.column + window.columns)
        near &= (bottom >= window.row) & (top <= window.row + window.rows)
        if not near.any():
            return np.zeros(window.shape, dtype=bool)
        _store, layer = memory_layer()
        for index in np.flatnonzero(near):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(self._polygons[index]))
            layer.CreateFeature(feature)
        canvas = gdal.GetDriverByName("MEM").Create("", window.columns, window.rows, 1, gdal.GDT_Byte)
        canvas.SetGeoTransform((window.column, 1, 0, window.row, 0, 1))
        gdal.PushErrorHandler("CPLQuietErrorHandler")  # It warns that neither has a CRS.
        try:
            gdal.RasterizeLayer(canvas, [1], layer, burn_values=[1])
        finally:
            gdal.PopErrorHandler()
        return np.asarray(canvas.ReadAsArray(), dtype=bool)


def ring_on_grid(ring: Array, grid: Grid) -> Array:
    """Return a ring's (n, 2) fractional columns and rows. A ring across 180° stays in one piece."""
    middle = (ring[:, 0].min() + ring[:, 0].max()) / 2
    turns = near_meridian(middle, grid.middle[0], grid.crs) - middle
    return np.column_stack(grid.indices(ring + np.array([turns, 0]))[::-1])
