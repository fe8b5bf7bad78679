"""This module draws how often intervals and probabilities came true, against how often they should have."""

from __future__ import annotations

import numpy as np

from ...core.common.translation import tr
from ...core.statistics.class_scores import Reliability
from ...core.validation.calibration import LEVELS, Coverage
from ..page import Image
from .axes import chart
from .canvas import BLUE, DASHED, HALF, INK, ORANGE, PALE, RULE


def coverage_curves(coverage: Coverage) -> Image:
    canvas = chart(HALF, tr("Level of the interval (%)"), tr("Share of the samples (%)"), (10, 102), (-2, 102))
    canvas.line((10, 100), [(10, 100), (45, 0)], RULE, 1.3, DASHED)
    curves = [
        (tr("● inside"), coverage.inside, INK, "circle"),
        (tr("▲ above"), coverage.above, ORANGE, "up"),
        (tr("▼ below"), coverage.below, BLUE, "down"),
    ]
    for row, (label, shares, colour, shape) in enumerate(curves):
        canvas.line(LEVELS, 100 * shares, colour, 1.3)
        canvas.dots(LEVELS, 100 * shares, 6, colour, shape)
        canvas.text(14, 95 - 8 * row, label, "start", colour)
    return canvas.image()


def reliability_plot(reliability: Reliability) -> Image:
    canvas = chart(HALF, tr("Stated probability (%)"), tr("Share that came true (%)"), (-2, 102), (-2, 102))
    stated, observed, reach = 100 * reliability.stated, 100 * reliability.observed, 200 * reliability.errors
    canvas.line((0, 100), (0, 100), RULE, 1.3, DASHED)
    canvas.line(stated[:, None], np.column_stack([stated - reach, stated + reach]).clip(0, 100), PALE, 8)
    canvas.line(stated, observed, BLUE, 1.3)
    canvas.dots(stated, observed, 6.5, BLUE)
    return canvas.image()
