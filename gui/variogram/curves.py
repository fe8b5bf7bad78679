"""These plots show the lags with the variogram's curve, for all directions together and for four apart."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QPainter

from ...core.common.translation import tr
from ...core.validation.lag_band import LagBand
from ...core.variogram.empirical import EmpiricalVariogram
from ...core.variogram.models import Variogram
from ...report.figures.canvas import BLUE, DISTINCT, INK, ORANGE
from ..plot import FONT_SIZE, Plot, pen
from . import edits
from .handles import Handle, HandledPlot

_STEPS = np.linspace(0, 1, 120) ** 2
"""A curve's points are closest where a short structure bends."""
_PIXELS_A_DIGIT = 6.3
"""Where lags are too close for their digits, only some show their number of pairs."""


class LagPlot(HandledPlot):
    def __init__(self) -> None:
        super().__init__()
        self.lags: EmpiricalVariogram | None = None
        self.band: LagBand | None = None
        self.automatic: Variogram | None = None
        self.axis_label = ""
        self._right = self._top = 1.0

    @property
    def has_content(self) -> bool:
        return bool(self.lags and self.variogram)

    def show_lags(self, lags: EmpiricalVariogram | None) -> None:
        self.lags, self.band = lags, None
        self.redraw()

    def show_band(self, band: LagBand | None) -> None:
        self.band = band
        self.update()

    def titles(self) -> list[str]:
        is_stretched = self.variogram and self.variogram.ratio != 1
        return [tr("Distance along the major axis (m)") if is_stretched else tr("Distance (m)"), self.axis_label]

    def is_outgrown(self) -> bool:
        shares = np.divide(self._needed(), (self._right, self._top))
        return bool((shares > 1).any() or (shares < 0.55).any())

    def draw(self, axes: Any) -> None:
        if self.lags is None:
            return
        lags, (right, top) = self.lags, self._needed()
        self._right, self._top = 1.08 * right, 1.25 * top
        axes.set(xlim=(0, self._right), ylim=(0, self._top))
        areas = 12 + 70 * lags.pairs / lags.pairs.max(initial=1)
        axes.scatter(lags.distance, lags.semivariance, areas, color=self.colour(BLUE), linewidths=0)
        room, last = _PIXELS_A_DIGIT * self._right / self.frame.width(), -np.inf
        for x, y, count in zip(lags.distance, lags.semivariance, lags.pairs):
            if x - last >= room * len(str(count)):
                style = {"ha": "center", "fontsize": FONT_SIZE - 2, "color": self.colour(BLUE)}
                axes.text(x, y + 9 * self._top / self.frame.height(), str(count), **style)
                last = x

    def paint(self, painter: QPainter) -> None:
        if not (self.lags and self.variogram):
            return
        painter.setClipRect(self.frame)
        colour, metres, distance = self.colour(ORANGE), self._right * _STEPS, self.lags.distance
        if self.band:
            shade = QColor(colour)
            shade.setAlpha(36)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shade)
            edge = np.r_[self.band.lower, self.band.upper[::-1]]
            painter.drawPolygon(self.polygon(np.r_[distance, distance[::-1]], edge))
            if self.band.is_lowered:
                painter.setPen(pen(colour, 1.4, Qt.PenStyle.DotLine))
                painter.drawPolyline(self.polygon(distance, self.band.expected))
        if self.automatic:
            painter.setPen(pen(self.ink, 1, Qt.PenStyle.DashLine))
            painter.drawPolyline(self.polygon(metres, self.automatic.semivariance(metres, self.variogram.angle)))
        if short := self.variogram.short:
            own = Variogram.of(self.variogram.nugget, [short])
            painter.setPen(pen(colour, 0.8))
            painter.drawPolyline(self.polygon(short.range * _STEPS, own.semivariance(short.range * _STEPS)))
        painter.setPen(pen(colour, 2.2))
        painter.drawPolyline(self.polygon(metres, self.variogram.semivariance(metres)))
        self.paint_handles(painter)

    def handles(self, variogram: Variogram) -> list[Handle]:
        nugget = min(variogram.nugget, self._top)
        foot = Handle(tr("Nugget"), 0, nugget, lambda _, y: edits.with_nugget(variogram, variogram.nugget + y - nugget))
        return [foot, *(self._shoulder(variogram, index) for index in range(len(variogram.structures)))]

    def _shoulder(self, variogram: Variogram, index: int) -> Handle:
        """A handle that is beyond the axes waits at their edge, and moves its structure in proportion."""
        structures = variogram.structures
        reach, level = structures[index].range, variogram.nugget + sum(each.psill for each in structures[: index + 1])
        at_x, at_y, least = min(reach, self._right), min(level, self._top), self._right / 500
        return Handle(
            tr("Sill and range") if index == len(structures) - 1 else tr("Short structure"),
            at_x,
            at_y,
            lambda x, y: edits.with_shoulder(variogram, index, max(x, least) * reach / at_x, y - at_y),
        )

    def _needed(self) -> tuple[float, float]:
        """Give the distance and semivariance to show. A range or sill far beyond the lags would squeeze them."""
        if not (self.lags and self.variogram):
            return 1.0, 1.0
        last = self.lags.distance.max(initial=0) or self.variogram.range
        highest = self.lags.semivariance.max(initial=0) or self.variogram.sill or 1.0
        return np.clip(self.variogram.range, last, 1.5 * last), np.clip(self.variogram.sill, highest, 2 * highest)


class DirectionPlot(Plot):
    def __init__(self) -> None:
        super().__init__()
        self.directions: Mapping[float, EmpiricalVariogram] = {}
        self.variogram: Variogram | None = None
        self.axis_label = ""
        self._right = 1.0

    @property
    def has_content(self) -> bool:
        return bool(self.directions and self.variogram)

    def show_variogram(self, variogram: Variogram | None) -> None:
        self.variogram = variogram
        self.redraw()

    def titles(self) -> list[str]:
        return [tr("Distance (m)"), self.axis_label]

    def show_directions(self, directions: Mapping[float, EmpiricalVariogram]) -> None:
        self.directions = directions
        self.redraw()

    def draw(self, axes: Any) -> None:
        every = self.directions.values()
        self._right = 1.08 * max(lags.distance.max(initial=0) for lags in every) or 1.0
        highest = max(lags.semivariance.max(initial=0) for lags in every) or 1.0
        top = 1.2 * np.clip(self.variogram.sill if self.variogram else 0, highest, 2 * highest)
        for (direction, lags), colour, marker in zip(self.directions.items(), self._colours(), "os^D"):
            axes.plot(lags.distance, lags.semivariance, marker, color=colour, markersize=5, label=f"{direction:.0f}°")
        for text in axes.legend(loc="lower right", ncol=4, frameon=False, fontsize=FONT_SIZE, handletextpad=0).texts:
            text.set_color(self.ink)
        axes.set(xlim=(0, self._right), ylim=(0, top))

    def paint(self, painter: QPainter) -> None:
        painter.setClipRect(self.frame)
        metres = self._right * _STEPS
        for direction, colour in zip(self.directions, self._colours()):
            if self.variogram:
                painter.setPen(pen(colour, 1.6))
                painter.drawPolyline(self.polygon(metres, self.variogram.semivariance(metres, direction)))

    def _colours(self) -> list[str]:
        return [self.ink if each == INK else self.colour(each) if each == BLUE else each for each in DISTINCT]
