"""This module reads the cells of a delimited text file or a workbook, as text."""

from __future__ import annotations

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from osgeo import gdal, ogr

from ...core.common.errors import InputError
from ...core.common.limits import MOST_PACKING, MOST_TABLE_BYTES
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..gdal_errors import configured, failures
from .encoding import find_encoding
from .sizes import check_ods, check_size, check_xlsx_sheet
from .text_files import Row, spaced_rows, text_rows

_SMALL_BYTES = 20_000_000
_ROWS_PER_CHECK = 1024
_SEPARATORS = "\t;,|"
_DRIVERS = {".xlsx": "XLSX", ".xlsm": "XLSX", ".ods": "ODS", ".xls": "XLS"}
_PERCENT_STYLES = {
    "xl/styles.xml": re.compile(rb'<cellXfs(?s:.*?)numFmtId="(?:9|10)"|formatCode="[^"]*[0#] ?%'),
    "content.xml": re.compile(rb'value-type="percentage"'),
}
_DATES_FROM_1904 = {"xl/workbook.xml": re.compile(rb"""date1904=["'](?:1|true)""")}


@dataclass(frozen=True)
class Sheet:
    """This is one place where the table may be: a workbook's sheet, or a text file split at one separator."""

    name: str
    """The name is empty for a text file."""
    rows: Callable[[], Iterator[Row]]
    outline: Callable[[], Iterator[Row]]
    """This gives the same rows quickly, to be counted. Their cells may be left out."""
    spaced: bool = False
    """Between spaces an empty cell leaves no trace, and almost any text can be split."""


def check_length(sheet: Sheet, header_line: int, width: int, progress: Progress) -> None:
    """Refuse a table that is past a limit before any of it is kept."""
    for count, (line, _) in enumerate(sheet.outline(), 1):
        check_size(line - header_line, 0, count * width)
        if not count % _ROWS_PER_CHECK:
            progress.check()


@contextmanager
def open_sheets(path: Path, encoding: str, progress: Progress) -> Iterator[list[Sheet]]:
    driver = _DRIVERS.get(path.suffix.lower())
    try:
        _check_bytes(path, driver in ("XLSX", "ODS"))
        if driver:
            with _workbook(path, driver) as sheets:
                yield sheets
            _say_stored_values(path, driver, progress)
        else:
            yield _text_sheets(path, encoding, progress)
    except (OSError, zipfile.BadZipFile, zlib.error) as error:
        raise _unreadable(path, str(error)) from None


def _text_sheets(path: Path, encoding: str, progress: Progress) -> list[Sheet]:
    if not encoding and not (encoding := find_encoding(path)).startswith("utf"):
        note = tr("The text was read in this computer's code page, {encoding}. If letters look wrong, set ENCODING.")
        progress.say(note.format(encoding=encoding))
    readers = [partial(text_rows, path, encoding, separator) for separator in _SEPARATORS]
    spaced = Sheet("", partial(spaced_rows, path, encoding), partial(text_rows, path, encoding, " ", True), True)
    return [*(Sheet("", rows, partial(rows, outline=True)) for rows in readers), spaced]


def _say_stored_values(path: Path, driver: str, progress: Progress) -> None:
    """Say where a workbook shows other values than it stores. GDAL gives only what a cell stores."""
    if driver == "XLS":
        return
    if _holds(path, _PERCENT_STYLES):
        progress.say(tr("The workbook has cells shown as percentages. They are read as stored: 12% is 0.12."))
    if _holds(path, _DATES_FROM_1904):
        note = tr(
            "The workbook uses the 1904 date system, so its dates are read four years and a day too early. "
            "If you need them, save it as CSV and import that."
        )
        progress.say(note)


def _holds(path: Path, patterns: dict[str, re.Pattern[bytes]]) -> bool:
    with zipfile.ZipFile(path) as archive:
        return any(patterns[part].search(archive.read(part)) for part in set(archive.namelist()) & set(patterns))


def _check_bytes(path: Path, zipped: bool) -> None:
    size = packed = path.stat().st_size
    if zipped:
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    limit = min(MOST_TABLE_BYTES, max(_SMALL_BYTES, MOST_PACKING * packed))
    if size > limit:
        cause = tr("{file} holds {size:,.0f} MB of data, past the limit of {limit:,.0f} MB for such a file.")
        remedy = tr("Save just the rows and columns of the samples as a new CSV file.")
        raise InputError(cause.format(file=path.name, size=size / 1e6, limit=limit / 1e6), remedy)


def _unreadable(path: Path, reason: str) -> InputError:
    cause = tr("{file} could not be read ({reason}).").format(file=path.name, reason=reason.strip())
    return InputError(cause, tr("Check that it is there, whole and has no password, or save it again as CSV or XLSX."))


@contextmanager
def _workbook(path: Path, driver: str) -> Iterator[list[Sheet]]:
    # GDAL reads a sheet when it is first used, so the options must last until then.
    options = {f"OGR_{driver}_HEADERS": "DISABLE", f"OGR_{driver}_FIELD_TYPES": "STRING"}
    if driver == "ODS":  # GDAL reads all its sheets at once.
        check_ods(path)
    try:
        with configured(options), failures() as reasons:
            book = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR, allowed_drivers=[driver])
            layers = [book.GetLayer(index) for index in range(book.GetLayerCount())]

            @cache
            def check(name: str) -> None:
                if driver == "XLSX":
                    check_xlsx_sheet(path, name)

            def read(layer: ogr.Layer) -> Iterator[Row]:
                check(layer.GetName())
                return _sheet_rows(layer)

            yield [Sheet(layer.GetName(), partial(read, layer), partial(_sheet_outline, layer)) for layer in layers]
    except InputError:
        if not reasons:  # Otherwise the damage is the real cause.
            raise
    if reasons:
        raise _unreadable(path, reasons[0])


def _sheet_outline(layer: ogr.Layer) -> Iterator[Row]:
    return ((line, []) for line in range(1, layer.GetFeatureCount() + 1))


def _sheet_rows(layer: ogr.Layer) -> Iterator[Row]:
    columns = range(layer.GetLayerDefn().GetFieldCount())
    layer.ResetReading()
    for line, feature in enumerate(iter(layer.GetNextFeature, None), 1):
        yield line, [feature.GetFieldAsString(column).strip() for column in columns]
