"""This module declares the kinds of parameters that are plain values."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Optional

from qgis.core import (
    QgsProcessingParameterBoolean,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterField,
    QgsProcessingParameterNumber,
    QgsProcessingParameters,
    QgsProcessingParameterString,
)

from ...core.common.allowed_range import AllowedRange
from ...core.common.errors import InputError
from ...core.common.translation import tr
from .kind import Argument, Parameter, T


@dataclass(frozen=True)
class _Numeric(Parameter[T]):
    default: float | None = None
    least: float = -math.inf
    most: float = math.inf

    def _define(self, kind: Any) -> QgsProcessingParameterDefinition:
        definition = QgsProcessingParameterNumber(self.key, self.label, kind, self.default)
        if math.isfinite(self.least):
            definition.setMinimum(self.least)
        if math.isfinite(self.most):
            definition.setMaximum(self.most)
        return definition

    def _number(self, raw: Any) -> float:
        # Processing does not check the parameters of a model's steps.
        try:
            value = float(raw)
        except (TypeError, ValueError):
            value = math.nan
        try:
            AllowedRange(self.least, self.most).require(self.key, value)
        except InputError as error:  # The message should quote what was typed.
            raise InputError.of_value(self.key, raw, error.remedy) from None
        return value


@dataclass(frozen=True)
class Integer(_Numeric[int]):
    def define(self) -> QgsProcessingParameterDefinition:
        return self._define(QgsProcessingParameterNumber.Type.Integer)

    def read(self, argument: Argument) -> int:
        return round(self._number(argument.raw))


@dataclass(frozen=True)
class _Decimal(_Numeric[T]):
    decimals: int = 6
    """The dialog shows this many decimals."""

    def define(self) -> QgsProcessingParameterDefinition:
        definition = self._define(QgsProcessingParameterNumber.Type.Double)
        definition.setMetadata({"widget_wrapper": {"decimals": self.decimals}})
        return definition


@dataclass(frozen=True)
class Number(_Decimal[float]):
    def read(self, argument: Argument) -> float:
        return self._number(argument.raw)


@dataclass(frozen=True)
class OptionalNumber(_Decimal[Optional[float]]):
    optional: bool = True
    decimals: int = 10
    """With fewer decimals, the dialog would round a small sill to 0."""

    def read(self, argument: Argument) -> float | None:
        return None if argument.raw is None else self._number(argument.raw)


@dataclass(frozen=True)
class Numbers(Parameter[list[float]]):
    """This is a list of numbers, typed with commas, semicolons or spaces between them."""

    default: str | None = None

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterString(self.key, self.label, self.default)

    def read(self, argument: Argument) -> list[float]:
        raw = argument.raw
        return self.parse("; ".join(map(str, raw)) if isinstance(raw, list) else "" if raw is None else str(raw))

    def parse(self, text: str) -> list[float]:
        try:
            numbers = [float(word) for word in re.findall(r"[^,;\s]+", text)]
        except ValueError:
            numbers = [math.nan]
        if not all(map(math.isfinite, numbers)) or self._decimal_comma(text.strip()):
            remedy = tr("Give numbers with commas between them, and a point for decimals.")
            raise InputError.of_value(self.key, text, remedy)
        return numbers

    def _decimal_comma(self, text: str) -> bool:
        return bool(re.fullmatch(r"\d,0*[1-9]\d*", text) or re.search(r"\d,\d+[;\s]|[;\s]\d+,\d", text))

    def spell(self, value: list[float]) -> list[str]:
        return [",".join(f"{number:.15g}" for number in value)] if value else []


@dataclass(frozen=True)
class Switch(Parameter[bool]):
    default: bool = False

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterBoolean(self.key, self.label, self.default)

    def read(self, argument: Argument) -> bool:
        return bool(argument.through(QgsProcessingParameters.parameterAsBoolean))

    def spell(self, value: bool) -> list[str]:
        return [str(value).lower()]


@dataclass(frozen=True)
class Text(Parameter[str]):
    default: str | None = None

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterString(self.key, self.label, self.default)

    def read(self, argument: Argument) -> str:
        raw = argument.raw
        return ",".join(map(str, raw)) if isinstance(raw, list) else "" if raw is None else str(raw).strip()


@dataclass(frozen=True)
class Fields(Parameter[list[str]]):
    """This parameter takes columns of any type, since one "NA" turns a column of numbers into text."""

    layer: str = "INPUT"
    several: bool = False

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterField(self.key, self.label, None, self.layer, allowMultiple=self.several)

    def read(self, argument: Argument) -> list[str]:
        raw = argument.raw
        if raw is None and not self.optional:
            raise InputError(tr("No column is given for {key}.").format(key=self.key), tr("Choose a column."))
        return [] if raw is None else list(map(str, raw)) if isinstance(raw, list) else [str(raw)]

    def spell(self, value: list[str]) -> list[str]:
        return value


@dataclass(frozen=True)
class Enumerated(Parameter[T]):
    """This parameter takes the number of an option, as Processing does, or its code."""

    options: Mapping[str, str] = field(default_factory=dict)
    """Each option has a code and a label. Once released, the order only grows at the end."""
    aliases: Mapping[str, str] = field(default_factory=dict)
    """These are other words for some codes."""

    def numbers(self, raw: Any) -> list[int]:
        if self.optional and raw is None:
            return []
        codes = [code.lower() for code in self.options]
        words = [word.strip() for item in (raw if isinstance(raw, list) else [raw]) for word in str(item).split(",")]
        known = {spelling: i for i, code in enumerate(codes) for spelling in (code, str(i), f"{i}.0")}
        known.update({alias: known[code] for alias, code in self.aliases.items()})
        for word in words:
            if word.lower() not in known:
                cause = tr("{key} is missing.") if raw is None else tr("{key} cannot be “{value}”.")
                remedy = tr("Choose from: {codes}.").format(codes=", ".join(self.options))
                raise InputError(cause.format(key=self.key, value=word), remedy)
        return list(dict.fromkeys(known[word.lower()] for word in words))


@dataclass(frozen=True)
class Choice(Enumerated[str]):
    default: int | None = 0

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterEnum(self.key, self.label, list(self.options.values()), False, self.default)

    def read(self, argument: Argument) -> str:
        first, *more = self.numbers(argument.raw)
        if more:
            raise InputError(tr("{key} has several values.").format(key=self.key), tr("Give just one."))
        return list(self.options)[first]


@dataclass(frozen=True)
class Choices(Enumerated[list[str]]):
    default: tuple[str, ...] = ()

    def define(self) -> QgsProcessingParameterDefinition:
        labels = list(self.options.values())
        return QgsProcessingParameterEnum(self.key, self.label, labels, True, self.numbers(list(self.default)) or None)

    def read(self, argument: Argument) -> list[str]:
        return [list(self.options)[number] for number in self.numbers(argument.raw)]

    def spell(self, value: list[str]) -> list[str]:
        return [",".join(value)] if value else []
