"""A parameter declares itself to Processing once, and reads its own value into something plain."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from qgis.core import NULL, QgsProcessingContext, QgsProcessingParameterDefinition, QgsProperty

from ...core.common.errors import InputError
from ...core.common.translation import tr

T = TypeVar("T")


def endings(file_filter: str) -> tuple[str, ...]:
    """Return the endings that a file dialog's filter allows, such as ".hkm", or none if it allows all."""
    return () if re.search(r"\*\.\*|\(\*\)", file_filter) else tuple(re.findall(r"\*(\.\w+)", file_filter.lower()))


@dataclass(frozen=True)
class Argument:
    """This is what Processing passed for one parameter."""

    definition: QgsProcessingParameterDefinition
    parameters: dict[str, Any]
    context: QgsProcessingContext

    @property
    def raw(self) -> Any:
        """Return the value or else the default, and None for every spelling of empty."""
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
    """This says where an argument's data come from or go to."""

    path: str
    """The path is empty where the data are not in a file."""
    options: str = ""
    """This follows the path in a layer's source, as ``|layername=samples`` does. With no path, it is the name."""
    name: str = ""
    """This name is for a report, so it holds no folder and no login."""
    source: str = ""
    """This opens the same data in another run."""
    obstacle: str = ""
    """Where there is no source, this sentence says why."""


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
        """Read the value on the main thread, in a form that is safe to use on another."""
        raise NotImplementedError

    def missing(self, remedy: str) -> InputError:
        """Make the refusal for a run that needs this parameter and lacks it."""
        return InputError(tr("{key} is missing.").format(key=self.key), remedy)

    def origins(self, argument: Argument) -> list[Origin]:
        return []

    def spell(self, value: T) -> list[str]:
        """Write the value as ``qgis_process`` takes it, for a parameter that has no origins."""
        return [] if value is None or value == "" else [str(value)]
