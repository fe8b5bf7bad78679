"""This module styles a result layer of classed polygons or points."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFeatureRenderer,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsGraduatedSymbolRenderer,
    QgsMarkerSymbol,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsRendererCategory,
    QgsRendererRange,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.common.arrays import Array
from .styling import colour_ramp, rounded


@dataclass(frozen=True)
class Categories:
    """This gives each value of a column its own colour."""

    column: str
    classes: tuple[tuple[float | str, str, str], ...]
    """Each class has a value, a label and a colour as "#rrggbb"."""

    def renderer(self) -> QgsFeatureRenderer:
        classes = [QgsRendererCategory(value, _fill(colour), label) for value, label, colour in self.classes]
        return QgsCategorizedSymbolRenderer(self.column, classes)


@dataclass(frozen=True)
class Graduated:
    """This shows a column in up to five classes of equal count. Rows of other properties are not drawn."""

    field: str
    """This is the property, or is empty where the rows are not told apart by property."""
    values: Array
    """The limits of the classes are found from these values of the column."""
    column: str = "mean"
    unit: str = ""
    are_points: bool = False

    def renderer(self) -> QgsFeatureRenderer:
        values = np.unique(self.values[np.isfinite(self.values)])
        count, ramp = min(5, len(values)), colour_ramp("prediction")
        edges = np.quantile(values, np.linspace(0, 1, count + 1)).tolist() if count else []
        if count > 1 and (narrowest := np.diff(edges).min()) > 0:
            edges = rounded(edges, narrowest / 2)
        prefix, shown = "", self.column
        if self.field:
            prefix = f"{self.field}: "
            shown = f'if("field" = {QgsExpression.quotedString(self.field)}, "{self.column}", NULL)'
        ranges = [
            QgsRendererRange(
                low,
                high,
                (_dot if self.are_points else _fill)(ramp.color(i / max(count - 1, 1)).name()),
                f"{prefix}{low:.7g} – {high:.7g} {self.unit}".strip(),
            )
            for i, (low, high) in enumerate(zip(edges, edges[1:]))
        ]
        return QgsGraduatedSymbolRenderer(shown, ranges)


def _fill(colour: str) -> QgsFillSymbol:
    return QgsFillSymbol.createSimple({"color": colour, "outline_color": "#ffffff", "outline_width": "0.15"})


def _dot(colour: str) -> QgsMarkerSymbol:
    return QgsMarkerSymbol.createSimple({"color": colour, "outline_style": "no", "size": "2.2"})


def ordered_colours(count: int) -> list[str]:
    """Return colours for classes that run from low to high."""
    ramp = QgsGradientColorRamp(QColor("#f3dd8c"), QColor("#253468"), False, [QgsGradientStop(0.5, QColor("#41a69c"))])
    return [ramp.color(index / max(count - 1, 1)).name() for index in range(count)]


def style_categories(identifier: str, categories: Categories | Graduated, context: QgsProcessingContext) -> None:
    """Style a layer, from `postProcessAlgorithm`. The context keeps it, and hands that same one to the project."""
    if not context.willLoadLayerOnCompletion(identifier):
        return
    layer = QgsProcessingUtils.mapLayerFromString(identifier, context)
    if isinstance(layer, QgsVectorLayer) and layer.isSpatial():
        layer.setRenderer(categories.renderer())
