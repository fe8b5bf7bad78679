"""This module finds the best datum shifts at hand, when PROJ is set to download grids and cannot.

Such a PROJ chooses a grid that it lacks, and then gives the points no place. Its network switch belongs to the whole
process, so the choice is made here instead, as PROJ makes it with the switch off.
"""

from __future__ import annotations

import math
import threading
from collections.abc import Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np
from osgeo import osr
from qgis.core import QgsCoordinateReferenceSystem, QgsDatumTransform

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.gdal_errors import failures
from ...geo.space.crs import crs_name, detour, full_turn, lonlat_crs, moved_by, reproject, same_crs, spatial_reference
from ...geo.space.grid import Bounds

_WGS84 = osr.SRS_WKT_WGS84_LAT_LONG
_PATIENCE = 30
"""A network that never answers would hold PROJ for minutes on each grid, so it gets only these seconds."""


@dataclass(frozen=True)
class _Shift:
    pipeline: str
    area: Bounds
    """The area is in degrees from Greenwich."""
    metres: float
    """This is the stated accuracy, infinite if there is none."""
    grids: tuple[str, ...]
    at_hand: bool

    def covers(self, longitude: Array, latitude: Array) -> Array:
        west, south, east, north = self.area
        return ((longitude - west) % 360 <= ((east - west) % 360 or 360)) & (latitude >= south) & (latitude <= north)


@contextmanager
def shifts_at_hand(progress: Progress) -> Iterator[None]:
    """Let ``reproject`` do without the grids that cannot be downloaded, and say so."""
    before = detour.set(_Detour(progress))
    try:
        yield
    finally:
        detour.reset(before)


class _Detour:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._lock = threading.Lock()
        self._lists: dict[tuple[str, str], Future[list[_Shift]]] = {}
        self._this_thread = threading.local()
        self._told: set[frozenset[str]] = set()

    def __call__(self, xy: Array, from_crs: str, to_crs: str) -> Array | None:
        """Move the points, or return None where PROJ can be left to choose the shift."""
        lonlat = lonlat_crs(from_crs)
        if not full_turn(lonlat) or same_crs(lonlat, lonlat_crs(to_crs)):
            return None
        shifts = self._shifts(from_crs, to_crs)
        if all(shift.at_hand for shift in shifts):
            return None
        longitude, latitude = reproject(xy, from_crs, lonlat).T * (360 / full_turn(lonlat))
        longitude += float(spatial_reference(lonlat).GetAttrValue("PRIMEM", 1) or 0)
        moved, lacking = np.full(xy.shape, np.nan), np.zeros(len(xy), dtype=bool)

        def apply(shift: _Shift, where: Array) -> None:
            if (todo := where & np.isnan(moved[:, 0])).any():
                moved[todo] = moved_by(self._transformation(shift), xy[todo])[0]
                if lacking[todo].any():
                    self._tell(from_crs, to_crs, shift.metres)

        for shift in sorted(shifts, key=lambda shift: shift.metres):
            if not shift.at_hand:
                lacking |= shift.covers(longitude, latitude) & np.isnan(moved[:, 0])
            elif math.isfinite(shift.metres):
                apply(shift, shift.covers(longitude, latitude))
        left = lacking & np.isnan(moved[:, 0])
        if left.any() and not (same_crs(lonlat, _WGS84) or same_crs(lonlat_crs(to_crs), _WGS84)):
            # Datums that only grids join, such as NAD27 and NAD83, each have a plain shift to WGS 84.
            moved[left] = reproject(reproject(xy[left], from_crs, _WGS84), _WGS84, to_crs)
            self._tell(from_crs, to_crs, math.inf)
        # A shift that needs no grid also serves outside its area, when nothing else does.
        if plain := next((shift for shift in shifts if not shift.grids), None):
            apply(replace(plain, metres=math.inf), np.ones(len(xy), dtype=bool))
        elif np.isnan(moved[lacking]).any():
            raise _no_download(from_crs, to_crs)
        return moved

    def _shifts(self, from_crs: str, to_crs: str) -> list[_Shift]:
        with self._lock:
            if (listing := self._lists.get((from_crs, to_crs))) is None:
                listing = self._lists[from_crs, to_crs] = Future()
                # QGIS caches a CRS, and empties it when the thread that made it ends. So they are made in this one.
                ends = [QgsCoordinateReferenceSystem.fromWkt(crs) for crs in (from_crs, to_crs)]
                # Unlike a pool's thread, this one does not keep QGIS from closing.
                threading.Thread(target=_list_shifts, args=(ends, listing), daemon=True).start()
        for _ in range(_PATIENCE * 4):
            if wait([listing], 0.25).done:
                return listing.result()
            self._progress.check()
        raise _no_download(from_crs, to_crs)

    def _transformation(self, shift: _Shift) -> osr.CoordinateTransformation:
        made = vars(self._this_thread)
        if shift.pipeline not in made:
            made[shift.pipeline] = _instantiated(shift.pipeline)
        return made[shift.pipeline]

    def _tell(self, from_crs: str, to_crs: str, metres: float) -> None:
        first, second = crs_name(from_crs), crs_name(to_crs)
        if (pair := frozenset((first, second))) in self._told:
            return
        self._told.add(pair)
        note = tr(
            "The datum shift grid between {first} and {second} could not be downloaded, so the best transformation "
            "on this computer was used."
        ).format(first=first, second=second)
        accuracy = (
            tr("Its stated accuracy is {metres:g} m.") if math.isfinite(metres) else tr("Its accuracy is not known.")
        )
        self._progress.say(f"{note} {accuracy.format(metres=metres)}")


def _list_shifts(ends: list[QgsCoordinateReferenceSystem], listing: Future[list[_Shift]]) -> None:
    try:
        operations = QgsDatumTransform.operations(*ends)
        listing.set_result([_described(operation) for operation in operations if operation.proj])
    except Exception as error:  # The thread that waits raises it.
        listing.set_exception(error)


def _described(operation: QgsDatumTransform.TransformDetails) -> _Shift:
    box, grids = operation.bounds, tuple(grid.shortName for grid in operation.grids)
    return _Shift(
        operation.proj,
        (box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()),
        operation.accuracy if operation.accuracy >= 0 else math.inf,
        grids,
        not grids or _instantiated(operation.proj) is not None,
    )


def _instantiated(pipeline: str) -> osr.CoordinateTransformation | None:
    """Build the transformation, or return None if a grid of its pipeline cannot be opened."""
    options = osr.CoordinateTransformationOptions()
    options.SetOperation(pipeline)
    with failures() as reasons:
        transformation = osr.CreateCoordinateTransformation(None, None, options)
    return None if reasons else transformation


def _no_download(from_crs: str, to_crs: str) -> InputError:
    cause = tr("Converting from {first} to {second} needs a datum shift grid that could not be downloaded.")
    return InputError(
        cause.format(first=crs_name(from_crs), second=crs_name(to_crs)),
        tr("Go online, install the grid, or start QGIS with PROJ_NETWORK=OFF to accept a less exact shift."),
    )
