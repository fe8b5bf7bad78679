"""This module turns a list of steps into a .model3 file, laid out for the designer."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree.ElementTree import canonicalize, fromstring, indent, tostring

from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.PyQt.QtCore import QPointF, QSizeF

BOX = QSizeF(250, 30)
MARGIN, COLUMN, ROW = QPointF(160, 50), 480, 46


@dataclass(frozen=True)
class Input:
    """An input of the workflow is a copy of an algorithm's parameter, with changes to its declaration."""

    algorithm: str
    key: str
    changes: dict = field(default_factory=dict)

    @property
    def name(self) -> str:
        """Give its key in the workflow."""
        return self.changes.get("key", self.key)


@dataclass(frozen=True)
class Expression:
    """This is a QGIS expression, in which the workflow's inputs are variables."""

    text: str


@dataclass(frozen=True)
class Result:
    """This is an output of an earlier step."""

    step: str
    key: str = "OUTPUT"


@dataclass(frozen=True)
class Step:
    """It takes every input of the workflow whose key its algorithm has, unless ``given`` says otherwise."""

    algorithm: str
    title: str
    given: dict = field(default_factory=dict)
    """These are values, choices by their codes, results, or lists of inputs and results."""
    outputs: dict = field(default_factory=dict)
    """Each output that the user gets has a name and a label. Its key is ``step:name``, and a table loads as name."""
    alias: str = ""
    """This stands for the algorithm in keys and results, where a workflow runs it twice."""

    @property
    def id(self) -> str:
        return self.alias or self.algorithm


@dataclass(frozen=True)
class Workflow:
    id: str
    title: str
    help: tuple[str, ...]
    """These are paragraphs. The first says in a sentence what it does."""
    inputs: tuple[Input, ...]
    steps: tuple[Step, ...]


def write(workflow: Workflow, folder: Path) -> None:
    model = QgsProcessingModelAlgorithm(workflow.title, "Hybrid Kriging workflows")
    texts = {"SHORT_DESCRIPTION": workflow.help[0], "ALG_DESC": "<br><br>".join(workflow.help)}
    for row, each in enumerate(workflow.inputs):
        declared = replace(_declared(each.algorithm)[each.key], **each.changes)
        model.addModelParameter(declared.definition(), _placed(QgsProcessingModelParameter(each.name), 0, 1.3 * row))
        texts[each.name] = declared.help
    model.setParameterOrder([each.name for each in workflow.inputs])
    for place, step in enumerate(workflow.steps):
        child = _child(step, workflow.inputs)
        row = 0.5 + 3 * place
        _placed(child, COLUMN, row)
        outputs = {}
        for below, (key, (name, label)) in enumerate(step.outputs.items()):
            output = outputs[name] = QgsProcessingModelOutput(name, label)
            output.setChildId(step.id)
            output.setChildOutputName(key)
            _placed(output, 1.8 * COLUMN, row + 0.75 * below)
            texts[f"{step.id}:{name}"] = _declared(step.algorithm)[key].help
        child.setModelOutputs(outputs)
        model.addChildAlgorithm(child)
    model.setHelpContent(texts)
    model.updateDestinationParameters()
    valid, faults = model.validate()
    path = folder / f"{workflow.id}.model3"
    if not valid or not model.toFile(str(path)):
        raise SystemExit(f"{path} was not written: {faults}")
    # Qt writes attributes in a different order each time.
    tree = fromstring(canonicalize(from_file=path))
    indent(tree, " ")
    path.write_text(f"<!DOCTYPE model>\n{tostring(tree, encoding='unicode')}\n", encoding="utf-8")


def _declared(algorithm: str) -> dict:
    found = QgsApplication.processingRegistry().algorithmById(f"hybridkriging:{algorithm}")
    return {parameter.key: parameter for parameter in found.PARAMETERS}


def _placed(component, x: float, row: float):
    component.setPosition(MARGIN + QPointF(x, ROW * row))
    component.setSize(BOX)
    return component


def _child(step: Step, inputs: tuple[Input, ...]) -> QgsProcessingModelChildAlgorithm:
    child, declared = QgsProcessingModelChildAlgorithm(f"hybridkriging:{step.algorithm}"), _declared(step.algorithm)
    child.setChildId(step.id)
    child.setDescription(step.title)
    for key, value in ({each.name: each for each in inputs if each.name in declared} | step.given).items():
        if value is not None:
            parts = value if isinstance(value, list) else [value]
            child.addParameterSources(key, [_source(part, declared[key]) for part in parts])
    # The designer counts a step as invalid until even its defaults are spelled out.
    for key, parameter in declared.items():
        if key not in child.parameterSources() and getattr(parameter, "default", None) is not None:
            default = QgsProcessingModelChildParameterSource.fromStaticValue(parameter.definition().defaultValue())
            child.addParameterSources(key, [default])
    return child


def _source(value, parameter) -> QgsProcessingModelChildParameterSource:
    source = QgsProcessingModelChildParameterSource
    if isinstance(value, Input):
        return source.fromModelParameter(value.name)
    if isinstance(value, Expression):
        return source.fromExpression(value.text)
    if isinstance(value, Result):
        return source.fromChildOutput(value.step, value.key)
    if hasattr(parameter, "options"):
        numbers = parameter.numbers(value)
        value = numbers if parameter.definition().allowMultiple() else numbers[0]
    return source.fromStaticValue(value)
