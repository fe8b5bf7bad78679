"""In this panel the user chooses the samples, the property and the covariates."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsMapLayerProxyModel, QgsProject, QgsRasterLayer
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QFormLayout, QGroupBox, QHeaderView, QTreeWidget, QTreeWidgetItem

from ...algorithms.parameters.covariates import CATEGORICAL, COVARIATES
from ...algorithms.parameters.model import METHOD
from ...algorithms.parameters.samples import FIELD, INPUT
from ...core.common.translation import tr
from ...core.model.methods import METHODS

_PAUSE = 300
"""The inputs are read after so many quiet milliseconds, so that ticking several rasters starts one fit."""
_LAYER = Qt.ItemDataRole.UserRole


class Inputs(QGroupBox):
    changed = pyqtSignal(bool)
    """It tells whether the choices are the same, and only the layer was edited or filtered."""

    def __init__(self, first: Any) -> None:
        super().__init__(tr("Data"))
        self.layer, self.column, self.rasters = QgsMapLayerComboBox(), QgsFieldComboBox(), QTreeWidget()
        self.layer.setFilters(QgsMapLayerProxyModel.Filter.PointLayer)
        self.column.setAllowEmptyFieldName(True)
        self.rasters.setHeaderLabels([COVARIATES.label, tr("Classes")])
        self.rasters.headerItem().setToolTip(1, CATEGORICAL.help)
        self.rasters.setRootIsDecorated(False)
        self.rasters.setMinimumHeight(90)
        header = self.rasters.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.method = QComboBox()
        # Only a trend that is solved with the kriging system has left-out errors in closed form.
        for code, method in METHODS.items():
            if method.kriges and method.learner and all(each.has_features for each in method.learners):
                self.method.addItem(code, code)
                self.method.setItemData(self.method.count() - 1, method.label, Qt.ItemDataRole.ToolTipRole)
        for box in (self.layer, self.column):  # A long name must not widen the window.
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        form = QFormLayout(self)
        form.addRow(INPUT.label, self.layer)
        form.addRow(tr("Property"), self.column)
        form.addRow(self.rasters)
        form.addRow(METHOD.label, self.method)

        self._watched: Any = None
        self._is_same = True
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self.pause.timeout.connect(self._announce)
        if first in map(self.layer.layer, range(self.layer.count())):
            self.layer.setLayer(first)
        self._take_layer()
        self._list_rasters()
        self.layer.layerChanged.connect(self._take_layer)
        for signal in (self.column.fieldChanged, self.rasters.itemChanged, self.method.currentIndexChanged):
            signal.connect(self._chosen)
        QgsProject.instance().layersAdded.connect(self._list_rasters)
        QgsProject.instance().layersRemoved.connect(self._list_rasters)

    def parameters(self) -> dict[str, Any] | None:
        """Give the choices as parameters of “Map a soil property”, or None if they are not yet complete."""
        layer, column = self.layer.currentLayer(), self.column.currentField()
        if layer is None or not column:
            return None
        classes = self._ticked(1)
        return {
            INPUT.key: layer.id(),
            FIELD.key: [column],
            COVARIATES.key: [each for each in self._ticked(0) if each not in classes],
            CATEGORICAL.key: classes,
            METHOD.key: METHOD.numbers(self.method.currentData())[0],
        }

    def uses(self, layer_ids: list[str]) -> bool:
        layer = self.layer.currentLayer()
        return not {*self._ticked(0), *self._ticked(1), layer and layer.id()}.isdisjoint(layer_ids)

    def _ticked(self, column: int) -> list[str]:
        items = map(self.rasters.topLevelItem, range(self.rasters.topLevelItemCount()))
        return [item.data(0, _LAYER) for item in items if item.checkState(column) == Qt.CheckState.Checked]

    def _take_layer(self) -> None:
        layer = self.layer.currentLayer()
        if layer and layer.id() == self._watched:
            return
        if earlier := QgsProject.instance().mapLayer(self._watched or ""):
            for signal in (earlier.layerModified, earlier.afterRollBack, earlier.subsetStringChanged):
                signal.disconnect(self._edited)
        self._watched = layer and layer.id()
        if layer:
            for signal in (layer.layerModified, layer.afterRollBack, layer.subsetStringChanged):
                signal.connect(self._edited)
        self.column.setLayer(layer)
        self.column.setField("")
        self._chosen()

    def _list_rasters(self) -> None:
        before = self._ticked(0), self._ticked(1)
        self.rasters.clear()
        for layer in sorted(QgsProject.instance().mapLayers().values(), key=lambda each: each.name().casefold()):
            if isinstance(layer, QgsRasterLayer) and layer.providerType() != "wms":
                item = QTreeWidgetItem([layer.name(), ""])
                item.setData(0, _LAYER, layer.id())
                for column, ticked in enumerate(before):
                    item.setCheckState(
                        column, Qt.CheckState.Checked if layer.id() in ticked else Qt.CheckState.Unchecked
                    )
                self.rasters.addTopLevelItem(item)
        self.method.setEnabled(bool(self._ticked(0) or self._ticked(1)))
        if any(set(ticked) != set(self._ticked(column)) for column, ticked in enumerate(before)):
            self._chosen()

    def _chosen(self) -> None:
        self.method.setEnabled(bool(self._ticked(0) or self._ticked(1)))
        self._is_same = False
        self.pause.start()

    def _edited(self) -> None:
        self.pause.start()

    def _announce(self) -> None:
        is_same, self._is_same = self._is_same, True
        self.changed.emit(is_same)
