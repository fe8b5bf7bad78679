"""This module saves a map sheet as a PDF or PNG, and leaves it in the user's project."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from qgis.core import Qgis, QgsLayoutExporter, QgsLayoutRenderContext, QgsPrintLayout, QgsProject
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QSize

from ...core.common.translation import tr
from ...geo.outputs.files import check_room, unwritable
from .sheet_layout import Sheet, lay_out

_DPI = 300


def save_sheet(sheet: Sheet, path: str, users_project: QgsProject | None) -> None:
    """Draw the sheet in a project of its own, so that a failure leaves nothing in the user's."""
    project, layers = QgsProject(), [*sheet.overlays, *sheet.maps]
    if users_project is not None:
        project.setTransformContext(users_project.transformContext())
    project.addMapLayers(layers, False)
    layout = lay_out(sheet, project)
    try:
        if not _export(layout, path):
            raise unwritable(path, tr("the file was cut short"))
        check_room([Path(path)])  # Qt does not notice a full disk.
    finally:
        sip.delete(layout)  # It must go before its project does.
        for layer in layers:
            project.takeMapLayer(layer)


def _export(layout: QgsPrintLayout, path: str) -> bool:
    exporter = QgsLayoutExporter(layout)
    if path.lower().endswith(".png"):
        return bool(exporter.renderPageToImage(0, QSize(), _DPI).save(path))
    settings = QgsLayoutExporter.PdfExportSettings()
    settings.dpi, settings.exportMetadata = _DPI, False
    settings.flags |= QgsLayoutRenderContext.Flag.FlagLosslessImageRendering
    settings.textRenderFormat = Qgis.TextRenderFormat.AlwaysText
    return bool(exporter.exportToPdf(path, settings) == QgsLayoutExporter.ExportResult.Success)


def keep_sheet(sheet: Sheet, project: QgsProject) -> str:
    """Add the layout, with its layers in a hidden group, and return its name. No older layout is replaced."""
    manager = project.layoutManager()
    names = (sheet.title if number == 1 else f"{sheet.title} ({number})" for number in count(1))
    name = next(each for each in names if manager.layoutByName(each) is None)
    group = project.layerTreeRoot().addGroup(tr("Map sheet: {name}").format(name=name))
    group.setItemVisibilityChecked(False)
    group.setExpanded(False)
    for layer in (*sheet.overlays, *sheet.maps):
        group.addLayer(project.addMapLayer(layer, False))
    layout = lay_out(sheet, project)
    layout.setName(name)
    manager.addLayout(layout)
    return name
