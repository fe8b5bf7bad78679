"""This module reads polygons with some of their columns from a QGIS feature source, to serve as covariates."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsFeatureRequest, QgsProcessingFeatureSource

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.rasters.polygon_layer import PolygonLayer
from ...geo.rasters.polygon_sources import PolygonSource, covariate_of
from .features import with_none
from .rasters import crs_wkt


def read_polygon_columns(
    source: QgsProcessingFeatureSource, columns: Sequence[str], progress: Progress
) -> list[PolygonSource]:
    """Give a source for each of these columns, which are spelled as in the layer."""
    name, crs = source.sourceName(), crs_wkt(source.sourceCrs())
    indices, shapes, rows = [source.fields().indexOf(column) for column in columns], [], []
    for feature in source.getFeatures(
        QgsFeatureRequest().setSubsetOfAttributes(indices),
        QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks,
    ):
        progress.check()
        shapes.append(bytes(feature.geometry().asWkb()))
        rows.append(with_none(feature.attribute(index) for index in indices))
    layer = PolygonLayer(shapes, crs)
    if not layer.parts:
        cause = tr("Layer “{layer}” has no polygons.").format(layer=name)
        raise InputError(cause, tr("Choose a polygon layer, and check its filter and “Selected features only”."))
    return [
        PolygonSource(name, index + 1, covariate_of(column, cells), crs, layer=layer, cells=cells)
        for index, column, cells in zip(indices, columns, zip(*rows))
    ]
