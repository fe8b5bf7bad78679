"""The plugin's menu leads to the places to start from."""

from __future__ import annotations

from typing import Any

from qgis.PyQt.QtGui import QIcon
from qgis.utils import iface

from ..algorithms.mapping.map import Map
from ..algorithms.prepare.example import Example
from ..algorithms.resources import icon_path
from ..core.common.errors import InputError
from ..core.common.optional import require
from ..core.common.translation import tr
from .dialogs import open_algorithm

TITLE = "Hybrid Kriging"


class Menu:
    def __init__(self) -> None:
        self._window: Any = None
        self._menu = iface.pluginMenu().addMenu(QIcon(icon_path("plugin")), TITLE)
        for icon, title, act in (
            ("map", Map.TITLE, lambda: open_algorithm(Map.ID)),
            ("assess", tr("Variogram window"), self._show_window),
            ("prepare", Example.TITLE, lambda: open_algorithm(Example.ID)),
        ):
            self._menu.addAction(QIcon(icon_path(icon)), f"{title}…").triggered.connect(act)

    def remove(self) -> None:
        if self._window is not None:
            self._window.dispose()
        iface.pluginMenu().removeAction(self._menu.menuAction())
        self._menu.deleteLater()

    def _show_window(self) -> None:
        try:
            require("matplotlib")
        except InputError as error:
            iface.messageBar().pushCritical(TITLE, str(error))
            return
        # Imported here so that QGIS starts no slower for it.
        from .variogram.window import VariogramWindow

        if self._window is None:
            self._window = VariogramWindow(iface.mainWindow(), iface.activeLayer())
            self._window.selected.connect(iface.mapCanvas().flashFeatureIds)
        self._window.showNormal()
        self._window.raise_()
        self._window.activateWindow()
