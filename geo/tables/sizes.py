"""This module checks a table's size. GDAL holds a whole sheet in memory, so workbooks are measured first."""

from __future__ import annotations

import re
import zipfile
from contextlib import suppress
from functools import partial, reduce
from pathlib import Path
from xml.parsers import expat

from ...core.common.errors import InputError
from ...core.common.limits import MOST_TABLE_CELLS, MOST_TABLE_COLUMNS, MOST_TABLE_ROWS
from ...core.common.translation import tr

_CHUNK_BYTES = 2**20
_FILLED_CELL = re.compile(rb"<(?:\w+:)?c(?: [^>]*)?(?<!/)>(?!</)")
_COLUMN = re.compile(rb' r="([A-Z]{1,3})')
_PREFIX = re.compile(rb"<(\w+:|)sheetData")


def too_large() -> InputError:
    cause = tr("The table is past the limit of {rows:,} rows, {columns:,} columns or {cells:,} cells.")
    remedy = tr("Split it, or delete the columns that you do not need.")
    return InputError(cause.format(rows=MOST_TABLE_ROWS, columns=MOST_TABLE_COLUMNS, cells=MOST_TABLE_CELLS), remedy)


def check_size(rows: int, columns: int, cells: int) -> None:
    if rows > MOST_TABLE_ROWS or columns > MOST_TABLE_COLUMNS or cells > MOST_TABLE_CELLS:
        raise too_large()


def check_xlsx_sheet(path: Path, name: str) -> None:
    """Count the rows down to the last value, at the width of the first ones. Damage is left for GDAL to name."""
    with (
        zipfile.ZipFile(path) as book,
        suppress(KeyError, expat.ExpatError),
        book.open(_sheet_part(book, name)) as part,
    ):
        first = part.read(_CHUNK_BYTES)
        prefix = match[1] if (match := _PREFIX.search(first)) else b""
        row_end, value_ends = b"</%brow>" % prefix, (b"</%bv>" % prefix, b"</%bis>" % prefix)
        width, rows, chunk = max(map(_row_width, first.split(row_end))), 0, first
        while chunk:
            if (last := max(map(chunk.rfind, value_ends))) >= 0:
                check_size(0, 0, (rows + chunk.count(row_end, 0, last)) * width)
            rows += chunk.count(row_end)
            chunk = part.read(_CHUNK_BYTES)


def _row_width(row: bytes) -> int:
    cells = _FILLED_CELL.findall(row)
    letters = _COLUMN.search(cells[-1]) if cells else None
    return reduce(lambda number, letter: 26 * number + letter - 64, letters[1], 0) if letters else len(cells)


def _sheet_part(archive: zipfile.ZipFile, name: str) -> str:
    link = {each.get("name"): each.get("id") for each in _elements(archive, "xl/workbook.xml")}[name]
    target = {each.get("Id"): each for each in _elements(archive, "xl/_rels/workbook.xml.rels")}[link]["Target"]
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _elements(archive: zipfile.ZipFile, part: str) -> list[dict[str, str]]:
    """Return the attributes of each element, without their prefixes."""
    found: list[dict[str, str]] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda _, given: found.append({key.split(":")[-1]: given[key] for key in given})
    parser.Parse(archive.read(part), True)
    return found


def check_ods(path: Path) -> None:
    """Count the cells, of which a few bytes may stand for any number. Damage is left for GDAL to name."""
    parser = expat.ParserCreate()
    parser.StartElementHandler = _OdsCounter().start
    with zipfile.ZipFile(path) as archive, suppress(KeyError, expat.ExpatError), archive.open("content.xml") as part:
        for chunk in iter(partial(part.read, _CHUNK_BYTES), b""):
            parser.Parse(chunk)


class _OdsCounter:
    def __init__(self) -> None:
        self._rows = self._column = self._width = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            self._rows = self._width = 0
        elif tag == "table:table-row":
            self._rows += _repeats(attributes, "table:number-rows-repeated")
            self._column = 0
        elif tag in ("table:table-cell", "table:covered-table-cell"):
            self._column += _repeats(attributes, "table:number-columns-repeated")
            if "office:value-type" in attributes:
                self._width = max(self._width, self._column)
                check_size(0, 0, self._rows * self._width)


def _repeats(attributes: dict[str, str], key: str) -> int:
    text = attributes.get(key, "")[:12]
    return int(text) if text.isdecimal() else 1
