"""This module turns a table's columns of text into columns of numbers where it can."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from typing import Any

import numpy as np

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from .as_written import SUFFIX
from .header_words import gist
from .notation import NON_DETECT, PLAIN, has_doubtful_sign, is_missing, non_numbers, readings, split_unit
from .numbers import Column, to_numbers

_CODE = re.compile(r"0\d+|\d{16,}")
_WHOLE = re.compile(r"(?:-?\d{1,15})?")
_ID = re.compile(r"(.* )?(id|code|sampleid)|sample|plot|profile")
_UNIT_OF_STUDY = re.compile(r".* (sample|plot|profile)")
_YEAR_FIRST = re.compile(r"\d{4}/\d\d/\d\d(?: [\d:.]+)?")


def read_attribute(column: Column, progress: Progress) -> list[tuple[str, Any]]:
    """Return a column's name and values, and then a copy as written if some of its numbers are not plain."""
    texts = column.raw
    as_text = partial(_as_text, column)
    whole = all(map(_WHOLE.fullmatch, texts))
    if any(map(_CODE.fullmatch, texts)) or (not whole and _is_label(column)):
        return as_text()
    if whole and not any(text.startswith("-") for text in texts):
        return [(column.field, [int(text) if text else None for text in texts])]
    notes: list[str] = []
    unusual = Counter(filterfalse(PLAIN.fullmatch, texts))
    if unusual:
        column = _without_unit(column, notes)
        unusual = Counter(filterfalse(PLAIN.fullmatch, column.raw))
    words = {text for text in non_numbers(unusual) if not has_doubtful_sign(text)}
    stray = np.array([text in words for text in column.raw])
    absent = sum(times for text, times in unusual.items() if text in words or is_missing(text))
    count = len(texts) - column.raw.count("") - absent
    # With no number beside them, ND and TR may be the names of places or classes.
    if stray.sum() > count or (not count and any(readings(text).get(".") == NON_DETECT for text in unusual)):
        return as_text()
    if words:
        note = tr("Column “{field}”, values that are not numbers, such as “{value}”, left empty: {count} ({places}).")
        value = texts[int(stray.argmax())][:60]
        notes.append(note.format(field=column.field, count=stray.sum(), value=value, places=column.places(stray)))
        column = replace(column, raw=["" if text in words else text for text in column.raw])
    try:
        fields = [(column.field, to_numbers(column, replace(progress, say=notes.append)))]
    except InputError as error:
        progress.say(tr("{problem} The column was kept as text.").format(problem=error))
        return as_text()
    for note in notes:
        progress.say(note)
    return [*fields, *as_text(SUFFIX)] if notes else fields


def _is_label(column: Column) -> bool:
    """Tell whether the column names things. “Yield per plot” may not, so its values decide."""
    name = gist(column.field)
    if not _UNIT_OF_STUDY.fullmatch(name):
        return bool(_ID.fullmatch(name))
    # As numbers, the labels 1.1 and 1.10 would be one.
    plain = {text for text in column.raw if text and PLAIN.fullmatch(text)}
    return len(set(map(float, plain))) < len(plain)


def _as_text(column: Column, suffix: str = "") -> list[tuple[str, Any]]:
    # GDAL writes a workbook's dates as 2024/03/01. Dates in any other order stay as they are: 01/02 has two readings.
    texts = [
        text.replace("/", "-")
        if _YEAR_FIRST.fullmatch(text)
        else unicodedata.normalize("NFC", text).replace("\u00a0", " ") or None
        for text in column.raw
    ]
    return [(column.field + suffix, texts)]


def _without_unit(column: Column, notes: list[str]) -> Column:
    """Strip a unit that the header or every number has. Beside 12%, a bare 0.15 may be 15% or 0.15%."""
    matches = {text: parts for text in set(column.raw) if (parts := split_unit(text))[1]}
    units = {unit for _, unit in matches.values()}
    if len(units) != 1:
        return column
    unit = units.pop()
    others = set(column.raw) - set(matches)
    bare = any(not is_missing(text) for text in others - non_numbers(others))
    if bare and unit not in re.split(r"[\s()\[\]_]", column.field):
        return column
    notes.append(
        tr("Column “{field}”: the unit {unit} was taken off its numbers.").format(field=column.field, unit=unit)
    )
    return replace(column, raw=[matches[text][0] if text in matches else text for text in column.raw])
