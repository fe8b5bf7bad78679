"""This algorithm maps the change between two maps, and tests whether it is more than their errors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ...core.areas.change import Difference, difference_sd
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader, WindowValues
from ...geo.rasters.map_pairs import Pair, pair_maps
from ...geo.space.cell_areas import grid_projection
from ...geo.space.grid import Grid, Window
from ...report.change import USE_THE_SAMPLES, change_page
from ..base import Algorithm
from ..parameters import grid as grid_parameters
from ..parameters.inputs import Rasters
from ..parameters.outputs import REPORT
from ..run import Run
from ..steps.change_maps import CORRELATION, DIRECTION, LEVEL, OUTPUTS, write_change_maps
from ..steps.pictures import ground

_SD_HELP = tr("Maps from this plugin need none. For other maps, give that of the smooth surface, without the nugget.")
BEFORE = Rasters("BEFORE", tr("Earlier map"), tr("Its bands pair with those of the later map by name."))
BEFORE_SD = Rasters("BEFORE_SD", tr("Earlier map's standard deviation"), _SD_HELP, optional=True)
AFTER = Rasters("AFTER", tr("Later map"), tr("In the same units. Its grid and CRS may differ."))
AFTER_SD = Rasters("AFTER_SD", tr("Later map's standard deviation"), _SD_HELP, optional=True)
MASK = replace(grid_parameters.MASK, label=tr("Area to compare"), help=tr("Cells outside the polygons are left out."))
_RASTERS = (BEFORE, BEFORE_SD, AFTER, AFTER_SD)


class Change(Algorithm):
    ID = "change"
    GROUP = "decide"
    TITLE = tr("Change between two maps")
    HELP = (
        tr("Finds where a property has changed between two surveys by more than the maps' errors explain."),
        tr(
            "Give the two maps. Those from this plugin record their own uncertainty. The report has the hectares of "
            "loss and gain, and the smallest change that could be detected."
        ),
        USE_THE_SAMPLES,
    )
    TAGS = tr("change, difference, monitoring, loss, gain, significance, repeat survey, detectable")
    PARAMETERS = (*_RASTERS, MASK, CORRELATION, LEVEL, DIRECTION, *grid_parameters.PARAMETERS[1:], *OUTPUTS, REPORT)

    def execute(self, run: Run) -> None:
        pairs = pair_maps({each.key: run[each] for each in _RASTERS}, run.progress)
        sources = [band for pair in pairs for band in pair.bands]
        request = grid_parameters.read_request(run)
        grid = choose_grid(request, sources, progress=run.progress)
        reader, projection = GridReader(grid, sources, request.mask), grid_projection(grid)
        differences = partial(_differences, pairs, grid, run[CORRELATION], run[LEVEL])
        units = [(pair.field, pair.unit) for pair in pairs]
        found = write_change_maps(run, reader, projection, units, differences, run.progress.part(0, 0.9))
        if run[REPORT]:
            fields = [replace(change, untested=pair.untested) for change, pair in zip(found, pairs)]
            run.report(change_page(fields, run[LEVEL], ground(grid, projection), run.info()))


def _differences(
    pairs: Sequence[Pair], grid: Grid, correlation: float, level: float, window: Window, tile: WindowValues
) -> list[Difference]:
    """Work out each pair's difference from the values of all the pairs' bands, which come one after the other."""
    layers, differences = np.where(tile.inside, tile.values, np.nan), []
    for pair, own in zip(pairs, np.split(layers, np.cumsum([len(pair.bands) for pair in pairs])[:-1])):
        before, after, *sds = own
        for key, sd in zip((BEFORE_SD.key, AFTER_SD.key), sds):
            if (sd < 0).any():
                cause = tr("{key} has negative values, such as {value:g}, so it is not a standard deviation.")
                remedy = tr("Check which raster is given there, and its nodata value.")
                raise InputError(cause.format(key=key, value=np.nanmin(sd)), remedy)
        first, second = pair.surface_sds(own, grid, window)
        sd = difference_sd(first, second, correlation)
        differences.append(Difference(np.subtract(after, before, dtype=float), sd, level))
    return differences
