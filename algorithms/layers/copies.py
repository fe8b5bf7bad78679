"""This module copies features whole from a source, so that they can be written out again."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsFeatureRequest, QgsProcessingFeatureSource

from ...core.common.arrays import Array
from ...core.common.progress import Progress
from .features import with_none
from .rasters import crs_wkt
from .tables import FeatureTable


def copy_features(source: QgsProcessingFeatureSource, ids: Array, progress: Progress) -> FeatureTable:
    """Copy the features with these ids, in this order, with all their attributes and their own geometries."""
    found = dict.fromkeys(ids.tolist())
    skip = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
    for feature in source.getFeatures(QgsFeatureRequest(), skip):
        progress.check()
        if feature.id() in found:
            found[feature.id()] = feature
    features: list[Any] = list(found.values())
    values = zip(*(feature.attributes() for feature in features))
    columns: dict[str, Any] = {name: with_none(column) for name, column in zip(source.fields().names(), values)}
    geometries = [feature.geometry() for feature in features]
    return FeatureTable(columns or {"source_id": ids}, None, geometries, crs_wkt(source.sourceCrs()), source.fields())
