"""This module declares the parameters that say which cells to map."""

from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsProcessing

from ...core.common.translation import tr
from ...geo.rasters.grid_choice import GridRequest
from ..layers.rasters import read_mask
from ..run import Run
from .inputs import BoundingBox, Crs, Features, Rasters
from .values import OptionalNumber, Switch

MASK = Features(
    "MASK",
    tr("Area to map"),
    tr("Polygons. Cells outside them are left empty; samples outside them are still used."),
    optional=True,
    geometry=QgsProcessing.SourceType.TypeVectorPolygon,
)
MASK_RASTER = Rasters(
    "MASK_RASTER",
    tr("Grid: mask raster"),
    tr("Cells where this raster is 0 or nodata are left empty."),
    optional=True,
    advanced=True,
)
TEMPLATE = Rasters(
    "TEMPLATE",
    tr("Grid: template raster"),
    tr("Map on exactly this raster's cells. By default the finest covariate's grid is used."),
    optional=True,
    advanced=True,
)
EXTENT = BoundingBox(
    "EXTENT",
    tr("Grid: extent"),
    tr(
        "By default where all covariates overlap, or else the extent of the mask or of the samples. With neither "
        "covariates nor a mask, a model maps only the ground around the samples, but “Krige” fills their whole box."
    ),
    optional=True,
    advanced=True,
)
CELL_SIZE = OptionalNumber(
    "CELL_SIZE",
    tr("Cell size"),
    tr("In the units of the map's CRS. By default the finest covariate's, or else a round size."),
    least=0,
)
TARGET_CRS = Crs(
    "TARGET_CRS",
    tr("Grid: CRS"),
    tr("By default that of the finest covariate, or else of the samples."),
    optional=True,
    advanced=True,
)
ALL_TOUCHED = Switch(
    "ALL_TOUCHED",
    tr("Grid: keep every cell that the mask touches"),
    tr("The cells then cover the whole area, up to its edge. By default a cell's centre must be inside."),
    advanced=True,
)
PARAMETERS = (MASK, MASK_RASTER, TEMPLATE, EXTENT, CELL_SIZE, TARGET_CRS, ALL_TOUCHED)


def read_request(run: Run) -> GridRequest:
    template, mask_raster = (next(iter(run.get(each, [])), None) for each in (TEMPLATE, MASK_RASTER))
    mask = read_mask(run.get(MASK, None), mask_raster)
    mask = mask and replace(mask, all_touched=run.get(ALL_TOUCHED, False))
    return GridRequest(template, run.get(EXTENT, None), run.get(CELL_SIZE, None), run.get(TARGET_CRS, ""), mask)
