"""This module turns the cells of a table into the names of classes."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from ...core.common.translation import tr
from .notation import is_missing


def class_name(cell: Any) -> str:
    """Write a cell as the name of a class, which is empty if it has none. 7, 7.0 and " 7" are one class."""
    if isinstance(cell, float):
        return "" if math.isnan(cell) else f"{cell:.15g}"
    return "" if cell is None else str(cell).strip()


def class_names(cells: Iterable[Any]) -> tuple[str, ...]:
    """List each name once, as people sort them: 2 comes before 10."""

    def order(name: str) -> tuple[str, str]:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()), name

    return tuple(sorted(set(map(class_name, cells)) - {""}, key=order))


def parcel_names(cells: Iterable[Any]) -> list[str]:
    """Name each polygon by its cell, or by its place in the layer where that is empty."""
    return [class_name(cell) or tr("Unnamed {number}").format(number=row) for row, cell in enumerate(cells, start=1)]


def are_names(cells: Iterable[Any]) -> bool:
    """Tell whether most cells begin with a letter, as amounts do not. Words such as NA and ND are passed over."""
    counts = {name: count for name, count in Counter(map(class_name, cells)).items() if not is_missing(name)}
    return sum(count for name, count in counts.items() if name[0].isalpha()) > sum(counts.values()) / 2
