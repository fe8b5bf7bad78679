"""A table's header is the row that names its coordinates or, in a table of horizons, its depths."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, permutations

from ...core.common.errors import InputError
from ...core.common.limits import MOST_TABLE_COLUMNS
from ...core.common.translation import tr
from .column_names import ColumnNames
from .header_words import DEGREES, GRID, SHORT_GRID, XY, beside_axis, depth_columns, words
from .sheets import Sheet
from .sizes import check_size
from .text_files import MalformedText, Row

_SEARCHED_ROWS = 200
_LETTER = re.compile(r"[^\W\d]")
_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"\W*[^\W\d]{3}")
_NUMBER = re.compile(r"[-+\u2212]?[\d.,]*\d(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"\D*(?:\d{4}|\d+[., ]\d{3}[., ]\d)")
_COLUMN_NUMBER = re.compile(r"[1-9][0-9]{0,3}")

_Start = tuple[Sheet, list[Row]]
"""This is a sheet with its first rows."""


@dataclass(frozen=True)
class Request:
    """This is what the user said of the table. Any of it may be empty."""

    x_field: str
    y_field: str
    sheet: str
    projected: bool


@dataclass(frozen=True)
class Header:
    sheet: Sheet
    line: int
    cells: list[str]
    """They are blank if the table has no header."""
    axes: tuple[int, ...]
    """These are the columns of X and Y. A table of horizons may have none."""

    @property
    def in_degrees(self) -> bool:
        return all(axis.intersection(words(self.cells[at])) for axis, at in zip(DEGREES, self.axes))


def find_header(sheets: Sequence[Sheet], request: Request) -> Header:
    starts: list[_Start] = []
    damage: list[MalformedText] = []
    for sheet in _chosen(sheets, request.sheet):
        rows: list[Row] = []
        try:
            for line, cells in islice(sheet.rows(), _SEARCHED_ROWS):
                if not sheet.spaced:
                    check_size(line, _filled(cells[: MOST_TABLE_COLUMNS + 1]), 0)
                rows.append((line, cells))
        except MalformedText as error:
            damage.append(error)
        starts.append((sheet, rows))
    # The separator of a text file is the one that sets most numbers free, unless the headers settle it.
    likeliest = starts if any(sheet.name for sheet in sheets) else [max(starts, key=_numbers)]
    if all(map(_COLUMN_NUMBER.fullmatch, (request.x_field, request.y_field))):
        found = _numbered(likeliest, (int(request.x_field) - 1, int(request.y_field) - 1))
    else:
        found = _named([start for start in starts if not start[0].spaced], request, usual=True)
        found = found or _named(likeliest, request, usual=True) or _named(likeliest, request, usual=False)
        if request.projected and found and all(_holds_degrees(header, starts) for header in found):
            found = [each for each in _named(likeliest, request, usual=False) if not each.in_degrees] or found
    if not found and not request.x_field and not request.y_field:
        found = _of_horizons(likeliest)
    if not found:
        seen = [cells for _, rows in likeliest for _, cells in rows]
        raise damage[0] if len(damage) >= len(sheets) - 1 and damage else _no_header(seen, request)
    if len(found) > 1 and found[0].sheet.name:
        cause = tr("Several sheets may hold the samples: {names}.")
        raise InputError(cause.format(names=", ".join(each.sheet.name for each in found)), tr("Name one in SHEET."))
    header = max(found, key=lambda header: _filled(header.cells))
    check_size(0, _filled(header.cells), 0)
    _check_order(header)
    return header


def has_position(cells: list[str], axes: tuple[int, ...]) -> bool:
    """Tell whether both of the row's coordinates have a digit, and at least one does not begin with a word."""
    try:
        x, y = cells[axes[0]], cells[axes[1]]
    except IndexError:
        return False
    return bool(_DIGIT.search(x) and _DIGIT.search(y) and not (_WORD.match(x) and _WORD.match(y)))


def has_number(cells: list[str]) -> bool:
    return any(map(_NUMBER.match, cells)) and _filled(cells) > 1


def field_names(cells: Sequence[str]) -> list[str]:
    """Name each column, uniquely in any letter case. The first column of a name keeps it."""
    given = [" ".join(unicodedata.normalize("NFC", cell).split()) for cell in cells]
    seen, spare, names = {"", "geom"}, ColumnNames(["geom", *given]), []
    for number, name in enumerate(given, 1):
        names.append(spare.claim(name or f"column_{number}") if name.casefold() in seen else name)
        seen.add(name.casefold())
    return names


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _chosen(sheets: Sequence[Sheet], name: str) -> Sequence[Sheet]:
    if not name or not any(sheet.name for sheet in sheets):
        return sheets
    if chosen := [sheet for sheet in sheets if _key(sheet.name) == _key(name)]:
        return chosen
    remedy = tr("Choose from: {sheets}.").format(sheets=", ".join(sheet.name for sheet in sheets))
    raise InputError(tr("The workbook has no SHEET “{name}”.").format(name=name), remedy)


def _numbers(start: _Start) -> tuple[int, float]:
    cells = [cell for _, cells in start[1] for cell in cells[:MOST_TABLE_COLUMNS] if cell]
    count = sum(bool(_NUMBER.fullmatch(cell)) for cell in cells)
    return count, count / max(len(cells), 1)


def _named(starts: list[_Start], request: Request, usual: bool) -> list[Header]:
    """Find each sheet's fullest row that names coordinates. Unusual names count only with positions under them."""
    found = []
    for sheet, rows in starts:
        headers = [
            Header(sheet, line, cells, axes)
            for index, (line, cells) in enumerate(rows)
            if (axes := _pair(cells, request, usual))
            and (usual or any(has_position(below, axes) for _, below in rows[index + 1 :]))
        ]
        found += sorted(headers, key=lambda header: -_filled(header.cells))[:1]
    return found


