"""This module reads a column of numbers as laboratories and spreadsheets write them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ...core.samples.bounds import stand_ins
from .as_written import written_bounds
from .class_names import are_names
from .decimal_marks import decimal_mark, is_ambiguous
from .missing_codes import missing_codes
from .notation import (
    PLAIN,
    Reading,
    bounds_as_text,
    has_doubtful_sign,
    is_undetermined,
    readings,
)

# Float32's lowest value, which comes with values sampled from a raster, and anything as absurd.
_LARGEST = 1e38
# QGIS may load a column of 0 and 1 as yes/no values, which are ints too.
_READABLE = (str, int, float, np.integer, np.floating, np.bool_, type(None))
_CLEAR_POINT = re.compile(r"\d{4}\.|\.(?!\d{3}$)")


@dataclass(frozen=True)
class Column:
    field: str
    raw: Sequence[Any]
    """These are attribute values, with None for NULL."""
    ids: Array
    """This is the feature id of each value."""
    in_file: bool = False
    """This says whether the ids are line numbers."""
    table_marks: frozenset[str] = frozenset()
    """These are the decimal marks of the table, for a column that shows none of its own."""
    as_written: Sequence[Any] | None = None
    """These are the values of the column's companion, if it has one."""

    def place(self, row: int) -> str:
        return (tr("line {id}") if self.in_file else tr("feature {id}")).format(id=self.ids[row])

    def places(self, rows: Array) -> str:
        return (tr("lines {ids}") if self.in_file else tr("features {ids}")).format(ids=few_ids(self.ids[rows]))


def few_ids(ids: Array | Sequence[object]) -> str:
    """Return the first few feature ids, for a message."""
    shown = 5
    return ", ".join(str(i) for i in ids[:shown]) + (", …" if len(ids) > shown else "")


def to_numbers(column: Column, progress: Progress = SILENT) -> Array:
    """Return a float for each value: NaN where it is missing, and a stand-in where it is censored."""
    return stand_ins(to_bounds(column, progress))


def to_bounds(column: Column, progress: Progress = SILENT) -> Array:
    """Return each value's lowest and highest possible number, as (n, 2). Both are NaN where it is missing."""
    types = set(map(type, column.raw))
    if foreign := {kind for kind in types if not issubclass(kind, _READABLE)}:
        row = next(row for row, value in enumerate(column.raw) if type(value) in foreign)
        cause = tr("Column “{field}” holds dates or other things that are not amounts (feature {id}).")
        remedy = tr("Choose a column of measured numbers.")
        raise InputError(cause.format(field=column.field, id=column.ids[row]), remedy)
    is_text = any(issubclass(kind, str) for kind in types)
    bounds = _read_text(column, progress) if is_text else _exact(column.raw)
    bounds[(np.abs(bounds).min(axis=1) >= _LARGEST) & ~_has_no_limit(bounds)] = np.nan
    if column.as_written is not None:
        _restore_limits(bounds, column.as_written, column, progress)
    _blank_missing_codes(bounds, column, progress)
    _limit_non_detects(bounds, column, progress)
    return bounds


def _exact(values: Sequence[Any] | Array) -> Array:
    return np.repeat(np.array(values, dtype=float)[:, None], 2, axis=1)


def _has_no_limit(bounds: Array) -> Array:
    return np.isneginf(bounds[:, 0]) & np.isposinf(bounds[:, 1])


def _say(note: str, rows: Array, column: Column, progress: Progress, **details: Any) -> None:
    if rows.any():
        progress.say(note.format(field=column.field, count=rows.sum(), places=column.places(rows), **details))


def _restore_limits(bounds: Array, written: Sequence[Any], column: Column, progress: Progress) -> None:
    exact = ~(bounds[:, 0] < bounds[:, 1])
    restored, changed = written_bounds(np.where(exact, bounds[:, 0], np.nan), written)
    bounds[exact] = restored[exact]
    note = tr(
        "Column “{field}”, values that no longer match the limit in its text column, and are used as they are now: "
        "{count} ({places})."
    )
    _say(note, changed & exact, column, progress)


def _blank_missing_codes(bounds: Array, column: Column, progress: Progress) -> None:
    values = np.where(bounds[:, 0] == bounds[:, 1], bounds[:, 0], np.nan)
    for code in missing_codes(values):
        bounds[values == code] = np.nan
        note = tr("Column “{field}”: {code} was taken to mean missing. Samples with it: {count} ({places}).")
        _say(note, values == code, column, progress, code=f"{code:.10g}")


