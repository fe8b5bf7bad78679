"""This module draws an empirical variogram with its model."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from ...core.common.translation import tr
from ...core.validation.lag_band import LagBand
from ...core.variogram.empirical import EmpiricalVariogram
from ...core.variogram.models import Variogram
from ..page import Image
from .axes import distance_chart
from .canvas import BLUE, DASHED, DISTINCT, GREY, ORANGE


def variogram_plot(lags: EmpiricalVariogram, model: Variogram, label: str, band: LagBand | None = None) -> Image:
    reach = 1.05 * lags.distance.max(initial=0) or 1.5 * model.range
    metres = reach * np.linspace(0, 1, 200) ** 2  # The points are closest where a short structure bends.
    curve = model.semivariance(metres)
    highest = max(curve.max(), lags.semivariance.max(initial=0)) or 1.0
    if band:
        highest = max(highest, min(band.upper.max(), 1.5 * highest))
    # A sill far above the lags would flatten them, so it is left out.
    top = 1.12 * (max(highest, model.sill) if model.sill < 1.5 * highest else highest)
    canvas = distance_chart(reach, (tr("Distance (m)"), tr("Distance (km)")), label, top)
    if band:
        canvas.area(np.r_[lags.distance, lags.distance[::-1]], np.r_[band.lower, band.upper[::-1]], ORANGE, alpha=0.13)
        if band.is_lowered:
            canvas.line(lags.distance, band.expected, ORANGE, 1.3, "1.3 2")
    if model.nugget < top:
        canvas.line(canvas.x, model.nugget, GREY, 0.8, DASHED)
        canvas.text(0.99 * reach, model.nugget, tr("nugget"), "end", GREY, lift=9)
    if model.sill < top:
        canvas.line(canvas.x, model.sill, GREY, 0.8, DASHED)
        canvas.text(0.02 * reach, model.sill, tr("total sill"), "start", GREY, lift=9)
    canvas.line(metres, curve, ORANGE, 2)
    for x, y, share in zip(lags.distance, lags.semivariance, lags.pairs / lags.pairs.max(initial=1)):
        canvas.dots(x, y, np.sqrt(9 + 98 * share), BLUE, alpha=0.8)
    return canvas.image()


def directions_plot(directions: Mapping[float, EmpiricalVariogram], model: Variogram, label: str) -> Image:
    reach = 1.05 * max(lags.distance.max(initial=0) for lags in directions.values()) or model.range
    metres = np.linspace(0, reach, 200)
    curves = [model.semivariance(metres, direction) for direction in directions]
    top = 1.05 * np.concatenate([*curves, *(lags.semivariance for lags in directions.values())]).max() or 1.0
    canvas = distance_chart(reach, (tr("Distance (m)"), tr("Distance (km)")), label, top)
    for curve, colour in zip(curves, DISTINCT):
        canvas.line(metres, curve, colour, 1.5)
    marks = zip(DISTINCT, ("circle", "square", "up", "diamond"))
    for number, ((direction, lags), (colour, shape)) in enumerate(zip(directions.items(), marks)):
        canvas.dots(lags.distance, lags.semivariance, 6, colour, shape)
        canvas.key((0.3 + 0.18 * number) * reach, 0.05 * top, f"{direction:.0f}°", colour, shape, 6)
    return canvas.image()
