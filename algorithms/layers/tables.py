"""This module writes plain columns to a Processing feature sink."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import repeat
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameters,
    QgsProcessingUtils,
    QgsVectorFileWriter,
    QgsWkbTypes,
)
from qgis.PyQt import QtCore, sip

from ...core.common.arrays import Array
from ...core.common.progress import SILENT, Progress
from ...geo.outputs.destinations import Destination
from ...geo.outputs.files import Drafts, has_content, unwritable
from ...geo.tables.column_names import ColumnNames
from .vector_files import drafted_layer, layer_source, vector_file

# Python's or Qt's name for the type of a value: its names in QVariant and in QMetaType.
_TYPES = {
    "bool": ("Bool", "Bool"),
    "int": ("LongLong", "LongLong"),
    "float": ("Double", "Double"),
    "str": ("String", "QString"),
    "QDate": ("Date", "QDate"),
    "QTime": ("Time", "QTime"),
    "QDateTime": ("DateTime", "QDateTime"),
}
# What a spreadsheet would run. XLSX needs no such care: GDAL writes its text cells as text.
_FORMULAS = {"CSV": re.compile(r"(?![+-]?[\d.,]*$)\s*[=+\-@]"), "ODS": re.compile("of:=")}
_ROWS_AT_ONCE = 4096
"""Only so many rows are Python objects at a time, and cancelling is checked between them."""


@dataclass(frozen=True)
class FeatureTable:
    columns: Mapping[str, Any]
    """These are arrays or lists of one length. None and NaN become NULL."""
    xy: Array | None = None
    """A table of points has their (n, 2) coordinates."""
    geometries: Sequence[QgsGeometry] | None = None
    """A table of other shapes has these instead."""
    crs: str = ""
    """The CRS is given as WKT."""
    fields: QgsFields | None = None
    """A copy of a layer keeps its columns' types here. By default they follow from the values."""


def write_table(
    table: FeatureTable,
    output: QgsProcessingParameterDefinition,
    parameters: dict[str, Any],
    context: QgsProcessingContext,
    drafts: Drafts,
    progress: Progress = SILENT,
) -> str | None:
    """Write to a feature sink parameter, and return the value for the results, or None if it was not asked for."""
    destination = QgsProcessingParameters.parameterAsFileOutput(output, parameters, context)
    if not destination:
        return None
    value = parameters.get(output.name())
    asked = value if isinstance(value, QgsProcessingOutputLayerDefinition) else None
    target = vector_file(destination)
    if target is None or (asked and asked.useRemapping()):
        # Memory layers, databases and rows appended to a layer are QGIS's to handle.
        sink, identifier = QgsProcessingParameters.parameterAsSink(
            output, parameters, _fields(table), _wkb_type(table), _crs(table), context
        )
        if not table.crs and destination.startswith("memory:"):  # QGIS 3.22 takes such a layer for WGS 84.
            context.getMapLayer(identifier).setCrs(_crs(table))
        _fill(sink, table, destination, progress)
        return str(identifier)
    _write_file(table, target, context, drafts, progress)
    identifier = layer_source(target)
    if asked and asked.destinationProject:
        name = asked.destinationName or output.description()
        hint = QgsProcessingUtils.LayerHint.Vector
        details = QgsProcessingContext.LayerDetails(name, asked.destinationProject, output.name(), hint)
        context.addLayerToLoadOnCompletion(identifier, details)
    return identifier


def make_field(name: str, kind: str) -> QgsField:
    """Make a column for values of the Python type so named, such as "float"."""
    variant, meta = _TYPES.get(kind, _TYPES["str"])
    if Qgis.versionInt() >= 33800:
        return QgsField(name, getattr(QtCore.QMetaType.Type, meta))
    return QgsField(name, getattr(QtCore.QVariant, variant))


