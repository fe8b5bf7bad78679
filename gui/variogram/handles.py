"""Handles on a plot change the variogram, by the mouse or by keys."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.PyQt.QtCore import QPointF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QPainter

from ...core.common.arrays import Array
from ...core.variogram.models import Variogram
from ...report.figures.canvas import ORANGE
from ..plot import Plot, pen

REACH = 14
"""A click takes hold of what is within so many pixels."""
_STEP, _LONG_STEP = 2, 20
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}


@dataclass(frozen=True)
class Handle:
    label: str
    x: float
    y: float
    moved: Callable[[float, float], Variogram]
    """It gives the variogram for the handle's new place on the axes."""


def pointer(event: Any) -> Array:
    return np.array([event.pos().x(), event.pos().y()], dtype=float)


def nearest(pixels: Array, event: Any) -> int | None:
    """Give the index of the place that the pointer is on, if there is one."""
    gaps = np.hypot(*(pixels - pointer(event)).T)
    return int(gaps.argmin()) if gaps.min(initial=np.inf) <= REACH else None


class HandledPlot(Plot):
    edited = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.variogram: Variogram | None = None
        self._active = 0
        self._held: tuple[Handle, Array] | None = None
        """This handle is being dragged, and lies so many pixels from the pointer."""

    def handles(self, variogram: Variogram) -> list[Handle]:
        raise NotImplementedError

    def is_outgrown(self) -> bool:
        """Tell whether the axes no longer suit the variogram."""
        return False

    def show_variogram(self, variogram: Variogram | None) -> None:
        self.variogram, self._held = variogram, self._held if variogram else None
        self._refresh()

    def handle_pixels(self) -> Array:
        handles = self._handles()
        return self.pixels(np.array([each.x for each in handles]), np.array([each.y for each in handles]))

    def paint_handles(self, painter: QPainter) -> None:
        painter.setClipping(False)
        handles, colour = self._handles(), self.colour(ORANGE)
        for index, (handle, (x, y)) in enumerate(zip(handles, self.handle_pixels().tolist())):
            is_active = self.hasFocus() and index == self._active % len(handles)
            painter.setPen(pen(colour, 2))
            painter.setBrush(QColor(colour) if is_active else self.paper)
            painter.drawEllipse(QPointF(x, y), 6, 6)
            box = painter.fontMetrics().boundingRect(handle.label).adjusted(-3, 0, 3, 0)
            box.moveTo(round(min(x + 9, self.width() - box.width() - 2)), round(y + 8))
            if box.bottom() > self.frame.bottom():
                box.moveBottom(round(y - 2))
            backing = self.paper
            backing.setAlpha(190)
            painter.fillRect(box, backing)
            painter.setPen(QColor(self.ink))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, handle.label)

    def mousePressEvent(self, event: Any) -> None:
        pixels = self.handle_pixels()
        if event.button() == Qt.MouseButton.LeftButton and (index := nearest(pixels, event)) is not None:
            self._active, self._held = index, (self._handles()[index], pixels[index] - pointer(event))
            self.update()

    def mouseMoveEvent(self, event: Any) -> None:
        if self._held:
            handle, offset = self._held
            self.edited.emit(handle.moved(*self.values(pointer(event) + offset)))
        is_near = self._held or nearest(self.handle_pixels(), event) is not None
        self.setCursor(Qt.CursorShape.SizeAllCursor if is_near else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: Any) -> None:
        self._held = None
        self._refresh()

    def keyPressEvent(self, event: Any) -> None:
        handles = self._handles()
        if handles and event.key() == Qt.Key.Key_Space:
            self._active = (self._active + 1) % len(handles)
            self.update()
        elif handles and event.key() in _ARROWS:
            index = self._active % len(handles)
            step = _LONG_STEP if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else _STEP
            place = self.handle_pixels()[index] + step * np.array(_ARROWS[event.key()])
            self.edited.emit(handles[index].moved(*self.values(place)))
        else:
            super().keyPressEvent(event)

    def _handles(self) -> list[Handle]:
        return self.handles(self.variogram) if self.variogram and self.has_content else []

    def _refresh(self) -> None:
        # The axes stay as they are under a dragged handle.
        if self.has_content and not self._held and self.is_outgrown():
            self.redraw()
        self.update()
