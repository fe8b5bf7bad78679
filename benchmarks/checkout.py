"""Importing this makes the checkout importable as ``hybrid_kriging``, whatever its folder is called."""

from __future__ import annotations

import importlib.util
import os
import sys
from functools import cache
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parents[1]

_spec = importlib.util.spec_from_file_location("hybrid_kriging", ROOT / "__init__.py")
sys.modules[_spec.name] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules[_spec.name])
_alive = []


@cache
def processing(desktop: bool = False) -> ModuleType:
    """QGIS's ``processing`` with our provider, off the screen and outside the user's profile."""
    os.environ.update(
        QT_QPA_PLATFORM="offscreen", PROJ_NETWORK="OFF", QGIS_CUSTOM_CONFIG_PATH=str(ROOT / "build" / "profile")
    )
    from qgis.core import QgsApplication

    application = QgsApplication([], desktop)
    application.initQgis()
    sys.path.append(str(Path(application.pkgDataPath(), "python", "plugins")))
    import processing
    from processing.core.Processing import Processing

    from hybrid_kriging.plugin import Plugin

    Processing.initialize()
    _alive.extend([application, Plugin()])
    _alive[-1].initProcessing()
    return processing
