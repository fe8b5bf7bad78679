"""This module loads the bundled workflows: Processing models that chain the provider's algorithms."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingOutputNumber,
    QgsProcessingParameterEnum,
    QgsProcessingUtils,
)
from qgis.PyQt.QtGui import QIcon

from ..core.common.errors import Cancelled, InputError
from ..core.common.translation import tr_stored
from ..geo.outputs.destinations import Destination, check_destinations
from ..geo.outputs.files import saving, together
from .base import group_name
from .help_pages import help_url
from .layers.open_files import release_files, texts
from .layers.rasters import source_path
from .layers.result_groups import Loading
from .layers.vector_files import table_destination
from .resources import icon_path

FOLDER = Path(__file__).with_name("models")
_NUMBERS_FROM = {"twosurveys": "change"}
"""These workflows return the numbers of one of their steps. A model file can declare only files as its outputs."""


class Workflow(QgsProcessingModelAlgorithm):
    """This is a Processing model whose id is its file's name, where a plain one's id is its title."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._inputs: list[str] = []
        self.fromFile(str(path))
        self._translate()
        for key, label in self._numbers().items():
            self.addOutput(QgsProcessingOutputNumber(key, label))

    def _numbers(self) -> dict[str, str]:
        """Give the labels of the numbers that the workflow passes on from a step, under their own keys."""
        step = _NUMBERS_FROM.get(self.name())
        outputs = self.childAlgorithm(step).algorithm().outputDefinitions() if step else []
        return {each.name(): each.description() for each in outputs if isinstance(each, QgsProcessingOutputNumber)}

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
        return group_name(self.groupId())

    def helpUrl(self) -> str:
        return help_url(self)

    def tags(self) -> list[str]:
        """Return the search words of all the workflow's steps."""
        steps = filter(None, (self.childAlgorithm(step).algorithm() for step in self.childAlgorithms()))
        return sorted({tag for step in steps for tag in step.tags()})

    def svgIconPath(self) -> str:
        return icon_path(self.groupId())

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
        self._inputs, self._loading = self._sources(parameters, context), Loading(self, parameters, context)
        return True

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        self._loading.arrange(context)
        return {}

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        """Check all the steps' outputs before the first step, and keep all of them or none."""
        destinations = self._destinations(parameters)
        paths = [str(each.path) for each in destinations]
        try:
            check_destinations(destinations, self._inputs)
            with saving(", ".join(paths)), together():
                results = None
                try:
                    results = dict(super().processAlgorithm(parameters, context, feedback))
                finally:
                    if stopped := feedback.isCanceled() or results is None:
                        context.setLayersToLoadOnCompletion({})
                        release_files([*paths, *parameters.values()], context)
                if stopped:
                    raise Cancelled
                step = results["CHILD_RESULTS"].get(_NUMBERS_FROM.get(self.name()))
                return results | {key: step[key] for key in self._numbers()}
        except Cancelled:
            return {}
        except (InputError, QgsProcessingException) as error:
            refusal = str(error)
        raise QgsProcessingException(refusal)

    def _sources(self, parameters: dict[str, Any], context: QgsProcessingContext) -> list[str]:
        """Return the sources of the inputs, which may be given as paths, as layers, or by layers' names and ids."""
        given = [parameters.get(each.name()) for each in self.parameterDefinitions() if not each.isDestination()]
        items = [item for value in given for item in (value if isinstance(value, list) else [value])]
        items += [QgsProcessingUtils.mapLayerFromString(text, context, False) for text in texts(given)]
        files = [text for text in texts(given) if os.path.isfile(text.partition("|")[0])]
        layers = [item for item in items if isinstance(item, QgsMapLayer) and source_path(item)]
        return [*files, *(each.source() if each.providerType() == "ogr" else str(source_path(each)) for each in layers)]

    def _destinations(self, parameters: dict[str, Any]) -> list[Destination]:
        found = []
        for each in self.destinationParameterDefinitions():
            value = parameters.get(each.name())
            path = value.sink.staticValue() if isinstance(value, QgsProcessingOutputLayerDefinition) else value
            if isinstance(path, str) and path not in ("", "TEMPORARY_OUTPUT"):
                found.append(table_destination(path) if each.type() == "sink" else Destination(Path(path)))
        return list(filter(None, found))


def bundled_workflows() -> list[Workflow]:
    """Load the workflows. The provider must be in the registry, where each looks up its steps as it loads."""
    return [Workflow(path) for path in sorted(FOLDER.glob("*.model3"))]
