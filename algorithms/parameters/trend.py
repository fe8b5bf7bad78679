"""This module declares the parameter for a trend raster that was made beforehand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Covariate
from ...geo.rasters.sources import RasterSource
from ..run import Run
from .inputs import Rasters

TREND = Rasters(
    "TREND",
    tr("Trend raster"),
    tr(
        "A prediction from any tool. It is taken off the measured values, so that only the residuals are modelled. "
        "With several properties, its bands must be named after them."
    ),
    optional=True,
)


def read_trends(run: Run, fields: Sequence[str]) -> list[RasterSource]:
    """Return a band for each property, under the property's name, or none at all without a trend."""
    bands = run.get(TREND, [])
    named = {band.column.name.casefold(): band for band in bands}
    if len(bands) == len(fields) == 1:
        named = {fields[0].casefold(): bands[0]}
    for field in fields if bands else []:
        if field.casefold() not in named:
            cause = tr("The trend raster has no band named {field}. Its bands are: {names}.")
            raise InputError(
                cause.format(field=field, names=", ".join(band.column.name for band in bands)),
                tr("Give one property and a raster of one band, or name the bands after the properties."),
            )
    return [replace(named[field.casefold()], column=Covariate(field, "trend")) for field in fields if bands]
