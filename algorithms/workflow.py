"""The bundled workflows: Processing models that chain the provider's algorithms."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingParameterEnum,
)
from qgis.PyQt.QtGui import QIcon

from ..core.text import tr, tr_stored
from .provenance import ROOT

FOLDER = Path(__file__).with_name("models")


class Workflow(QgsProcessingModelAlgorithm):
    """A model whose id is its file's name. A plain model's id is its title."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.fromFile(str(path))
        self._translate()

    def _translate(self) -> None:
        self.setName(tr_stored(self.displayName()))
        texts = {key: str(text or "").split("<br><br>") for key, text in self.helpContent().items()}
        self.setHelpContent({key: "<br><br>".join(map(tr_stored, parts)) for key, parts in texts.items()})
        steps = map(self.childAlgorithm, self.childAlgorithms())
        for each in (*self.parameterDefinitions(), *self.outputDefinitions(), *steps):
            each.setDescription(tr_stored(each.description()))
        for each in self.parameterDefinitions():
            each.setHelp(tr_stored(each.help()))
            if isinstance(each, QgsProcessingParameterEnum):
                each.setOptions([tr_stored(option) for option in each.options()])

    def name(self) -> str:
        return self._path.stem

    def groupId(self) -> str:
        return "workflows"

    def group(self) -> str:
        return tr("Workflows")

    def tags(self) -> list[str]:
        """Those of its steps."""
        steps = filter(None, (self.childAlgorithm(step).algorithm() for step in self.childAlgorithms()))
        return sorted({tag for step in steps for tag in step.tags()})

    def svgIconPath(self) -> str:
        return str(ROOT / "icons" / "workflows.svg")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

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
