"""This algorithm divides an area into management zones."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import add
from typing import Any

from osgeo import ogr
from qgis.core import QgsGeometry, QgsProcessing

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_ZONED_CELLS, MOST_ZONES
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.zones.clustering import GUIDE_COUNTS, Clustering, Standardiser, ZoneVariable, cluster, nearest, recommended
from ...geo.mapping.zone_areas import ZonedArea, Zoner, picture
from ...geo.mapping.zone_cells import draw_cells, no_cells
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.sources import RasterSource
from ...geo.space.cell_areas import grid_projection
from ...geo.tables.column_names import ColumnNames
from ...geo.tables.numbers import few_ids
from ...report.figures.maps import MapPicture
from ...report.zones import Zoning, zones_page
from ..base import Algorithm
from ..layers.categories import Categories, ordered_colours
from ..layers.tables import FeatureTable
from ..parameters import grid as grid_parameters
from ..parameters.inputs import Rasters
from ..parameters.model import SEED
from ..parameters.outputs import REPORT, TableOut
from ..parameters.values import Integer, Number, Switch, Text
from ..run import Run
from ..steps.map_bands import chosen_bands, distinct_bands, lack_of_skill
from ..steps.parcel_areas import PARCEL, PARCEL_FIELD, areas_in, as_geometry, read_named
from ..steps.pictures import ground

INPUT = Rasters(
    "INPUT",
    tr("Rasters"),
    tr("Soil maps, yield, terrain or imagery. Every band weighs the same, and the first sets the order of the zones."),
    several=True,
)
BANDS = Text(
    "BANDS",
    tr("Bands to use"),
    tr("Names or numbers, such as ph,clay. The numbers run on from raster to raster. By default all are used."),
    optional=True,
)
SMOOTH = Switch(
    "SMOOTH",
    tr("Smooth the edges"),
    tr("Removes steps, specks and necks, and ends the zones at the edge of the area. Otherwise they follow the cells."),
    advanced=True,
    default=True,
)
COUNT = Integer(
    "COUNT",
    tr("Number of zones (0 for automatic)"),
    tr("Automatic takes the number from 2 to 8 that the report recommends."),
    default=0,
    least=0,
    most=MOST_ZONES,
)
MIN_AREA = Number(
    "MIN_AREA",
    tr("Minimum area of a patch (ha)"),
    tr("Smaller patches join a neighbour. Those that have none are kept."),
    default=0.5,
    least=0,
    decimals=3,
)
MASK = replace(grid_parameters.MASK, label=tr("Area to zone"), help=tr("Cells outside the polygons are left out."))
OUTPUT = TableOut(
    "OUTPUT",
    tr("Zones"),
    tr("A feature for each zone in each parcel, with parcel, zone, area_ha, patches and the mean of each raster."),
    geometry=QgsProcessing.SourceType.TypeVectorPolygon,
)


class Zones(Algorithm):
    ID = "zones"
    GROUP = "decide"
    TITLE = tr("Management zones")
    HELP = (
        tr("Divides an area into zones that are alike in a set of rasters, as polygons large enough to manage."),
        tr("Use it to plan variable rates of lime, fertiliser or seed, or to sample by zone."),
        tr(
            "The rasters are standardised, so their units do not matter, and their cells are grouped by k-means. "
            "The report helps to choose the number of zones."
        ),
        tr("A map that predicted no better than the mean in its validation does not shape the zones."),
    )
    TAGS = tr("management zones, cluster, k-means, precision agriculture, variable rate, strata")
    PARAMETERS = (
        *(INPUT, BANDS, COUNT, MIN_AREA, MASK, PARCEL_FIELD, SMOOTH),
        *grid_parameters.PARAMETERS[1:],
        *(SEED, OUTPUT, REPORT),
    )

    def execute(self, run: Run) -> None:
        shaping, others = _bands(run)
        progress, reader = run.progress, _open_rasters(run, [*shaping, *others])
        areas, projection = _areas(run, reader), grid_projection(reader.grid)
        drawn = draw_cells(reader, projection, run[SEED], progress.part(0, 0.15))
        variables = [ZoneVariable.of(column, values) for column, values in zip(reader.columns, drawn.cells.T)]
        standardise = Standardiser.of(variables[: len(shaping)], drawn.cells, progress)
        chosen, guide = _cluster(run, standardise(drawn.cells))
        # The margin keeps a patch of exactly the minimum area, whatever the rounding.
        least = math.ceil(min(run[MIN_AREA] / drawn.smallest_cell * (1 - 1e-9), reader.grid.cells))
        zoner = Zoner(
            reader, projection, variables, lambda cells: nearest(standardise(cells), chosen.centres), least, run[SMOOTH]
        )
        zoned = _divide(zoner, areas, progress.part(0.3, 0.95))
        typical = reduce(add, (each.sums for each in zoned.values())).typical(variables)
        codes = sorted({code for each in zoned.values() for code in each.outlines})
        codes.sort(key=lambda code: [values[code] for values in typical])
        _say_losses(run, zoner, zoned, len(codes), chosen.count)
        colours = ordered_colours(len(codes))
        _write(run, zoner, zoned, codes, colours)
        if run[REPORT]:
            patches = [[patch for each in zoned.values() for patch in each.outlines.get(code, ())] for code in codes]
            numbered = [(number, patch) for number, own in enumerate(patches, start=1) for patch in own]
            zoning = Zoning(
                {name: each.hectares(codes, reader.grid) for name, each in zoned.items()},
                list(map(len, patches)),
                {column.name: values[codes] for column, values in zip(reader.columns, typical)},
                colours,
                MapPicture(picture(numbered, reader.grid), reader.grid.bounds),
                chosen,
                guide,
            )
            run.report(zones_page(zoning, ground(reader.grid, projection), run.info()))


def _bands(run: Run) -> tuple[list[RasterSource], list[RasterSource]]:
    """Give the bands that shape the zones, and those of which only the means are reported."""
    bands = chosen_bands(distinct_bands(run[INPUT]), run[BANDS])
    useless = list(filter(lack_of_skill, bands))
    for band in useless:
        run.progress.say(" ".join([lack_of_skill(band), tr("It does not shape the zones.")]))
    if len(useless) == len(bands):
        raise InputError(
            tr("None of the maps has a pattern that can be relied on, so their zones would be chance."),
            tr("Manage each parcel as one, or add a raster of yield, conductivity or terrain."),
        )
    return [band for band in bands if band not in useless], useless


def _areas(run: Run, reader: GridReader) -> Mapping[str, ogr.Geometry | None]:
    """Give the areas that are divided one by one. None stands for all the cells."""
    if run[PARCEL_FIELD] or (run[MASK] is not None and run[SMOOTH] and not run[grid_parameters.ALL_TOUCHED]):
        parcels, names = read_named(run)
        return areas_in(run, parcels, names or [""] * len(parcels.ids), reader.grid.crs)
    return {"": None}


def _open_rasters(run: Run, sources: Sequence[RasterSource]) -> GridReader:
    request = grid_parameters.read_request(run)
    grid = choose_grid(request, sources, progress=run.progress)
    if grid.cells > MOST_ZONED_CELLS:
        cause = tr("The grid has {count:,} cells. The limit for zones is {limit:,}.")
        raise InputError(cause.format(count=grid.cells, limit=MOST_ZONED_CELLS), tr("Give a larger cell size."))
    return GridReader(grid, sources, request.mask)


def _cluster(run: Run, points: Array) -> tuple[Clustering, list[Clustering]]:
    """Return the clustering to use, and all that were tried."""
    wanted = run[COUNT]
    counts = {wanted, *(GUIDE_COUNTS if run[REPORT] or not wanted else ())} - {0}
    guide = cluster(points, sorted(counts), run[SEED], run.progress.part(0.15, 0.3))
    if not wanted:
        run.log(tr("The recommended number of zones is {count}.").format(count=recommended(guide).count))
        return recommended(guide), guide
    chosen = [each for each in guide if each.count <= wanted][-1]
    if chosen.count < wanted:
        run.progress.say(
            tr("The cells have only enough different values for {count} zones.").format(count=chosen.count)
        )
    return chosen, guide


def _divide(zoner: Zoner, areas: Mapping[str, ogr.Geometry | None], progress: Progress) -> dict[str, ZonedArea]:
    zoned = {
        name: each
        for done, (name, area) in enumerate(areas.items())
        if (each := zoner.divide(area, progress.share(done, len(areas))))
    }
    if not zoned:
        raise no_cells()
    if empty := [name for name in areas if name not in zoned]:
        progress.say(
            tr("Parcels with no zones, as they have no cell with values: {names}.").format(names=few_ids(empty))
        )
    return zoned


def _say_losses(run: Run, zoner: Zoner, zoned: Mapping[str, ZonedArea], left: int, count: int) -> None:
    if left < count:
        text = tr("{left} of {count} zones are left: the others had only patches under the minimum area.")
        run.progress.say(text.format(left=left, count=count))
    cell = zoner.reader.grid.cell_width * zoner.reader.grid.cell_height
    patches = [patch for each in zoned.values() for own in each.outlines.values() for patch in own]
    if islands := sum(round(patch.GetArea() / cell) < zoner.least for patch in patches):
        text = tr("{count} patch(es) under the minimum area were kept, as they have no neighbour to join.")
        run.progress.say(text.format(count=islands))


def _write(run: Run, zoner: Zoner, zoned: Mapping[str, ZonedArea], codes: list[int], colours: Sequence[str]) -> None:
    grid, rows = zoner.reader.grid, [(name, code) for name in zoned for code in codes if code in zoned[name].outlines]
    columns: dict[str, Any] = {
        **({PARCEL: [name for name, _ in rows]} if run[PARCEL_FIELD] else {}),
        "zone": [codes.index(code) + 1 for _, code in rows],
        "area_ha": [zoned[name].hectares([code], grid)[0] for name, code in rows],
        "patches": [len(zoned[name].outlines[code]) for name, code in rows],
    }
    names = ColumnNames(["fid", "geom", *columns], "{last}_mean")
    typical = {name: each.sums.typical(zoner.variables) for name, each in zoned.items()}
    for index, column in enumerate(zoner.reader.columns):
        columns[names.claim(column.name)] = [typical[name][index][code] for name, code in rows]
    shapes = [QgsGeometry.collectGeometry(list(map(as_geometry, zoned[name].outlines[code]))) for name, code in rows]
    for shape in shapes:
        shape.convertToMultiType()
    run.table(OUTPUT, FeatureTable(columns, geometries=shapes, crs=grid.crs))
    classes = tuple((n, tr("Zone {number}").format(number=n), colour) for n, colour in enumerate(colours, start=1))
    run.categories[OUTPUT.key] = Categories("zone", classes)
