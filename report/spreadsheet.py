"""This module writes a report's table as CSV, in which numbers are numbers and all else stays text."""

from __future__ import annotations

import csv
import io
import math
import re
from collections.abc import Iterable

from .digits import MISSING, plain_digits

_NUMBER = re.compile(r"-?\d+(\.\d+)?(e-?\d+)?%?")
_FORMULA = re.compile(r"\s*[=+\-@]")
"""A spreadsheet would calculate a cell that begins so."""


def as_csv(rows: Iterable[Iterable[str | float | None]]) -> bytes:
    """Give UTF-8 with the mark by which Excel knows it."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: str | float | None) -> str:
    if not isinstance(value, str):
        return f"{value:.10g}" if value is not None and math.isfinite(value) else ""
    if _NUMBER.fullmatch(digits := plain_digits(value)):
        return digits
    return "" if value == MISSING else f"'{value}" if _FORMULA.match(value) else value
