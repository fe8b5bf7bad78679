"""Hybrid Kriging maps soil properties with a trend on covariates plus kriged residuals."""

import importlib
import importlib.util
from typing import Any

# Each public name of the library is listed with the module that defines it.
_LIBRARY = {
    "BlockFolds": ".api.splitters",
    "Given": ".core.variogram.given",
    "Structure": ".core.variogram.models",
    "HybridKrigingRegressor": ".api.estimator",
    "InputError": ".core.common.errors",
    "MatchedFolds": ".api.splitters",
    "Settings": ".core.model.settings",
    "area_means": ".api.areas",
    "simulate": ".api.simulation",
    "fit": ".api.modelling",
    "load": ".api.files",
    "make_samples": ".api.modelling",
    "map_rasters": ".geo.library",
    "predict": ".api.modelling",
    "predict_grid": ".api.modelling",
    "read_samples": ".geo.library",
    "save": ".api.files",
    "validate": ".api.modelling",
}
_NEEDS = {"HybridKrigingRegressor": "sklearn", "map_rasters": "osgeo", "read_samples": "osgeo"}
# A name is not listed without the library that it needs, so that ``import *`` and ``help`` still work.
__all__ = [name for name in _LIBRARY if name not in _NEEDS or importlib.util.find_spec(_NEEDS[name])]


def classFactory(iface: object) -> object:
    """QGIS calls this to load the plugin. The import waits until here so that the library works without QGIS."""
    from .plugin import Plugin

    return Plugin()


def __getattr__(name: str) -> Any:
    """Fetch a name of the library. This happens late so that QGIS can set its language first."""
    if name in _LIBRARY:
        return getattr(importlib.import_module(_LIBRARY[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
