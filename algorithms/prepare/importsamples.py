"""This algorithm makes a layer of samples from a text file or a workbook."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsCoordinateReferenceSystem

from ...core.common.translation import tr
from ...geo.space.crs import full_turn
from ...geo.tables.headers import Request, field_names
from ...geo.tables.sample_tables import read_table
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
    filter=tr("Tables") + " (*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.xls *.ods);;" + tr("All files") + " (*.*)",
)
_AXIS_HELP = tr("Its header, or its number if the table has no header. If empty, usual headers are looked for.")
X_FIELD = Text("X_FIELD", tr("Longitude or easting column"), _AXIS_HELP, optional=True)
Y_FIELD = Text("Y_FIELD", tr("Latitude or northing column"), _AXIS_HELP, optional=True)
CRS = Crs(
    "CRS",
    tr("CRS of the coordinates"),
    tr("If empty, longitude and latitude are taken as WGS 84, and other coordinates as distances within a plot."),
    optional=True,
)
SHEET = Text("SHEET", tr("Sheet"), tr("Needed only if several sheets hold coordinates."), optional=True)
ENCODING = Text(
    "ENCODING",
    tr("Text file: encoding"),
    tr("Such as cp1252 or GB18030. If empty, it is UTF-8, UTF-16 or this computer's code page."),
    optional=True,
)
OUTPUT = TableOut(
    "OUTPUT", tr("Samples"), tr("A point for each row that has a position, or a table of horizons that have none.")
)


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
        projected = bool(run[CRS]) and not full_turn(run[CRS])
        request = Request(run[X_FIELD].strip(), run[Y_FIELD].strip(), run[SHEET], projected)
        wgs84 = crs_wkt(QgsCoordinateReferenceSystem("EPSG:4326"))
        table = read_table(Path(run[INPUT]), request, run[ENCODING], run[CRS], wgs84, run.progress)
        header = table.header
        run.table(OUTPUT, FeatureTable(table.columns, table.xy, crs=table.crs))
        if run[OUTPUT].startswith(("memory:", "TEMPORARY_OUTPUT")):  # A layer in a file is named after that.
            run.subject = Path(run[INPUT]).stem
        if header.sheet.name:
            run.log(tr("Sheet: {name}.").format(name=header.sheet.name))
        if table.xy is None:
            note = tr(
                "No coordinates were found, so this is a table of horizons without points. Import the table of sites "
                "too. Then give this one as INPUT and that one as SITES to hybridkriging:depths. "
                "If this table does have coordinates, name them in X_FIELD and Y_FIELD."
            )
            run.progress.say(note)
            return
        x, y = (field_names(header.cells)[at] for at in header.axes)
        if any(header.cells):
            found = tr("The header is on line {line}. X is “{x}” and Y is “{y}”.")
        else:
            found = tr("The table has no header, so its columns are numbered. X is “{x}” and Y is “{y}”.")
        run.log(found.format(line=header.line, x=x, y=y))
        run.log(tr("{count} samples were read.").format(count=len(table.xy)))
