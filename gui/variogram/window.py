"""The variogram window puts its panels together, and hands the result over as a file or to an algorithm."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingUtils, QgsProject
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QDialog, QFileDialog, QHBoxLayout, QLabel, QPlainTextEdit, QVBoxLayout, QWidget

from ...algorithms.mapping.krige import Krige
from ...algorithms.mapping.map import Map
from ...algorithms.parameters.model import LOWER_LIMIT, UPPER_LIMIT
from ...algorithms.parameters.samples import FIELD, INPUT
from ...algorithms.parameters.variogram import VARIOGRAM
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.tables.numbers import few_ids
from ...report.variogram_section import band_sentences
from ..dialogs import open_algorithm
from .controls import Controls, button
from .inputs import Inputs
from .outcome import Outcome
from .plots import Plots
from .session import Session


class VariogramWindow(QDialog):
    selected = pyqtSignal(object, list)
    """It gives a layer, and the ids of the features that were selected in it."""

    def __init__(self, parent: QWidget | None = None, layer: Any = None) -> None:
        """``layer`` is offered first, if it holds points."""
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Variogram window"))
        self._message, self._is_stale = "", False
        self.session = session = Session(self)
        self.inputs, self.controls = Inputs(layer), Controls(session)
        self.plots, self.outcome = Plots(session), Outcome(session)
        self.notes, self.status = QPlainTextEdit(readOnly=True), QLabel()
        self.notes.setFixedHeight(5 * self.fontMetrics().lineSpacing() + 10)
        self.open = button(tr("Open…"), tr("Goes on from a variogram file."), self._open)
        self.save = button(tr("Save…"), tr("Writes a variogram file, with the transform."), self._save)
        tip = tr("Opens the algorithm with these samples and this variogram.")
        self.to_krige = button(f"{Krige.TITLE}…", tip, self._krige)
        self.to_map = button(f"{Map.TITLE}…", tip, lambda: self._hand_over(Map.ID, self.inputs.parameters() or {}))
        self._lay_out()

        self.inputs.changed.connect(self._read)
        self.plots.cloud.picked.connect(self._select)
        session.refused.connect(self._say)
        for signal in (session.started, session.edited):
            signal.connect(lambda: self._say(""))
        session.viewed.connect(self._show_notes)
        session.working.connect(self._show_state)
        QgsProject.instance().layersWillBeRemoved["QStringList"].connect(self._forget)
        session.started.emit()

    def dispose(self) -> None:
        self.close()
        self.inputs.pause.stop()
        self.session.dispose()
        self.deleteLater()

    def showEvent(self, event: Any) -> None:
        if self._is_stale:
            self._read(True)

    def done(self, result: int) -> None:
        """Closing stops a first fit, which may be long. A tuned variogram stays until the window is opened again."""
        super().done(result)
        if self.session.tuning is None and self.session.is_fitting:
            self.session.read(None)
            self._is_stale = True

    def _lay_out(self) -> None:
        left, middle, panels, buttons = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        left.addWidget(self.inputs, 1)
        left.addWidget(self.controls)
        middle.addWidget(self.plots, 1)
        middle.addWidget(self.notes)
        panels.addLayout(left)
        panels.addLayout(middle, 1)
        panels.addWidget(self.outcome)
        buttons.addWidget(self.status, 1)
        for each in (self.open, self.save, self.to_krige, self.to_map):
            buttons.addWidget(each)
        whole = QVBoxLayout(self)
        whole.addLayout(panels, 1)
        whole.addLayout(buttons)
        self.resize(1280, 660)

    def _read(self, is_same: bool) -> None:
        """A closed window waits with its work until it is shown again."""
        self._is_stale = not self.isVisible()
        if not (self._is_stale and is_same):
            self.session.read(None if self._is_stale else self.inputs.parameters(), is_same)

    def _forget(self, layer_ids: list[str]) -> None:
        if self.inputs.uses(layer_ids):
            self.session.read(None)
        self.session.let_go(layer_ids)

    def _say(self, message: str) -> None:
        self._message = message
        self._show_notes()
        self._show_state()

    def _show_notes(self) -> None:
        session, lines = self.session, [self._message]
        if session.tuning and session.views and (band := session.views.band):
            # The samples are not to blame where the user has moved the curve away from them.
            is_moved = not band.is_chance and session.variogram != session.tuning.start.variogram
            lines += [tr("The lags differ from this curve by more than chance.")] if is_moved else band_sentences(band)
        lines += [
            *(session.data.notes if session.data else ()),
            *(session.attempt.model.notes if session.attempt else ()),
        ]
        if not (session.data or self._message):
            lines.append(tr("Choose the samples and a property. With covariates, the variogram is of the residuals."))
        if (text := "\n".join(filter(None, lines))) != self.notes.toPlainText():
            self.notes.setPlainText(text)

    def _show_state(self) -> None:
        session = self.session
        is_ready = session.tuning is not None and not session.is_fitting
        self.status.setText(tr("Fitting…") if session.is_fitting else tr("Updating…") if session.is_busy else "")
        # A widget that is disabled for a moment loses the keyboard.
        for each in (self.controls, self.plots):
            each.setEnabled(session.tuning is not None)
        for each in (self.open, self.save, self.to_map):
            each.setEnabled(is_ready)
        # “Krige” has no covariates, so a variogram of residuals would not suit it.
        self.to_krige.setEnabled(is_ready and not (session.tuning and session.tuning.has_trend))

    def _select(self, places: Array) -> None:
        session, layer = self.session, self.inputs.layer.currentLayer()
        if session.data and session.tuning and layer:
            ids = session.data.ids[session.tuning.rows_at(places)]
            layer.selectByIds(ids.tolist())
            self.selected.emit(layer, ids.tolist())
            self._say(tr("Selected on the map: features {ids}.").format(ids=few_ids(ids)))

    def _file_name(self) -> str:
        return re.sub(r"\W+", "_", self.inputs.column.currentField()) + "_variogram.json"

    def _open(self) -> None:
        self._ask(QFileDialog.AcceptMode.AcceptOpen, self.session.load)

    def _save(self) -> None:
        def save(path: str) -> None:
            self.session.save(path)
            self._say(tr("Saved as {path}.").format(path=Path(path)))

        self._ask(QFileDialog.AcceptMode.AcceptSave, save)

    def _ask(self, mode: Any, use: Callable[[str], None]) -> None:
        dialog = QFileDialog(self, VARIOGRAM.label, QgsProject.instance().homePath(), VARIOGRAM.filter)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(mode)
        dialog.setDefaultSuffix("json")
        if mode == QFileDialog.AcceptMode.AcceptSave:
            dialog.selectFile(self._file_name())
        dialog.fileSelected.connect(lambda path: self._try(use, path))
        dialog.open()

    def _try(self, use: Callable[[str], None], path: str) -> bool:
        try:
            use(path)
        except InputError as error:
            self._say(str(error))
            return False
        return True

    def _krige(self) -> None:
        """Textbook kriging has no limits of its own, so it is given those that the scores were made with."""
        chosen, tuning = self.inputs.parameters(), self.session.tuning
        if chosen and tuning:
            limits = zip((LOWER_LIMIT.key, UPPER_LIMIT.key), tuning.start.limits)
            finite = {key: limit for key, limit in limits if math.isfinite(limit)}
            self._hand_over(Krige.ID, {key: chosen[key] for key in (INPUT.key, FIELD.key)} | finite)

    def _hand_over(self, name: str, parameters: dict[str, Any]) -> None:
        path = QgsProcessingUtils.generateTempFilename(self._file_name())
        if self._try(self.session.save, path):
            open_algorithm(name, parameters | {VARIOGRAM.key: path})
