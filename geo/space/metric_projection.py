"""This module turns map coordinates into positions between which distances are ground metres."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ...core.common.arrays import Array
from ...core.common.lattice import Lattice
from ...core.samples.projection import SCALE_TOLERANCE, Projection
from .crs import full_turn, is_on_globe, lonlat_crs, near_meridian, reproject, spatial_reference
from .grid import Grid, Window

_PROBES = 200
_PROBE_METRES = 10.0


@dataclass(frozen=True)
class MetricProjection(Projection):
    """This adds to the core's record of a projection the means to apply it, which need GDAL."""

    @classmethod
    def of(cls, projection: Projection) -> MetricProjection:
        return cls(projection.crs, projection.metres_per_unit, projection.origin)

    @classmethod
    def chords(cls, crs: str) -> MetricProjection:
        """Measure straight through the globe, whatever the CRS's scale. The second axis is the polar one."""
        return cls(crs, origin=(0.0, 0.0))

    @classmethod
    def choose(cls, crs: str, xy: Array) -> MetricProjection:
        """Choose plain coordinates where the projection is true to scale at these points, and else chords."""
        if not crs:
            return cls()
        reference = spatial_reference(crs)
        plain = cls(crs, 1.0 if full_turn(crs) else reference.GetLinearUnits())
        xy = xy[np.isfinite(xy).all(axis=1)]
        if not len(xy) or not is_on_globe(crs):
            return plain
        xy = xy[np.lexsort(xy.T)]
        probes = xy[np.r_[np.linspace(0, len(xy) - 1, _PROBES).astype(int), xy.argmin(axis=0), xy.argmax(axis=0)]]
        if not full_turn(crs) and _scale_error(probes, crs, plain.metres_per_unit) <= SCALE_TOLERANCE:
            return plain
        on_globe = _geocentric(*_radians(probes, crs), crs)
        on_globe = on_globe[np.isfinite(on_globe).all(axis=1)]
        x, y, z = np.median(on_globe, axis=0) if len(on_globe) else (1.0, 0.0, 0.0)
        latitude = np.arctan2(z, np.hypot(x, y) * (1 - _globe(crs)[2]))
        return cls(crs, origin=(float(np.degrees(np.arctan2(y, x))), float(np.degrees(latitude))))

    def positions(self, xy: Array, crs: str) -> Array:
        """Return (n, 2) metres, or (n, 3) for chords, with NaN for a point that has no place on the globe."""
        xy = reproject(xy, crs, self.crs)
        if self.origin is None:
            return xy * self.metres_per_unit
        longitude, latitude = _radians(xy, self.crs)
        meridian, parallel = np.radians(self.origin)
        origin = _geocentric(np.zeros(1), np.array([parallel]), self.crs)
        out, east, polar = (_geocentric(longitude - meridian, latitude, self.crs) - origin).T
        sine, cosine = np.sin(parallel), np.cos(parallel)
        return np.column_stack([east, polar * cosine - out * sine, polar * sine + out * cosine])

    def converted(self, positions: Array, source: Projection) -> Array:
        """Turn positions of another projection into positions of this one."""
        if source.origin is None:
            return self.positions(positions / source.metres_per_unit, source.crs)
        (east, north, up), (meridian, parallel) = positions.T, np.radians(source.origin)
        sine, cosine = np.sin(parallel), np.cos(parallel)
        origin = _geocentric(np.zeros(1), np.array([parallel]), source.crs)[0]
        out, polar = origin[0] + up * cosine - north * sine, origin[2] + north * cosine + up * sine
        lonlat, _, eccentricity2 = _globe(source.crs)
        angles = meridian + np.arctan2(east, out), np.arctan2(polar, np.hypot(out, east) * (1 - eccentricity2))
        return self.positions(np.column_stack(angles) * (full_turn(lonlat) / (2 * np.pi)), lonlat)

    def coordinates(self, positions: Array) -> Array:
        """Turn positions back into (n, 2) coordinates in this projection's CRS."""
        if self.origin is None:
            return positions[:, :2] / self.metres_per_unit
        x, y = MetricProjection(self.crs).converted(positions, self).T
        return np.column_stack([near_meridian(x, 0, self.crs), y])

    def lattice(self, grid: Grid, window: Window, wanted: Array) -> Lattice:
        def locate(rows: Array, columns: Array) -> Array:
            return self.positions(grid.coordinates(rows + window.row, columns + window.column), grid.crs)

        return Lattice(wanted, locate)


@lru_cache(maxsize=64)
def _globe(crs: str) -> tuple[str, float, float]:
    """Return the lon/lat system under a CRS, with its ellipsoid's major semi-axis and squared eccentricity."""
    reference = spatial_reference(crs)
    return lonlat_crs(crs), reference.GetSemiMajor(), 1 - (reference.GetSemiMinor() / reference.GetSemiMajor()) ** 2


def _radians(xy: Array, crs: str) -> tuple[Array, Array]:
    lonlat = _globe(crs)[0]
    longitude, latitude = reproject(xy, crs, lonlat).T * (2 * np.pi / full_turn(lonlat))
    return longitude, np.where(np.abs(latitude) <= np.pi / 2 + 1e-9, latitude, np.nan)


def _geocentric(longitude: Array, latitude: Array, crs: str) -> Array:
    _, major, eccentricity2 = _globe(crs)
    sine = np.sin(latitude)
    normal = major / np.sqrt(1 - eccentricity2 * sine**2)
    from_axis = normal * np.cos(latitude)
    return np.column_stack(
        [from_axis * np.cos(longitude), from_axis * np.sin(longitude), normal * (1 - eccentricity2) * sine]
    )


def _scale_error(xy: Array, crs: str, scale: float) -> float:
    """Return the projection's worst relative error in length at these points, in any direction."""
    step = _PROBE_METRES / scale
    here, east, north = (_geocentric(*_radians(xy + move, crs), crs) for move in ([0, 0], [step, 0], [0, step]))
    jacobians = np.stack([east - here, north - here], axis=2) / _PROBE_METRES
    jacobians = jacobians[np.isfinite(jacobians).all(axis=(1, 2))]
    return float(np.abs(np.linalg.svd(jacobians, compute_uv=False) - 1).max(initial=0))
