"""This module declares the parameters for the covariate rasters, and reads them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from qgis.core import QgsProcessing

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Covariate
from ...geo.rasters.polygon_sources import PolygonSource
from ...geo.rasters.sources import RasterSource, distinct_names
from ...geo.tables.class_names import class_names
from ..layers.polygon_columns import read_polygon_columns
from ..run import Run
from .inputs import Features, Rasters
from .values import Choice, Fields, Text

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
POLYGON_COVARIATE = Features(
    "POLYGON_COVARIATE",
    tr("Polygon covariates"),
    tr("Such as a soil or geology map, in any CRS. Samples outside its polygons are left out, and cells left empty."),
    optional=True,
    geometry=QgsProcessing.SourceType.TypeVectorPolygon,
)
POLYGON_FIELDS = Fields(
    "POLYGON_FIELDS",
    tr("Polygon covariates: columns"),
    tr("Text and whole numbers are classes, and other numbers are amounts. A saved model finds its own columns."),
    optional=True,
    layer=POLYGON_COVARIATE.key,
    several=True,
)
POLYGON_AMOUNTS = Fields(
    "POLYGON_AMOUNTS",
    tr("Polygon covariates: columns of amounts"),
    tr("Columns of whole numbers or text that are amounts and not classes, such as clay in whole percent."),
    optional=True,
    advanced=True,
    layer=POLYGON_COVARIATE.key,
    several=True,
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
_POLYGONS = POLYGON_COVARIATE, POLYGON_FIELDS, POLYGON_AMOUNTS
PARAMETERS = (COVARIATES, CATEGORICAL, *_POLYGONS, ANGLES, COVARIATE_NAMES, RESAMPLING)


def read_sources(run: Run, wanted: Sequence[str] | None = None) -> list[RasterSource]:
    """Return every band and polygon column, each under a name of its own. A saved model says which are ``wanted``."""
    bands = distinct_names(_read_bands(run))
    taken, needed = {band.column.name.casefold() for band in bands}, {name.casefold() for name in wanted or ()}

    def name(column: str) -> str:
        """Let a band keep a name that a column shares. A model still knows the column when that band is not given."""
        other = f"{column}_polygons"
        return other if column.casefold() in taken or other.casefold() in needed else column

    polygons = _read_polygons(run, None if wanted is None else lambda column: name(column).casefold() in needed)
    named = [replace(each, column=replace(each.column, name=name(each.column.name))) for each in polygons]
    return distinct_names([*bands, *named])


def are_given(run: Run) -> bool:
    return bool(_read_bands(run)) or run.get(POLYGON_COVARIATE, None) is not None


def _read_polygons(run: Run, is_wanted: Callable[[str], bool] | None) -> list[PolygonSource]:
    if (layer := run.get(POLYGON_COVARIATE, None)) is None:
        if run.get(POLYGON_FIELDS, []) or run.get(POLYGON_AMOUNTS, []):
            raise POLYGON_COVARIATE.missing(tr("Choose a layer."))
        return []
    fields, amounts = run.columns(POLYGON_FIELDS), run.columns(POLYGON_AMOUNTS)
    columns, names = list(dict.fromkeys([*fields, *amounts])), layer.fields().names()
    if is_wanted and not columns:
        columns = list(filter(is_wanted, names))
    elif not columns:
        cause = tr("No column is given for {key}.").format(key=POLYGON_FIELDS.key)
        raise InputError(cause, tr("Choose from: {fields}.").format(fields=", ".join(names)))
    sources = read_polygon_columns(layer, columns, run.progress.quiet())
    sources = [each.read_as(Covariate(each.column.name)) if each.column.name in amounts else each for each in sources]
    for source in [] if is_wanted else sources:
        name, count = source.column.name, len(class_names(source.cells))
        if not count:
            cause = tr("Column “{field}” of layer “{layer}” has no values.").format(field=name, layer=source.path)
            raise InputError(cause, tr("Choose from: {fields}.").format(fields=", ".join(names)))
        if not source.is_coded:
            run.log(tr("Column “{field}” of the polygons is read as amounts.").format(field=name))
        elif source.column.labels:
            run.log(tr("Column “{field}” of the polygons is read as classes: {count}.").format(field=name, count=count))
        else:
            line = tr(
                "Column “{field}” of the polygons is read as class codes: {count}. If they are amounts, give it under "
                "POLYGON_AMOUNTS."
            )
            run.log(line.format(field=name, count=count))
    return sources


def _read_bands(run: Run) -> list[RasterSource]:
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
    return [s for i, s in enumerate(sources) if i >= len(numbers) or (s.path, s.band) not in marked]
