"""This step lays out the polygons of a rate map: zones, or a grid of the machine's width."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsGeometry,
    QgsProcessing,
)

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.limits import MOST_RATE_CELLS
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.mapping.named_areas import named_areas, shape_in
from ...geo.mapping.rate_polygons import Pieces, machine_grid, zone_pieces
from ...geo.space.crs import wkt_of
from ...geo.space.geometries import single_polygons
from ...geo.space.partitions import without_overlaps
from ..layers.parcels import Parcels, read_parcels
from ..parameters.grid import MASK
from ..parameters.inputs import Features
from ..parameters.values import OptionalNumber
from ..run import Run
from .parcel_areas import PARCEL, PARCEL_FIELD, areas_in, as_geometry, names_in, read_named

ZONES = Features(
    "ZONES",
    tr("Zones"),
    tr("Polygons that each get one rate, such as those from “Management zones”. Leave it empty for a grid."),
    optional=True,
    geometry=QgsProcessing.SourceType.TypeVectorPolygon,
)
WIDTH = OptionalNumber(
    "WIDTH",
    tr("Grid: working width of the machine (m)"),
    tr("Each cell is one pass wide."),
    least=1,
    most=1000,
    decimals=2,
)
LENGTH = OptionalNumber(
    "LENGTH",
    tr("Grid: length of a cell (m)"),
    tr("Along the direction of work. By default the cells are square."),
    advanced=True,
    least=1,
    most=100_000,
    decimals=2,
)
DIRECTION = OptionalNumber(
    "DIRECTION",
    tr("Grid: direction of work (degrees)"),
    tr("Clockwise from true north. By default the passes start from each parcel's longest straight edge."),
    least=0,
    most=360,
    decimals=2,
)
GRID = (WIDTH, LENGTH, DIRECTION)
_HECTARE = 10_000


@dataclass(frozen=True)
class RateLayout:
    """These are the polygons of a rate map, as yet without their rates."""

    crs: str
    """This is WGS 84."""
    parts: Sequence[Pieces]
    shapes: Sequence[QgsGeometry]
    """These are the polygons of all the parts, in order."""
    parcels: Array
    """Each polygon has its parcel's name."""
    hectares: Array
    zones: Parcels | None


def lay_out_rates(run: Run, progress: Progress) -> RateLayout:
    source, width, crs = run[ZONES], run[WIDTH], wkt_of("EPSG:4326")
    if (source is None) == (width is None):
        cause = tr("A rate map needs either zones or the machine's width.")
        raise InputError(cause, tr("Give one of ZONES and WIDTH."))
    zones = None if source is None else _placed(read_parcels(source, progress.quiet()), ZONES.key)
    outlines = [shape_in(shape, zones.table.crs, crs) for shape in zones.shapes] if zones else []
    size = width or 0.0, run[LENGTH] or width or 0.0
    if zones and run[MASK] is None and not run[PARCEL_FIELD]:
        names = names_in(zones, PARCEL) if PARCEL in zones.table.columns else [tr("Whole area")] * len(outlines)
        areas = named_areas(outlines, names, progress)
    else:
        parcels, chosen = read_named(run)
        areas = areas_in(run, _placed(parcels, MASK.key), chosen or parcels.names, crs)
        if width and (count := parcels.hectares.sum() * _HECTARE / np.prod(size)) > MOST_RATE_CELLS:
            cause = tr("The rate map would have {count:,.0f} cells. The limit is {limit:,}.")
            raise InputError(
                cause.format(count=count, limit=MOST_RATE_CELLS), tr("Give longer cells, or fewer parcels.")
            )
    patches = list(enumerate(without_overlaps(outlines, progress)))
    wholes, parts = [(name, part) for name, area in areas.items() for part in single_polygons(area)], []
    for done, (name, whole) in enumerate(wholes):
        progress.advance(done / len(wholes))
        if zones:
            parts.append((name, zone_pieces(whole, crs, patches, progress)))
        else:
            parts.append((name, machine_grid(whole, crs, size, run[DIRECTION], progress)))
    parts = [(name, pieces) for name, pieces in parts if pieces.patches]
    shapes = [as_geometry(shape) for _, pieces in parts for shape in pieces.on_globe()]
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(QgsCoordinateReferenceSystem.fromWkt(crs), QgsCoordinateTransformContext())
    ruler.setEllipsoid("WGS84")
    hectares = np.array([ruler.measureArea(shape) for shape in shapes]) / _HECTARE
    owners = np.array([name for name, pieces in parts for _ in pieces.patches])
    return RateLayout(crs, [pieces for _, pieces in parts], shapes, owners, hectares, zones)


def _placed(polygons: Parcels, key: str) -> Parcels:
    if not polygons.table.crs:
        cause = tr("{key} has no CRS, so a terminal could not find it on the ground.").format(key=key)
        raise InputError(cause, tr("Give the layer a standard CRS in its properties."))
    return polygons