def _holds_degrees(header: Header, starts: list[_Start]) -> bool:
    """Tell whether the coordinates are degrees in fact too, since people also head eastings “Longitude”."""
    rows = next(rows for sheet, rows in starts if sheet is header.sheet)
    below = (cells for line, cells in rows if line > header.line and has_position(cells, header.axes))
    return header.in_degrees and not all(_THOUSANDS.match(cells[header.axes[0]]) for cells in below)


def _pair(cells: list[str], request: Request, usual: bool) -> tuple[int, int] | None:
    """Find the columns of X and Y. Unusual names must be alike apart from the axis, as TH_LONG and TH_LAT are."""
    parts = {at: words(cell) for at, cell in enumerate(cells) if _LETTER.search(cell)}
    keys = [_key(name) for name in field_names(cells)] if request.x_field or request.y_field else []
    for axes in (GRID, SHORT_GRID, XY, DEGREES) if request.projected else (DEGREES, XY, GRID, SHORT_GRID):
        rests = [{at: beside_axis(each, axis) for at, each in parts.items()} for axis in axes]
        shared = {""} if usual else set(rests[0].values()) & set(rests[1].values()) - {None}
        xs, ys = (
            [at for at, key in enumerate(keys) if key == _key(asked)]
            if asked
            else [at for at in rest if rest[at] in shared]
            for asked, rest in zip((request.x_field, request.y_field), rests)
        )
        if not xs or not ys or xs == ys:
            continue
        if len(xs + ys) > 2:
            names = field_names(cells)
            cause = tr("Several columns may hold the coordinates: {names}.")
            remedy = tr("Name two of them in X_FIELD and Y_FIELD.")
            raise InputError(cause.format(names=", ".join(names[at] for at in xs + ys)), remedy)
        return xs[0], ys[0]
    return None


def _numbered(starts: list[_Start], axes: tuple[int, int]) -> list[Header]:
    found = []
    for sheet, rows in starts:
        if axes[0] != axes[1] and (data := [row for row in rows if _is_data(row[1], axes)]):
            width = Counter(len(cells) for _, cells in data).most_common(1)[0][0]
            above = [row for row in rows if row[0] < data[0][0] and _heads(row[1], width, sheet.spaced)]
            line, cells = max(above, key=lambda row: _filled(row[1]), default=(data[0][0] - 1, []))
            found.append(Header(sheet, line, cells + [""] * (width - len(cells)), axes))
    return found


def _is_data(cells: list[str], axes: tuple[int, int]) -> bool:
    """Tell a position from headers such as X1 and Y1."""
    return has_position(cells, axes) and all(_NUMBER.match(cells[at].lstrip("NSEWO ")) for at in axes)


def _heads(cells: list[str], width: int, spaced: bool) -> bool:
    names = sum(bool(cell) and not _NUMBER.fullmatch(cell) for cell in cells)
    return 2 * names > width and (len(cells) == width or not spaced)


def _of_horizons(starts: list[_Start]) -> list[Header]:
    found = []
    for sheet, rows in starts:
        data = [cells for _, cells in rows if has_number(cells)]
        width = Counter(map(len if sheet.spaced else _filled, data)).most_common(1)[0][0] if data else 0
        if above := [row for row in rows if _heads(row[1], width, sheet.spaced) and _filled(row[1]) > 2]:
            line, cells = max(above, key=lambda row: min(_filled(row[1]), width))
            if data and (depth_columns(cells) or _stacked(data)):
                found.append(Header(sheet, line, cells, ()))
    return found


def _stacked(rows: list[list[str]]) -> bool:
    """Tell horizons in any language: one row's bottom is often the next row's top, in the column beside it."""
    meetings = Counter(
        (top, bottom)
        for upper, lower in zip(rows, rows[1:])
        for at in range(min(len(upper), len(lower)) - 1)
        for top, bottom in permutations((at, at + 1))
        if lower[bottom] != upper[bottom] == lower[top] != upper[top] and _NUMBER.fullmatch(lower[top])
    )
    return 3 * max(meetings.values(), default=0) >= max(len(rows), 4)


def _check_order(header: Header) -> None:
    if not header.axes:
        return
    x, y = (header.cells[at] for at in header.axes)
    degrees = DEGREES[1].intersection(words(x)) and DEGREES[0].intersection(words(y))
    if degrees or any(
        beside_axis(words(x), north) == "" or beside_axis(words(y), east) == "" for east, north in (DEGREES, GRID)
    ):
        cause = tr("X_FIELD is “{x}” and Y_FIELD is “{y}”, which looks swapped.").format(x=x, y=y)
        raise InputError(cause, tr("X is the longitude or easting, and Y the latitude or northing."))


def _no_header(rows: list[list[str]], request: Request) -> InputError:
    if not any(map(any, rows)):
        return InputError(tr("The table is empty."), tr("Check the file, or export it again."))
    if request.x_field or request.y_field:
        cause = tr("No row has the headers X_FIELD “{x}” and Y_FIELD “{y}”.")
    else:
        cause = tr("No row has usual headers for coordinates, such as longitude and latitude or X and Y.")
    likeliest = max(rows, key=lambda cells: sum(cell[:1].isalpha() for cell in cells))
    remedy = tr(
        "Give two columns in X_FIELD and Y_FIELD, both by header or both by number, such as 1 and 2. "
        "The likeliest header row has: {names}."
    )
    names = ", ".join(cell[:60] for cell in likeliest[:50] if cell)
    return InputError(cause.format(x=request.x_field, y=request.y_field), remedy.format(names=names))
