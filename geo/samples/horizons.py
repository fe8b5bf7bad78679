"""This module sorts rows of horizons into profiles, and puts their depths in order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..space.metric_projection import MetricProjection
from ..tables.numbers import Column, few_ids, is_missing, to_numbers
from .points import Points

SAME_PIT = 25.0
"""The rows of one profile may scatter over this many metres, east or north."""
_DEEPEST = 100_000.0
"""This depth is in cm."""
_YES = frozenset(("1", "1.0", "true", "t", "yes", "y", "x", "rock", "bedrock", "r", "sí", "si", "sim", "s", "是"))
_NO = frozenset(("0", "0.0", "false", "f", "no", "n", "não", "nao", "否"))


@dataclass(frozen=True)
class Profiles:
    number: Array
    """This is the number of each row's profile, or -1 for a row with no id."""
    labels: list[Any]
    xy: Array

    def listed(self, numbers: Array) -> str:
        return few_ids([self.labels[number] for number in numbers[:10]])


def find_profiles(points: Points, field: str, progress: Progress) -> Profiles:
    raw = points.columns[field]
    texts = np.array(["" if value is None else str(value).strip() for value in raw], dtype=object)
    rows = np.flatnonzero(texts != "")
    if not len(rows):
        raise InputError(
            tr("Column “{field}” is empty.").format(field=field), tr("Choose the profiles' ids as ID_FIELD.")
        )
    _say_rows(tr("Rows with no profile id, left out: {count} (features {ids})."), texts == "", points, progress)
    known: dict[str, int] = {}
    named = np.array([known.setdefault(text, len(known)) for text in texts[rows]])
    xy = points.xy[rows]
    positions = MetricProjection.choose(points.crs, xy).positions(xy, points.crs)
    order = np.argsort(named, kind="stable")
    starts = np.searchsorted(named[order], np.arange(len(known)))
    scatter = (np.maximum.reduceat(positions[order], starts) - np.minimum.reduceat(positions[order], starts)).max(
        axis=1
    )
    apart = scatter > (SAME_PIT if points.crs else 0)
    for which, note in (
        (apart, tr("Ids used at places far apart, where each place became a profile: {count} ({ids}).")),
        (
            ~apart & (scatter > 0),
            tr("Profiles with rows a little apart, placed at their first row: {count} ({ids})."),
        ),
    ):
        if which.any():
            progress.say(note.format(count=which.sum(), ids=few_ids(np.array(list(known), dtype=object)[which])))
    keys = np.column_stack([named, xy * apart[named, None]])
    _, first, inverse = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    number = np.full(len(points), -1)
    number[rows] = inverse.ravel()
    return Profiles(number, [raw[row] for row in rows[first]], xy[first])


def read_depths(points: Points, fields: tuple[str, str], cm: float, number: Array, progress: Progress) -> Array:
    """Read the (2, rows) tops and bottoms in cm, with NaN for a row that is no layer."""
    given = np.array([to_numbers(Column(field, points.columns[field], points.ids), progress) for field in fields])
    # Rounded, since depths that were once Float32 would leave slivers of gaps and overlaps.
    top, bottom = np.round(np.where(np.abs(given * cm) <= _DEEPEST, given * cm, np.nan), 3)
    # Older surveys count litter upwards, as "5-0" on top of "0-10".
    upwards = (top > 0) & (bottom == 0) & np.isin(number, number[(top == 0) & (bottom > 0)])
    top = np.where(upwards, -top, top)
    unusable = ~(np.abs(bottom - top) > 0)
    for which, note in (
        (unusable, tr("Rows with a missing depth or no thickness, left out: {count} (features {ids}).")),
        (upwards, tr("Layers that end at 0, taken as litter above the surface: {count} (features {ids}).")),
        (top > bottom, tr("Layers with top and bottom swapped, corrected: {count} (features {ids}).")),
    ):
        _say_rows(note, which, points, progress)
    return np.where(unusable | (number < 0), np.nan, np.sort([top, bottom], axis=0))


def without_litter(depths: Array, points: Points, progress: Progress) -> Array:
    """Leave out the litter, whose carbon would leak through the spline into the topsoil."""
    note = tr("Layers whose part above depth 0 was left out: {count} (features {ids}).")
    _say_rows(note, depths[0] < 0, points, progress)
    return np.where(depths[1] > 0, np.maximum(depths, 0), np.nan)


def read_rock(points: Points, field: str, profiles: Profiles) -> Array:
    """Tell whether any row of each profile says that it ends on rock."""
    words = [str(value).strip().casefold() for value in points.columns[field]]
    for row, word in enumerate(words):
        if word not in _YES and word not in _NO and not is_missing(word):
            cause = tr("Column “{field}” holds “{value}” (feature {id}), which is neither yes nor no.")
            remedy = tr("Write yes or 1 for a profile that ends on rock, and no, 0 or nothing for the others.")
            raise InputError(cause.format(field=field, value=word[:60], id=points.ids[row]), remedy)
    return np.isin(np.arange(len(profiles.labels)), profiles.number[[word in _YES for word in words]])


def _say_rows(note: str, which: Array, points: Points, progress: Progress) -> None:
    if which.any():
        progress.say(note.format(count=which.sum(), ids=few_ids(points.ids[which])))
