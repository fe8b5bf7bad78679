"""This algorithm derives terrain and vegetation covariates."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.samples.samples import Covariate
from ...geo.mapping.tiles import write_tiles
from ...geo.outputs.summary import WrittenBand
from ...geo.outputs.writer import RasterOutput
from ...geo.rasters.derived import Terrain, Vegetation
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader, WindowValues
from ...geo.rasters.sources import RasterSource
from ...geo.space.crs import full_turn, spatial_reference
from ...geo.space.grid import Window
from ..base import Algorithm
from ..layers.styling import Style
from ..parameters import grid
from ..parameters.bands import Band
from ..parameters.inputs import Rasters
from ..parameters.outputs import RasterOut
from ..parameters.values import Choice, Integer, Number, Switch
from ..run import Run
from ..steps.maps import stretch

_FOOT = 0.3048
_WHICH = tr("Needed where the raster has several bands.")

DEM = Rasters("DEM", tr("Elevation model"), tr("Gives elevation, slope, aspect and relief."), optional=True)
BLUE = Rasters("BLUE", tr("Blue"), tr("With red and near infrared, gives EVI."), optional=True)
RED = Rasters("RED", tr("Red"), tr("With near infrared, gives NDVI."), optional=True)
NIR = Rasters("NIR", tr("Near infrared"), tr("With red, gives NDVI."), optional=True)
DEM_BAND = Band("DEM_BAND", tr("Terrain: band of the elevation model"), _WHICH, advanced=True, layer="DEM")
BLUE_BAND = Band("BLUE_BAND", tr("Blue: band"), _WHICH, layer="BLUE")
RED_BAND = Band("RED_BAND", tr("Red: band"), _WHICH, layer="RED")
NIR_BAND = Band("NIR_BAND", tr("Near infrared: band"), _WHICH, layer="NIR")
SCALE = Number(
    "SCALE",
    tr("Reflectance: scale"),
    tr("Reflectance is the band's value × scale + offset. Landsat Collection 2 Level-2 has 0.0000275."),
    default=1,
    least=0,
    most=1000,
    decimals=8,
)
OFFSET = Number(
    "OFFSET",
    tr("Reflectance: offset"),
    tr("Landsat Collection 2 Level-2 has -0.2."),
    default=0,
    least=-1000,
    most=1000,
    decimals=4,
)
ASPECT = Choice(
    "ASPECT",
    tr("Terrain: aspect"),
    tr("Northness and eastness keep 359° next to 1°. Degrees are a plain number, unless given to a model as ANGLES."),
    advanced=True,
    options={"components": tr("Northness and eastness"), "degrees": tr("Degrees from north")},
)
RELIEF_WINDOW = Integer(
    "RELIEF_WINDOW",
    tr("Terrain: window for relief (cells)"),
    tr("Relief is the range of elevation in a square with this odd number of the output's cells on a side."),
    advanced=True,
    default=3,
    least=3,
    most=501,
)
HEIGHT_UNIT = Choice(
    "HEIGHT_UNIT",
    tr("Terrain: unit of the heights"),
    tr("For the slope. Automatic is feet where the file says so of its heights, and else metres."),
    advanced=True,
    options={"auto": tr("Automatic"), "metres": tr("Metres"), "feet": tr("Feet")},
)
ALLOW_EMPTY = Switch(
    "ALLOW_EMPTY",
    tr("Output: give none if there is no input"),
    tr("For a model in which the elevation model and the imagery are optional."),
    advanced=True,
)
OUTPUT = RasterOut("OUTPUT", tr("Derived covariates"), tr("A named band for each covariate that the inputs allow."))


class Derive(Algorithm):
    ID = "derive"
    GROUP = "prepare"
    TITLE = tr("Derive terrain and vegetation covariates")
    HELP = (
        tr("Makes elevation, slope, aspect, relief, NDVI and EVI on one grid, from an elevation model and imagery."),
        tr("Use it where you have an elevation model or imagery, but no covariates yet."),
        tr(
            "Slope is in degrees, by Horn's method on the output's cells. It is measured on the ground in any CRS, and "
            "aspect is from true north. Flat cells have an aspect, northness and eastness of 0."
        ),
        tr("EVI needs reflectance from 0 to 1, and is kept within ±1. Negative reflectance counts as 0."),
    )
    TAGS = tr("terrain, DEM, slope, aspect, relief, NDVI, EVI, vegetation index, Landsat, covariates")
    PARAMETERS = (
        *(DEM, BLUE, BLUE_BAND, RED, RED_BAND, NIR, NIR_BAND, SCALE, OFFSET),
        *(DEM_BAND, HEIGHT_UNIT, ASPECT, RELIEF_WINDOW),
        *grid.PARAMETERS,
        ALLOW_EMPTY,
        OUTPUT,
    )

    def execute(self, run: Run) -> None:
        dem, imagery = _source(run, DEM, DEM_BAND), _imagery(run)
        if not dem and not imagery:
            if run[ALLOW_EMPTY]:
                run.results[OUTPUT.key] = None
                return
            raise InputError(tr("There is nothing to derive covariates from."), tr("Give DEM, or both RED and NIR."))
        request, quiet = grid.read_request(run), run.progress.quiet()
        cells = choose_grid(request, dem + imagery, progress=run.progress)
        with GridReader(cells, dem) as heights, GridReader(cells, imagery, request.mask) as reader:
            terrain = _terrain(run, heights) if dem else None
            vegetation = Vegetation(reader, run[SCALE], run[OFFSET])
            vegetation.check(quiet)

            def compute(window: Window, tile: WindowValues) -> list[Array]:
                return [np.array([*(terrain.bands(window, quiet) if terrain else []), *vegetation.bands(tile.values)])]

            names = [*(terrain.names if terrain else []), *vegetation.names]
            (written,) = write_tiles(reader, [RasterOutput(run[OUTPUT], names)], compute, run.progress)
            heights.say_notes(run.progress)
        run.style(OUTPUT, [_style(name, band) for name, band in zip(names, written.bands)])


def _source(run: Run, raster: Rasters, band: Band) -> list[RasterSource]:
    """Return the chosen band, if there is one. It holds numbers even if it is drawn with a palette."""
    if not run[raster]:
        return []
    source = band.pick(run[raster], run[band])
    return [replace(source, column=Covariate(f"{raster.key} ({source.column.name})"))]


def _imagery(run: Run) -> list[RasterSource]:
    sources = _source(run, BLUE, BLUE_BAND) + _source(run, RED, RED_BAND) + _source(run, NIR, NIR_BAND)
    names = ", ".join(source.column.name for source in sources)
    if sources and not (run[RED] and run[NIR]):
        run.progress.say(tr("NDVI and EVI need both RED and NIR. Not used: {names}.").format(names=names))
        return []
    if sources and not run[SCALE]:
        raise InputError(tr("SCALE is 0."), tr("Give the product's scale, or 1 for bands that are reflectance."))
    if len({(source.path, source.band) for source in sources}) < len(sources):
        cause = tr("The same band is given twice among {names}.").format(names=names)
        raise InputError(cause, tr("Choose each colour's own raster or band."))
    return sources


def _terrain(run: Run, dem: GridReader) -> Terrain:
    if run[RELIEF_WINDOW] % 2 == 0:
        cause = tr("A relief window of {cells} cells has no middle cell.").format(cells=run[RELIEF_WINDOW])
        raise InputError(cause, tr("Give an odd number for RELIEF_WINDOW."))
    if run[ASPECT] == "degrees":
        run.log(tr("Aspect is a plain number, so 359° is far from 1°. A model's ANGLES takes it as a direction."))
    return Terrain(dem, _metres_per_height(run, dem.sources[0]), run[RELIEF_WINDOW], run[ASPECT] == "degrees")


def _metres_per_height(run: Run, dem: RasterSource) -> float:
    if run[HEIGHT_UNIT] != "auto":
        return _FOOT if run[HEIGHT_UNIT] == "feet" else 1.0
    unit = dem.unit.lower()
    if any(word in unit for word in ("ft", "foot", "feet")):
        return _FOOT
    if not unit and dem.crs and not full_turn(dem.crs) and spatial_reference(dem.crs).GetLinearUnits() != 1:
        run.progress.say(
            tr("The DEM's CRS is not in metres, but its heights were taken to be. If not, set HEIGHT_UNIT.")
        )
    return 1.0


def _style(name: str, band: WrittenBand) -> Style:
    if name in ("northness", "eastness"):
        return Style(name, "diverging", (-1, 1))
    return Style(name, stretch=(0, 360) if name == "aspect" else stretch(band))
