"""The bundled workflows: Processing models that chain the provider's algorithms."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildParameterSource,
)

from ..core.text import tr

FOLDER = Path(__file__).with_name("models")


class Workflow(QgsProcessingModelAlgorithm):
    """A model whose id is its file's name. A plain model's id is its title."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.fromFile(str(path))

    def name(self) -> str:
        return self._path.stem

    def groupId(self) -> str:
        return "workflows"

    def group(self) -> str:
        return tr("Workflows")

    def createInstance(self) -> Workflow:
        return Workflow(self._path)

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        # For an input that a script leaves out, QGIS would use each step's default and not the workflow's.
        defaults = {
            each.name(): QgsProcessingModelChildParameterSource.fromStaticValue(each.defaultValue())
            for each in self.parameterDefinitions()
            if each.defaultValue() is not None and parameters.get(each.name()) is None
        }
        for step in map(self.childAlgorithm, self.childAlgorithms()):
            for key, sources in step.parameterSources().items():
                step.addParameterSources(key, [defaults.get(each.parameterName(), each) for each in sources])
        return True


def bundled_workflows() -> list[Workflow]:
    """Call it once the provider is in the registry, where a model looks up its steps as it loads."""
    return [Workflow(path) for path in sorted(FOLDER.glob("*.model3"))]
