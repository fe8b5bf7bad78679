"""A table's header is the row that names its coordinates."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from ...core.common.errors import InputError
from ...core.common.limits import MOST_TABLE_COLUMNS
from ...core.common.translation import tr
from .column_names import ColumnNames
from .sheets import MalformedText, Row, Sheet
from .sizes import check_size

_SEARCHED_ROWS = 200
_LETTER = re.compile(r"[^\W\d]")
_QUALIFIER = re.compile("gps|utm|wgs|wgs84|84|dd|dms|dec|decimal|deg|degrees|m|ft|coords?|coordinate|coordenada|point")
_DEGREES = (
    re.compile("(lon|long|lng|longitude|longitud|longitudine|decimallongitude|langengrad|经度|経度|долгота)( [ew])?"),
    re.compile("(lat|latitude|latitud|latitudine|decimallatitude|breitengrad|纬度|緯度|широта)( [ns])?"),
)
_GRID = (
    re.compile("easting|eastings|east|este|leste|rechtswert"),
    re.compile("northing|northings|north|norte|hochwert"),
)
_XY = (re.compile("x|xcoord|coordx|utmx|xutm"), re.compile("y|ycoord|coordy|utmy|yutm"))
_UTM = (re.compile("utme"), re.compile("utmn"))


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
    x: int
    y: int

    @property
    def in_degrees(self) -> bool:
        return all(pattern.fullmatch(gist(self.cells[at])) for pattern, at in zip(_DEGREES, (self.x, self.y)))


def gist(name: str) -> str:
    """Return a header without case, accents, punctuation and words such as "GPS"."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    plain = re.sub(r"\butm[ _]([en])\b", r"utm\1", plain.casefold())
    return " ".join(word for word in re.findall(r"[^\W_]+", plain) if not _QUALIFIER.fullmatch(word))


def find_header(sheets: Sequence[Sheet], request: Request) -> Header:
    found: list[Header] = []
    seen: list[list[str]] = []
    damage: list[tuple[int, MalformedText]] = []
    for sheet in _chosen(sheets, request.sheet):
        rows: list[Row] = []
        try:
            for line, cells in islice(sheet.rows(), _SEARCHED_ROWS):
                check_size(line, _filled(cells[: MOST_TABLE_COLUMNS + 1]), 0)
                rows.append((line, cells))
        except MalformedText as error:
            damage.append((len(rows), error))
        seen += [cells for _, cells in rows]
        headers = [Header(sheet, line, cells, *pair) for line, cells in rows if (pair := _pair(cells, request))]
        found += sorted(headers, key=lambda header: -_filled(header.cells))[:1]
    if not found:
        raise damage[0][1] if len(damage) == len(sheets) else _no_header(seen, request)
    if len(found) > 1 and found[0].sheet.name:
        names = ", ".join(header.sheet.name for header in found)
        raise InputError(tr("Several sheets hold coordinates: {names}.").format(names=names), tr("Name one in SHEET."))
    header = max(found, key=lambda header: _filled(header.cells))
    x, y = header.cells[header.x], header.cells[header.y]
    if any(north.fullmatch(gist(x)) or east.fullmatch(gist(y)) for east, north in (_DEGREES, _GRID)):
        cause = tr("X_FIELD is “{x}” and Y_FIELD is “{y}”, which looks swapped.").format(x=x, y=y)
        raise InputError(cause, tr("X is the longitude or easting, and Y the latitude or northing."))
    return header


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


def _pair(cells: list[str], request: Request) -> tuple[int, int] | None:
    gists = {at: gist(cell) for at, cell in enumerate(cells) if _LETTER.search(cell)}
    keys = [_key(name) for name in field_names(cells)] if request.x_field or request.y_field else []
    for patterns in (_GRID, _UTM, _XY, _DEGREES) if request.projected else (_DEGREES, _XY, _GRID, _UTM):
        xs, ys = (
            [at for at, key in enumerate(keys) if key == _key(asked)]
            if asked
            else [at for at, name in gists.items() if pattern.fullmatch(name)]
            for asked, pattern in zip((request.x_field, request.y_field), patterns)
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


def _no_header(rows: list[list[str]], request: Request) -> InputError:
    if not any(map(any, rows)):
        return InputError(tr("The table is empty."), tr("Check the file, or export it again."))
    if request.x_field or request.y_field:
        cause = tr("No row has the headers X_FIELD “{x}” and Y_FIELD “{y}”.")
    else:
        cause = tr("No row has usual headers for coordinates, such as longitude and latitude or X and Y.")
    words = max(rows, key=lambda cells: sum(cell[:1].isalpha() for cell in cells))
    remedy = tr("Name two columns in X_FIELD and Y_FIELD. The likeliest header row has: {names}.")
    names = ", ".join(cell[:60] for cell in words[:50] if cell)
    return InputError(cause.format(x=request.x_field, y=request.y_field), remedy.format(names=names))
