"""Features copied whole from a source, for writing out again."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import NULL, QgsFeatureRequest, QgsField, QgsProcessingFeatureSource

from ...core.arrays import Array
from ...core.progress import Progress
from .layers import crs_wkt
from .tables import Table, make_field


def copy_features(source: QgsProcessingFeatureSource, ids: Array, progress: Progress) -> Table:
    """The features with these ids, in this order, with all their attributes and their own geometries."""
    found = dict.fromkeys(ids.tolist())
    skip = QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
    for feature in source.getFeatures(QgsFeatureRequest(), skip):
        progress.check()
        if feature.id() in found:
            found[feature.id()] = feature
    features: list[Any] = list(found.values())
    values = zip(*(feature.attributes() for feature in features))
    columns = {field.name(): _column(field, column) for field, column in zip(source.fields(), values)}
    geometries = [feature.geometry() for feature in features]
    return Table(columns or {"source_id": ids}, geometries=geometries, crs=crs_wkt(source.sourceCrs()))


def _column(field: QgsField, raw: tuple[Any, ...]) -> Any:
    values = [None if type(value) is type(NULL) else value for value in raw]
    if any(value is not None for value in values):
        return values
    # With no value to go by, a table takes the type from the array's.
    kinds = [kind for kind in ("float", "bool", "str") if make_field("", kind).type() == field.type()]
    return np.ma.masked_all(len(values), dtype=kinds[0] if kinds else "int" if field.isNumeric() else "str")
