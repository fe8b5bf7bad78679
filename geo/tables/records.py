"""This module reads the rows that are samples, without the units, totals and notes around them."""

from __future__ import annotations

import gc
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.shared_setting import SharedSetting
from ...core.common.translation import tr
from .decimal_marks import table_marks
from .header_words import gist
from .headers import Header, field_names, has_number, has_position
from .numbers import Column, few_ids
from .profile_rows import share_positions
from .sheets import check_length
from .text_files import Row

_SUMMARY = re.compile(
    r"(grand |sub ?)?(totals?|sum|summe|soma|suma|gesamt|mean|average|avg|media|moyenne|mittelwert|median|min|max"
    r"|minimum|maximum|sd|std|stdev|std dev|standard deviation|cv|count|合计|平均|平均值)"
)
_ROWS_FOR_MARK = 500


@contextmanager
def _uncollected() -> Iterator[None]:
    """Pause the garbage collector, which would spend as long on searching the rows as we do on reading them."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@SharedSetting(_uncollected)
def read_records(header: Header, progress: Progress) -> list[Column]:
    """Return a column of text for each cell of the header."""
    rows: list[Row] = []
    others: list[Row] = []
    check_length(header.sheet, header.line, len(header.cells), progress)
    for line, cells in header.sheet.rows():
        progress.check()
        if line > header.line and any(cells):
            (rows if _is_sample(cells, header) else others).append((line, cells))
    if header.axes and (filled := share_positions(rows, others, header, progress)):
        rows = sorted(rows + [row for row in others if row[0] in filled])
        others = [row for row in others if row[0] not in filled]
    while rows and _ends_in_summary(rows):
        others.append(rows.pop())
    if not rows:
        cause = tr("No row under the header on line {line} has coordinates.").format(line=header.line)
        raise InputError(cause, tr("Check X_FIELD and Y_FIELD, and that the file holds the samples."))
    _square(rows, len(header.cells), header.sheet.spaced, progress)
    if others:
        others.sort()
        note = tr(
            "Rows of totals, units or notes, or with no position, left out: {count} (lines {ids}). The first: “{text}”."
        )
        ids, text = few_ids([line for line, _ in others]), ", ".join(filter(None, others[0][1]))[:80]
        progress.say(note.format(count=len(others), ids=ids, text=text))
    lines = np.array([line for line, _ in rows])
    marks = table_marks([cells for _, cells in rows[:_ROWS_FOR_MARK]], header.axes)
    columns = []
    for at, name in enumerate(field_names(header.cells)):
        progress.check()
        columns.append(Column(name, [cells[at] for _, cells in rows], lines, in_file=True, table_marks=marks[at]))
    return columns


def _ends_in_summary(rows: list[Row]) -> bool:
    """Tell whether the last row is a summary. A label that other rows share, such as SD, belongs to samples."""
    at, label = next((at, cell) for at, cell in enumerate(rows[-1][1]) if cell)
    return bool(_SUMMARY.fullmatch(gist(label))) and sum(cells[at : at + 1] == [label] for _, cells in rows) == 1


def _is_sample(cells: list[str], header: Header) -> bool:
    return has_position(cells, header.axes) if header.axes else has_number(cells) and cells != header.cells


def _square(rows: list[Row], width: int, spaced: bool, progress: Progress) -> None:
    """Pad short rows. In a long one there is no knowing which value belongs to which column."""
    usual = max(width, Counter(len(cells) for _, cells in rows).most_common(1)[0][0])
    short = []
    for line, cells in rows:
        if len(cells) > usual or any(cells[width:]) or (spaced and len(cells) < width):
            cause = tr("Line {line} has {count} cells, but the header has {width}: “{text}”.")
            remedy = tr("Put quotes around values that hold the separator, such as decimal commas, or add a header.")
            if spaced:
                remedy = tr("Write NA for each missing value, and put quotes around names that hold a space.")
            raise InputError(
                cause.format(line=line, count=len(cells), width=width, text=" | ".join(cells)[:120]), remedy
            )
        if len(cells) < width:
            short.append(line)
            cells.extend([""] * (width - len(cells)))
    if short:
        note = tr("Rows shorter than the header, whose last columns are left empty: {count} (lines {ids}).")
        progress.say(note.format(count=len(short), ids=few_ids(short)))
