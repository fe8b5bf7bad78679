"""This module reads a whole table of samples: its columns, and its positions if it has any."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from .attributes import read_attribute
from .coordinates import check_fit, degrees_without_crs, read_positions, settle_crs
from .headers import Header, Request, field_names, find_header
from .numbers import Column
from .records import read_records
from .sheets import open_sheets


@dataclass(frozen=True)
class SampleTable:
    header: Header
    columns: dict[str, Any]
    """Each column's name has its numbers or texts."""
    xy: Array | None
    """These are the (n, 2) coordinates. A table of horizons may have none."""
    crs: str


def read_table(path: Path, request: Request, encoding: str, crs: str, wgs84: str, progress: Progress) -> SampleTable:
    """Read a text file or a workbook. Both CRSs are WKT, and ``crs`` and ``encoding`` may be empty."""
    with open_sheets(path, encoding, progress) as sheets:
        header = find_header(sheets, request)
        columns = read_records(header, progress)
    if not header.axes:
        return SampleTable(header, _fields(header, columns, None, progress.part(0.3, 0.8)), None, "")
    if not crs and header.in_degrees:
        progress.say(tr("No CRS was given, so longitude and latitude were taken as WGS 84 (EPSG:4326)."))
        crs = wgs84
    if not crs and "°" in columns[header.axes[0]].raw[0]:
        raise degrees_without_crs()
    xy = read_positions(columns, header.axes, crs, progress)
    placed = np.isfinite(xy).all(axis=1)
    if not placed.any():
        raise InputError(tr("All coordinates are codes for a missing value."), tr("Check X_FIELD and Y_FIELD."))
    if not placed.all():
        note = tr("Rows left out because they have no position: {count} ({places}).")
        progress.say(note.format(count=(~placed).sum(), places=columns[0].places(~placed)))
        columns = [replace(each, raw=list(compress(each.raw, placed)), ids=each.ids[placed]) for each in columns]
        xy = xy[placed]
    if crs := settle_crs(xy, crs, progress):
        check_fit(xy, columns[0], crs, progress)
    return SampleTable(header, _fields(header, columns, xy, progress.part(0.3, 0.8)), xy, crs)


def _fields(header: Header, columns: list[Column], xy: Array | None, progress: Progress) -> dict[str, Any]:
    fields: list[tuple[str, Any]] = []
    copies: list[tuple[str, Any]] = []
    for at, (title, column) in enumerate(zip(header.cells, columns)):
        progress.advance(at / len(columns))
        if xy is not None and at in header.axes:
            fields.append((column.field, xy[:, header.axes.index(at)]))
        elif title or any(column.raw):
            field, *copy = read_attribute(column, progress)
            fields.append(field)
            copies += copy
            if any(header.cells) and (not title or title.casefold() in map(str.casefold, header.cells[:at])):
                note = tr("Column {number} has a blank or repeated header, and was named “{field}”.")
                progress.say(note.format(number=at + 1, field=column.field))
    names = field_names([name for name, _ in fields + copies])
    if copies:
        progress.say(tr("The values as written are kept in: {fields}.").format(fields=", ".join(names[len(fields) :])))
    return {name: values for name, (_, values) in zip(names, fields + copies)}
