"""This module lays out reports that show many small figures, for one property or several."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.common.translation import tr
from .page import Chapter, Element, Figure, Paragraph, Row, Table, Verdict


def gallery(figures: Sequence[Figure], across: int = 3) -> list[Element]:
    """Lay figures out in rows. The last is filled up, so that its columns stay under the others."""
    filled: list[Element] = [*figures, *[Paragraph("")] * (-len(figures) % across)]
    return [Row(filled[start : start + across]) for start in range(0, len(filled), across)]


def chapters(fields: Sequence[tuple[str, Sequence[Element]]]) -> list[Element]:
    """Put each property's elements under its name, after a table of all the verdicts where there are several."""
    if len(fields) == 1:
        return list(fields[0][1])
    verdicts = [
        (name, element.headline) for name, elements in fields for element in elements if isinstance(element, Verdict)
    ]
    overview = Table([tr("Property"), tr("Verdict")], verdicts, text_columns=2)
    return [overview, *(element for name, elements in fields for element in (Chapter(name), *elements))]
