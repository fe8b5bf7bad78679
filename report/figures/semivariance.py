"""This module draws an empirical variogram with its model."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...core.common.translation import tr
from ...core.validation.lag_band import LagBand
from ...core.variogram.empirical import EmpiricalVariogram
from ...core.variogram.models import Variogram
from ..page import Image
from .canvas import BLUE, DISTINCT, GREY, HALF, ORANGE, chart, finish, write


def variogram_plot(lags: EmpiricalVariogram, model: Variogram, label: str, band: LagBand | None = None) -> Image:
    reach = 1.05 * lags.distance.max(initial=0) or 1.5 * model.range
    axes, unit = _distance_chart(reach, label)
    metres = reach * np.linspace(0, 1, 200) ** 2  # The points are closest where a short structure bends.
    curve = model.semivariance(metres)
    highest = max(curve.max(), lags.semivariance.max(initial=0)) or 1.0
    if band:
        highest = max(highest, min(band.upper.max(), 1.5 * highest))
        axes.fill_between(lags.distance / unit, band.lower, band.upper, color=ORANGE, alpha=0.13, linewidth=0)
        if band.is_lowered:
            axes.plot(lags.distance / unit, band.expected, color=ORANGE, linewidth=1, dashes=(1, 1.5))
    # A sill far above the lags would flatten them, so it is left out.
    top = 1.12 * (max(highest, model.sill) if model.sill < 1.5 * highest else highest)
    axes.set(xlim=(0, reach / unit), ylim=(0, top))

    for level, name, x, side in (
        (model.nugget, tr("nugget"), 0.99, "right"),
        (model.sill, tr("total sill"), 0.02, "left"),
    ):
        if level < top:
            axes.plot((0, reach / unit), (level, level), color=GREY, linewidth=0.6, dashes=(4, 3))
            write(axes, x * reach / unit, level + 0.01 * top, name, ha=side, va="bottom", color=GREY)
    axes.plot(metres / unit, curve, color=ORANGE, linewidth=1.5)
    areas = 5 + 55 * lags.pairs / lags.pairs.max(initial=1)
    axes.scatter(lags.distance / unit, lags.semivariance, areas, color=BLUE, alpha=0.8, linewidths=0, zorder=3)
    return finish(axes)


def directions_plot(directions: Mapping[float, EmpiricalVariogram], model: Variogram, label: str) -> Image:
    reach = 1.05 * max(lags.distance.max(initial=0) for lags in directions.values()) or model.range
    axes, unit = _distance_chart(reach, label)
    metres = np.linspace(0, reach, 200)
    for number, ((direction, lags), colour, marker) in enumerate(zip(directions.items(), DISTINCT, "os^D")):
        axes.plot(metres / unit, model.semivariance(metres, direction), color=colour, linewidth=1.1)
        axes.scatter(lags.distance / unit, lags.semivariance, 16, color=colour, marker=marker, linewidths=0, zorder=3)
        place = {"transform": axes.transAxes, "color": colour}
        axes.scatter(0.3 + 0.18 * number, 0.05, 16, marker=marker, linewidths=0, **place)
        write(axes, 0.325 + 0.18 * number, 0.05, f"{direction:.0f}°", va="center", **place)
    axes.set(xlim=(0, reach / unit), ylim=(0, None))
    return finish(axes)


def _distance_chart(reach: float, label: str) -> tuple[Any, int]:
    """Make the axes, and return them with the metres in a unit of theirs."""
    unit = 1000 if reach >= 10_000 else 1
    return chart(HALF, tr("Distance (km)") if unit > 1 else tr("Distance (m)"), label), unit
