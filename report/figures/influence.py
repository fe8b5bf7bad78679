"""This module draws the covariates' importance, R² by their number, and the trend's dependence on each."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.validation.partial_dependence import Dependence
from ...core.validation.subsets import Subsets
from ..page import Image
from .axes import chart, padded, round_ticks, x_axis
from .canvas import BLUE, DASHED, GREY, HALF, INK, ORANGE, PALE, RULE, THIRD, Box, Limits, Size, blank


def importance_bars(names: Sequence[str], rise: Array, sd: Array, label: str) -> Image:
    rows, margin = np.arange(len(names)), np.nan_to_num(sd)
    ends, box = np.column_stack([rise - margin, rise + margin]), Box(150, 6, HALF.width - 12, 6 + 21 * len(names))
    whole = blank(Size(HALF.width, int(box.bottom) + 40))
    canvas = whole.inset(box, padded(np.append(ends, 0)), (len(names) - 0.5, -0.5))
    x_axis(canvas, label)
    canvas.bars((0, rise), (rows - 0.35, rows + 0.35), PALE)
    canvas.line(ends, rows[:, None], INK)
    canvas.line(0, canvas.y, GREY)
    for down, name in zip(canvas.pixels(0, rows)[1], names):
        whole.text(box.left - 7, down, name, "end", room=box.left - 10)
    return canvas.image()


def subset_curves(subsets: Subsets, limits: Limits) -> Image:
    x = 0.5, subsets.counts[-1] + 0.5
    canvas = chart(HALF, tr("Covariates in the trend"), tr("R², held out"), x, limits, round_ticks(x, 8, least_step=1))
    canvas.line(x, 0, RULE)
    canvas.line(subsets.counts, subsets.removed.clip(*limits), ORANGE, 1.5, DASHED)
    canvas.dots(subsets.counts, subsets.removed.clip(*limits), 5, ORANGE, "square")
    canvas.line(subsets.counts, subsets.added.clip(*limits), BLUE, 1.7)
    canvas.dots(subsets.counts, subsets.added.clip(*limits), 6, BLUE)
    canvas.text(x[0], limits[1], tr("● adding"), "start", BLUE, lift=8)
    canvas.text(x[1], limits[1], tr("■ removing"), "end", ORANGE, lift=8)
    return canvas.image()


def dependence_caption(curve: Dependence) -> str:
    """Name the covariate, and the classes behind the numbered bars, whose names would not fit under them."""
    column = curve.covariate
    key = [f"{slot} = {column.label(code)}" for slot, code in enumerate(curve.at, start=1)] if column.labels else []
    return f"{column.name}: {'; '.join(key)}" if key else column.name


def dependence_plot(curve: Dependence, field: str, limits: Limits) -> Image:
    labels = curve.covariate.name, tr("Trend of {field}").format(field=field)
    if curve.covariate.kind == "categorical":
        slots, middle = np.arange(len(curve.at)), curve.trend.mean()
        ticks = dict(zip(slots, (f"{code:.15g}" for code in (slots + 1 if curve.covariate.labels else curve.at))))
        canvas = chart(THIRD, *labels, (-0.6, len(slots) - 0.4), limits, ticks)
        canvas.bars((slots - 0.35, slots + 0.35), (middle, curve.trend), BLUE)
        canvas.line(canvas.x, middle, GREY)
    else:
        canvas = chart(THIRD, *labels, padded(np.r_[curve.at, curve.deciles]), limits)
        canvas.line(curve.at, curve.trend, BLUE, 2)
        across, foot = canvas.pixels(curve.deciles, limits[0])
        canvas.whole.line(across[:, None], (foot, foot - 6), INK, 1.3)
    return canvas.image()
