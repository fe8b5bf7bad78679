"""This module gives a profile's deeper rows the position that only one of its rows has."""

from __future__ import annotations

from ...core.common.progress import Progress
from ...core.common.translation import tr
from .header_words import names_depth
from .headers import Header, field_names, has_position
from .numbers import few_ids
from .text_files import Row


def share_positions(rows: list[Row], header: Header, progress: Progress) -> None:
    """Fill in the position of rows that repeat a profile's name, or leave it blank as merged cells do."""
    width = len(header.cells)
    bare = {line for line, cells in rows if _lacks_position(cells, header)}
    if not bare:
        return
    placed = [cells + [""] * (width - len(cells)) for _, cells in rows if has_position(cells, header.axes)]
    # A few rows without a position, in a table without depths, are samples whose position was lost.
    if 2 * len(bare) < len(placed) and not names_depth(header.cells):
        return
    key = _profile_column(placed, [cells for line, cells in rows if line in bare], header)
    if key is None:
        return
    profiles, name, filled = {cells[key]: cells for cells in placed}, "", []
    for line, cells in rows:
        name = _cell(cells, key) or name
        if line in bare and name in profiles:
            cells.extend([""] * (width - len(cells)))
            for at in (key, *header.axes):
                cells[at] = profiles[name][at]
            filled.append(line)
    if filled:
        note = tr("Rows that took the position of their profile, by column “{name}”: {count} (lines {ids}).")
        progress.say(note.format(name=field_names(header.cells)[key], count=len(filled), ids=few_ids(filled)))


def _cell(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""


def _lacks_position(cells: list[str], header: Header) -> bool:
    return not any(_cell(cells, at) for at in header.axes) and sum(cell[:1].isdigit() for cell in cells) > 1


def _profile_column(placed: list[list[str]], bare: list[list[str]], header: Header) -> int | None:
    """Find a column in which each name has one position, and which most other rows repeat or leave blank."""
    x, y = header.axes
    others = [at for at in range(len(header.cells)) if at not in header.axes]
    blank = None
    for at in others:
        names = {cells[at] for cells in placed}
        if "" in names or len(names) != len({(cells[at], cells[x], cells[y]) for cells in placed}):
            continue
        if 2 * sum(_cell(cells, at) in names for cells in bare) >= len(bare):
            if names_depth(header.cells[at : at + 1]):
                continue
            return at
        leads = at == others[0] or at < min(x, y)
        if blank is None and leads and 2 * sum(not _cell(cells, at) for cells in bare) >= len(bare):
            blank = at
    return blank if names_depth(header.cells) else None
