"""Parameters that say where results go. Their value is the destination, or empty where none is asked for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameters,
)

from ...core.text import tr
from .kind import Argument, Parameter


@dataclass(frozen=True)
class Output(Parameter[str]):
    offered: bool = True
    """Whether the dialog asks for an optional output until the user skips it."""

    def read(self, argument: Argument) -> str:
        if argument.raw is None and self.optional:
            return ""
        return str(argument.through(QgsProcessingParameters.parameterAsFileOutput) or "")


@dataclass(frozen=True)
class RasterOut(Output):
    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterRasterDestination(self.key, self.label, createByDefault=self.offered)

    def read(self, argument: Argument) -> str:
        if argument.raw is None and self.optional:
            return ""
        return str(argument.through(QgsProcessingParameters.parameterAsOutputLayer) or "")


@dataclass(frozen=True)
class FileOut(Output):
    filter: str = ""

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterFileDestination(
            self.key, self.label, self.filter, optional=self.optional, createByDefault=self.offered
        )


@dataclass(frozen=True)
class TableOut(Output):
    geometry: Any = QgsProcessing.SourceType.TypeVectorPoint

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterFeatureSink(self.key, self.label, self.geometry, createByDefault=self.offered)


REPORT = FileOut(
    "OUTPUT_REPORT",
    tr("Report"),
    tr("One self-contained HTML page."),
    optional=True,
    filter=tr("HTML files") + " (*.html)",
)
