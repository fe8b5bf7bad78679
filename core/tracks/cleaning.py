"""This module cleans a track step by step, and keeps the reason for each reading that it removes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.progress import SILENT, Progress
from ..common.translation import tr
from . import faults
from .delay import estimate_delay
from .levelling import machine_offsets, pass_offsets
from .route import Readings, Route, follow, is_standing, pass_spacing
from .series import run_ends

REASONS = {
    "missing": tr("No value"),
    "position": tr("Position far from the track"),
    "standing": tr("Standing, or a repeated position"),
    "outside": tr("Outside the parcels"),
    "turn": tr("Turn"),
    "overlap": tr("Overlap with an earlier pass"),
    "start": tr("Start of a pass"),
    "end": tr("End of a pass"),
    "zero": tr("Zero or negative"),
    "speed": tr("Crawling, or a sudden change of speed"),
    "spike": tr("Spike"),
    "outlier": tr("Unlike the passes on both sides"),
}
"""Each reason for removal has a code, which users' filters rely on, and a label."""
_FEWEST = 50
_OVERLAP_OF_SPACING, _OVERLAP_OF_WIDTH = 0.4, 0.75
"""A pass overlaps another within these shares. The first is low, since a machine may work every second row."""


@dataclass(frozen=True)
class Track:
    """These arrays have an entry for each reading. Without ``seconds`` they must be in recorded order."""

    positions: Array
    """These are in metres, with NaN where the position is wrong."""
    values: Array
    seconds: Array | None = None
    speeds: Array | None = None
    machine: Array | None = None
    """This numbers the machines from 0."""
    parcel: Array | None = None
    """This numbers the parcels from 0, with -1 outside them."""


@dataclass(frozen=True)
class Options:
    delay: int | None = None
    """This is in readings. None asks for an estimate."""
    width: float | None = None
    """This is the working width in metres."""
    levels: bool = True


@dataclass(frozen=True)
class Cleaned:
    """These arrays have an entry for each reading, in the track's order."""

    reason: Array
    """This is a code of ``REASONS``, and is empty for a kept reading."""
    place: Array
    """Each value belongs at the position of the reading with this index."""
    values: Array
    """These are levelled where the reading is kept."""
    number: Array
    """This numbers the passes from 0, with -1 off them."""
    delay: int
    step: float
    spacing: float | None

    @property
    def kept(self) -> Array:
        return self.reason == ""


def clean(track: Track, options: Options | None = None, progress: Progress = SILENT) -> Cleaned:
    options, count = options or Options(), len(track.values)
    machine, parcel = (np.zeros(count, int) if each is None else each for each in (track.machine, track.parcel))
    when = np.arange(count) if track.seconds is None else track.seconds
    ground = track.positions[:, 0] + 1j * track.positions[:, 1]
    order = np.lexsort([when, machine])
    rows = _moving(order[np.isfinite(ground[order])], ground, track.values)
    if len(rows) < _FEWEST:
        raise _no_passes()
    route = follow(ground[rows], machine[rows], None if track.seconds is None else when[rows])
    if np.mean(route.number >= 0) < 0.5:
        raise _no_passes()
    progress.advance(0.2)
    spacing, delay = pass_spacing(route), options.delay
    if delay is None:
        delay = estimate_delay(route, track.values[rows], parcel[rows], spacing) if spacing else 0
    progress.advance(0.5)

    sieve = _Sieve(route, delay, track.values[rows], parcel[rows], spacing)
    sieve.remove_by_place(options.width, when[rows])
    progress.advance(0.7)
    sieve.remove_by_value(_paces(route) if track.speeds is None else track.speeds[rows])
    progress.advance(0.9)
    sieve.remove_across_passes(machine[rows], options.levels)

    reason = np.select([np.isnan(track.values), np.isnan(ground)], ["missing", "position"], "standing")
    place, values, number = np.arange(count), track.values.astype(float), np.full(count, -1)
    reason[rows], place[rows], values[rows], number[rows] = sieve.reason, rows[sieve.place], sieve.values, sieve.number
    return Cleaned(reason, place, values, number, delay, route.step, spacing)


def _no_passes() -> InputError:
    return InputError(
        tr("In their order, the points do not follow passes."),
        tr(
            "Give the column of times as TIME_FIELD, and with several machines also MACHINE_FIELD. Scattered samples "
            "need no cleaning."
        ),
    )


