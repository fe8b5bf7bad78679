"""This module draws the coverage of intervals against their level."""

from __future__ import annotations

import numpy as np

from ...core.common.translation import tr
from ...core.validation.calibration import LEVELS, Coverage
from ..page import Image
from .canvas import BLUE, HALF, INK, ORANGE, RULE, chart, finish, write


def coverage_curves(coverage: Coverage) -> Image:
    axes = chart(HALF, tr("Level of the interval (%)"), tr("Share of the samples (%)"))
    axes.set(xlim=(10, 102), ylim=(-2, 102))
    axes.plot((0, 100, np.nan, 0, 100), (0, 100, np.nan, 50, 0), "--", color=RULE, linewidth=1)
    curves = [
        (tr("● inside"), coverage.inside, INK, "o"),
        (tr("▲ above"), coverage.above, ORANGE, "^"),
        (tr("▼ below"), coverage.below, BLUE, "v"),
    ]
    for line, (label, shares, colour, marker) in enumerate(curves):
        axes.plot(LEVELS, 100 * shares, color=colour, marker=marker, markersize=3.5, linewidth=1)
        write(axes, 14, 95 - 8 * line, label, color=colour, va="center")
    return finish(axes)
