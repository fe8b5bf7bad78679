"""This module reads polygons from a QGIS feature source, with their areas on the ground."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from qgis.core import (
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSource,
    QgsUnitTypes,
    QgsWkbTypes,
)

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.tables.numbers import few_ids
from .features import copy_features
from .rasters import crs_wkt
from .tables import FeatureTable

_POLYGON = QgsWkbTypes.GeometryType.PolygonGeometry


@dataclass(frozen=True)
class Parcels:
    """These are the polygons of any layer, such as parcels or zones, in the order of their feature ids."""

    ids: Array
    table: FeatureTable
    """These are the features as they are."""
    shapes: list[bytes]
    """Each is the WKB of valid polygons, or empty."""
    hectares: Array

    def dissolved(self, which: Array) -> tuple[bytes, float]:
        """Give the WKB of these parcels as one, and its hectares, in which overlaps count once."""
        geometries = [QgsGeometry() for _ in which]
        for geometry, index in zip(geometries, which):
            geometry.fromWkb(self.shapes[index])
        whole = QgsGeometry.unaryUnion(geometries)
        return bytes(whole.asWkb()), self.hectares[which].sum() * whole.area() / sum(each.area() for each in geometries)

    @property
    def names(self) -> list[str]:
        """Name the polygons by the first column of text that tells them apart, or else by their feature ids."""
        for values in self.table.columns.values():
            if all(isinstance(each, str) for each in values) and len(set(values)) == len(values):
                return list(values)
        return list(map(str, self.ids))


def read_parcels(source: QgsProcessingFeatureSource, progress: Progress) -> Parcels:
    name, crs = source.sourceName(), source.sourceCrs()
    ruler, placed = QgsDistanceArea(), bool(crs_wkt(crs))
    if placed:
        ruler.setSourceCrs(crs, QgsCoordinateTransformContext())
        ruler.setEllipsoid(crs.ellipsoidAcronym())
    found, repaired = {}, []
    for feature in source.getFeatures(
        QgsFeatureRequest().setNoAttributes(), QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
    ):
        progress.check()
        geometry = feature.geometry()
        if geometry.type() == _POLYGON and not geometry.isEmpty() and not geometry.isGeosValid():
            repaired.append(feature.id())
            geometry = QgsGeometry.unaryUnion(
                [valid for part in _parts(geometry) for valid in _parts(part.makeValid())]
            )
        elif geometry.type() != _POLYGON:
            geometry = QgsGeometry.unaryUnion(_parts(geometry))
        found[feature.id()] = geometry
    ids = sorted(found)
    geometries = [found[each] for each in ids]
    if all(each.isEmpty() for each in geometries):
        cause = tr("Layer “{layer}” has no polygons.").format(layer=name)
        raise InputError(cause, tr("Choose a polygon layer, and check its filter and “Selected features only”."))
    if repaired:
        note = tr("Layer “{layer}”, invalid polygons, repaired for the calculation: {count} (features {ids}).")
        progress.say(note.format(layer=name, count=len(repaired), ids=few_ids(repaired)))
    if not placed:
        progress.say(tr("Layer “{layer}” has no CRS, so its hectares take its units for metres.").format(layer=name))
    hectare = ruler.convertAreaMeasurement(1.0, QgsUnitTypes.AreaUnit.AreaHectares) if placed else 1e-4
    hectares = np.array([0.0 if each.isEmpty() else ruler.measureArea(each) for each in geometries]) * hectare
    shapes = [b"" if each.isEmpty() else bytes(each.asWkb()) for each in geometries]
    return Parcels(np.array(ids), copy_features(source, np.array(ids), progress), shapes, hectares)


def _parts(geometry: QgsGeometry) -> list[QgsGeometry]:
    return [part for part in geometry.asGeometryCollection() if part.type() == _POLYGON]
