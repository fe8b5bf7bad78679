"""These parameters say where results go. Their value is the destination, or empty where none is asked for."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameters,
)

from ...core.common.errors import InputError
from ...core.common.translation import tr
from .kind import Argument, Parameter, endings


@dataclass(frozen=True)
class Output(Parameter[str]):
    offered: bool = True
    """This says whether the dialog asks for an optional output until the user skips it."""

    def read(self, argument: Argument) -> str:
        if argument.raw is None and self.optional:
            return ""
        path = str(argument.through(self._reader()) or "")
        if path.startswith(("~/", "~\\")):  # It would make a folder called ~.
            cause = tr("{key} begins with ~, which only a shell understands.").format(key=self.key)
            raise InputError(cause, tr("Give the full path."))
        return path

    def _reader(self) -> Any:
        return QgsProcessingParameters.parameterAsFileOutput


@dataclass(frozen=True)
class RasterOut(Output):
    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterRasterDestination(self.key, self.label, createByDefault=self.offered)

    def _reader(self) -> Any:
        return QgsProcessingParameters.parameterAsOutputLayer


@dataclass(frozen=True)
class FileOut(Output):
    filter: str = ""

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterFileDestination(
            self.key, self.label, self.filter, optional=self.optional, createByDefault=self.offered
        )

    def read(self, argument: Argument) -> str:
        """Read the path and add the right ending, as Processing does for layers, or nothing would open the file."""
        path, allowed = super().read(argument), endings(self.filter)
        fits = not (path and allowed) or path.lower().endswith(allowed) or os.path.isdir(path)
        return path if fits else path + allowed[0]


@dataclass(frozen=True)
class TableOut(Output):
    geometry: Any = QgsProcessing.SourceType.TypeVectorPoint

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterFeatureSink(self.key, self.label, self.geometry, createByDefault=self.offered)


@dataclass(frozen=True)
class Folder(Parameter[str]):
    """This parameter takes a folder. The algorithm stages what it puts there, as a run does for an ``Output``."""

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterFolderDestination(self.key, self.label, createByDefault=not self.optional)

    def read(self, argument: Argument) -> str:
        if (path := Output(self.key, self.label, self.help, self.optional).read(argument)) or self.optional:
            return path
        raise self.missing(tr("Choose an empty folder."))


REPORT = FileOut(
    "OUTPUT_REPORT",
    tr("Report"),
    tr("One self-contained HTML page."),
    optional=True,
    filter=tr("HTML files") + " (*.html)",
)
