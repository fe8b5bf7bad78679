"""This algorithm divides an area into management zones."""

from __future__ import annotations

import math
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import ogr
from qgis.core import QgsGeometry, QgsProcessing

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_BANDS, MOST_ZONED_CELLS, MOST_ZONES
from ...core.common.translation import tr
from ...core.zones.clustering import GUIDE_COUNTS, Clustering, Standardiser, ZoneVariable, cluster, nearest, recommended
from ...geo.mapping.zone_cells import ZoneSums, draw_cells, label_cells, sum_zones
from ...geo.mapping.zone_polygons import sieved_outlines
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader
from ...geo.rasters.sources import distinct_names
from ...geo.space.cell_areas import grid_projection
from ...geo.tables.column_names import ColumnNames
from ...report.figures.maps import MapPicture
from ...report.zones import Zoning, zones_page
from ..base import Algorithm
from ..layers.categories import Categories, ordered_colours
from ..layers.tables import FeatureTable
from ..parameters import grid as grid_parameters
from ..parameters.inputs import Rasters
from ..parameters.model import SEED
from ..parameters.outputs import REPORT, TableOut
from ..parameters.values import Integer, Number
from ..run import Run
from ..steps.studies import ground

INPUT = Rasters(
    "INPUT",
    tr("Rasters"),
    tr("Soil maps, yield, terrain or imagery. Every band weighs the same, and the first sets the order of the zones."),
    several=True,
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
    tr("A feature for each zone, with zone, area_ha, patches and the mean of each raster."),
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
    )
    TAGS = tr("management zones, cluster, k-means, precision agriculture, variable rate, strata")
    PARAMETERS = (INPUT, COUNT, MIN_AREA, MASK, *grid_parameters.PARAMETERS[1:], SEED, OUTPUT, REPORT)

    def execute(self, run: Run) -> None:
        progress, reader = run.progress, _open_rasters(run)
        projection = grid_projection(reader.grid)
        drawn = draw_cells(reader, projection, run[SEED], progress.part(0, 0.15))
        variables = [ZoneVariable.of(column, values) for column, values in zip(reader.columns, drawn.cells.T)]
        standardise = Standardiser.of(variables, drawn.cells, progress)
        chosen, guide = _cluster(run, standardise(drawn.cells))
        # The margin keeps a patch of exactly the minimum area, whatever the rounding.
        least = math.ceil(min(run[MIN_AREA] / drawn.smallest_cell * (1 - 1e-9), reader.grid.cells))
        with tempfile.TemporaryDirectory() as folder:
            raw, tidy = str(Path(folder, "clusters.tif")), str(Path(folder, "zones.tif"))
            label_cells(reader, lambda cells: nearest(standardise(cells), chosen.centres), raw, progress.part(0.3, 0.5))
            outlines = sieved_outlines(raw, tidy, least, progress.part(0.5, 0.8))
            sums = sum_zones(reader, variables, tidy, projection, progress.part(0.8, 0.95))
        codes = sorted(outlines, key=lambda code: [values[code] for values in sums.typical])
        if len(codes) < chosen.count:
            text = tr("{left} of {count} zones are left: the others had only patches under the minimum area.")
            progress.say(text.format(left=len(codes), count=chosen.count))
        cell = reader.grid.cell_width * reader.grid.cell_height
        if islands := sum(round(patch.GetArea() / cell) < least for code in codes for patch in outlines[code]):
            text = tr("{count} patch(es) under the minimum area were kept, as they have no neighbour to join.")
            progress.say(text.format(count=islands))
        typical = {column.name: values[codes] for column, values in zip(reader.columns, sums.typical)}
        patches, colours = [len(outlines[code]) for code in codes], ordered_colours(len(codes))
        zoning = Zoning(sums.hectares[codes], patches, typical, colours, _picture(sums, codes), chosen, guide)
        _write(run, zoning, [_multipolygon(outlines[code]) for code in codes], reader.grid.crs)
        if run[REPORT]:
            run.report(zones_page(zoning, ground(reader.grid, projection), run.info()))


def _open_rasters(run: Run) -> GridReader:
    sources = distinct_names(list({(source.path, source.band): source for source in run[INPUT]}.values()))
    if not 0 < len(sources) <= MOST_BANDS:
        cause = tr("The rasters have {count:,} bands.").format(count=len(sources))
        raise InputError(cause, tr("Give from 1 to {limit:,}.").format(limit=MOST_BANDS))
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


def _picture(sums: ZoneSums, codes: Sequence[int]) -> MapPicture:
    preview = sums.picture.bands[0].preview
    numbers = np.select([preview == code for code in codes], list(range(1, len(codes) + 1)), np.nan)
    return MapPicture(numbers, sums.picture.preview_grid.bounds)


def _multipolygon(patches: Sequence[ogr.Geometry]) -> QgsGeometry:
    parts = [QgsGeometry() for _ in patches]
    for part, patch in zip(parts, patches):
        part.fromWkb(bytes(patch.ExportToWkb()))
    geometry = QgsGeometry.collectGeometry(parts)
    geometry.convertToMultiType()
    return geometry


def _write(run: Run, zoning: Zoning, shapes: Sequence[QgsGeometry], crs: str) -> None:
    numbers = list(range(1, len(shapes) + 1))
    columns: dict[str, Any] = {"zone": numbers, "area_ha": zoning.hectares, "patches": zoning.patches}
    names = ColumnNames(["fid", "geom", *columns], "{last}_mean")
    columns |= {names.claim(name): values for name, values in zoning.typical.items()}
    run.table(OUTPUT, FeatureTable(columns, geometries=shapes, crs=crs))
    classes = tuple((n, tr("Zone {number}").format(number=n), colour) for n, colour in zip(numbers, zoning.colours))
    run.categories[OUTPUT.key] = Categories("zone", classes)
