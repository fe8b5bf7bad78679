"""This module declares the parameters for helpers: other measurements that inform the mapped property."""

from __future__ import annotations

from ...core.common.translation import tr
from .inputs import Features
from .values import Fields

HELPER_FIELDS = Fields(
    "HELPER_FIELDS",
    tr("Helpers: other columns of the samples"),
    tr(
        "Related properties that were measured at more places, such as a cheap test or a shallower depth. They are "
        "cokriged if that lowers the errors. Rows with a helper alone count too."
    ),
    optional=True,
    advanced=True,
    several=True,
)
HELPER_POINTS = Features(
    "HELPER_POINTS",
    tr("Helpers: another point layer"),
    tr("Such as an EC or yield survey, or an older soil survey, in any CRS. It need not be made into a raster."),
    optional=True,
    advanced=True,
)
HELPER_POINT_FIELDS = Fields(
    "HELPER_POINT_FIELDS",
    tr("Helpers: columns of that layer"),
    tr("One or several columns of measured numbers."),
    optional=True,
    advanced=True,
    layer=HELPER_POINTS.key,
    several=True,
)
PARAMETERS = (HELPER_FIELDS, HELPER_POINTS, HELPER_POINT_FIELDS)
