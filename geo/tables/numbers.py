"""This module reads numbers as laboratories and spreadsheets write them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ...core.samples.bounds import stand_ins

_MISSING_WORDS = frozenset(
    ("", "-", "--", "---", ".", "?", "na", "n/a", "n.a.", "n.a", "#n/a", "nan", "nd", "n.d.", "n.d", "null", "none")
)
_MISSING_CODES = (-999.0, -999.9, -9999.0, -9999.9, -99999.0, -999999.0)
# Float32's lowest value, which comes with values sampled from a raster, and anything as absurd.
_LARGEST = 1e38
_NUMBER_TYPES = (int, float, np.integer, np.floating, type(None))
_TYPOGRAPHY = str.maketrans("\u2212\u2013\u2014\u00a0\u2009\u202f\u2019\u2264\uff0e\uff0d\uff1c", "---   '<.-<")
_PLAIN = re.compile(r"(?:-?[0-9]+(?:\.[0-9]+)?)?")
# By decimal mark. Whatever groups thousands comes after a first group with no leading zero.
_NOTATIONS = {
    mark: re.compile(
        rf"[+-]?(?:(?:\d+|[1-9]\d{{0,2}}([{other} '])\d{{3}}(?:\1\d{{3}})*)(?:[{mark}]\d*)?|[{mark}]\d+)(?:e[+-]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


@dataclass(frozen=True)
class Column:
    field: str
    raw: Sequence[Any]
    """These are attribute values, with None for NULL."""
    ids: Array
    """This is the feature id of each value."""
    in_file: bool = False
    """This says whether the ids are line numbers."""
    decimal_comma: bool = False
    """A column that shows no decimal mark of its own has a comma if the rest of the table does."""

    def place(self, row: int) -> str:
        return (tr("line {id}") if self.in_file else tr("feature {id}")).format(id=self.ids[row])

    def places(self, rows: Array) -> str:
        return (tr("lines {ids}") if self.in_file else tr("features {ids}")).format(ids=few_ids(self.ids[rows]))


def few_ids(ids: Array | Sequence[int]) -> str:
    """Return the first few feature ids, for a message."""
    shown = 5
    return ", ".join(str(i) for i in ids[:shown]) + (", …" if len(ids) > shown else "")


def is_missing(text: str) -> bool:
    return text.translate(_TYPOGRAPHY).strip().lower() in _MISSING_WORDS


def non_numbers(texts: Iterable[str]) -> set[str]:
    """Return the texts that are neither a number nor a word for a missing one."""
    return {text for text in set(texts) if not _PLAIN.fullmatch(text) and not _readings(text)}


def shows_decimal_comma(texts: Iterable[str]) -> bool:
    return _marks(map(_readings, set(texts))) == {","}


def to_numbers(column: Column, progress: Progress = SILENT) -> Array:
    """Return a float for each value: NaN where it is missing, and a stand-in where it is censored."""
    return stand_ins(to_bounds(column, progress))


def to_bounds(column: Column, progress: Progress = SILENT) -> Array:
    """Return each value's lowest and highest possible number, as (n, 2). Both are NaN where it is missing."""
    types = set(map(type, column.raw))
    foreign = {kind for kind in types if kind is bool or not issubclass(kind, (str, *_NUMBER_TYPES))}
    if foreign:
        row = next(row for row, value in enumerate(column.raw) if type(value) in foreign)
        cause = tr("Column “{field}” holds dates, yes/no values or other things that are not amounts (feature {id}).")
        remedy = tr("Choose a column of measured numbers.")
        raise InputError(cause.format(field=column.field, id=column.ids[row]), remedy)
    is_text = any(issubclass(kind, str) for kind in types)
    values = _read_text(column, progress) if is_text else np.array(column.raw, dtype=float)
    values[np.abs(values) >= _LARGEST] = np.nan
    _blank_missing_codes(values, column, progress)
    below = [isinstance(text, str) and "<" in text.translate(_TYPOGRAPHY) for text in column.raw] if is_text else False
    return np.column_stack([np.where(below, -np.inf, values), values])


