"""Points and polygons are read here from a vector file, with GDAL alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import nan

import numpy as np
from osgeo import gdal, ogr

from ...core.common.errors import InputError, require_choice
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ..gdal_errors import failures
from ..rasters.mask import Mask
from ..space.crs import as_wkt, defined_crs
from .points import Points, check_count, with_companions

_LAYER = "|layername="


def read_points(source: str, columns: Sequence[str], progress: Progress) -> Points:
    """Read the points with these columns, under the file's own spelling of their names, and their companions."""
    with _opened(source) as (layer, crs):
        name, names = layer.GetName(), [each.GetName() for each in layer.schema]
        spellings = {each.casefold(): each for each in names}
        columns = [spellings.get(column.casefold(), column) for column in columns]
        for column in columns:
            require_choice("column", column, names)
        columns = with_companions(columns, names)
        check_count(layer.GetFeatureCount(), name)
        rows = [(_position(feature, name), feature.GetFID(), [*map(feature.GetField, columns)]) for feature in layer]
    xy, ids = np.array([row[0] for row in rows]).reshape(-1, 2), np.array([row[1] for row in rows])
    values = {column: [row[2][index] for row in rows] for index, column in enumerate(columns)}
    return Points(name, crs, xy, ids, values).with_positions(progress)


def read_mask(source: str) -> Mask:
    with _opened(source) as (layer, crs):
        shapes = [bytes(shape.ExportToIsoWkb()) for feature in layer if (shape := feature.GetGeometryRef())]
    if not shapes:
        raise InputError(tr("The mask has no polygons."), tr("Choose a polygon layer, or leave the mask empty."))
    return Mask(tuple(shapes), crs)


def _position(feature: ogr.Feature, layer: str) -> tuple[float, float]:
    shape = feature.GetGeometryRef()
    if shape is None or shape.IsEmpty():
        return nan, nan
    west, east, south, north = shape.GetEnvelope()
    if (west, south) != (east, north):
        cause = tr("Feature {id} of layer “{layer}” is not a single point.").format(id=feature.GetFID(), layer=layer)
        raise InputError(cause, tr("Make points of them with “Centroids”."))
    return west, south


@contextmanager
def _opened(source: str) -> Iterator[tuple[ogr.Layer, str]]:
    """Give a layer and its CRS. As in QGIS, ``file|layername=name`` picks one of a file's layers."""
    path, _, wanted = source.partition(_LAYER)
    with failures() as reasons:
        dataset = gdal.OpenEx(path, gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR)
        layers = [dataset.GetLayer(number) for number in range(dataset.GetLayerCount())]
    if not reasons:
        named = {each.GetName(): each for each in layers if each.GetGeomType() != ogr.wkbNone}
        if not named:
            cause = tr("Layer “{layer}” is a table with no geometry.").format(layer=path)
            raise InputError(cause, tr("Give a file of points or polygons, such as a GeoPackage."))
        if not wanted and len(named) > 1:
            cause = tr("{path} has several layers: {names}.").format(path=path, names=", ".join(named))
            raise InputError(
                cause,
                tr("Add the one that you mean to the path, as in {example}.").format(
                    example=f"{path}{_LAYER}{min(named)}"
                ),
            )
        require_choice("layername", wanted := wanted or min(named), named)
        reference = named[wanted].GetSpatialRef()
        with failures() as reasons:
            yield named[wanted], defined_crs(as_wkt(reference))
    if reasons:
        cause = tr("The vector file {path} could not be read ({reason}).").format(path=path, reason=reasons[0].strip())
        raise InputError(cause, tr("Check that the file is there and complete, or copy it again from its source."))