def _limit_non_detects(bounds: Array, column: Column, progress: Progress) -> None:
    """Give a limit to the non-detects that state none, and say which values are censored."""
    low, high = bounds.T
    unstated = _has_no_limit(bounds)
    note = tr("Column “{field}”, values below a detection limit: {count} ({places}).")
    _say(note, np.isneginf(low) & ~unstated, column, progress)
    note = tr("Column “{field}”, values above a limit: {count} ({places}).")
    _say(note, np.isposinf(high) & ~unstated, column, progress)
    note = tr("Column “{field}”, values between two limits: {count} ({places}).")
    _say(note, (low < high) & np.isfinite(bounds).all(axis=1), column, progress)
    if not unstated.any():
        return
    value = str(column.raw[int(unstated.argmax())]).strip()
    # No detection limit is 0 or less.
    measured = low[(low == high) & (low > 0)]
    if len(measured):
        bounds[unstated, 1] = measured.min()
        note = tr(
            "Column “{field}”, values such as “{value}”, taken as below the lowest measured value, {limit:g}: "
            "{count} ({places}). If they mean “no data”, empty them."
        )
        _say(note, unstated, column, progress, value=value, limit=measured.min())
    else:
        bounds[unstated] = np.nan
        note = tr(
            "Column “{field}”, values such as “{value}”, taken as missing because no measured value is above 0: "
            "{count} ({places})."
        )
        _say(note, unstated, column, progress, value=value)


def _read_text(column: Column, progress: Progress) -> Array:
    texts = ["" if value is None else str(value) for value in column.raw]
    # One point that cannot group thousands settles a column of plain numbers.
    if all(map(PLAIN.fullmatch, texts)) and any(map(_CLEAR_POINT.search, texts)):
        return _exact(np.fromiter((float(text or "nan") for text in texts), float, len(texts)))
    found = {text: readings(text) for text in dict.fromkeys(texts)}
    marks: dict[str, str | None] = {}
    read: dict[str, Reading] = {}
    grouped = []
    for text, options in found.items():
        if not options and has_doubtful_sign(text):
            cause = tr(
                "Column “{field}” holds “{value}” ({place}), which may be a negative number, or a value below the "
                "laboratory's limit."
            )
            remedy = tr("Write it like -2.5 if it is negative, <2.5 if that is the limit, or 2.5 to use it as it is.")
            raise InputError(_quote(cause, column, texts.index(text)), remedy)
        if not options:
            cause = tr("Column “{field}” holds “{value}” ({place}), which is not a number.")
            remedy = tr("Correct that value, or empty it if it is missing.")
            if are_names(texts):
                remedy = tr(
                    "If the column holds the names of classes, use “Map soil classes” (hybridkriging:mapclasses)."
                )
            raise InputError(_quote(cause, column, texts.index(text)), remedy)
        if not is_ambiguous(options):
            read[text] = next(iter(options.values()))
            continue
        written = "," if "," in text else "."
        if written not in marks:
            marks[written] = decimal_mark(written, found, column.table_marks)
        if (mark := marks[written]) is None:
            raise _unsettled(written, column, texts.index(text))
        read[text] = options[mark]
        if mark != written:
            grouped.append(text)
    if grouped:
        note = tr("Column “{field}”: based on the other values, “{value}” was read as {number} ({count} such).")
        number = bounds_as_text(np.array([read[grouped[0]]]))[0]
        progress.say(note.format(field=column.field, value=grouped[0], number=number, count=len(grouped)))
    if undetermined := [text for text in found if is_undetermined(text)]:
        note = tr(
            "Column “{field}”, values such as “{value}”, taken as not determined and so missing: {count} ({places}). "
            "If they mean “not detected”, write ND."
        )
        _say(note, np.isin(texts, undetermined), column, progress, value=undetermined[0].strip())
    return np.array([read[text] for text in texts], dtype=float)


def _unsettled(written: str, column: Column, row: int) -> InputError:
    if written == ",":
        cause = tr("Column “{field}” holds “{value}” ({place}): its comma may mark decimals or thousands.")
        remedy = tr("Write the column's numbers with a decimal point and no thousands separator.")
    else:
        cause = tr("Column “{field}” holds “{value}” ({place}): its point may mark decimals or thousands.")
        remedy = tr("Write all numbers with the same decimal mark and no thousands separator.")
    return InputError(_quote(cause, column, row), remedy)


def _quote(cause: str, column: Column, row: int) -> str:
    return cause.format(field=column.field, value=str(column.raw[row]).strip()[:60], place=column.place(row))
