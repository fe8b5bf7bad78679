"""These parameters give layers with their styles, so only an algorithm that stays on the main thread may use them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Optional

from qgis.core import (
    QgsMapLayer,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameters,
    QgsProcessingParameterVectorLayer,
    QgsRasterLayer,
)

from .inputs import unreadable
from .kind import Argument, Origin, Parameter
from .origins import layer_origin


@dataclass(frozen=True)
class MapLayer(Parameter[Optional[QgsMapLayer]]):
    geometry: Any = None
    """A raster has none."""

    def define(self) -> QgsProcessingParameterDefinition:
        if self.geometry is None:
            return QgsProcessingParameterRasterLayer(self.key, self.label)
        return QgsProcessingParameterVectorLayer(self.key, self.label, [self.geometry])

    def read(self, argument: Argument) -> QgsMapLayer | None:
        if argument.raw is None and self.optional:
            return None
        readers = QgsProcessingParameters
        layer = argument.through(
            readers.parameterAsRasterLayer if self.geometry is None else readers.parameterAsVectorLayer
        )
        if layer is None or not layer.isValid():
            raise unreadable(self, argument.raw)
        is_path = isinstance(argument.raw, str) and argument.raw not in (layer.id(), layer.name())
        return _first_of_its_file(layer) if is_path and self.geometry is None else layer

    def origins(self, argument: Argument) -> list[Origin]:
        return [] if (layer := self.read(argument)) is None else [layer_origin(layer)]


def _first_of_its_file(layer: QgsRasterLayer) -> QgsRasterLayer:
    """Give the project's layer of the file's lowest band. For a path, QGIS gives any layer of that file."""
    loaded = layer.project().mapLayers().values() if layer.project() is not None else [layer]
    alike = [each for each in loaded if isinstance(each, QgsRasterLayer) and each.source() == layer.source()]
    return min(alike, key=lambda each: each.renderer().usesBands())
