"""This module draws a table of correlations, coloured by sign and strength."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import require
from ..page import Image
from .canvas import BLUE, FONT_SIZE, INK, ORANGE, Size, blank, finish, place
from .lettering import lettering

_WIDTH, _MARGIN, _ROW = 840, 110, 24
_MOST_LABELLED = 18


def coefficient_grid(r: Array, labels: Sequence[Sequence[str]], rows: Sequence[str], columns: Sequence[str]) -> Image:
    """Draw the table. NaN cells stay blank, and cells too narrow for their labels have colour alone."""
    width, height = min(_WIDTH - _MARGIN, 64 * len(columns)), _ROW * len(rows)
    left, bottom = (min(_MARGIN, 14 + 11 * max(map(len, names))) for names in (rows, columns))
    axes = place(blank(Size(left + width, bottom + height + 12)), left, bottom, width, height)
    ramp = require("matplotlib.colors").LinearSegmentedColormap.from_list("r", [ORANGE, "#f6f7f8", BLUE])
    axes.pcolormesh(np.ma.masked_invalid(r), cmap=ramp, vmin=-1, vmax=1, edgecolors="white", linewidth=0.5)
    axes.set(ylim=(len(rows), 0))
    axes.set_axis_off()
    for i, name in enumerate(rows):
        text, font = lettering(name, FONT_SIZE, 0.65 * _MARGIN)
        axes.text(-0.1, i + 0.5, text, ha="right", va="center", color=INK, **font)
    for j, name in enumerate(columns):
        text, font = lettering(name, FONT_SIZE, 0.65 * _MARGIN)
        axes.text(j + 0.5, len(rows) + 0.2, text, ha="center", va="top", rotation=90, color=INK, **font)
    if len(columns) <= _MOST_LABELLED:
        for i, j in np.argwhere(np.isfinite(r)):
            text, font = lettering(labels[i][j], FONT_SIZE - 1.5)
            axes.text(j + 0.5, i + 0.5, text, ha="center", va="center", color="white" if r[i, j] > 0.7 else INK, **font)
    return finish(axes)
