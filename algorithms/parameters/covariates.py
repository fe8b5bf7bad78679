"""This module declares the parameters for the covariate rasters, and reads them."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.rasters.sources import RasterSource, distinct_names
from ..run import Run
from .inputs import Rasters
from .values import Choice, Text

COVARIATES = Rasters(
    "COVARIATES",
    tr("Covariates"),
    tr("Rasters of numbers, such as terrain, imagery or climate. Every band is used. Grids and CRSs may differ."),
    optional=True,
    several=True,
)
CATEGORICAL = Rasters(
    "CATEGORICAL",
    tr("Categorical covariates"),
    tr("Rasters of class codes, such as land use or geology."),
    optional=True,
    several=True,
    kind="categorical",
)
ANGLES = Rasters(
    "ANGLES",
    tr("Covariates: angles"),
    tr("Rasters of directions in degrees, such as aspect, so that 359° is next to 1°."),
    optional=True,
    advanced=True,
    several=True,
    kind="angle",
)
COVARIATE_NAMES = Text(
    "COVARIATE_NAMES",
    tr("Covariates: names"),
    tr(
        "A name for every band, with commas between: first the covariates, then the categorical ones, then the angles. "
        "By default the band's description, or else the file's name."
    ),
    optional=True,
    advanced=True,
)
RESAMPLING = Choice(
    "RESAMPLING",
    tr("Covariates: resampling"),
    tr("Automatic is bilinear to finer cells and the average to coarser ones. Classes are never blended."),
    advanced=True,
    options={"auto": tr("Automatic"), "nearest": tr("Nearest neighbour"), "bilinear": tr("Bilinear")},
)
PARAMETERS = (COVARIATES, CATEGORICAL, ANGLES, COVARIATE_NAMES, RESAMPLING)


def read_sources(run: Run) -> list[RasterSource]:
    """Return every band of every covariate, each under a name of its own."""
    numbers, special = run.get(COVARIATES, []), run.get(CATEGORICAL, []) + run.get(ANGLES, [])
    sources = numbers + special
    if names := [name.strip() for name in run.get(COVARIATE_NAMES, "").split(",") if name.strip()]:
        if len(set(names)) != len(names) or len(names) != len(sources):
            cause = tr("COVARIATE_NAMES has {names} different names, and the covariates have {bands} bands.")
            raise InputError(
                cause.format(names=len(set(names)), bands=len(sources)),
                tr("Give each band a name of its own, or leave the names empty."),
            )
        sources = [replace(each, column=replace(each.column, name=name)) for each, name in zip(sources, names)]
    # Whoever ticks every raster as a covariate, and some of them again as classes, means those as classes.
    marked = {(source.path, source.band) for source in special}
    return distinct_names([s for i, s in enumerate(sources) if i >= len(numbers) or (s.path, s.band) not in marked])
