"""A plot is a matplotlib picture, with whatever moves painted over it by Qt.

Drawing a figure takes tens of milliseconds, and painting a curve over it takes one. No Qt backend of matplotlib is
used, so it does not matter which Qt that would choose.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPalette, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QLabel, QWidget

from ..core.common.arrays import Array
from ..core.common.optional import require
from ..report.figures.canvas import INK, ORANGE, RULE

_DPI = 96
FONT_SIZE = 9.0


def _style_ticks(axis: Any, most: int) -> None:
    """Give an axis of matplotlib ticks like those of the reports."""
    ticker = require("matplotlib.ticker")
    axis.set_major_locator(ticker.MaxNLocator(most, steps=[1, 2, 5, 10]))
    formatter = ticker.ScalarFormatter(useMathText=False)
    formatter.set_powerlimits((-3, 5))
    axis.set_major_formatter(formatter)
    axis.set_tick_params(color=RULE, length=2.5, width=0.7, pad=2)
    axis.get_offset_text().set(fontsize=7)
    # Given a place, the axis does not measure all its tick labels to find one for its own empty label.
    axis.set_label_coords(0, 0)


def image_of(rgba: Array) -> QImage:
    """Copy (rows, columns, 4) bytes into an image."""
    rows, columns, _ = rgba.shape
    return QImage(rgba.tobytes(), columns, rows, 4 * columns, QImage.Format.Format_RGBA8888).copy()


def pen(colour: QColor | str, width: float, style: Any = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style)


class Plot(QWidget):
    """A subclass draws on axes in ``draw``, and paints over them in ``paint``."""

    MARGINS = (66, 46, 18, 16)
    """These pixels are left, below, right and above the axes."""

    def __init__(self) -> None:
        super().__init__()
        self.setMinimumSize(360, 280)
        self._themed = QLabel(self)
        """QGIS's themes colour the text of labels, but not that of plain widgets."""
        self._themed.hide()
        self._picture = QImage()
        self._drawn_for: Any = None
        self._origin, self._scale = np.zeros(2), np.ones(2)
        self.frame = QRectF()
        """The axes fill these pixels."""

    @property
    def has_content(self) -> bool:
        raise NotImplementedError

    def titles(self) -> Sequence[str]:
        """Name the horizontal axis, the vertical one, and any colour bar."""
        raise NotImplementedError

    def draw(self, axes: Any) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def redraw(self) -> None:
        """Have the figure drawn again when it is next seen."""
        self._drawn_for = None
        self.update()

    @property
    def ink(self) -> str:
        self._themed.ensurePolished()
        colour = self._themed.palette().color(QPalette.ColorGroup.Active, QPalette.ColorRole.WindowText)
        return "#dddddd" if colour.lightness() > 128 else INK

    @property
    def paper(self) -> QColor:
        return QColor("white" if self.ink == INK else "#262626")

    def colour(self, name: str) -> str:
        """Give a colour of the reports, lightened where the theme is dark."""
        return name if self.ink == INK else QColor(name).lighter(135 if name == ORANGE else 175).name()

    def pixels(self, x: Array | float, y: Array | float) -> Array:
        """Give the (n, 2) places in the widget of points on the axes."""
        return np.column_stack([x, y]) * self._scale + self._origin

    def values(self, pixel: Array) -> list[float]:
        """Give the point on the axes at a place in the widget."""
        return ((pixel - self._origin) / self._scale).tolist()

    def polygon(self, x: Array, y: Array) -> QPolygonF:
        return QPolygonF([QPointF(*each) for each in self.pixels(x, y).clip(-1e5, 1e5).tolist()])

    def place_axes(self) -> QRectF:
        left, bottom, right, top = self.MARGINS
        return QRectF(self.rect()).adjusted(left, top, -right, -bottom)

    def add_axes(self, figure: Any, box: QRectF) -> Any:
        width, height = self.width(), self.height()
        shares = box.left() / width, 1 - box.bottom() / height, box.width() / width, box.height() / height
        axes = figure.add_axes(shares, facecolor="none")
        axes.set_title("", y=1)  # A title without a place has every tick measured.
        for side, spine in axes.spines.items():
            spine.set(visible=side in ("left", "bottom"), color=self.ink, alpha=0.5, linewidth=0.7)
        for axis in (axes.xaxis, axes.yaxis):
            self.style_axis(axis)
        return axes

    def style_axis(self, axis: Any) -> None:
        _style_ticks(axis, 6)
        axis.set_tick_params(labelsize=FONT_SIZE - 0.5, labelcolor=self.ink)
        axis.get_offset_text().set_color(self.ink)

    def paintEvent(self, event: Any) -> None:
        state = self.size(), self.devicePixelRatioF(), self.ink
        if self.has_content and state != self._drawn_for:
            self._drawn_for = state
            self._render()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.paper)
            if self.has_content:
                painter.drawImage(0, 0, self._picture)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._paint_titles(painter)
                self.paint(painter)

    def _paint_titles(self, painter: QPainter) -> None:
        """Qt writes all words, since it finds a font for every language that QGIS shows."""
        frame, middle = self.frame, self.frame.center()
        places = (
            (middle.x(), frame.bottom() + 32, 0, self.width()),
            (frame.left() - 54, middle.y(), -90, self.height()),
            (frame.right() + 82, middle.y(), -90, self.height()),
        )
        painter.setPen(QColor(self.ink))
        for text, (x, y, angle, room) in zip(self.titles(), places):
            shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room - 40)
            painter.save()
            painter.translate(x, y)
            painter.rotate(angle)
            painter.drawText(QRectF(-room / 2, -15, room, 30), Qt.AlignmentFlag.AlignCenter, shown)
            painter.restore()

    def _render(self) -> None:
        ratio, inches = self.devicePixelRatioF(), (self.width() / _DPI, self.height() / _DPI)
        figure = require("matplotlib.figure").Figure(figsize=inches, dpi=_DPI * ratio, facecolor="none")
        canvas = require("matplotlib.backends.backend_agg").FigureCanvasAgg(figure)
        self.frame = self.place_axes()
        axes = self.add_axes(figure, self.frame)
        self.draw(axes)
        canvas.draw()
        self._picture = image_of(np.asarray(canvas.buffer_rgba()))
        self._picture.setDevicePixelRatio(ratio)
        low, high = np.transpose([axes.get_xlim(), axes.get_ylim()])
        self._scale = np.array([self.frame.width(), -self.frame.height()]) / (high - low)
        self._origin = np.array([self.frame.left(), self.frame.bottom()]) - low * self._scale
