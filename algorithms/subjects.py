"""This module names what a run is of, where it is one of many that would otherwise look alike."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.core import QgsProcessingFeedback, QgsWkbTypes

from ..geo.tables.class_names import class_name
from .layers.features import with_none
from .parameters.inputs import Features
from .parameters.origins import is_temporary
from .parameters.outputs import Output
from .provenance import Entry

_NAMING = ("name", "nom", "parcel", "field", "lote", "talh", "label", "id", "名")
"""A column whose name holds one of these probably names the features. The earlier words are the surer."""


def subject_of(entries: Sequence[Entry], feedback: QgsProcessingFeedback) -> str:
    """Give the name of the one polygon that was iterated over or selected, or of a batch's row, or else nothing."""
    for entry in entries:
        if isinstance(entry.parameter, Features) and any(origin.obstacle for origin in entry.origins):
            source = entry.value
            is_polygon = QgsWkbTypes.geometryType(source.wkbType()) == QgsWkbTypes.GeometryType.PolygonGeometry
            if is_polygon and source.featureCount() == 1 and (name := _feature_name(entry)):
                return name
    # A batch tells its rows apart by their output files. Its kind of feedback is all that shows it to an algorithm.
    if not (type(feedback).__name__.endswith("BatchFeedback")):
        return ""
    paths = [entry.value for entry in entries if isinstance(entry.parameter, Output) and entry.value]
    return next((Path(path).stem for path in paths if Path(path).suffix and not is_temporary(path)), "")


def _feature_name(entry: Entry) -> str:
    cells = [
        (column, cell)
        for feature in entry.value.getFeatures()
        for column, cell in zip(feature.fields().names(), with_none(feature.attributes()))
        if class_name(cell)
    ]

    def rank(pair: tuple[str, object]) -> tuple[int, bool]:
        column, is_text = pair[0].casefold(), isinstance(pair[1], str)
        words = [place for place, word in enumerate(_NAMING) if word in column and column != "fid"]
        return min(words, default=len(_NAMING)), not is_text

    if not cells:
        return ""
    column, cell = min(cells, key=rank)
    return class_name(cell) if isinstance(cell, str) else f"{column} {class_name(cell)}"
