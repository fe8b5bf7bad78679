"""This module declares the parameters for the measured samples."""

from __future__ import annotations

from collections.abc import Sequence

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples import screening
from .inputs import Features
from .values import Choice, Fields, Switch, Text

INPUT = Features("INPUT", tr("Samples"), tr("A point layer with the measurements, in any CRS."))
FIELD = Fields(
    "FIELD",
    tr("Measured properties"),
    tr("One or several columns, such as depths or nutrients. Text columns that hold numbers are accepted."),
    several=True,
)
UNITS = Text(
    "UNITS",
    tr("Units of the properties"),
    tr(
        "Such as g/kg: one for all the properties, or one for each with commas between. Labels only: nothing is "
        "converted."
    ),
    optional=True,
)
ERROR_FIELD = Fields(
    "ERROR_FIELD",
    tr("Samples: column of measurement errors"),
    tr(
        "Each sample's own standard deviation, in the property's units. A less precise sample gets less weight in "
        "kriging. Give one column for all the properties, or one for each in their order."
    ),
    optional=True,
    advanced=True,
    several=True,
)
OUTLIERS = Choice(
    "OUTLIERS",
    tr("Samples: gross errors"),
    tr(
        "A gross error, such as a lost decimal point, is far from all other values, and its neighbours do not support "
        "it. Hot spots of several samples and long tails are always kept."
    ),
    advanced=True,
    options=screening.OUTLIERS,
)
CLASSES = Switch(
    "CLASSES",
    tr("The column holds codes of classes"),
    tr("Such as soil types written as 1, 2 and 3. Names of classes are recognised without this."),
    advanced=True,
)
PARAMETERS = (INPUT, FIELD, UNITS, ERROR_FIELD, OUTLIERS)


def units_by_field(text: str, fields: Sequence[str]) -> dict[str, str]:
    """Match the typed units to the properties. One whose place in the list is blank has no unit."""
    units = [unit.strip() for unit in text.replace("\N{FULLWIDTH COMMA}", ",").split(",")]
    if len(units) not in (1, len(fields)):
        cause = tr("UNITS lists {count} units, but the properties are: {fields}.")
        remedy = tr("Give one unit for all the properties, or one for each in that order.")
        raise InputError(cause.format(count=len(units), fields=", ".join(fields)), remedy)
    return {field: unit for field, unit in zip(fields, units * len(fields)) if unit}
