"""A parameter declares itself to Processing once, and reads its own value into something plain."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from qgis.core import NULL, QgsProcessingContext, QgsProcessingParameterDefinition, QgsProperty

T = TypeVar("T")


def endings(file_filter: str) -> tuple[str, ...]:
    """Those that a file dialog's filter allows, such as ".hkm". None if it allows all."""
    return () if re.search(r"\*\.\*|\(\*\)", file_filter) else tuple(re.findall(r"\*(\.\w+)", file_filter.lower()))


@dataclass(frozen=True)
class Argument:
    """What Processing passed for one parameter."""

    definition: QgsProcessingParameterDefinition
    parameters: dict[str, Any]
    context: QgsProcessingContext

    @property
    def raw(self) -> Any:
        """The value or else the default, and None for every spelling of empty."""
        for value in (self.parameters.get(self.definition.name()), self.definition.defaultValue()):
            plain = value.value(self.context.expressionContext())[0] if isinstance(value, QgsProperty) else value
            if not (type(plain) in (type(None), type(NULL)) or (isinstance(plain, (str, list)) and not plain)):
                return plain
        return None

    def through(self, reader: Any) -> Any:
        """Read with one of the ``QgsProcessingParameters.parameterAs…`` functions."""
        return reader(self.definition, self.parameters, self.context)


@dataclass(frozen=True)
class Origin:
    """Where an argument's data come from or go to."""

    path: str
    """Empty where that is not a file."""
    options: str = ""
    """What follows the path in a layer's source, such as ``|layername=samples``. With no path, the layer's name."""
    name: str = ""
    """For a report: it holds no folder and no login."""
    source: str = ""
    """What opens the same data in another run."""
    obstacle: str = ""
    """A sentence on why nothing does, in place of a source."""


@dataclass(frozen=True)
class Parameter(Generic[T]):
    key: str
    label: str
    help: str
    optional: bool = False
    advanced: bool = False

    def definition(self) -> QgsProcessingParameterDefinition:
        definition, flag = self.define(), QgsProcessingParameterDefinition.Flag
        definition.setHelp(self.help)
        for wanted, value in ((self.optional, flag.FlagOptional), (self.advanced, flag.FlagAdvanced)):
            if wanted:
                definition.setFlags(definition.flags() | value)
        return definition

    def define(self) -> QgsProcessingParameterDefinition:
        raise NotImplementedError

    def read(self, argument: Argument) -> T:
        """Called on the main thread. The value must be safe to use on another."""
        raise NotImplementedError

    def origins(self, argument: Argument) -> list[Origin]:
        return []

    def spell(self, value: T) -> list[str]:
        """The value as ``qgis_process`` takes it, for a parameter that has no origins."""
        return [] if value is None or value == "" else [str(value)]
