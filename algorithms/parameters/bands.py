"""This module declares the parameter that picks one band of a raster."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Optional

from qgis.core import QgsProcessingParameterBand, QgsProcessingParameterDefinition

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.rasters.sources import RasterSource
from .kind import Argument, Parameter
from .values import Integer


@dataclass(frozen=True)
class Band(Parameter[Optional[int]]):
    optional: bool = True
    layer: str = "INPUT"

    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterBand(self.key, self.label, None, self.layer)

    def read(self, argument: Argument) -> int | None:
        if argument.raw in (None, -1):  # Some of QGIS's widgets give -1 for "not set".
            return None
        return Integer(self.key, self.label, self.help, least=1, most=65535).read(argument)

    def pick(self, sources: Sequence[RasterSource], number: int | None) -> RasterSource:
        """Return the band of that number. A raster's only band needs none."""
        found = [source for source in sources if number in (None, source.band)]
        if len(found) == 1:
            return found[0]
        cause = tr("{layer} has several bands.") if number is None else tr("{layer} has no band {number}.")
        raise InputError(
            cause.format(layer=self.layer, number=number),
            tr("Set {key} to one of: {bands}.").format(key=self.key, bands=listed_bands(sources)),
        )


def listed_bands(sources: Sequence[RasterSource]) -> str:
    return ", ".join(f"{source.band} ({source.column.name})" for source in sources)
