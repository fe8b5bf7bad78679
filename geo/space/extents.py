"""This module finds the boxes that rasters, masks and samples cover, and their overlap across CRSs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from .crs import crs_name, full_turn, near_meridian, reproject, same_crs, spatial_reference, unwrapped
from .grid import Bounds

_EQUATOR = 40_075_000
_PROBES = 41
_STRAY_DISTANCE = 10
_STRAY_SHARE = 0.02


@dataclass(frozen=True)
class Extent:
    name: str
    bounds: Bounds
    crs: str

    @classmethod
    def around(cls, name: str, xy: Array, crs: str) -> Extent:
        (left, bottom), (right, top) = xy.min(axis=0).tolist(), xy.max(axis=0).tolist()
        return cls(name, (left, bottom, right, top), crs)

    def __str__(self) -> str:
        left, bottom, right, top = (f"{edge:.8g}" for edge in self.bounds)
        text = tr("{name}: x {left} to {right}, y {bottom} to {top} ({crs})")
        return text.format(name=self.name, left=left, right=right, bottom=bottom, top=top, crs=crs_name(self.crs))

    def rough_area(self) -> float:
        left, bottom, right, top = self.bounds
        turn = full_turn(self.crs)
        metres = _EQUATOR / turn if turn else spatial_reference(self.crs).GetLinearUnits() if self.crs else 1.0
        return (right - left) * (top - bottom) * metres**2

    def to(self, crs: str) -> Extent | None:
        """Return the box around this one in another CRS, if it has a place there."""
        if same_crs(self.crs, crs):
            return Extent(self.name, self.bounds, crs)
        left, bottom, right, top = self.bounds
        x, y = np.meshgrid(np.linspace(left, right, _PROBES), np.linspace(bottom, top, _PROBES))
        xy = reproject(np.column_stack([x.ravel(), y.ravel()]), self.crs, crs)
        xy = xy[np.isfinite(xy).all(axis=1)]
        return Extent.around(self.name, unwrapped(xy, crs), crs) if len(xy) else None

    def holds(self, xy: Array, crs: str) -> Array:
        left, bottom, right, top = self.bounds
        x, y = reproject(xy, crs, self.crs).T
        x = near_meridian(x, (left + right) / 2, self.crs)
        return (x >= left) & (x <= right) & (y >= bottom) & (y <= top)

    def cut(self, other: Extent) -> Extent | None:
        """Return the part of this box that the other covers."""
        if not same_crs(self.crs, other.crs):
            # Compared in the other's CRS, since a map of the world has no sensible box in a local one.
            there = self.to(other.crs)
            shared = there and there.cut(other)
            if shared and shared == there:
                return self
            back = shared and shared.to(self.crs)
            return back and self.cut(back)
        left, bottom, right, top = other.bounds
        middle = np.array((left + right) / 2)
        turns = float(near_meridian(middle, (self.bounds[0] + self.bounds[2]) / 2, self.crs) - middle)
        if 0 < full_turn(self.crs) <= right - left + 1e-6:
            left, right = -np.inf, np.inf
        left, right = max(left + turns, self.bounds[0]), min(right + turns, self.bounds[2])
        bottom, top = max(bottom, self.bounds[1]), min(top, self.bounds[3])
        return Extent(self.name, (left, bottom, right, top), self.crs) if left < right and bottom < top else None


def listed(extents: Sequence[Extent]) -> str:
    """List each different extent once."""
    return "; ".join(str(extent) for extent in {(e.bounds, e.crs): e for e in extents}.values())


def overlap(extents: Sequence[Extent], crs: str) -> Extent:
    smallest, *others = sorted(extents, key=lambda extent: (extent.rough_area(), extent.bounds, extent.crs))
    shared = smallest.to(crs)
    for other in others:
        shared = shared and shared.cut(other)
    if shared is None:
        cause = tr("These have no area in common in {crs}: {extents}.")
        raise InputError(
            cause.format(crs=crs_name(crs), extents=listed(extents)),
            tr("Check that each has the right CRS and covers the survey."),
        )
    return shared


def check_crs(extents: Sequence[Extent]) -> None:
    """Refuse a mix of layers with and without a CRS, which cannot be laid over each other."""
    lacking = [extent for extent in extents if not extent.crs]
    if lacking and len(lacking) < len(extents):
        cause = tr("{name} has no CRS, though other inputs have one. The extents are {extents}.")
        raise InputError(
            cause.format(name=lacking[0].name, extents=listed(extents)),
            tr("Set its CRS in the layer's properties."),
        )


def missed(area: Extent, points: Extent, xy: Array) -> InputError:
    """Make the refusal for points that all miss an area, with both extents and the likely cause."""
    if area.holds(xy[:, ::-1], points.crs).any():
        remedy = tr("X and Y seem to be swapped. Load the points with X as the easting or longitude.")
    elif area.holds(xy, area.crs).mean() > 0.5:
        remedy = tr("Their layer has the wrong CRS: the points seem to be in {crs}. Set it to that.")
    elif points.crs and not full_turn(points.crs) and (np.abs(xy) <= (180, 90)).all():
        remedy = tr("The points seem to be longitudes and latitudes. Set their layer's CRS to EPSG:4326.")
    else:
        remedy = tr("Check that no layer has the wrong CRS, and that they are of the same place.")
    cause = tr("The points do not lie on {name}. The extents are {extents}.")
    return InputError(
        cause.format(name=area.name, extents=listed([points, area])), remedy.format(crs=crs_name(area.crs))
    )


def strays(xy: Array) -> Array:
    """Mark the few points, such as a failed fix at 0, 0, that lie many times farther out than all the others."""
    distances = np.hypot(*(xy - np.median(xy, axis=0)).T)
    most = max(int(_STRAY_SHARE * len(xy)), min(3, len(xy) // 5))
    reach = np.sort(distances)[-most - 1]
    return (distances > _STRAY_DISTANCE * reach) & (reach > 0)
