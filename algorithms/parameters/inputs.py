"""This module declares the kinds of parameters that are layers, files and places."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Optional

from qgis.core import (
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterCrs,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterFile,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameters,
)

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Kind
from ...geo.rasters.sources import RasterSource
from ...geo.space.crs import crs_code
from ...geo.space.grid import Bounds
from ..layers.rasters import ManyLayers, borrowing_layers, crs_wkt, describe_layers, layer_name
from .kind import Argument, Origin, Parameter, endings
from .origins import file_origin, layer_origin


def unreadable(parameter: Parameter[Any], raw: Any) -> InputError:
    if raw is None:
        return parameter.missing(tr("Choose a layer."))
    cause = tr("A layer given for {key} could not be opened: {value}.").format(key=parameter.key, value=raw)
    return InputError(cause, tr("Check the path, and that the file is whole and of the right kind."))


@dataclass(frozen=True)
class Features(Parameter[QgsProcessingFeatureSource]):
    """This parameter takes a vector layer. Its value is None only if it is optional and was left empty."""

    geometry: Any = QgsProcessing.SourceType.TypeVectorPoint

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterFeatureSource(self.key, self.label, [self.geometry])

    def read(self, argument: Argument) -> QgsProcessingFeatureSource | None:
        if argument.raw is None and self.optional:
            return None
        source = argument.through(QgsProcessingParameters.parameterAsSource)
        if source is None:
            raise unreadable(self, argument.raw)
        if (layer := self._layer(argument)) is not None and (name := layer_name(layer)) != layer.name():
            source.sourceName = lambda: name  # Renaming the layer itself would change the user's project.
        return source

    def origins(self, argument: Argument) -> list[Origin]:
        layer, raw = self._layer(argument), argument.raw
        part = raw if isinstance(raw, QgsProcessingFeatureSourceDefinition) else None
        return [] if layer is None else [layer_origin(layer, part)]

    def _layer(self, argument: Argument) -> QgsMapLayer | None:
        raw = argument.raw
        raw = raw.source if isinstance(raw, QgsProcessingFeatureSourceDefinition) else raw
        if raw is None:
            return None
        return QgsProcessingParameters.parameterAsVectorLayer(argument.definition, {self.key: raw}, argument.context)


@dataclass(frozen=True)
class Rasters(Parameter[list[RasterSource]]):
    """This parameter takes rasters, and its value has a source for every band."""

    several: bool = False
    kind: Kind = "numeric"

    def define(self) -> QgsProcessingParameterDefinition:
        if self.several:
            return ManyLayers(self.key, self.label, QgsProcessing.SourceType.TypeRaster)
        return QgsProcessingParameterRasterLayer(self.key, self.label)

    def read(self, argument: Argument) -> list[RasterSource]:
        return describe_layers(self._layers(argument), self.kind)

    def origins(self, argument: Argument) -> list[Origin]:
        return [layer_origin(layer) for layer in self._layers(argument)]

    def spell(self, value: list[RasterSource]) -> list[str]:
        return []

    def _layers(self, argument: Argument) -> Iterator[QgsMapLayer]:
        if argument.raw is None and not self.optional:
            raise unreadable(self, None)
        # One by one, because Processing passes over those that it cannot open.
        for item in _flattened(argument.raw):
            with borrowing_layers(argument.context):
                layer = QgsProcessingParameters.parameterAsRasterLayer(
                    argument.definition, {self.key: item}, argument.context
                )
                if layer is None:
                    raise unreadable(self, item)
                yield layer


def _flattened(raw: Any) -> list[Any]:
    """Flatten the nested lists in which a Processing model passes rasters, without the inputs left empty."""
    if isinstance(raw, (list, tuple)):
        return [item for part in raw for item in _flattened(part)]
    return [raw] if raw else []


@dataclass(frozen=True)
class File(Parameter[str]):
    filter: str = ""

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterFile(self.key, self.label, fileFilter=self.filter)

    def read(self, argument: Argument) -> str:
        path, allowed = str(argument.through(QgsProcessingParameters.parameterAsFile) or ""), endings(self.filter)
        if not (path or self.optional):
            raise self.missing(tr("Choose a file."))
        if path and allowed and not path.lower().endswith(allowed):
            cause = tr("{path} is not the kind of file that {key} takes.").format(path=path, key=self.key)
            raise InputError(cause, tr("Choose one of these: {kinds}.").format(kinds=self.filter.replace(";;", ", ")))
        return path

    def origins(self, argument: Argument) -> list[Origin]:
        return [file_origin(path)] if (path := self.read(argument)) else []


@dataclass(frozen=True)
class Crs(Parameter[str]):
    """This parameter takes a CRS, and its value is WKT, or empty."""

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterCrs(self.key, self.label)

    def read(self, argument: Argument) -> str:
        wkt = crs_wkt(argument.through(QgsProcessingParameters.parameterAsCrs))
        if not wkt and isinstance(argument.raw, str):
            raise InputError.of_value(self.key, argument.raw, tr("Give a CRS such as EPSG:32633."))
        return wkt

    def spell(self, value: str) -> list[str]:
        return [crs_code(value)] if value else []


@dataclass(frozen=True)
class BoundingBox(Parameter[Optional[tuple[Bounds, str]]]):
    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterExtent(self.key, self.label)

    def read(self, argument: Argument) -> tuple[Bounds, str] | None:
        if argument.raw is None:
            return None
        box = argument.through(QgsProcessingParameters.parameterAsExtent)
        crs = crs_wkt(argument.through(QgsProcessingParameters.parameterAsExtentCrs))
        return (box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()), crs

    def spell(self, value: tuple[Bounds, str] | None) -> list[str]:
        if value is None:
            return []
        (left, bottom, right, top), crs = value
        return [f"{left},{right},{bottom},{top}" + (f" [{crs_code(crs)}]" if crs else "")]
