"""The surveyed area is what a map covers when nothing else says where: the ground between and around the samples."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from osgeo import ogr

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.samples.surveyed_area import skeleton_of
from ..space.crs import full_turn
from ..space.geometries import clipped, polygon_of, rings_of, single_polygons, to_wkb, union
from ..space.grid import Grid
from .mask import Mask, ring_on_grid

_NEARLY_ALL = 0.95
"""A survey that fills this share of its grid gets all of it, and not a map with nibbled corners."""
_ARC_STEPS = 6


def surveyed_area(xy: Array, grid: Grid) -> tuple[Array, ...] | None:
    """Outline each part of the area around points in the grid's CRS. None stands for the whole grid."""
    turn, middle = full_turn(grid.crs), np.array(grid.middle)
    scale = np.array([math.cos(2 * math.pi * middle[1] / turn) if turn else 1.0, 1.0])
    xy = (grid.on_own_turn(xy) - middle) * scale
    if not len(xy) or not np.ptp(xy, axis=0).any():
        return None
    skeleton = skeleton_of(xy)
    filled = union(polygon_of([triangle[[0, 1, 2, 0]]]) for triangle in skeleton.triangles)
    shapes = [filled, *(ogr.CreateGeometryFromWkb(to_wkb(ogr.wkbLineString, [line])) for line in skeleton.links)]
    widened = union(shape.Buffer(skeleton.margin, _ARC_STEPS) for shape in shapes)
    # A part that lies in another's hole goes when the holes are filled.
    whole = union(polygon_of(rings_of(part)[:1]) for part in single_polygons(widened))
    outlines = tuple(rings_of(part)[0] / scale + middle for part in single_polygons(whole))
    return outlines if _share(outlines, grid) < _NEARLY_ALL else None


def common_area(first: Sequence[Array] | None, second: Sequence[Array] | None) -> tuple[Array, ...] | None:
    """Outline the ground that two surveyed areas share. None stands for the whole grid."""
    if first is None or second is None:
        return tuple(first or second or ()) or None
    ours, theirs = (union(polygon_of([outline]) for outline in each) for each in (first, second))
    return tuple(rings_of(part)[0] for part in single_polygons(ours.Intersection(theirs)))


def as_mask(outlines: Sequence[Array] | None, crs: str) -> Mask | None:
    """Keep every cell that the area touches, so that each sample's cell is mapped however large the cells are."""
    if outlines is None:
        return None
    return Mask(tuple(to_wkb(ogr.wkbPolygon, [outline]) for outline in outlines), crs, all_touched=True)


def area_note(mask: Mask | None, grid: Grid) -> str:
    """Say what is mapped, given the surveyed area as a mask, or None for the whole grid."""
    if mask is None:
        return tr("The area to map is the box around the samples.")
    note = tr(
        "The area to map is the ground between and around the samples: {share:.2g}% of their box. "
        "For another area, give a mask or an extent."
    )
    return note.format(share=100 * _share([rings[0] for rings in mask.rings(grid.crs)], grid))


def _share(outlines: Sequence[Array], grid: Grid) -> float:
    rings = (ring for each in outlines for ring in clipped([ring_on_grid(each, grid)], grid.columns, grid.rows))
    return float(sum(polygon_of([ring]).GetArea() for ring in rings) / grid.cells)
