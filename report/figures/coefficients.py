"""This module draws a table of correlations, coloured by sign and strength."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.ramps import ColourScale
from ..page import Image
from .canvas import BLUE, INK, ORANGE, WHITE, Box, Size, blank
from .lettering import text_width

_WIDTH, _MARGIN, _ROW = 840, 110, 24
_MOST_LABELLED = 18
_SCALE = ColourScale(f"{ORANGE} #f6f7f8 {BLUE}", -1, 1)


def coefficient_grid(r: Array, labels: Sequence[Sequence[str]], rows: Sequence[str], columns: Sequence[str]) -> Image:
    """Draw the table. NaN cells stay blank, and cells too narrow for their labels have colour alone."""
    width, height = min(_WIDTH - _MARGIN, 64 * len(columns)), _ROW * len(rows)
    left, bottom = (min(_MARGIN, 14 + round(max(map(text_width, names)))) for names in (rows, columns))
    whole = blank(Size(left + width, 12 + height + bottom))
    canvas = whole.inset(Box(left, 12, left + width, 12 + height), (0, len(columns)), (len(rows), 0))
    canvas.cells(_SCALE.codes(r), _SCALE.palette)
    canvas.line(canvas.x, np.arange(len(rows))[:, None], WHITE, 0.7)
    canvas.line(np.arange(len(columns))[:, None], canvas.y, WHITE, 0.7)
    for i, name in enumerate(rows):
        whole.text(left - 6, 12 + _ROW * (i + 0.5), name, "end", room=_MARGIN - 8)
    for j, name in enumerate(columns):
        canvas.text(j + 0.5, len(rows), name, "end", angle=90, lift=-6, room=_MARGIN - 8)
    if len(columns) <= _MOST_LABELLED:
        for i, j in np.argwhere(np.isfinite(r)):
            canvas.text(j + 0.5, i + 0.5, labels[i][j], colour=WHITE if r[i, j] > 0.7 else INK, size=9)
    return canvas.image()