def _moving(order: Array, ground: Array, values: Array) -> Array:
    """Keep one reading of each stop: the first that has a positive value, or else the first."""
    stop = np.cumsum(~is_standing(ground[order]))[: len(order)]
    ranked = np.lexsort([np.isnan(values[order]), ~(values[order] > 0), stop])
    return order[ranked[np.diff(stop, prepend=0) > 0]]


def _paces(route: Route) -> Array:
    """Stand in for the speed with the steps around each reading, of which a lost position lengthens only one."""
    steps = np.where(np.diff(route.stretch) == 0, np.abs(np.diff(route.ground)), np.nan)
    return np.fmin(np.r_[np.nan, steps], np.r_[steps, np.nan])


class _Sieve:
    """This holds the readings of a moving vehicle at their true places. A reading keeps its first reason."""

    def __init__(self, route: Route, delay: int, values: Array, parcel: Array, spacing: float | None) -> None:
        wanted = np.arange(len(values)) - delay
        self.place = np.clip(wanted, *run_ends(route.stretch))
        is_placed = self.place == wanted
        self.values, self.number = values.astype(float), np.where(is_placed, route.number[self.place], -1)
        self.reason = np.where(np.isnan(values), "missing", "").astype("U8")
        self._route, self._parcel, self._spacing = route, parcel[self.place], spacing
        self._remove(~is_placed, "start" if delay > 0 else "end")

    def remove_by_place(self, width: float | None, when: Array) -> None:
        self._remove(self._parcel < 0, "outside")
        self._remove(self.number < 0, "turn")
        rows = np.flatnonzero(self.number >= 0)
        within = _OVERLAP_OF_WIDTH * width if width else _OVERLAP_OF_SPACING * (self._spacing or 0)
        if within and len(rows):
            self._remove(rows[self._readings(rows).overlaps(within, self._route.step, when[rows])], "overlap")

    def remove_by_value(self, speeds: Array) -> None:
        rows = self._left()
        values, number = np.where(self.values[rows] == 0, np.nan, self.values[rows]), self.number[rows]
        self._remove(rows[faults.start_ramp(values, number, self._route.step)], "start")
        self._remove(rows[::-1][faults.start_ramp(values[::-1], number[::-1], self._route.step)], "end")
        rows = self._left()
        self._remove(rows[faults.dropouts(self.values[rows], self.number[rows], self._sides(rows))], "zero")
        self._remove(faults.odd_speeds(speeds, self._route.stretch), "speed")
        rows = self._left()
        self._remove(rows[faults.spikes(self.values[rows], self.number[rows], self._sides(rows))], "spike")

    def remove_across_passes(self, machine: Array, levels: bool) -> None:
        """Level and test in turn, since offsets hide outliers, and outliers distort offsets."""
        rows = self._left()
        sides = self._sides(rows)
        levelled = self._levelled(rows, machine, sides) if levels else self.values[rows]
        self._remove(rows[faults.local_outliers(levelled, self.number[rows], sides)], "outlier")
        if levels:
            rows = self._left()
            self.values[rows] = self._levelled(rows, machine, self._sides(rows))

    def _levelled(self, rows: Array, machine: Array, sides: Array) -> Array:
        raw = self.values[rows]
        values = raw - machine_offsets(raw, machine[rows], sides)
        values -= pass_offsets(values, self.number[rows], sides)
        return values if raw.min() < 0 else np.where(raw > 0, np.maximum(values, 0), 0)

    def _remove(self, which: Array, code: str) -> None:
        self.reason[which] = np.where(self.reason[which] == "", code, self.reason[which])

    def _left(self) -> Array:
        rows = np.flatnonzero(self.reason == "")
        if len(rows) < _FEWEST or not self.values[rows].any():
            cause = tr("Fewer than {count} readings with a value are left on the passes.").format(count=_FEWEST)
            raise InputError(cause, tr("Check the column, and any parcels, delay and width that you gave."))
        return rows

    def _readings(self, rows: Array) -> Readings:
        place = self.place[rows]
        return Readings(self._route.ground[place], self._route.heading[place], self.number[rows], self._parcel[rows])

    def _sides(self, rows: Array) -> Array:
        return self._readings(rows).sides(self._spacing) if self._spacing else np.full((2, len(rows)), -1)
