"""This parameter takes one place, which the user can click on the map."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Optional

from qgis.core import QgsProcessingParameterDefinition, QgsProcessingParameterPoint, QgsProcessingParameters

from ..layers.rasters import crs_wkt
from .kind import Argument, Parameter


@dataclass(frozen=True)
class Place:
    xy: tuple[float, float]
    crs: str
    """This is WKT, or empty where the place is in the CRS of the map."""
    code: str


@dataclass(frozen=True)
class Point(Parameter[Optional[Place]]):
    def define(self) -> QgsProcessingParameterDefinition:
        return QgsProcessingParameterPoint(self.key, self.label, optional=self.optional)

    def read(self, argument: Argument) -> Place | None:
        if argument.raw is None:
            return None
        point = argument.through(QgsProcessingParameters.parameterAsPoint)
        crs = argument.through(QgsProcessingParameters.parameterAsPointCrs)
        return Place((point.x(), point.y()), crs_wkt(crs), crs.authid())

    def spell(self, value: Place | None) -> list[str]:
        return [f"{value.xy[0]!r},{value.xy[1]!r}" + (f" [{value.code}]" if value.code else "")] if value else []
