"""This algorithm makes a layer of samples from a text file or a workbook."""

from __future__ import annotations

from dataclasses import replace
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.space.crs import full_turn
from ...geo.tables.attributes import read_attribute
from ...geo.tables.coordinates import check_fit, read_axis
from ...geo.tables.headers import Header, Request, field_names, find_header
from ...geo.tables.numbers import Column
from ...geo.tables.records import read_records
from ...geo.tables.sheets import has_percent_cells, open_sheets
from ..base import Algorithm
from ..layers.rasters import crs_wkt
from ..layers.tables import FeatureTable
from ..parameters.inputs import Crs, File
from ..parameters.outputs import TableOut
from ..parameters.values import Text
from ..run import Run

INPUT = File(
    "INPUT",
    tr("Table of samples"),
    tr("A CSV file or a workbook, with a row for each sample."),
    filter=tr("Tables") + " (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods);;" + tr("All files") + " (*.*)",
)
X_FIELD = Text("X_FIELD", tr("Longitude or easting column"), tr("If empty, it is found by its header."), optional=True)
Y_FIELD = Text("Y_FIELD", tr("Latitude or northing column"), tr("If empty, it is found by its header."), optional=True)
CRS = Crs(
    "CRS", tr("CRS of the coordinates"), tr("If empty, longitude and latitude are taken as WGS 84."), optional=True
)
SHEET = Text("SHEET", tr("Sheet"), tr("Needed only if several sheets hold coordinates."), optional=True)
ENCODING = Text(
    "ENCODING", tr("Text file: encoding"), tr("Such as cp1252, UTF-16 or GB18030."), advanced=True, default="UTF-8"
)
OUTPUT = TableOut("OUTPUT", tr("Samples"), tr("A point for each row that has a position."))


class ImportSamples(Algorithm):
    ID = "importsamples"
    GROUP = "prepare"
    TITLE = tr("Import samples from a table")
    HELP = (
        tr("Turns a laboratory's CSV file or workbook into a point layer with columns of numbers."),
        tr("Use it where the samples are not yet a layer, or their numbers load as text."),
        tr(
            "It reads decimal commas, detection limits and degrees with minutes and seconds, and skips titles, units "
            "and totals. The log says what was changed or left out, by line."
        ),
    )
    TAGS = tr("import, csv, excel, xlsx, ods, spreadsheet, laboratory, table, coordinates")
    PARAMETERS = (INPUT, X_FIELD, Y_FIELD, CRS, SHEET, ENCODING, OUTPUT)

    def execute(self, run: Run) -> None:
        path, progress = Path(run[INPUT]), run.progress
        request = Request(run[X_FIELD], run[Y_FIELD], run[SHEET], bool(run[CRS]) and not full_turn(run[CRS]))
        with open_sheets(path, run[ENCODING] or "UTF-8") as sheets:
            header = find_header(sheets, request)
            crs = run[CRS] or _assumed_crs(header, progress)
            columns = read_records(header, progress)
            if has_percent_cells(path):
                progress.say(tr("The workbook has cells shown as percentages. They are read as stored: 12% is 0.12."))
        if header.sheet.name:
            run.log(tr("Sheet: {name}.").format(name=header.sheet.name))
        found = tr("The header is on line {line}. X is “{x}” and Y is “{y}”.")
        run.log(found.format(line=header.line, x=columns[header.x].field, y=columns[header.y].field))
        axes = ((header.x, "EW"), (header.y, "NS"))
        xy = np.column_stack([read_axis(columns, at, letters, crs, progress) for at, letters in axes])
        placed = np.isfinite(xy).all(axis=1)
        if not placed.any():
            raise InputError(tr("All coordinates are codes for a missing value."), tr("Check X_FIELD and Y_FIELD."))
        if not placed.all():
            note = tr("Rows left out because they have no position: {count} ({places}).")
            progress.say(note.format(count=(~placed).sum(), places=columns[0].places(~placed)))
            columns = [replace(each, raw=list(compress(each.raw, placed)), ids=each.ids[placed]) for each in columns]
            xy = xy[placed]
        check_fit(xy, columns[0], crs, progress)
        run.table(OUTPUT, FeatureTable(_fields(header, columns, xy, progress.part(0.3, 0.8)), xy, crs=crs))
        run.log(tr("{count} samples were read.").format(count=len(xy)))


def _assumed_crs(header: Header, progress: Progress) -> str:
    if not header.in_degrees:
        cause = tr("CRS is missing, and “{x}” and “{y}” do not tell which it is.")
        remedy = tr("Set CRS to the one that the coordinates were recorded in, such as EPSG:32633.")
        raise InputError(cause.format(x=header.cells[header.x], y=header.cells[header.y]), remedy)
    progress.say(tr("No CRS was given, so longitude and latitude were taken as WGS 84 (EPSG:4326)."))
    return crs_wkt(QgsCoordinateReferenceSystem("EPSG:4326"))


def _fields(header: Header, columns: list[Column], xy: Array, progress: Progress) -> dict[str, Any]:
    fields: list[tuple[str, Any]] = []
    copies: list[tuple[str, Any]] = []
    for at, (title, column) in enumerate(zip(header.cells, columns)):
        progress.advance(at / len(columns))
        if at in (header.x, header.y):
            fields.append((column.field, xy[:, int(at == header.y)]))
        elif title or any(column.raw):
            field, *copy = read_attribute(column, progress)
            fields.append(field)
            copies += copy
            if not title or title.casefold() in map(str.casefold, header.cells[:at]):
                note = tr("Column {number} has a blank or repeated header, and was named “{field}”.")
                progress.say(note.format(number=at + 1, field=column.field))
    names = field_names([name for name, _ in fields + copies])
    if copies:
        progress.say(tr("The values as written are kept in: {fields}.").format(fields=", ".join(names[len(fields) :])))
    return {name: values for name, (_, values) in zip(names, fields + copies)}
