"""This module gives a profile's deeper rows the position that only one of its rows has."""

from __future__ import annotations

import heapq
import re

from ...core.common.progress import Progress
from ...core.common.translation import tr
from .header_words import depth_columns
from .headers import Header, field_names
from .notation import is_missing
from .numbers import few_ids
from .packed_rows import PackedRows
from .text_files import Row

_MEASURED = re.compile(r"-?\d*[.,]\d+")


def share_positions(samples: PackedRows, others: list[Row], header: Header, progress: Progress) -> set[int]:
    """Fill in the position of other rows that repeat a profile's name, or leave it blank as merged cells do.

    The ``samples`` are the rows that have a position. Return the lines that were filled in.
    """
    width = len(header.cells)
    bare = {line for line, cells in others if _lacks_position(cells, header)}
    deeper, depths = [cells for line, cells in others if line in bare], depth_columns(header.cells)
    # A few rows without a position may be samples whose position was lost, so they need both a name and a depth.
    many = 2 * len(bare) >= len(samples)
    if not bare or not (many or depths):
        return set()
    placed = [cells + [""] * (width - len(cells)) for _, cells in samples]
    keys = _profile_columns(placed, header, depths)
    named = [at for at, names in keys if 2 * sum(_cell(cells, at) in names for cells in deeper) >= len(deeper)]
    merged = [at for at, _ in keys if 2 * sum(not _cell(cells, at) for cells in deeper) >= len(deeper)]
    merged = [at for at in merged if many and depths and at <= (min(header.axes) or max(header.axes) + 1)]
    if not named and not merged:
        return set()
    key = min(named + merged)
    profiles, name, filled = {cells[key]: cells for cells in placed}, "", []
    for line, cells in heapq.merge(samples, others):
        name = _cell(cells, key) or (name if key in merged else "")
        if line not in bare or name not in profiles:
            continue
        if not depths or any(_cell(cells, at) != profiles[name][at] for at in depths):
            cells.extend([""] * (width - len(cells)))
            for at in (key, *header.axes):
                cells[at] = profiles[name][at]
            filled.append(line)
    if filled:
        note = tr("Rows that took the position of their profile, by column “{name}”: {count} (lines {ids}).")
        progress.say(note.format(name=field_names(header.cells)[key], count=len(filled), ids=few_ids(filled)))
    return set(filled)


def _cell(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _lacks_position(cells: list[str], header: Header) -> bool:
    return all(is_missing(_cell(cells, at)) for at in header.axes) and sum(cell[:1].isdigit() for cell in cells) > 1


def _profile_columns(placed: list[list[str]], header: Header, depths: list[int]) -> list[tuple[int, set[str]]]:
    """Find the columns in which each name has one position, and give their names."""
    x, y = header.axes
    found = []
    for at in sorted(set(range(len(header.cells))) - {x, y, *depths}):
        names = {cells[at] for cells in placed}
        single = len(names) == len({(cells[at], cells[x], cells[y]) for cells in placed})
        if single and "" not in names and not any(map(_MEASURED.fullmatch, names)):
            found.append((at, names))
    return found
