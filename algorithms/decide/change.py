"""This algorithm maps the change between two maps, and tests whether it is more than their errors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.areas.change import GAIN, LOSS, Difference, difference_sd
from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.mapping.tiles import Tiling, write_and_gather
from ...geo.outputs.summary import RasterSummary, Statistics, Written
from ...geo.outputs.writer import RasterOutput
from ...geo.rasters.grid_choice import choose_grid
from ...geo.rasters.grid_reader import GridReader, WindowValues
from ...geo.rasters.map_pairs import Pair, pair_maps
from ...geo.space.cell_areas import cell_hectares, grid_projection
from ...geo.space.grid import Grid, Window
from ...geo.space.metric_projection import MetricProjection
from ...report.change import CLASSES, FieldChange, change_page
from ...report.figures.maps import MapPicture
from ..base import Algorithm
from ..layers.styling import Style
from ..parameters import grid as grid_parameters
from ..parameters.inputs import Rasters
from ..parameters.outputs import REPORT, RasterOut
from ..parameters.values import Choice, Number
from ..run import Run
from ..steps import maps
from ..steps.studies import ground

_SD_HELP = tr("That of the smooth surface. Without both standard deviations the difference is not tested.")
BEFORE = Rasters("BEFORE", tr("Earlier map"), tr("Its bands pair with those of the later map by name."))
BEFORE_SD = Rasters("BEFORE_SD", tr("Earlier map's standard deviation"), _SD_HELP, optional=True)
AFTER = Rasters("AFTER", tr("Later map"), tr("In the same units. Its grid and CRS may differ."))
AFTER_SD = Rasters("AFTER_SD", tr("Later map's standard deviation"), _SD_HELP, optional=True)
MASK = replace(grid_parameters.MASK, label=tr("Area to compare"), help=tr("Cells outside the polygons are left out."))
CORRELATION = Number(
    "CORRELATION",
    tr("Test: correlation of the maps' errors"),
    tr(
        "0 is the cautious choice. Surveys of the same places share part of their error, and a higher value finds more."
    ),
    advanced=True,
    default=0,
    least=-0.99,
    most=0.99,
    decimals=2,
)
LEVEL = replace(
    maps.LEVEL,
    label=tr("Test: confidence level (%)"),
    help=tr("At 90, chance flags up to 10% of the unchanged cells on average, losses and gains together."),
    least=50,
)
DIRECTION = Choice(
    "DIRECTION",
    tr("Test: probability of"),
    tr("The two add up to 1."),
    advanced=True,
    options={"loss": tr("A loss"), "gain": tr("A gain")},
)
OUTPUT = RasterOut("OUTPUT", tr("Difference"), tr("The later map minus the earlier, a band for each property."))
PROBABILITY = RasterOut("OUTPUT_PROBABILITY", tr("Probability of loss or gain"), tr("From 0 to 1."), optional=True)
SIGNIFICANCE = RasterOut(
    "OUTPUT_CLASSES",
    tr("Significant change"),
    tr("-1 is a significant loss, 0 no clear change and 1 a significant gain."),
    optional=True,
)
DETECTABLE = RasterOut(
    "OUTPUT_DETECTABLE",
    tr("Smallest detectable change"),
    tr("The size beyond which a difference is significant, in the maps' units."),
    optional=True,
    offered=False,
)
_RASTERS = (BEFORE, BEFORE_SD, AFTER, AFTER_SD)
_OUTPUTS = (OUTPUT, PROBABILITY, SIGNIFICANCE, DETECTABLE)


class Change(Algorithm):
    ID = "change"
    GROUP = "decide"
    TITLE = tr("Change between two maps")
    HELP = (
        tr("Finds where a property has changed between two surveys by more than the maps' errors explain."),
        tr(
            "Map each survey with the uncertainty of the smooth surface, and give both maps and their standard "
            "deviations. The report has the hectares of loss and gain, and the smallest change that could be detected."
        ),
    )
    TAGS = tr("change, difference, monitoring, loss, gain, significance, repeat survey, detectable")
    PARAMETERS = (*_RASTERS, MASK, CORRELATION, LEVEL, DIRECTION, *grid_parameters.PARAMETERS[1:], *_OUTPUTS, REPORT)

    def execute(self, run: Run) -> None:
        pairs = pair_maps({each.key: run[each] for each in _RASTERS}, run.progress)
        sources = [band for pair in pairs for band in pair.bands]
        request = grid_parameters.read_request(run)
        grid = choose_grid(request, sources, progress=run.progress)
        asked = [output for output in _OUTPUTS if run[output]]
        direction = LOSS if run[DIRECTION] == "loss" else GAIN
        work = _Comparison(pairs, grid, grid_projection(grid), run[CORRELATION], run[LEVEL], direction, asked)
        findings = [_Finding(np.zeros((2, 4)), Statistics()) for _ in pairs]
        classes = RasterSummary(grid, tuple(pair.field for pair in pairs), len(pairs))

        def gather(result: tuple[Window, Array, list[_Finding]]) -> None:
            window, codes, found = result
            classes.add(window, codes, [Statistics()] * len(pairs))
            findings[:] = [total.joined(part) for total, part in zip(findings, found)]

        tiling = Tiling(
            GridReader(grid, sources, request.mask), [_raster(run, output, pairs) for output in asked], work
        )
        written = write_and_gather(tiling, gather, run.progress.part(0, 0.9))
        for output, raster in zip(asked, written):
            run.style(output, _styles(output, raster, direction))
        for pair, finding in zip(pairs, findings):
            if not pair.untested:
                loss, unclear, gain, _ = finding.tally[0]
                text = tr("{field}: significant loss on {loss:.6g} ha and gain on {gain:.6g} ha, of {area:.6g} ha.")
                run.log(text.format(field=pair.field, loss=loss, gain=gain, area=loss + unclear + gain))
        if run[REPORT]:
            _report(run, work, written[0], classes.written(""), findings)


@dataclass(frozen=True)
class _Finding:
    tally: Array
    detectable: Statistics

    def joined(self, other: _Finding) -> _Finding:
        return _Finding(self.tally + other.tally, self.detectable.joined(other.detectable))


@dataclass(frozen=True)
class _Comparison:
    pairs: Sequence[Pair]
    grid: Grid
    projection: MetricProjection
    correlation: float
    level: float
    direction: int
    outputs: Sequence[RasterOut]

    def __call__(self, window: Window, tile: WindowValues) -> tuple[list[Array], tuple[Window, Array, list[_Finding]]]:
        differences = self._differences(np.where(tile.inside, tile.values, np.nan))
        areas = cell_hectares(self.grid, self.projection, window)
        arrays = [np.array([self._reading(output, each) for each in differences]) for output in self.outputs]
        found = [_Finding(each.tally(areas), Statistics.of(each.detectable)) for each in differences]
        return arrays, (window, np.array([each.classes for each in differences], dtype=np.float32), found)

    def _differences(self, layers: Array) -> list[Difference]:
        """Work out each pair's difference from the values of all the pairs' bands, which come one after the other."""
        differences = []
        for before, after, *sds in np.split(layers, np.cumsum([len(pair.bands) for pair in self.pairs])[:-1]):
            for key, sd in zip((BEFORE_SD.key, AFTER_SD.key), sds):
                if (sd < 0).any():
                    cause = tr("{key} has negative values, such as {value:g}, so it is not a standard deviation.")
                    remedy = tr("Check which raster is given there, and its nodata value.")
                    raise InputError(cause.format(key=key, value=np.nanmin(sd)), remedy)
            sd = difference_sd(sds[0], sds[1], self.correlation) if sds else np.full(before.shape, np.nan)
            differences.append(Difference(np.subtract(after, before, dtype=float), sd, self.level))
        return differences

    def _reading(self, output: RasterOut, difference: Difference) -> Array:
        if output is PROBABILITY:
            return difference.probability(self.direction)
        if output is SIGNIFICANCE:
            return difference.classes
        return difference.detectable if output is DETECTABLE else difference.mean


def _raster(run: Run, output: RasterOut, pairs: Sequence[Pair]) -> RasterOutput:
    test = {DIRECTION.key: run[DIRECTION]} if output is PROBABILITY else {LEVEL.key: str(run[LEVEL])}
    metadata = {} if output is OUTPUT else {CORRELATION.key: str(run[CORRELATION]), **test}
    dtype = "Int16" if output is SIGNIFICANCE else "Float32"
    units = [pair.unit for pair in pairs] if output in (OUTPUT, DETECTABLE) else []
    return RasterOutput(run[output], [pair.field for pair in pairs], metadata, dtype, units=units)


def _styles(output: RasterOut, raster: Written, direction: int) -> list[Style]:
    probability = tr("{field}: probability of loss") if direction == LOSS else tr("{field}: probability of gain")
    style = {
        OUTPUT.key: Style(tr("{field}: difference"), "diverging"),
        PROBABILITY.key: Style(probability, "probability"),
        SIGNIFICANCE.key: Style(tr("{field}: significant change"), "classes", classes=CLASSES),
        DETECTABLE.key: Style(tr("{field}: smallest detectable change"), "uncertainty"),
    }[output.key]
    return [
        replace(
            style,
            name=style.name.format(field=band.name),
            stretch=(0, 1) if output is PROBABILITY else maps.stretch(band),
        )
        for band in raster.bands
    ]


def _report(run: Run, work: _Comparison, difference: Written, classes: Written, findings: Sequence[_Finding]) -> None:
    fields, extent = [], difference.preview_grid.bounds
    for pair, band, codes, finding in zip(work.pairs, difference.bands, classes.bands, findings):
        hectares, sums = finding.tally
        sizes = finding.detectable.min, finding.detectable.mean, finding.detectable.max
        reach = float(np.abs(maps.stretch(band)).max()) or 1.0
        picture, significance = MapPicture(band.preview, extent), MapPicture(codes.preview, classes.preview_grid.bounds)
        fields.append(
            FieldChange(pair.field, hectares, sums, sizes, picture, reach, significance, pair.untested, pair.unit)
        )
    run.report(change_page(fields, work.level, ground(work.grid, work.projection), run.info()))
