"""This module adds the Processing provider and the menu to QGIS, in QGIS's language where there is a translation."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtCore import QLocale, QTranslator

from .core.common.numpy_binding import import_numpy
from .core.common.translation import set_translator

# The context under which Qt's tools file calls to a bare tr().
_CONTEXT = "@default"


def load_translation(folder: Path, locale: str) -> None:
    """Use ``hybrid_kriging_<locale>.qm`` if the folder has it. Qt falls back from pt_BR and pt_PT to pt."""
    if locale.startswith("zh"):
        # QGIS says zh-Hans or zh-Hant, or a bare zh for the system's language. Our zh is Simplified.
        script = (QLocale() if locale == "zh" else QLocale(locale)).script()
        locale = "zh-Hant" if script == QLocale.Script.TraditionalHanScript else "zh"
    translator = QTranslator()
    if translator.load(f"hybrid_kriging_{locale}", str(folder)):
        # Asked directly, not installed in the application, where other plugins share the context.
        set_translator(lambda text: translator.translate(_CONTEXT, text.encode()) or text)


class Plugin:
    def __init__(self) -> None:
        self._menu: Any = None
        self._provider: QgsProcessingProvider | None = None
        import_numpy()
        load_translation(Path(__file__).parent / "i18n", QgsApplication.locale())
        self._stop_watching: Callable[[], None] | None = None

    def initProcessing(self) -> None:
        # Imported here so that labels made at import time are translated.
        from .algorithms.provider import Provider

        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from .algorithms.report_names import watch_results

        self._stop_watching = watch_results()
        self.initProcessing()
        # Imported here so that a run without the desktop never loads a window.
        from .gui.menu import Menu

        self._menu = Menu()

    def unload(self) -> None:
        if self._menu is not None:
            self._menu.remove()
            self._menu = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        if self._stop_watching is not None:
            self._stop_watching()
            self._stop_watching = None
