"""This module reads depths as surveyors write them: in two columns, or as a range such as "0-20 cm" in one."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..tables.notation import is_missing
from ..tables.numbers import Column, to_numbers

CENTIMETRES = {"cm": 1.0, "m": 100.0, "mm": 0.1, "in": 2.54}
OPEN_THICKNESS = 10.0
"""A horizon with an open end, such as "100+", is taken to be this many cm thick."""
_UNITS = CENTIMETRES | {"cms": 1.0, "厘米": 1.0, "см": 1.0, "dm": 10.0, "inch": 2.54, "inches": 2.54, '"': 2.54}
_UNITS |= {"ft": 30.48, "米": 100.0}
_NUMBER = r"[-+]?(?:\d+(?:[.,]\d+)?|[.,]\d+)"
_UNIT = rf"(?:({'|'.join(_UNITS)})\.?)?"
_RANGE = re.compile(rf"({_NUMBER}){_UNIT}(?:-|~|_|\.\.+|to|a|à|até|bis|至|到)>?({_NUMBER})\+?{_UNIT}\+?")
_SINGLE = re.compile(rf"(>=?|≥)?({_NUMBER})([-+]?){_UNIT}([-+]?)")
# A day and a month's name, three numbers, a Chinese date, or the number of days that a spreadsheet stores.
_DATE = re.compile(
    r"\d+[-./]?[^\W\d]{3,}\.?(?:[-./]?\d+)?|[^\W\d]{3,}[-./]\d+|\d+([-./])\d+\1\d+(?:t?[\d:.]*)|\d+[年月].*|[2-5]\d{4}(?:\.0)?"
)
_LONGEST = 60


def read_range(column: Column, cm: float, progress: Progress) -> tuple[Array, Array]:
    """Return the (2, rows) tops and bottoms in cm, and which rows have an open end, whose bottom is their top."""
    cells = []
    for row, value in enumerate(column.raw):
        text = _plain(value)
        if is_missing(text):
            cells.append(("", "", cm, cm, False))
        elif match := _RANGE.fullmatch(text):
            top, first, bottom, second = match.groups()
            # After a top that is not negative, two hyphens are a dash.
            bottom = bottom if top.startswith("-") else bottom.removeprefix("-")
            cells.append((top, bottom, _UNITS.get(first or second, cm), _UNITS.get(second or first, cm), False))
        elif (match := _SINGLE.fullmatch(text)) and _is_open(match):
            cells.append((match[2], match[2], _UNITS.get(match[4], cm), _UNITS.get(match[4], cm), True))
        else:
            raise _not_a_range(column, row)
    tops, bottoms, top_units, bottom_units, open_ended = zip(*cells)
    # A plus sign marks a height above the surface.
    texts = [text.replace("+", "-") for text in tops + bottoms]
    numbers = to_numbers(Column(column.field, texts, np.tile(column.ids, 2)), progress)
    return numbers.reshape(2, -1) * [top_units, bottom_units], np.array(open_ended)


def read_pair(columns: Sequence[Column], cm: float, progress: Progress) -> tuple[Array, Array]:
    """Return what `read_range` does, from a column of tops and one of bottoms."""
    (top, open_top), (bottom, open_bottom) = (_read_depth(column, cm, progress) for column in columns)
    open_ended = (open_top | open_bottom) & (np.isnan(bottom) | (bottom == top))
    return np.array([top, np.where(open_ended, top, bottom)]), open_ended


def _read_depth(column: Column, cm: float, progress: Progress) -> tuple[Array, Array]:
    raw, units, open_ended = list(column.raw), np.full(len(column.raw), cm), np.zeros(len(column.raw), dtype=bool)
    for row, value in enumerate(raw):
        text = _plain(value) if isinstance(value, str) else ""
        if column.as_written is not None and not text:
            text = _unchanged(_plain(column.as_written[row]), value)
        if text == "+":
            raw[row], open_ended[row] = None, True
        elif match := _SINGLE.fullmatch(text):
            raw[row], units[row] = match[2], _UNITS.get(match[4], cm)
            open_ended[row] = _is_open(match)
        elif _RANGE.fullmatch(text):
            cause = tr("Column “{field}” holds ranges of depth, such as “{value}”.")
            remedy = tr("Choose it as both TOP_FIELD and BOTTOM_FIELD.")
            raise InputError(cause.format(field=column.field, value=value), remedy)
    return to_numbers(Column(column.field, raw, column.ids), progress) * units, open_ended


def _unchanged(written: str, number: Any) -> str:
    """Return a depth as it was written before the import, with its unit or open end, unless it was edited since."""
    match = _SINGLE.fullmatch(written)
    if number is None:
        return written if written == "+" or (match and _is_open(match)) else ""
    return written if match and float(match[2].replace(",", ".")) == number else ""


def _is_open(single: re.Match[str]) -> bool:
    return bool(single[1] or single[3] or single[5])


def _plain(value: Any) -> str:
    """Return the text in lower case with no spaces or brackets, and with a hyphen for each kind of dash."""
    text = unicodedata.normalize("NFKC", "" if value is None else str(value)[:_LONGEST]).casefold()
    text = "".join("-" if unicodedata.category(each) == "Pd" or each in "\u2212\u30fc" else each for each in text)
    return re.sub(r"(?<!\d)\s|\s(?!\d)|^'|[()\[\]]", "", text)


def _not_a_range(column: Column, row: int) -> InputError:
    value = column.raw[row]
    if not isinstance(value, (str, int, float)) or _DATE.fullmatch(_plain(value).replace(" ", "")):
        cause = tr("Column “{field}” holds a date ({place}). Spreadsheets turn depths such as 10-20 into dates.")
        remedy = tr("Format that column as text and type those depths again, or write them like 10-20 cm.")
    else:
        cause = tr("Column “{field}” holds “{value}” ({place}), which is not a range of depths.")
        remedy = tr("Write it like 0-20, or choose different columns as TOP_FIELD and BOTTOM_FIELD.")
    return InputError(cause.format(field=column.field, value=str(value)[:_LONGEST], place=column.place(row)), remedy)
