"""This module turns the points and columns of a sensor's log into a track."""

from __future__ import annotations

import re
from datetime import datetime
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..rasters.mask import Mask
from ..space.geometries import encloses
from ..tables.numbers import Column

_CLOCK = re.compile(r"(\d\d?):(\d\d):(\d\d(?:\.\d+)?)")
_MOMENT = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)[T ]" + _CLOCK.pattern + r"(?:Z|[+-]\d\d:?\d\d)?")
_DAY = 86_400
_POINTS_AT_ONCE = 1 << 16


def to_seconds(column: Column) -> Array:
    """Read numbers, dates with times, or times of day. A time of day that goes back starts a new day."""
    seconds, is_clock = np.empty(len(column.raw)), False
    for row, value in enumerate(column.raw):
        try:
            seconds[row], is_clock = _seconds(value)
        except (TypeError, ValueError):
            seconds[row] = np.nan
    if not np.isfinite(seconds).all():
        row = int(np.isfinite(seconds).argmin())
        cause = tr("Column “{field}” has no time that can be read at {place}.")
        remedy = tr(
            "Use seconds, or times such as 2025-07-28 14:05:09. If the points are in recorded order, leave TIME_FIELD "
            "empty."
        )
        raise InputError(cause.format(field=column.field, place=column.place(row)), remedy)
    return seconds + _DAY * np.r_[0, np.cumsum(np.diff(seconds) < 0)] if is_clock else seconds


def _seconds(value: Any) -> tuple[float, bool]:
    """Give the seconds of one value, and tell whether it lacks a date."""
    found = isinstance(value, str) and (_MOMENT.fullmatch(value.strip()) or _CLOCK.fullmatch(value.strip()))
    if not found:
        return float(value), False
    *date, hour, minute, second = found.groups()
    days = datetime(int(date[0]), int(date[1]), int(date[2])).toordinal() if date else 0
    return days * _DAY + 3600 * int(hour) + 60 * int(minute) + float(second), not date


def parcel_numbers(mask: Mask, xy: Array, crs: str) -> Array:
    """Give each point the number of the last polygon that it lies in, or -1."""
    order = np.argsort(xy[:, 1])
    (x, y), numbers = xy[order].T, np.full(len(xy), -1)
    for number, rings in enumerate(mask.rings(crs)):
        south, north = np.searchsorted(y, [rings[0][:, 1].min(), rings[0][:, 1].max()])
        for start in range(south, north, _POINTS_AT_ONCE):
            some = slice(start, min(start + _POINTS_AT_ONCE, north))
            numbers[order[some][encloses(rings, x[some], y[some])]] = number
    return numbers
