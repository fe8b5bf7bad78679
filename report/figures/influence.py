"""This module draws the covariates' importance, R² by their number, and the trend's dependence on each."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.optional import require
from ...core.common.translation import tr
from ...core.validation.partial_dependence import Dependence
from ...core.validation.subsets import Subsets
from ..page import Image
from .canvas import (
    BLUE,
    GREY,
    HALF,
    INK,
    ORANGE,
    PALE,
    RULE,
    THIRD,
    Size,
    blank,
    chart,
    finish,
    place,
    style_ticks,
    write,
)
from .dots import padded
from .lettering import shortened

_LONGEST_NAME = 22


def importance_bars(names: Sequence[str], rise: Array, sd: Array, label: str) -> Image:
    height, left, bottom = 21 * len(names), 150, 40
    figure = blank(Size(HALF.width, height + bottom + 6))
    axes = place(figure, left, bottom, HALF.width - left - 12, height)
    for side, spine in axes.spines.items():
        spine.set(visible=side == "bottom", color=RULE, linewidth=0.7)
    rows, margin = np.arange(len(names)), np.nan_to_num(sd)
    axes.barh(rows, rise, 0.7, color=PALE)
    axes.hlines(rows, rise - margin, rise + margin, color=INK, linewidth=0.8)
    axes.axvline(0, color=GREY, linewidth=0.7)
    axes.set(ylim=(len(names) - 0.5, -0.5), xlim=padded(np.r_[0, rise - margin, rise + margin]))
    axes.yaxis.set_visible(False)
    style_ticks(axes.xaxis, 4)
    for row, name in enumerate(names):
        write(
            axes,
            -0.03,
            row,
            shortened(name, _LONGEST_NAME),
            transform=axes.get_yaxis_transform(),
            ha="right",
            va="center",
        )
    write(figure, 0.67, 0.01, label, ha="center", va="bottom")
    return finish(axes)


def subset_curves(subsets: Subsets, limits: tuple[float, float]) -> Image:
    axes = chart(HALF, tr("Covariates in the trend"), tr("R², held out"))
    axes.xaxis.set_major_locator(require("matplotlib.ticker").MaxNLocator(8, integer=True, min_n_ticks=1))
    axes.set(xlim=(0.5, subsets.counts[-1] + 0.5), ylim=limits)
    axes.axhline(0, color=RULE, linewidth=0.7)
    axes.plot(subsets.counts, subsets.removed.clip(*limits), "s--", color=ORANGE, linewidth=1.1, markersize=3)
    axes.plot(subsets.counts, subsets.added.clip(*limits), "o-", color=BLUE, linewidth=1.3, markersize=3.5)
    write(axes, 0, 1.01, tr("● adding"), transform=axes.transAxes, va="bottom", color=BLUE)
    write(axes, 1, 1.01, tr("■ removing"), transform=axes.transAxes, ha="right", va="bottom", color=ORANGE)
    return finish(axes)


def dependence_caption(curve: Dependence) -> str:
    """Name the covariate, and the classes behind the numbered bars, whose names would not fit under them."""
    column = curve.covariate
    key = [f"{slot} = {column.label(code)}" for slot, code in enumerate(curve.at, start=1)] if column.labels else []
    return f"{column.name}: {'; '.join(key)}" if key else column.name


def dependence_plot(curve: Dependence, field: str, limits: tuple[float, float]) -> Image:
    axes = chart(THIRD, curve.covariate.name, tr("Trend of {field}").format(field=field))
    axes.set(ylim=limits)
    if curve.covariate.kind == "categorical":
        slots, middle = np.arange(len(curve.at)), curve.trend.mean()
        axes.bar(slots, curve.trend - middle, 0.7, bottom=middle, color=BLUE)
        axes.axhline(middle, color=GREY, linewidth=0.7)
        axes.set_xticks(slots)
        labels = [f"{code:.15g}" for code in (slots + 1 if curve.covariate.labels else curve.at)]
        axes.set_xticklabels(labels, rotation=90 if len("".join(labels)) > 20 else 0)
    else:
        axes.plot(curve.at, curve.trend, color=BLUE, linewidth=1.5)
        axes.plot(curve.deciles, np.full(len(curve.deciles), limits[0]), "|", color=INK, markersize=9)
    return finish(axes)
