"""Whether points lie where the rasters do, and the likely cause when they do not."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Array
from ...core.errors import InputError
from ...core.samples import places
from ...core.text import tr
from .crs import crs_name, full_turn, near_meridian, reproject, unwrapped
from .grid import Grid
from .points import Points
from .sources import RasterSource, layout_of

# A stray is this many times as far from the middle of the survey as the rest. At 0, 0 it takes less to be sure.
_STRAY_RATIO = 30
_ORIGIN_RATIO = 3
_FEWEST_PLACES = 5


@dataclass(frozen=True)
class Area:
    """The box around something that points should lie on."""

    name: str
    crs: str
    low: Array
    high: Array

    @classmethod
    def around(cls, name: str, crs: str, xy: Array) -> Area:
        return cls(name, crs, xy.min(axis=0), xy.max(axis=0))

    @classmethod
    def of_raster(cls, source: RasterSource) -> Area:
        return cls.around(source.column.name, source.crs, layout_of(source).corners())

    @classmethod
    def of_grid(cls, grid: Grid) -> Area:
        return cls.around(tr("the map"), grid.crs, np.reshape(grid.bounds, (2, 2)))

    def gaps(self, xy: Array, crs: str) -> Array:
        """Each point's distance from the box, in the box's units. NaN where it has no place in its CRS."""
        x, y = reproject(xy, crs, self.crs).T
        xy = np.column_stack([near_meridian(x, (self.low[0] + self.high[0]) / 2, self.crs), y])
        return np.asarray(np.hypot(*(xy - xy.clip(self.low, self.high)).T))

    def __str__(self) -> str:
        extent = tr("“{name}” spans X {low[0]:.8g} to {high[0]:.8g} and Y {low[1]:.8g} to {high[1]:.8g} ({crs})")
        return extent.format(name=self.name, low=self.low, high=self.high, crs=crs_name(self.crs))


def off_globe(points: Points) -> Array:
    """True for longitudes and latitudes that cannot be."""
    turn = full_turn(points.crs) or np.inf
    return np.asarray((np.abs(points.xy) > (turn, turn / 4)).any(axis=1))


def find_strays(points: Points) -> Array:
    """True for the odd point far from all the others, and for 0, 0 where that stands for an unknown position."""
    strays = off_globe(points)
    origin = ~points.xy.any(axis=1)
    rest = np.flatnonzero(~strays & ~origin)
    if len(rest) < _FEWEST_PLACES:
        return strays
    xy = unwrapped(points.xy[rest], points.crs)
    middle = np.median(xy, axis=0)
    distances = np.hypot(*(xy - middle).T)
    # Up to one point in a hundred may be a stray: they start at the first great leap in distance.
    farthest = np.sort(distances)[-2 - len(rest) // 100 :]
    leaps = np.flatnonzero(farthest[1:] > _STRAY_RATIO * farthest[:-1])
    reach = farthest[-1]
    if len(leaps) and places(xy[distances <= farthest[leaps[0]]]).max() + 1 >= _FEWEST_PLACES - 1:
        reach = farthest[leaps[0]]
    strays[rest] = distances > reach
    return np.asarray(strays | (origin & (np.hypot(*middle) > _ORIGIN_RATIO * reach)))


def misplaced(points: Points, area: Area) -> InputError:
    """The refusal for points that cannot be put on an area, with both extents."""
    own = Area.around(points.name, points.crs, points.xy)
    cause = tr("The points do not lie on “{name}”: {points}, and {area}.")
    if bool(points.crs) != bool(area.crs):
        cause = tr("Only one of the two has a CRS: {points}, and {area}.")
        remedy = tr("Give “{name}” its CRS in the layer's properties.").format(name=(own if area.crs else area).name)
    elif not off_globe(points).all() and (area.gaps(points.xy, points.crs) == 0).any():
        cause = tr("“{name}” has no data at any of the points: {points}, and {area}.")
        remedy = tr("Check that raster's nodata value and its coverage, or leave it out.")
    elif (area.gaps(points.xy[:, ::-1], points.crs) == 0).mean() > 0.5:
        remedy = tr("X and Y seem to be swapped. Load the points with X as the easting or longitude.")
    elif (area.gaps(points.xy, area.crs) == 0).mean() > 0.5:
        remedy = tr("The points seem to be in {crs}. Set that as their layer's CRS.").format(crs=crs_name(area.crs))
    elif points.crs and not full_turn(points.crs) and (np.abs(points.xy) <= (180, 90)).all():
        remedy = tr("The points seem to be longitudes and latitudes. Set their layer's CRS to EPSG:4326.")
    else:
        remedy = tr("Check that each layer has the right CRS, and that they are of the same place.")
    return InputError(cause.format(name=area.name, points=own, area=area), remedy)


def require_lonlat(points: Points) -> None:
    """Refuse a layer in degrees most of whose coordinates cannot be degrees."""
    if off_globe(points).mean() > 0.5:
        cause = tr("These cannot be longitudes and latitudes: {points}.")
        remedy = tr("Check whether X and Y are swapped, or set the layer's CRS to the projection that they are in.")
        raise InputError(cause.format(points=Area.around(points.name, points.crs, points.xy)), remedy)
