"""This module reads points from a QGIS feature source, and copies its features."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterable, Sequence
from math import nan
from typing import Any

import numpy as np
from qgis.core import (
    NULL,
    QgsFeature,
    QgsFeatureRequest,
    QgsFields,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingFeatureSource,
    QgsWkbTypes,
)

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_FIELDS
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ...geo.samples.points import Points, check_count
from .rasters import crs_wkt
from .tables import FeatureTable, make_field

_FEATURES_PER_CHECK = 8192


def find_fields(names: Sequence[str], fields: QgsFields, by_order: bool = False) -> list[str]:
    """Return the layer's own spelling of each column to work on, once.

    Columns that are matched ``by_order`` with properties or depths may repeat, unless all are the same one.
    """
    every = _spellings(names, fields)
    found = list(dict.fromkeys(every))
    if len(found) > MOST_FIELDS:
        cause = tr("{count} columns were chosen. The limit is {limit} in one run.")
        raise InputError(cause.format(count=len(found), limit=MOST_FIELDS), tr("Share them among several runs."))
    return every if by_order and len(found) > 1 else found


def _spellings(names: Sequence[str], fields: QgsFields) -> list[str]:
    """Find each named column. "a,b" and "a;b" are two names unless a column is so called."""
    known = fields.names()
    found = []
    for name in names:
        parts = [name] if _matches(name, known) else [part for part in re.split("[,;]", name) if part.strip()]
        for part in parts:
            matches = _matches(part, known)
            if len(matches) != 1:
                cause = tr("The layer has no column “{field}”.").format(field=part.strip())
                raise InputError(cause, tr("Choose from: {fields}.").format(fields=", ".join(known)))
            found += matches
    return found


def _matches(name: str, known: list[str]) -> list[str]:
    if name in known:
        return [name]
    return [field for field in known if field.strip().casefold() == name.strip().casefold()]


def read_points(source: QgsProcessingFeatureSource, fields: Sequence[str] = (), progress: Progress = SILENT) -> Points:
    """Read the source's points with these columns, under the names that `find_fields` gives them."""
    name = source.sourceName()
    _require_points(source)
    fields = list(dict.fromkeys(_spellings(fields, source.fields())))
    expected = source.featureCount()
    check_count(expected, name)
    indices = [source.fields().indexOf(field) for field in fields]
    columns: list[tuple[int, list[Any]]] = [(index, []) for index in indices]
    features = source.getFeatures(
        QgsFeatureRequest().setSubsetOfAttributes(indices),
        QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks,
    )
    coordinates, feature_ids = array("d"), array("q")
    feature = QgsFeature()
    while features.nextFeature(feature):
        geometry = feature.geometry()
        try:
            point = geometry.asPoint()
        except (TypeError, ValueError):
            point = _only_point(geometry, name, feature.id())
        coordinates.append(point.x())
        coordinates.append(point.y())
        feature_ids.append(feature.id())
        for index, raw in columns:
            raw.append(feature.attribute(index))
        if not len(feature_ids) % _FEATURES_PER_CHECK:
            check_count(len(feature_ids), name)  # Not every source knows its count beforehand.
            progress.advance(len(feature_ids) / max(expected, len(feature_ids)) if expected > 0 else 0.0)

    xy, ids = np.array(coordinates).reshape(-1, 2), np.array(feature_ids)
    values = {field: with_none(raw) for field, (_, raw) in zip(fields, columns)}
    return Points(name, crs_wkt(source.sourceCrs()), xy, ids, values).with_positions(progress)


def _require_points(source: QgsProcessingFeatureSource) -> None:
    kind = QgsWkbTypes.geometryType(source.wkbType())
    if kind == QgsWkbTypes.GeometryType.NullGeometry:
        cause = tr("Layer “{layer}” is a table with no geometry.")
        remedy = tr("Make points from its file with “Import samples from a table” (hybridkriging:importsamples).")
        raise InputError(cause.format(layer=source.sourceName()), remedy)
    if kind not in (QgsWkbTypes.GeometryType.PointGeometry, QgsWkbTypes.GeometryType.UnknownGeometry):
        cause = tr("Layer “{layer}” holds lines or polygons, not points.")
        raise InputError(cause.format(layer=source.sourceName()), tr("Make points of them with “Centroids”."))


def _only_point(geometry: QgsGeometry, layer: str, feature_id: int) -> QgsPointXY:
    """Return the position of a geometry that is not a plain point: NaN if it is empty."""
    if geometry.isEmpty():
        return QgsPointXY(nan, nan)
    if geometry.constGet().nCoordinates() == 1:
        return QgsPointXY(geometry.vertexAt(0))
    cause = tr("Feature {id} of layer “{layer}” is not a single point.").format(id=feature_id, layer=layer)
    remedy = tr("Use “Centroids” for composite samples, or “Multipart to singleparts” if each point was measured.")
    raise InputError(cause, remedy)


def with_none(raw: Iterable[Any]) -> list[Any]:
    """Return attribute values with None for NULL, which under Qt5 is a QVariant."""
    null = type(NULL)
    return [None if type(value) is null else value for value in raw]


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
    fields = source.fields()
    if not fields.count():
        fields.append(make_field("source_id", "int"))
    return FeatureTable(columns or {"source_id": ids}, None, geometries, crs_wkt(source.sourceCrs()), fields)
