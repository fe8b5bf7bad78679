"""Depth intervals, and the names of the fields that hold a value for each."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from qgis.core import QgsProcessingParameterDefinition, QgsProcessingParameterString

from ...core.errors import InputError
from ...core.text import tr
from .kind import Argument, Parameter

_SHAPEFILE_NAME_BYTES = 10


@dataclass(frozen=True)
class Numbers(Parameter[list[float]]):
    """Typed with commas, semicolons or spaces between."""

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
class Limits(Numbers):
    def parse(self, text: str) -> list[float]:
        depths = super().parse(text)
        if len(depths) < 2 or any(round(a, 3) >= round(b, 3) for a, b in zip(depths, depths[1:])):
            remedy = tr("Give two or more depths in cm, from the top down, such as 0,30,60,100.")
            raise InputError.of_value(self.key, text, remedy)
        return depths

    def _decimal_comma(self, text: str) -> bool:
        return ";" in text and "," in text


DEPTHS = Limits(
    "DEPTHS",
    tr("Depths (cm)"),
    tr("The limits of the intervals, from the top down. Always in cm."),
    default="0,30,60,100",
)


def depth_names(stem: str, depths: Sequence[float]) -> list[str]:
    """Such as clay_0_30. A minus becomes m and a point p, so that expressions need no quotes."""
    words = [f"{depth + 0.0:.10g}".replace("-", "m").replace(".", "p") for depth in depths]
    return [f"{stem}_{top}_{bottom}" for top, bottom in zip(words, words[1:])]


def check_names_fit(names: Iterable[str], destination: str) -> None:
    """Cut short, clay_60_100 would claim other depths, and the next step would not find it."""
    for name in names if destination.lower().endswith((".shp", ".dbf")) else ():
        if len(name.encode()) > _SHAPEFILE_NAME_BYTES:
            cause = tr("A shapefile cannot hold the field name “{field}”.").format(field=name)
            raise InputError(cause, tr("Write to a GeoPackage (.gpkg)."))
