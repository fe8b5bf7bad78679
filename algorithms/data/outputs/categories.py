"""How a result layer of classed polygons looks in QGIS."""

from __future__ import annotations

from dataclasses import dataclass

from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsRendererCategory,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor


@dataclass(frozen=True)
class Categories:
    field: str
    classes: tuple[tuple[int, str, str], ...]
    """Value, label and "#rrggbb" of each."""


def ordered_colours(count: int) -> list[str]:
    """For classes that run from low to high."""
    ramp = QgsGradientColorRamp(QColor("#f3dd8c"), QColor("#253468"), False, [QgsGradientStop(0.5, QColor("#41a69c"))])
    return [ramp.color(index / max(count - 1, 1)).name() for index in range(count)]


def style_categories(identifier: str, categories: Categories, context: QgsProcessingContext) -> None:
    """Call it from `postProcessAlgorithm`. The context keeps the layer, and hands that same one to the project."""
    if not context.willLoadLayerOnCompletion(identifier):
        return
    layer = QgsProcessingUtils.mapLayerFromString(identifier, context)
    if isinstance(layer, QgsVectorLayer) and layer.isSpatial():
        outline = {"outline_color": "#ffffff", "outline_width": "0.15"}
        classes = [
            QgsRendererCategory(value, QgsFillSymbol.createSimple({"color": colour, **outline}), label)
            for value, label, colour in categories.classes
        ]
        layer.setRenderer(QgsCategorizedSymbolRenderer(categories.field, classes))
