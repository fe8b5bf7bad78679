"""Hybrid Kriging: digital soil mapping with a trend on covariates plus kriged residuals."""

import importlib
from typing import Any

_LIBRARY = (
    "Given",
    "InputError",
    "Settings",
    "fit",
    "load",
    "make_samples",
    "predict",
    "predict_grid",
    "save",
    "validate",
)


def classFactory(iface: object) -> object:
    """QGIS's entry point. The import waits until here so that the core can be used without QGIS."""
    from .plugin import Plugin

    return Plugin()


def __getattr__(name: str) -> Any:
    """The library's names, fetched late so that QGIS can set its language first."""
    if name in _LIBRARY:
        return getattr(importlib.import_module(".api", __name__), name)
    raise AttributeError(name)
