"""This module draws how often stated probabilities came true."""

from __future__ import annotations

import numpy as np

from ...core.common.translation import tr
from ...core.statistics.class_scores import Reliability
from ..page import Image
from .canvas import BLUE, HALF, PALE, RULE, chart, finish


def reliability_plot(reliability: Reliability) -> Image:
    axes = chart(HALF, tr("Stated probability (%)"), tr("Share that came true (%)"))
    axes.set(xlim=(-2, 102), ylim=(-2, 102))
    stated, reach = 100 * reliability.stated, 200 * reliability.errors
    axes.plot((0, 100), (0, 100), "--", color=RULE, linewidth=1)
    axes.vlines(stated, np.maximum(stated - reach, 0), np.minimum(stated + reach, 100), color=PALE, linewidth=6)
    axes.plot(stated, 100 * reliability.observed, color=BLUE, marker="o", markersize=4, linewidth=1)
    return finish(axes)
