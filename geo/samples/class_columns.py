"""This module reads the class of each sample from a column of names or codes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_MAPPED_CLASSES
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.fitting.checks import too_many_classes
from ..tables.class_names import class_name, class_names
from ..tables.numbers import few_ids
from .points import Points

# "None", "ND" and "Na" are missing among numbers, but may well name a class.
_MISSING = re.compile(r"-*|[.?]|#?N/A|n/a|NA|N\.A\.|NaN|nan|NULL|null|<NULL>|<NA>|-9{3,}")
_FRACTION = re.compile(r"-?\d+[.,]\d+")
_MOST_FRACTIONS = 20
"""Codes such as 3.1 exist, but a column with more different fractions than this holds measurements."""


def read_classes(
    points: Points, field: str, usable: Array, known: Sequence[str], progress: Progress
) -> tuple[tuple[str, ...], Array]:
    """Give the ``known`` classes and then the others at the usable points, and each point's number among them.

    The number is NaN for a point without a class.
    """
    names = list(map(_name, points.columns[field]))
    found = {name for name, is_usable in zip(names, usable) if name and is_usable}
    if not found:
        cause = tr("Column “{field}” of layer “{layer}” has no values.").format(field=field, layer=points.name)
        raise InputError(cause, tr("Choose a column of class names or codes."))
    if missing := [row for row, name in enumerate(names) if not name]:
        note = tr("Column “{field}”, samples with no value, left out: {count} (features {ids}).")
        progress.say(note.format(field=field, count=len(missing), ids=few_ids(points.ids[missing])))
    if len(found) > MOST_MAPPED_CLASSES or len(list(filter(_FRACTION.fullmatch, found))) > _MOST_FRACTIONS:
        raise too_many_classes(field, len(found))
    classes = (*known, *class_names(found.difference(known)))
    spellings = Counter(name.casefold() for name in classes)
    if alike := [name for name in classes if spellings[name.casefold()] > 1]:
        note = tr(
            "These classes of {field} differ only in capital letters, and are kept apart: {classes}. If they are the "
            "same, correct the column."
        )
        progress.say(note.format(field=field, classes=", ".join(alike)))
    numbers = {name: number for number, name in enumerate(classes)}
    return classes, np.array([numbers.get(name, np.nan) for name in names], dtype=float)


def _name(cell: Any) -> str:
    """QGIS may load a column of 0 and 1 as yes/no values, and a table may have the code 3 as the text 3.0."""
    name = " ".join(class_name(int(cell) if isinstance(cell, bool) else cell).split())
    name = re.sub(r"^(-?\d+)\.0+$", r"\1", name)
    return "" if _MISSING.fullmatch(name) else name
