"""This module decides whether the mark in a text such as 1.173 or 1,173 parts decimals or thousands."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from .notation import Reading, readings

_OTHER = {".": ",", ",": "."}
_ENOUGH = 3
"""It takes this many different values to show a habit of writing."""


def table_marks(columns: Sequence[Sequence[str]], axes: Collection[int]) -> list[frozenset[str]]:
    """Give, for each column, the decimal marks that its table shows. ``axes`` are the columns of coordinates.

    Coordinates often come from a GPS, which writes points in any country, so those say nothing about other columns.
    """
    shown = [_shown(map(readings, set(cells))) for cells in columns]
    of_axes = frozenset(mark for at in axes for mark in shown[at])
    of_rest = frozenset(mark for at, marks in enumerate(shown) if at not in axes for mark in marks)
    return [of_axes or of_rest if at in axes else of_rest | (of_axes - {"."}) for at in range(len(shown))]


def is_ambiguous(found: Mapping[str, Reading]) -> bool:
    return len(found) == 2 and found["."] != found[","]


def decimal_mark(written: str, column: Mapping[str, Mapping[str, Reading]], table: Collection[str]) -> str | None:
    """Give the decimal mark under which to read a column's ambiguous texts that hold ``written``. None is unsettled.

    ``column`` has the readings of each different text, and ``table`` the decimal marks of the table around it.
    """
    other = _OTHER[written]
    own = _shown(column.values())
    if own == {","} and written == ".":
        return "," if any("." in text and list(found) == [","] for text, found in column.items()) else None
    if own:
        return min(own) if len(own) == 1 else "." if written == "." else None
    small = [min(map(_size, found.values())) for found in column.values() if is_ambiguous(found)]
    whole = [size for found in column.values() if found and not is_ambiguous(found) and (size := _size(found["."]))]
    # Beside 773 and 955, 1.173 is nearer as 1173.
    nearer_grouped = bool(whole) and np.median(whole) > np.median(small) * math.sqrt(1000)
    if nearer_grouped and other in table and (written not in table or len(whole) >= _ENOUGH):
        return other
    if nearer_grouped and len(whole) >= _ENOUGH:
        return None
    if written in table or (written == "." and not table):
        return written
    return other if table and not whole and len(small) >= _ENOUGH else None


def _shown(column: Iterable[Mapping[str, Reading]]) -> set[str]:
    """Find the decimal marks in use, from the texts that can be read in one way only."""
    return {mark for found in column if len(found) == 1 for mark in found}


def _size(reading: Reading) -> float:
    return max((abs(side) for side in reading if math.isfinite(side)), default=0.0)