def _write_file(
    table: FeatureTable, target: Destination, context: QgsProcessingContext, drafts: Drafts, progress: Progress
) -> None:
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.layerName, options.fileEncoding = target.driver, target.layer, "UTF-8"
    names = {name.lower() for name in table.columns}
    if target.driver == "CSV":
        place = ["GEOMETRY=AS_XY"] if table.xy is not None and not names & {"x", "y"} else []
        options.layerOptions = ["STRING_QUOTING=IF_NEEDED", *place]
    if target.joins:
        unused = ColumnNames()  # A database takes "pH" and "PH" for one name.
        table = replace(table, columns={unused.claim(name): column for name, column in table.columns.items()})
        # The table's own columns keep their names. One called fid, copied from elsewhere, need not be unique here.
        key, geometry = ("fid", "geom") if target.driver == "GPKG" else ("ogc_fid", "geometry")
        options.layerOptions = [f"FID={unused.claim(key)}", f"GEOMETRY_NAME={unused.claim(geometry)}"]
        if target.driver == "GPKG" and has_content(target.path):
            options.layerOptions += ["SPATIAL_INDEX=NO"]  # The draft is only copied from, and its copy gets an index.
    if target.driver in _FORMULAS:
        table = _without_formulas(table, _FORMULAS[target.driver])
    shape = _wkb_type(table)
    if target.driver == "ESRI Shapefile" and shape == QgsWkbTypes.Type.NoGeometry:
        shape = QgsWkbTypes.Type.Point  # All null. Otherwise there would be no .shp file.
    with drafted_layer(target, _row_count(table), drafts) as path:
        writer = QgsVectorFileWriter.create(
            path, _fields(table), shape, _crs(table), context.transformContext(), options
        )
        try:
            if writer.hasError():
                raise unwritable(target.path, writer.errorMessage())
            _fill(writer, table, target.path, progress)
        finally:
            # Only its destructor closes the file, and a traceback may still refer to it.
            sip.delete(writer)


def _without_formulas(table: FeatureTable, formula: re.Pattern[str]) -> FeatureTable:
    def inert(value: Any) -> Any:
        return "'" + value if isinstance(value, str) and formula.match(value) else value

    columns = {
        inert(name): list(map(inert, _values(column))) if _kind(column) == "str" else column
        for name, column in table.columns.items()
    }
    return replace(table, columns=columns)


def _fill(sink: QgsFeatureSink, table: FeatureTable, destination: str | Path, progress: Progress) -> None:
    feature, fast, count = QgsFeature(_fields(table)), QgsFeatureSink.Flag.FastInsert, _row_count(table)
    for rows in progress.slices(count, _ROWS_AT_ONCE):
        progress.show(rows.start / count)
        columns = [_values(column[rows]) for column in table.columns.values()]
        for geometry, attributes in zip(_geometries(table, rows), map(list, zip(*columns))):
            feature.setAttributes(attributes)
            feature.setGeometry(geometry)
            if not sink.addFeature(feature, fast):
                raise unwritable(destination, sink.lastError())
    if not sink.flushBuffer():
        raise unwritable(destination, sink.lastError())


def _row_count(table: FeatureTable) -> int:
    return len(next(iter(table.columns.values())))


def _values(column: Any) -> list[Any]:
    if isinstance(column, np.ndarray) and column.dtype.kind == "f":
        return np.where(np.isfinite(column), column, np.array(None)).tolist()
    values = column.tolist() if isinstance(column, np.ndarray) else column
    if set(map(type, values)) <= {str, int, type(None)}:
        return list(values)
    plain = (value.item() if isinstance(value, np.generic) else value for value in values)
    return [None if isinstance(value, float) and not isfinite(value) else value for value in plain]


def _kind(column: Any) -> str:
    if isinstance(column, np.ndarray) and column.dtype != object:
        return {"b": "bool", "i": "int", "u": "int", "f": "float"}.get(column.dtype.kind, "str")
    kinds = {type(value).__name__ for value in _values(column) if value is not None}
    if len(kinds) == 1:
        return kinds.pop()
    return "float" if kinds <= {"int", "float"} else "str"


def _fields(table: FeatureTable) -> QgsFields:
    fields = QgsFields()
    for index, (name, column) in enumerate(table.columns.items()):
        field = table.fields.at(index) if table.fields else make_field(name, _kind(column))
        field.setName(name)
        fields.append(field)
    return fields


def _geometries(table: FeatureTable, rows: slice) -> Iterable[QgsGeometry]:
    if table.xy is not None:
        return map(QgsGeometry.fromPointXY, map(QgsPointXY, *table.xy[rows].T.tolist()))
    return repeat(QgsGeometry()) if table.geometries is None else table.geometries[rows]


def _wkb_type(table: FeatureTable) -> QgsWkbTypes.Type:
    if table.xy is not None:
        return QgsWkbTypes.Type.Point
    if table.geometries is None:
        return QgsWkbTypes.Type.NoGeometry
    types = [geometry.wkbType() for geometry in table.geometries if not geometry.isNull()]
    return max(types, key=QgsWkbTypes.isMultiType, default=QgsWkbTypes.Type.Unknown)


def _crs(table: FeatureTable) -> QgsCoordinateReferenceSystem:
    return QgsCoordinateReferenceSystem.fromWkt(table.crs) if table.crs else QgsCoordinateReferenceSystem()
