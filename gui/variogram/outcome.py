"""This panel sets the scores and the small map of the user's variogram beside those of the automatic fit."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.PyQt.QtCore import QRectF, QSizeF, Qt
from qgis.PyQt.QtGui import QImage, QPainter
from qgis.PyQt.QtWidgets import QGridLayout, QGroupBox, QLabel, QWidget

from ...core.common.arrays import Array
from ...core.common.optional import require
from ...core.common.translation import tr
from ...core.uncertainty.transforms import TRANSFORMS
from ...core.validation.tuning import LEVEL, Attempt
from ...report.digits import MISSING, beside, fixed, number, percent
from ..plot import image_of
from .session import Session


def _coloured(values: Array, low: float, high: float) -> QImage:
    colours = require("matplotlib.cm").ScalarMappable(require("matplotlib.colors").Normalize(low, high), "viridis")
    return image_of(colours.to_rgba(np.ma.masked_invalid(values), bytes=True))


class Picture(QWidget):
    """It shows an image as large as fits, with a given width over height, or else stretched."""

    def __init__(self) -> None:
        super().__init__()
        self.image, self._aspect = QImage(), 0.0

    def show_image(self, image: QImage, aspect: float = 0.0) -> None:
        self.image, self._aspect = image, aspect
        self.update()

    def paintEvent(self, event: Any) -> None:
        box = QRectF(self.rect())
        if self._aspect:
            box.setSize(QSizeF(self._aspect, 1).scaled(box.size(), Qt.AspectRatioMode.KeepAspectRatio))
            box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(box, self.image)


class Outcome(QGroupBox):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Leave-one-out scores"))
        self._session, self._limits = session, (0.0, 1.0)
        names = [
            tr("Transform"),
            tr("RMSE"),
            tr("Mean error"),
            tr("R²"),
            tr("In the {level} interval").format(level=percent(LEVEL / 100)),
            tr("Samples"),
        ]
        titles, right = (tr("Automatic"), tr("Yours")), Qt.AlignmentFlag.AlignRight
        self.scores = [[QLabel(MISSING) for _ in names] for _ in titles]
        self.maps, self._ramp, self._ends = [Picture(), Picture()], Picture(), [QLabel(), QLabel()]
        grid = QGridLayout(self)
        for row, name in enumerate(names, 1):
            grid.addWidget(QLabel(name), row, 0)
        for column, (title, cells, picture) in enumerate(zip(titles, self.scores, self.maps), 1):
            for row, cell in enumerate([QLabel(f"<b>{title}</b>"), *cells]):
                grid.addWidget(cell, row, column, right)
            grid.setColumnMinimumWidth(column, max(map(self.fontMetrics().horizontalAdvance, TRANSFORMS.values())) + 8)
            row = len(names) + 2 * column
            grid.addWidget(QLabel(f"<b>{title}</b>"), row - 1, 0, 1, 3)
            grid.addWidget(picture, row, 0, 1, 3)
            grid.setRowStretch(row, 1)
        self._ramp.setFixedHeight(10)
        last = grid.rowCount()
        grid.addWidget(self._ramp, last, 0, 1, 3)
        grid.addWidget(self._ends[0], last + 1, 0)
        grid.addWidget(self._ends[1], last + 1, 2, right)
        session.started.connect(self._show_automatic)
        session.scored.connect(lambda: self._show(1, session.attempt))
        session.refused.connect(lambda: self._show(1, session.attempt if session.is_current else None))

    def _show_automatic(self) -> None:
        """Both maps have the colours of the middle 98% of the automatic one."""
        attempt = self._session.automatic and self._session.automatic[1]
        texts, ramp = ["", ""], QImage()
        if attempt and attempt.mapped is not None:
            self._limits = tuple(np.percentile(attempt.mapped, [1, 99]).tolist())
            texts, ramp = list(map(number, self._limits)), _coloured(np.linspace(0, 1, 256)[None], 0, 1)
        self._ramp.show_image(ramp)
        for label, text in zip(self._ends, texts):
            label.setText(text)
        self._show(0, attempt)
        self._show(1, None)

    def _show(self, side: int, attempt: Attempt | None) -> None:
        texts, image, data = [MISSING] * len(self.scores[side]), QImage(), self._session.data
        if attempt:
            scores = attempt.scores
            texts = [TRANSFORMS[attempt.model.transform], number(scores.rmse, 4), beside(scores.me, scores.rmse)]
            texts += [fixed(scores.r2, 3), percent(scores.picp), number(scores.n)]
            if data and data.thumbnail and attempt.mapped is not None:
                image = _coloured(data.thumbnail.picture(attempt.mapped), *self._limits)
        for cell, text in zip(self.scores[side], texts):
            cell.setText(text)
        self.maps[side].show_image(image, data.aspect if data else 0.0)
