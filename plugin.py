"""This module adds the Processing provider to QGIS, in QGIS's language where there is a translation."""

from __future__ import annotations

import importlib
import os
import sys
from pathlib import Path

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtCore import QLocale, QTranslator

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


def import_numpy() -> None:
    """Debian's and Ubuntu's QGIS link GSL, whose plain loops then stand in for numpy's BLAS, ten times slower.

    If we are the first to import numpy, it can be told to prefer the libraries that it was built against. Our own
    products do not need this, but scikit-learn's perceptron does: see ``compare`` in ``benchmarks/speed.py whole``.
    """
    maps = Path("/proc/self/maps")
    # A preloaded allocator must keep its precedence.
    if (
        "numpy" in sys.modules
        or os.environ.get("LD_PRELOAD")
        or not (maps.exists() and b"gslcblas" in maps.read_bytes())
    ):
        return
    flags = sys.getdlopenflags()
    sys.setdlopenflags(flags | getattr(os, "RTLD_DEEPBIND", 0))
    try:
        importlib.import_module("numpy")
    finally:
        sys.setdlopenflags(flags)


class Plugin:
    def __init__(self) -> None:
        self._provider: QgsProcessingProvider | None = None
        import_numpy()
        load_translation(Path(__file__).parent / "i18n", QgsApplication.locale())

    def initProcessing(self) -> None:
        # Imported here so that labels made at import time are translated.
        from .algorithms.provider import Provider

        if self._provider is None:
            self._provider = Provider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
