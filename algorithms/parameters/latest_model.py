"""The dialogs that take a model offer the one that was saved last. A temporary one would otherwise be hard to find."""

from __future__ import annotations

import os
from collections import deque
from dataclasses import dataclass

from qgis.core import QgsProcessingParameterDefinition

from .inputs import File

_LATEST: deque[str] = deque(maxlen=1)


def remember_model(path: str | None) -> None:
    if path:
        _LATEST.append(os.path.abspath(path))


@dataclass(frozen=True)
class ModelIn(File):
    def define(self) -> QgsProcessingParameterDefinition:
        definition = super().define()
        if _LATEST and not self.optional and os.path.isfile(_LATEST[0]):
            definition.setGuiDefaultValueOverride(_LATEST[0])  # A script must still name its model.
        return definition
