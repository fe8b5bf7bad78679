"""This module reads the rows that are samples, without the units, totals and notes around them."""

from __future__ import annotations

import heapq
import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from .decimal_marks import table_marks
from .header_words import gist
from .headers import Header, field_names, has_number, has_position
from .numbers import Column, few_ids
from .packed_rows import PackedRows
from .profile_rows import share_positions
from .sheets import check_length
from .text_files import Row

_SUMMARY = re.compile(
    r"(grand |sub ?)?(totals?|sum|summe|soma|suma|gesamt|mean|average|avg|media|moyenne|mittelwert|median|min|max"
    r"|minimum|maximum|sd|std|stdev|std dev|standard deviation|cv|count|合计|平均|平均值)"
)
_ROWS_FOR_MARK = 500


def read_records(header: Header, progress: Progress) -> list[Column]:
    """Return a column of text for each cell of the header."""
    others: list[Row] = []
    check_length(header.sheet, header.line, len(header.cells), progress)
    rows = PackedRows(_sample_rows(header, others, progress))
    if header.axes and (filled := share_positions(rows, others, header, progress)):
        rows = PackedRows(heapq.merge(rows, (row for row in others if row[0] in filled)))
        others = [row for row in others if row[0] not in filled]
    while rows and _ends_in_summary(rows):
        others.append(rows.pop())
    if not rows:
        cause = tr("No row under the header on line {line} has coordinates.").format(line=header.line)
        raise InputError(cause, tr("Check X_FIELD and Y_FIELD, and that the file holds the samples."))
    _check_lengths(rows, len(header.cells), header.sheet.spaced, progress)
    if others:
        others.sort()
        note = tr(
            "Rows of totals, units or notes, or with no position, left out: {count} (lines {ids}). The first: “{text}”."
        )
        ids, text = few_ids([line for line, _ in others]), ", ".join(filter(None, others[0][1]))[:80]
        progress.say(note.format(count=len(others), ids=ids, text=text))
    texts = []
    for at in range(len(header.cells)):
        progress.check()
        texts.append(rows.column(at))
    lines, marks = rows.lines(), table_marks([cells[:_ROWS_FOR_MARK] for cells in texts], header.axes)
    return [
        Column(name, cells, lines, in_file=True, table_marks=own)
        for name, cells, own in zip(field_names(header.cells), texts, marks)
    ]


def _sample_rows(header: Header, others: list[Row], progress: Progress) -> Iterator[Row]:
    """Yield the rows under the header that are samples, and add the rest to ``others`` unless they are blank."""
    for row in header.sheet.rows():
        progress.check()
        line, cells = row
        if line <= header.line:
            continue
        if has_position(cells, header.axes) if header.axes else has_number(cells) and cells != header.cells:
            yield row
        elif any(cells):
            others.append(row)


def _ends_in_summary(rows: PackedRows) -> bool:
    """Tell whether the last row is a summary. A label that other rows share, such as SD, belongs to samples."""
    _, cells = rows.row(len(rows) - 1)
    at, label = next((at, cell) for at, cell in enumerate(cells) if cell)
    return bool(_SUMMARY.fullmatch(gist(label))) and rows.column(at).count(label) == 1


def _check_lengths(rows: PackedRows, width: int, spaced: bool, progress: Progress) -> None:
    """Tell of short rows, and refuse a long one, in which there is no knowing which value belongs to which column."""
    lengths = rows.lengths()
    usual = max(width, Counter(lengths.tolist()).most_common(1)[0][0])
    for line, cells in map(rows.row, np.flatnonzero(lengths != width)):
        if len(cells) > usual or any(cells[width:]) or (spaced and len(cells) < width):
            cause = tr("Line {line} has {count} cells, but the header has {width}: “{text}”.")
            remedy = tr("Put quotes around values that hold the separator, such as decimal commas, or add a header.")
            if spaced:
                remedy = tr("Write NA for each missing value, and put quotes around names that hold a space.")
            raise InputError(
                cause.format(line=line, count=len(cells), width=width, text=" | ".join(cells)[:120]), remedy
            )
    if len(short := rows.lines()[lengths < width]):
        note = tr("Rows shorter than the header, whose last columns are left empty: {count} (lines {ids}).")
        progress.say(note.format(count=len(short), ids=few_ids(short)))