def _blank_missing_codes(values: Array, column: Column, progress: Progress) -> None:
    # A field that runs well below zero, such as a water potential, may really hold -999.
    lowest = values[~np.isin(values, _MISSING_CODES) & ~np.isnan(values)].min(initial=0.0)
    for code in _MISSING_CODES:
        coded = values == code
        if coded.any() and lowest > code / 100:
            values[coded] = np.nan
            note = tr("Column “{field}”: {code:g} was taken to mean missing. Samples with it: {count} ({places}).")
            progress.say(note.format(field=column.field, code=code, count=coded.sum(), places=column.places(coded)))


def _read_text(column: Column, progress: Progress) -> Array:
    texts = ["" if value is None else str(value) for value in column.raw]
    if not column.decimal_comma and all(map(_PLAIN.fullmatch, texts)):
        return np.array([float(text or "nan") for text in texts])
    readings = {text: _readings(text) for text in dict.fromkeys(texts)}
    marks = _marks(readings.values()) or ({","} if column.decimal_comma else set())
    points_group = any("." in text and list(found) == [","] for text, found in readings.items())
    numbers: dict[str, float] = {}
    grouped = []
    for text, found in readings.items():
        if not found:
            cause = tr("Column “{field}” holds “{value}” ({place}), which is not a number.")
            remedy = tr("Correct that value, or empty it if it is missing.")
            raise InputError(_quote(cause, column, texts.index(text)), remedy)
        if len(found) == 1 or found["."] == found[","] or np.isnan(found["."]):
            numbers[text] = next(iter(found.values()))
            continue
        if len(marks) != 1 and "," in text:
            cause = tr("Column “{field}” holds “{value}” ({place}): its comma may mark decimals or thousands.")
            remedy = tr("Write the column's numbers with a decimal point and no thousands separator.")
            raise InputError(_quote(cause, column, texts.index(text)), remedy)
        if marks == {","} and "." in text and not points_group:
            cause = tr("Column “{field}” holds “{value}” ({place}): its point may mark decimals or thousands.")
            remedy = tr("Write all numbers with the same decimal mark and no thousands separator.")
            raise InputError(_quote(cause, column, texts.index(text)), remedy)
        mark = "," if marks == {","} else "."
        numbers[text] = found[mark]
        if mark not in text:
            grouped.append(text)
    if grouped:
        note = tr("Column “{field}”: based on its other values, “{value}” was read as {number:g} ({count} such).")
        progress.say(note.format(field=column.field, value=grouped[0], number=numbers[grouped[0]], count=len(grouped)))
    values = np.array([numbers[text] for text in texts], dtype=float)
    censored = np.array(["<" in text or "\u2264" in text or "\uff1c" in text for text in texts], dtype=bool)
    if censored.any():
        note = tr("Column “{field}”, values below a detection limit: {count} ({places}).")
        progress.say(note.format(field=column.field, count=censored.sum(), places=column.places(censored)))
    return values


def _marks(readings: Iterable[dict[str, float]]) -> set[str]:
    """Find the decimal marks in use, from the texts that can be read in one way only."""
    return {mark for found in readings if len(found) == 1 for mark in found}


def _readings(text: str) -> dict[str, float]:
    """Return what the text means under each decimal mark that it is valid for. For "<0.5" that is the limit."""
    text = text.translate(_TYPOGRAPHY).strip().lower()
    if text in _MISSING_WORDS:
        return dict.fromkeys(_NOTATIONS, np.nan)
    if text.startswith("<"):
        text = text[1:].removeprefix("=").lstrip()
        if text.startswith("-"):
            return {}
    found = {}
    for mark, notation in _NOTATIONS.items():
        if match := notation.fullmatch(text):
            found[mark] = float((text.replace(match[1], "") if match[1] else text).replace(mark, "."))
    return found


def _quote(cause: str, column: Column, row: int) -> str:
    return cause.format(field=column.field, value=str(column.raw[row]).strip()[:60], place=column.place(row))
