"""This module tells where a layer's data come from, and whether another run could open the same data."""

from __future__ import annotations

import os
from pathlib import Path

from qgis.core import (
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ...core.common.logins import without_logins
from ...core.common.translation import tr
from ...geo.addresses import bare_path
from ..layers.rasters import absolute_source, layer_name, source_path
from .kind import Origin


def is_temporary(path: str) -> bool:
    """Tell whether QGIS deletes the file when it closes."""
    return Path(path).is_relative_to(QgsProcessingUtils.tempFolder())


def file_origin(path: str) -> Origin:
    obstacle = tr("It is temporary.") if is_temporary(path) else ""
    source = os.path.abspath(path) if os.path.exists(path) else path
    return Origin(path, "", bare_path(path).name, source, obstacle)


def layer_origin(layer: QgsMapLayer, part: QgsProcessingFeatureSourceDefinition | None = None) -> Origin:
    """Tell where a layer's data come from. ``part`` says which of a vector layer's features the run takes."""
    path, source, provider = source_path(layer) or "", layer.source(), layer.providerType()
    is_local = bool(path) and "://" not in path and not path.startswith("/vsicurl")
    options = source.removeprefix(path) if is_local and source.startswith(path) else ""
    temporary = provider == "memory" or is_temporary(path)
    name = bare_path(path).name + without_logins(options) if path and not temporary else layer_name(layer)
    obstacle = tr("It is temporary.") if temporary else ""
    # Filter expressions came with QGIS 3.32.
    if part and (part.selectedFeaturesOnly or part.featureLimit >= 0 or getattr(part, "filterExpression", "")):
        name = tr("{layer} (some of its features)").format(layer=name)
        obstacle = tr("Only some of its features were used.")
    if _differs_from_source(layer) or provider == "virtual":
        obstacle = obstacle or tr("It has edits or settings that only this QGIS project holds.")
    source = absolute_source(layer) if provider in ("ogr", "gdal") else f"{provider}://{source}"
    if not obstacle and provider in ("ogr", "gdal") and not _opens(source):
        obstacle = tr("This QGIS does not open such an address from a command.")
    return Origin(path if is_local else "", options if is_local else name, name, source, obstacle)


def _opens(source: str) -> bool:
    """Tell whether a command can name the source. QGIS 3.22 takes no URL, and nothing inside an archive."""
    context = QgsProcessingContext()
    return (
        os.path.exists(source.partition("|")[0]) or QgsProcessingUtils.mapLayerFromString(source, context) is not None
    )


def _differs_from_source(layer: QgsMapLayer) -> bool:
    provider = layer.dataProvider()
    if provider is None or layer.crs() != provider.crs():
        return True
    if isinstance(layer, QgsVectorLayer):
        return bool(layer.isModified() or layer.fields().count() != provider.fields().count())
    return isinstance(layer, QgsRasterLayer) and any(
        provider.userNoDataValues(band)
        or (provider.sourceHasNoDataValue(band) and not provider.useSourceNoDataValue(band))
        or (isinstance(layer.renderer(), QgsPalettedRasterRenderer) and not provider.colorTable(band))
        for band in range(1, layer.bandCount() + 1)
    )
