"""Layouts for reports that show many small figures, for one field or several."""

from __future__ import annotations

from collections.abc import Sequence

from .page import Block, Chapter, Figure, Paragraph, Row


def gallery(figures: Sequence[Figure], across: int = 3) -> list[Block]:
    """Rows of figures. The last is filled up, so that its columns stay under the others."""
    filled: list[Block] = [*figures, *[Paragraph("")] * (-len(figures) % across)]
    return [Row(filled[start : start + across]) for start in range(0, len(filled), across)]


def chapters(fields: Sequence[tuple[str, Sequence[Block]]]) -> list[Block]:
    """Each field's blocks, under its name where there are several."""
    if len(fields) == 1:
        return list(fields[0][1])
    return [block for name, blocks in fields for block in (Chapter(name), *blocks)]
