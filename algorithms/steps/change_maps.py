"""This step writes and styles the maps of a change, and sums the areas of loss and gain."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.areas.change import GAIN, LOSS, Difference
from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...geo.mapping.tiles import Tiling, write_and_gather
from ...geo.outputs.summary import RasterSummary, Statistics, Written
from ...geo.outputs.writer import RasterOutput
from ...geo.rasters.grid_reader import GridReader, WindowValues
from ...geo.space.cell_areas import cell_hectares
from ...geo.space.grid import Grid, Window
from ...geo.space.metric_projection import MetricProjection
from ...report.change import CLASSES, FieldChange
from ...report.figures.maps import MapPicture
from ..layers.styling import Style
from ..parameters.outputs import RasterOut
from ..parameters.values import Choice, Number
from ..run import Run
from . import maps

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
SD = RasterOut(
    "OUTPUT_SD", tr("Standard deviation"), tr("The uncertainty of the change, in the same units."), optional=True
)
OUTPUTS = (OUTPUT, PROBABILITY, SIGNIFICANCE, DETECTABLE)
Differences = Callable[[Window, WindowValues], Sequence[Difference]]
"""This gives each property's difference on one tile, with NaN outside the mask."""


def write_change_maps(
    run: Run,
    reader: GridReader,
    projection: MetricProjection,
    properties: Sequence[tuple[str, str]],
    differences: Differences,
    progress: Progress,
) -> list[FieldChange]:
    """Write the outputs that were asked for, and give what a report shows. Each property is a name and a unit."""
    asked = [output for output in (*OUTPUTS, SD) if run.get(output, "")]
    direction = LOSS if run[DIRECTION] == "loss" else GAIN
    findings = [_Finding(np.zeros((2, 4)), Statistics()) for _ in properties]
    summary = RasterSummary(reader.grid, tuple(name for name, _ in properties), len(properties))

    def gather(result: tuple[Window, Array, list[_Finding]]) -> None:
        window, codes, found = result
        summary.add(window, codes, [Statistics()] * len(properties))
        findings[:] = [total.joined(part) for total, part in zip(findings, found)]

    work = _Comparison(differences, reader.grid, projection, direction, asked)
    tiling = Tiling(reader, [_raster(run, output, properties) for output in asked], work)
    written = write_and_gather(tiling, gather, progress)
    for output, raster in zip(asked, written):
        run.style(output, _styles(output, raster, direction))
    for (name, _), finding in zip(properties, findings):
        loss, unclear, gain, _ = finding.tally[0]
        if area := loss + unclear + gain:
            text = tr("{field}: significant loss on {loss:.6g} ha and gain on {gain:.6g} ha, of {area:.6g} ha.")
            run.log(text.format(field=name, loss=loss, gain=gain, area=area))
    return _field_changes(properties, written[0], summary.written(""), findings)


@dataclass(frozen=True)
class _Finding:
    tally: Array
    detectable: Statistics

    def joined(self, other: _Finding) -> _Finding:
        return _Finding(self.tally + other.tally, self.detectable.joined(other.detectable))


@dataclass(frozen=True)
class _Comparison:
    differences: Differences
    grid: Grid
    projection: MetricProjection
    direction: int
    outputs: Sequence[RasterOut]

    def __call__(self, window: Window, tile: WindowValues) -> tuple[list[Array], tuple[Window, Array, list[_Finding]]]:
        differences = self.differences(window, tile)
        areas = cell_hectares(self.grid, self.projection, window)
        arrays = [np.array([self._reading(output, each) for each in differences]) for output in self.outputs]
        found = [_Finding(each.tally(areas), Statistics.of(each.detectable)) for each in differences]
        return arrays, (window, np.array([each.classes for each in differences], dtype=np.float32), found)

    def _reading(self, output: RasterOut, difference: Difference) -> Array:
        if output is PROBABILITY:
            return difference.probability(self.direction)
        if output is SIGNIFICANCE:
            return difference.classes
        if output is SD:
            return difference.sd
        return difference.detectable if output is DETECTABLE else difference.mean


def _raster(run: Run, output: RasterOut, properties: Sequence[tuple[str, str]]) -> RasterOutput:
    test = {DIRECTION.key: run[DIRECTION]} if output is PROBABILITY else {LEVEL.key: str(run[LEVEL])}
    metadata = {} if output is OUTPUT else {CORRELATION.key: str(run[CORRELATION]), **test}
    dtype = "Int16" if output is SIGNIFICANCE else "Float32"
    units = [] if output in (PROBABILITY, SIGNIFICANCE) else [unit for _, unit in properties]
    return RasterOutput(run[output], [name for name, _ in properties], metadata, dtype, units=units)


def _styles(output: RasterOut, raster: Written, direction: int) -> list[Style]:
    probability = tr("{field}: probability of loss") if direction == LOSS else tr("{field}: probability of gain")
    style = {
        OUTPUT.key: Style(tr("{field}: difference"), "diverging"),
        PROBABILITY.key: Style(probability, "probability"),
        SIGNIFICANCE.key: Style(tr("{field}: significant change"), "classes", classes=CLASSES),
        DETECTABLE.key: Style(tr("{field}: smallest detectable change"), "uncertainty"),
        SD.key: Style(tr("{field}: standard deviation of the change"), "uncertainty"),
    }[output.key]
    return [
        replace(
            style,
            name=style.name.format(field=band.name),
            stretch=(0, 1) if output is PROBABILITY else maps.stretch(band),
        )
        for band in raster.bands
    ]


def _field_changes(
    properties: Sequence[tuple[str, str]], difference: Written, classes: Written, findings: Sequence[_Finding]
) -> list[FieldChange]:
    fields, extent = [], difference.preview_grid.bounds
    for (name, unit), band, codes, finding in zip(properties, difference.bands, classes.bands, findings):
        hectares, sums = finding.tally
        sizes = finding.detectable.min, finding.detectable.mean, finding.detectable.max
        reach = float(np.abs(maps.stretch(band)).max()) or 1.0
        picture, significance = MapPicture(band.preview, extent), MapPicture(codes.preview, classes.preview_grid.bounds)
        fields.append(FieldChange(name, hectares, sums, sizes, picture, reach, significance, "", unit))
    return fields
