"""The measured samples."""

from ...core.text import tr
from .inputs import Features
from .values import Fields

INPUT = Features("INPUT", tr("Samples"), tr("A point layer with the measurements, in any CRS."))
FIELD = Fields(
    "FIELD",
    tr("Measured fields"),
    tr("One or several, such as depths or nutrients. Text fields that hold numbers will do."),
    several=True,
)
PARAMETERS = (INPUT, FIELD)
