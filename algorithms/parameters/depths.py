"""This module reads the depths of horizons and intervals, and names the columns that hold a value for each."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from qgis.core import QgsProcessing

from ...core.common.errors import InputError
from ...core.common.translation import tr
from .inputs import Features
from .values import Choice, Fields, Number, Numbers

_SHAPEFILE_NAME_BYTES = 10
_DEPTH_ENDING = re.compile(r"_m?[\dp]+_m?[\dp]+$")


@dataclass(frozen=True)
class DepthLimits(Numbers):
    """This is a list of the depths at which intervals begin and end."""

    def parse(self, text: str) -> list[float]:
        depths = super().parse(text)
        if len(depths) < 2 or any(round(a, 3) >= round(b, 3) for a, b in zip(depths, depths[1:])):
            remedy = tr("Give two or more depths in cm, from the top down, such as 0,30,60,100.")
            raise InputError.of_value(self.key, text, remedy)
        return depths

    def _decimal_comma(self, text: str) -> bool:
        return ";" in text and "," in text


INPUT = Features(
    "INPUT",
    tr("Horizons"),
    tr("A row for each horizon or sampled layer: points in any CRS, or a table whose positions are in SITES."),
    geometry=QgsProcessing.SourceType.TypeVector,
)
SITES = Features(
    "SITES",
    tr("Sites, if the positions are in another table"),
    tr("A row for each profile: points in any CRS, or a table with longitude and latitude."),
    optional=True,
    geometry=QgsProcessing.SourceType.TypeVector,
)
SITE_ID_FIELD = Fields(
    "SITE_ID_FIELD",
    tr("Profile id in the sites"),
    tr("If empty, it is the column with the same name as in the horizons."),
    optional=True,
    layer="SITES",
)
DEPTHS = DepthLimits(
    "DEPTHS",
    tr("Depths (cm)"),
    tr("The limits of the intervals, from the top down. Always in cm."),
    default="0,30,60,100",
)
ID_FIELD = Fields("ID_FIELD", tr("Profile id"), tr("The same for all layers of a profile."))
TOP_FIELD = Fields("TOP_FIELD", tr("Top depth"), tr("Positive downwards. Litter above the surface is negative."))
BOTTOM_FIELD = Fields(
    "BOTTOM_FIELD",
    tr("Bottom depth"),
    tr("In the same unit as the top. For ranges such as 0-20 cm, choose the same column as for the top."),
)
DEPTH_UNIT = Choice(
    "DEPTH_UNIT",
    tr("Unit of top and bottom"),
    tr("For depths that are written without a unit."),
    options={"cm": tr("Centimetres"), "m": tr("Metres"), "mm": tr("Millimetres"), "in": tr("Inches")},
)
MIN_COVERAGE = Number(
    "MIN_COVERAGE",
    tr("Intervals: least coverage (%)"),
    tr("An interval is left empty unless this much of it lies between the profile's first and last measured depths."),
    advanced=True,
    default=90,
    least=1,
    most=100,
    decimals=0,
)


def depth_names(stem: str, depths: Sequence[float]) -> list[str]:
    """Make names such as clay_0_30. A minus becomes m and a point p, so that expressions need no quotes."""
    words = [f"{depth + 0.0:.10g}".replace("-", "m").replace(".", "p") for depth in depths]
    return [f"{stem}_{top}_{bottom}" for top, bottom in zip(words, words[1:])]


def split_name(name: str) -> tuple[str, str]:
    """Split a name into parts such as clay and _0_30. The second is empty for a name that states no depths."""
    match = _DEPTH_ENDING.search(name)
    return (name[: match.start()], match[0]) if match else (name, "")


def is_shapefile(destination: str) -> bool:
    return destination.lower().endswith((".shp", ".dbf"))


def check_names_fit(names: Iterable[str], destination: str) -> None:
    """Refuse a format that cuts names short: clay_60_100 would claim other depths, and not be found again."""
    for name in names if is_shapefile(destination) else ():
        if len(name.encode()) > _SHAPEFILE_NAME_BYTES:
            cause = tr("A shapefile cannot hold the column name “{field}”.").format(field=name)
            raise InputError(cause, tr("Write to a GeoPackage (.gpkg)."))
