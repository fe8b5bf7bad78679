"""This module reads every row of a layer or a plain table, whether or not it has a position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsFeatureRequest, QgsProcessingFeatureSource, QgsWkbTypes

from ...core.common.errors import InputError
from ...core.common.progress import SILENT, Progress
from ...core.common.translation import tr
from ...geo.samples.points import Points, check_count
from ...geo.samples.sites import check_readable
from ...geo.tables.coordinates import check_fit, read_positions
from ...geo.tables.headers import Request, find_header
from ...geo.tables.numbers import Column
from ...geo.tables.sheets import Sheet
from .features import read_points, with_none
from .rasters import crs_wkt


def read_rows(source: QgsProcessingFeatureSource, fields: Sequence[str], progress: Progress) -> Points:
    """Read these columns in the order of the feature ids. Every position is NaN."""
    name = source.sourceName()
    check_count(source.featureCount(), name)
    indices = [source.fields().indexOf(field) for field in fields]
    request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry).setSubsetOfAttributes(indices)
    rows: dict[int, list[Any]] = {}
    for feature in source.getFeatures(request, QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks):
        progress.check()
        rows[feature.id()] = [feature.attribute(index) for index in indices]
        check_count(len(rows), name)
    if not rows:
        cause = tr("Layer “{layer}” has no rows.").format(layer=name)
        raise InputError(cause, tr("Check its filter and “Selected features only”."))
    ids = sorted(rows)
    columns = {field: with_none(rows[each][at] for each in ids) for at, field in enumerate(fields)}
    return Points(name, "", np.full((len(ids), 2), np.nan), np.array(ids), columns)


def read_located_rows(
    source: QgsProcessingFeatureSource, fields: Sequence[str], remedy: str, progress: Progress
) -> Points:
    """Read the rows with their points, or a plain table's longitudes and latitudes. NaN stands for no position.

    The first of the columns holds the profile ids.
    """
    if QgsWkbTypes.geometryType(source.wkbType()) == QgsWkbTypes.GeometryType.NullGeometry:
        return _from_degrees(source, fields, remedy, progress)
    points = read_points(source, fields, replace(progress, say=SILENT.say))
    if not points.unplaced:
        return points
    rows = read_rows(source, fields, progress)
    rows.xy[np.searchsorted(rows.ids, points.ids)] = points.xy
    return replace(rows, crs=points.crs)


def _from_degrees(source: QgsProcessingFeatureSource, fields: Sequence[str], remedy: str, progress: Progress) -> Points:
    rows = read_rows(source, source.fields().names(), progress)
    columns = [Column(name, rows.texts(name), rows.ids) for name in rows.columns]
    axes = _degree_columns(columns)
    if not axes:
        cause = tr("Layer “{layer}” is a table with no geometry, and no columns of longitude and latitude.")
        raise InputError(cause.format(layer=rows.name), remedy)
    check_readable(rows, fields[0])
    progress.say(tr("No CRS was given, so longitude and latitude were taken as WGS 84 (EPSG:4326)."))
    crs = crs_wkt(QgsCoordinateReferenceSystem("EPSG:4326"))
    xy = read_positions(columns, axes, crs, progress)
    placed = np.isfinite(xy).all(axis=1)
    if placed.any():
        check_fit(xy[placed], replace(columns[0], ids=rows.ids[placed]), crs, progress)
    return replace(rows, crs=crs, xy=xy, columns={field: rows.columns[field] for field in fields})


def _degree_columns(columns: Sequence[Column]) -> tuple[int, ...]:
    """Find the longitude and the latitude as the importer does, or return nothing."""

    def lines() -> Iterator[tuple[int, list[str]]]:
        return enumerate(map(list, zip(*([column.field, *column.raw] for column in columns))), 1)

    try:
        header = find_header([Sheet("", lines, lines)], Request("", "", "", False))
    except InputError:
        return ()
    return header.axes if header.line == 1 and header.in_degrees else ()
