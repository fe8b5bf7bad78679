"""This module sorts rows of horizons into profiles, and puts their depths in order."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.profiles.litter import counted_upwards
from ..space.metric_projection import MetricProjection
from ..tables.notation import is_missing
from ..tables.numbers import few_ids
from .depth_columns import OPEN_THICKNESS, read_pair, read_range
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
    texts = np.array(points.texts(field), dtype=object)
    rows = np.flatnonzero(texts != "")
    if not len(rows):
        raise InputError(
            tr("Column “{field}” is empty.").format(field=field), tr("Choose the profiles' ids as ID_FIELD.")
        )
    _say_rows(tr("Rows with no profile id, left out: {count} (features {ids})."), texts == "", points, progress)
    known: dict[str, int] = {}
    named = np.array([known.setdefault(text, len(known)) for text in texts[rows]])
    xy = points.xy[rows]
    spread = scatter(xy, points.crs, named)
    apart = are_apart(spread, points.crs)
    for which, note in (
        (apart, tr("Ids used at places far apart, where each place became a profile: {count} ({ids}).")),
        (
            ~apart & (spread > 0),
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


def scatter(xy: Array, crs: str, profile: Array) -> Array:
    """Return how far apart the rows of each profile lie, east or north. No profile number may be skipped."""
    order = np.argsort(profile, kind="stable")
    positions = MetricProjection.choose(crs, xy).positions(xy, crs)[order]
    starts = np.searchsorted(profile[order], np.arange(profile.max() + 1))
    return (np.maximum.reduceat(positions, starts) - np.minimum.reduceat(positions, starts)).max(axis=1)


def are_apart(spread: Array, crs: str) -> Array:
    """Tell which scatters are too wide for one pit. With no CRS the unit is unknown, so any scatter is."""
    return spread > (SAME_PIT if crs else 0)


def read_depths(points: Points, fields: tuple[str, str], cm: float, number: Array, progress: Progress) -> Array:
    """Read the (2, rows) tops and bottoms in cm, with NaN for a row that is no layer."""
    columns = [points.column(field) for field in fields]
    same = fields[0] == fields[1]
    given, open_ended = read_range(columns[0], cm, progress) if same else read_pair(columns, cm, progress)
    given[1, open_ended] += OPEN_THICKNESS
    # Rounded, since depths that were once Float32 would leave slivers of gaps and overlaps.
    top, bottom = np.round(np.where(np.abs(given) <= _DEEPEST, given, np.nan), 3)
    upwards = counted_upwards(number, top, bottom)
    top, bottom = np.where(upwards, [-top, 0 - bottom], [top, bottom])
    unusable = ~(np.abs(bottom - top) > 0)
    for which, note in (
        (unusable, tr("Rows with a missing depth or no thickness, left out: {count} (features {ids}).")),
        (upwards, tr("Layers counted upwards, taken as litter above the surface: {count} (features {ids}).")),
        (open_ended & ~unusable, tr("Layers with an open end, taken as {cm:g} cm thick: {count} (features {ids}).")),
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
        progress.say(note.format(count=which.sum(), ids=few_ids(points.ids[which]), cm=OPEN_THICKNESS))
