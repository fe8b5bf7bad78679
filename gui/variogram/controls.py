"""In this panel the user reads and types the variogram's numbers, chooses its scale and lags, and fits it again."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QGridLayout,
    QGroupBox,
    QLabel,
    QPushButton,
    QSizePolicy,
)

from ...core.common.translation import tr
from ...core.uncertainty.transforms import TRANSFORMS
from ...core.variogram.models import FAMILIES, Variogram
from . import edits
from .session import Session


class NumberBox(QDoubleSpinBox):
    """It shows about four digits of a number of any size, and reports only what the user changes."""

    def __init__(self, take: Callable[[float], None], suffix: str = "") -> None:
        super().__init__()
        self.setKeyboardTracking(False)
        self.setSuffix(suffix)
        self.setMinimumWidth(95)  # Otherwise it asks for the width of its largest number.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, self.sizePolicy().verticalPolicy())
        self.valueChanged.connect(take)

    def show_number(self, value: float, size: float, least: float = 0.0, most: float | None = None) -> None:
        """``size`` is that of a typical value."""
        power = math.floor(math.log10(size or 1.0))
        self.blockSignals(True)
        self.setDecimals(max(3 - power, 0))
        self.setRange(min(least, value), max(1e4 * size, value) if most is None else most)
        self.setSingleStep(10.0 ** (power - 1))
        self.setValue(value)
        self.blockSignals(False)


def _choice(options: dict[str, str], take: Callable[[str], None]) -> QComboBox:
    box = QComboBox()
    for code, label in options.items():
        box.addItem(label, code)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(7)
    box.activated.connect(lambda _: take(box.currentData()))
    return box


def button(text: str, tip: str, act: Callable[[], None]) -> QPushButton:
    result = QPushButton(text)
    result.setToolTip(tip)
    result.setAutoDefault(False)  # Enter ends a typed number, and presses nothing.
    result.clicked.connect(lambda _: act())
    return result


class Controls(QGroupBox):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Variogram"))
        self._session, metres = session, tr("{value} m").format(value="")
        self.transform = _choice(TRANSFORMS, session.rescale)
        self.nugget = NumberBox(self._editor(lambda old, value: replace(old, nugget=value)))
        self.nested = QCheckBox(tr("Add a short structure"))
        self.nested.clicked.connect(self._editor(lambda old, on: edits.with_structures(old, 2 if on else 1)))
        # The longest structure is in the first column, so that it stays there when a short one is added.
        labels = {code: family.label for code, family in FAMILIES.items()}
        self.families = [_choice(labels, self._of_structure(index, "family")) for index in (-1, 0)]
        self.psills = [NumberBox(self._of_structure(index, "psill")) for index in (-1, 0)]
        self.ranges = [NumberBox(self._of_structure(index, "range"), metres) for index in (-1, 0)]
        self.angle = NumberBox(self._editor(lambda old, value: replace(old, angle=value % 180)), "°")
        self.angle.setWrapping(True)
        self.angle.setToolTip(tr("Major axis, clockwise from north"))
        self.ratio = NumberBox(self._editor(edits.with_ratio))
        self.ratio.setToolTip(tr("Minor range / major range"))
        self.lag_width = NumberBox(lambda value: session.set_lags(session.cutoff, value), metres)
        self.cutoff = NumberBox(lambda value: session.set_lags(value, session.width), metres)
        self.likelihood = button(
            tr("Fit by REML"), tr("Fits the sills and ranges to the samples themselves."), session.fit_likelihood
        )
        self.least_squares = button(
            tr("Fit to the lags"), tr("Fits the sills and ranges to the lags, by least squares."), session.fit_lags
        )
        self.reset = button(tr("Reset"), tr("Goes back to the automatic fit."), session.reset)
        rows: list[tuple[Any, ...]] = [
            (tr("Transform"), self.transform),
            (tr("Nugget"), self.nugget),
            ("", self.nested),
            (tr("Model"), *self.families),
            (tr("Partial sill"), *self.psills),
            (tr("Practical range"), *self.ranges),
            (tr("Direction, ratio"), self.angle, self.ratio),
            (tr("Lag width, cutoff"), self.lag_width, self.cutoff),
        ]
        grid = QGridLayout(self)
        for row, (label, *widgets) in enumerate(rows):
            grid.addWidget(QLabel(label), row, 0)
            for column, widget in enumerate(widgets, 1):
                grid.addWidget(widget, row, column, 1, 3 - len(widgets))
                widget.setAccessibleName(label or widget.text())
        for widget in (self.families[1], self.psills[1], self.ranges[1]):
            policy = widget.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            widget.setSizePolicy(policy)
            widget.hide()
        for column, widget in enumerate((self.reset, self.likelihood, self.least_squares)):
            grid.addWidget(widget, len(rows), column)
        session.started.connect(self._show)
        session.edited.connect(self._show)
        session.refused.connect(self._show)

    def _editor(self, change: Callable[[Variogram, Any], Variogram]) -> Callable[[Any], None]:
        def take(value: Any) -> None:
            if self._session.variogram:
                self._session.edit(change(self._session.variogram, value))

        return take

    def _of_structure(self, index: int, name: str) -> Callable[[Any], None]:
        return self._editor(lambda old, value: edits.with_structure(old, index, **{name: value}))

    def _show(self) -> None:
        session = self._session
        variogram, tuning = session.variogram, session.tuning
        if not (variogram and tuning):
            return
        sill, reach = tuning.start.variogram.sill, tuning.usual_cutoff
        self.transform.setCurrentIndex(self.transform.findData(tuning.settings.transform))
        self.nugget.show_number(variogram.nugget, sill)
        self.nested.setChecked(variogram.short is not None)
        for family, psill, extent, structure in zip(
            self.families, self.psills, self.ranges, variogram.structures[::-1]
        ):
            family.setCurrentIndex(family.findData(structure.family))
            psill.show_number(structure.psill, sill)
            extent.show_number(structure.range, reach, reach / 1000)
        for widgets in (self.families, self.psills, self.ranges):
            widgets[1].setVisible(variogram.short is not None)
        self.angle.show_number(variogram.angle % 180, 100, most=180)
        self.angle.setSingleStep(5)
        self.ratio.show_number(variogram.ratio, 1, edits.LEAST_RATIO, 1)
        self.lag_width.show_number(session.width, reach / 10, reach / 400)
        self.cutoff.show_number(session.cutoff, reach, reach / 100, 3 * reach)
