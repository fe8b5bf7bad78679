"""These plots show the pairs of samples: the variogram map, with handles for anisotropy, and the cloud."""

from __future__ import annotations

import math
from typing import Any

import numpy as np
from qgis.PyQt.QtCore import QPointF, QRectF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QPainter

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.validation.tuning import PairViews
from ...core.variogram.models import Variogram
from ...report.figures.canvas import BLUE, ORANGE
from ..plot import Plot, pen
from . import edits
from .handles import Handle, HandledPlot, nearest

_TURN = np.linspace(0, 2 * math.pi, 90)
_RADIUS = 0.75
"""The ellipse shows the shape of the anisotropy at this share of the map's size, since a range may lie far off it."""


class SurfacePlot(HandledPlot):
    MARGINS = (66, 46, 96, 16)

    def __init__(self) -> None:
        super().__init__()
        self.views: PairViews | None = None
        self.axis_label = ""

    @property
    def has_content(self) -> bool:
        return bool(self.views and self.variogram)

    def show_views(self, views: PairViews | None) -> None:
        self.views = views
        self.redraw()

    def titles(self) -> list[str]:
        return [tr("Separation to the east (m)"), tr("Separation to the north (m)"), self.axis_label]

    def place_axes(self) -> QRectF:
        room = super().place_axes()
        square = QRectF(0, 0, min(room.width(), room.height()), min(room.width(), room.height()))
        square.moveCenter(room.center())
        return square

    def draw(self, axes: Any) -> None:
        if self.views is None:
            return
        cells, cutoff = self.views.map, self.views.cutoff
        known = cells[np.isfinite(cells)]
        low, high = np.percentile(known, [0, 95]) if len(known) else (0, 1)
        extent = (-cutoff, cutoff) * 2
        image = axes.imshow(
            cells, "viridis", aspect="auto", interpolation="nearest", vmin=low, vmax=high, extent=extent
        )
        side = self.add_axes(axes.figure, QRectF(self.frame.right() + 14, self.frame.top(), 12, self.frame.height()))
        bar = axes.figure.colorbar(image, cax=side)
        bar.outline.set_visible(False)
        side.tick_params(labelcolor=self.ink)
        side.yaxis.get_offset_text().set_color(self.ink)

    def paint(self, painter: QPainter) -> None:
        if self.variogram:
            major, minor = self._axes(self.variogram)
            outline = self.polygon(*(np.outer(major, np.cos(_TURN)) + np.outer(minor, np.sin(_TURN))))
            for colour, width in (("white", 4.5), (ORANGE, 2.2)):
                painter.setPen(pen(colour, width))
                painter.drawPolyline(outline)
            self.paint_handles(painter)

    def handles(self, variogram: Variogram) -> list[Handle]:
        major, minor = self._axes(variogram)
        across = minor / (minor @ minor) * variogram.ratio
        return [
            Handle(tr("Direction"), major[0], major[1], lambda x, y: edits.with_axis(variogram, x, y)),
            Handle(tr("Ratio"), minor[0], minor[1], lambda x, y: edits.with_ratio(variogram, float(across @ (x, y)))),
        ]

    def _axes(self, variogram: Variogram) -> Array:
        """Give the ends of the major and the minor axis, as metres east and north."""
        east, north = math.sin(math.radians(variogram.angle)), math.cos(math.radians(variogram.angle))
        radius = _RADIUS * (self.views.cutoff if self.views else 1.0)
        return radius * np.array([[east, north], [variogram.ratio * north, -variogram.ratio * east]])


class CloudPlot(Plot):
    picked = pyqtSignal(object)
    """It gives the two places of a pair."""

    def __init__(self) -> None:
        super().__init__()
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.views: PairViews | None = None
        self.axis_label = ""
        self._picked: int | None = None

    @property
    def has_content(self) -> bool:
        return self.views is not None

    def show_views(self, views: PairViews | None) -> None:
        self.views, self._picked = views, None
        self.redraw()

    def titles(self) -> list[str]:
        return [tr("Distance (m)"), self.axis_label]

    def pair_pixels(self) -> Array:
        return self.pixels(self.views.cloud.distance, self.views.cloud.semivariance) if self.views else np.empty((0, 2))

    def draw(self, axes: Any) -> None:
        if self.views:
            cloud = self.views.cloud
            style = {"color": self.colour(BLUE), "markersize": 3.5, "markeredgewidth": 0, "alpha": 0.55}
            axes.plot(cloud.distance, cloud.semivariance, "o", **style)
            axes.set(xlim=(0, 1.02 * self.views.cutoff), ylim=(0, 1.05 * cloud.semivariance.max(initial=0) or 1))

    def paint(self, painter: QPainter) -> None:
        if self._picked is not None:
            painter.setPen(pen(self.colour(ORANGE), 2.2))
            painter.drawEllipse(QPointF(*self.pair_pixels()[self._picked].tolist()), 6, 6)

    def mousePressEvent(self, event: Any) -> None:
        if self.views and (index := nearest(self.pair_pixels(), event)) is not None:
            self._picked = index
            self.picked.emit(self.views.cloud.places[index])
            self.update()
