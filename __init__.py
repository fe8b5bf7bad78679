"""Hybrid Kriging: digital soil mapping with a trend on covariates plus kriged residuals."""


def classFactory(iface: object) -> object:
    """QGIS's entry point. The import waits until here so that the core can be used without QGIS."""
    from .plugin import Plugin

    return Plugin()
