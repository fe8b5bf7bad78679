"""Fitted models to styled rasters of predictions and their uncertainty."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.hybrid import PredictOptions
from ...core.model.model import Model
from ...geo.fingerprint import Fingerprint
from ...geo.mapping import mapper
from ...geo.mapping.applied_models import AppliedModels
from ...geo.mapping.extrapolation import Extrapolation
from ...geo.mapping.tiles import Tiling, write_and_gather
from ...geo.outputs.summary import Written, WrittenBand
from ...geo.outputs.writer import RasterOutput, check_format
from ...geo.rasters.sources import band_metadata
from ..layers.styling import Kind, Style
from ..parameters.outputs import RasterOut
from ..parameters.trend import TREND
from ..parameters.values import Choice, Number, Text
from ..run import Run
from .saved_models import RESIDUALS

OUTPUT = RasterOut(
    "OUTPUT", tr("Prediction"), tr("The predicted mean in the field's own units, a band for each field.")
)
OUTPUT_SD = RasterOut(
    "OUTPUT_SD", tr("Standard deviation"), tr("The uncertainty of the prediction, in the same units."), optional=True
)
OUTPUT_INTERVAL = RasterOut(
    "OUTPUT_INTERVAL",
    tr("Prediction interval"),
    tr("A lower and an upper band for each field."),
    optional=True,
    offered=False,
)
OUTPUT_APPLICABILITY = RasterOut(
    "OUTPUT_APPLICABILITY",
    tr("Area of applicability"),
    tr(
        "A band for each field. Above 1 the map is extrapolation: the cell is less like any sample than held-out "
        "samples usually are. The value is the dissimilarity index over its threshold. Without covariates it "
        "measures distance on the ground."
    ),
    optional=True,
    offered=False,
)
OUTPUT_TREND = RasterOut(
    "OUTPUT_TREND",
    tr("Trend"),
    tr("The part of the prediction that the covariates give."),
    optional=True,
    offered=False,
)
OUTPUT_KRIGED = RasterOut(
    "OUTPUT_KRIGED", tr("Kriged residual"), tr("The prediction minus the trend."), optional=True, offered=False
)
LEVEL = Number(
    "LEVEL",
    tr("Uncertainty: level of intervals (%)"),
    tr("The share of true values that the intervals should hold."),
    advanced=True,
    default=90,
    least=1,
    most=99.9,
    decimals=1,
)
UNCERTAINTY = Choice(
    "UNCERTAINTY",
    tr("Uncertainty: of what"),
    tr("That of a new sample includes the nugget. That of the surface leaves it out, and is the one for change."),
    advanced=True,
    options={"sample": tr("A new sample"), "surface": tr("The smooth surface")},
)
SCHEDULER = Text(
    "SCHEDULER",
    tr("Cluster: address of a Dask scheduler"),
    tr(
        "Such as tcp://host:8786. Its workers compute the map, and must see the rasters at the same paths. "
        "They are sent the model, which holds the samples. Left empty, the work stays on this computer."
    ),
    optional=True,
    advanced=True,
)
OPTIONS = (LEVEL, UNCERTAINTY)
OUTPUTS = (OUTPUT, OUTPUT_SD, OUTPUT_INTERVAL, OUTPUT_APPLICABILITY)


@dataclass(frozen=True)
class Maps:
    rasters: Mapping[str, Written]
    """By their outputs' keys."""
    extrapolation: Mapping[str, Sequence[str]]
    """By field, sentences on the cells that are unlike the samples."""


@dataclass(frozen=True)
class MapOutput:
    output: RasterOut
    reading: mapper.Reading
    names: tuple[str, ...]
    """Of the layers of each field's bands."""
    style: Kind = "prediction"
    suffixes: tuple[str, ...] = ("",)
    """Of those bands' names."""
    metadata: Mapping[str, str] = field(default_factory=dict)
    value: float = 0.0
    """For the names to quote."""

    def raster(self, run: Run, fields: Sequence[str], prints: Sequence[Fingerprint] = ()) -> RasterOutput:
        bands = [name + suffix for name in fields for suffix in self.suffixes]
        marks = [band_metadata(fingerprint=each) for each in prints for _ in self.suffixes]
        return RasterOutput(run[self.output], bands, self.metadata, band_metadata=marks)


def uncertainty_kind(run: Run) -> str:
    return "residual" if run.get(TREND, []) else run.get(UNCERTAINTY, "sample")


def _asked(run: Run) -> list[MapOutput]:
    about = {"UNCERTAINTY": run[UNCERTAINTY]}
    sd_name = tr("{field}: standard deviation")
    if run.get(TREND, []):
        about["UNCERTAINTY"] += ", of the residual alone"
        sd_name = tr("{field}: standard deviation of the residual alone")
    bounds = tr("{field}: lower bound, {value:g}%"), tr("{field}: upper bound, {value:g}%")
    outputs = [
        MapOutput(OUTPUT, mapper.mean, (tr("{field}: prediction ({method})"),)),
        MapOutput(OUTPUT_SD, mapper.sd, (sd_name,), "uncertainty", metadata=about),
        MapOutput(
            OUTPUT_INTERVAL,
            partial(mapper.interval, level=run[LEVEL]),
            bounds,
            suffixes=("_lower", "_upper"),
            metadata={**about, "LEVEL": f"{run[LEVEL]:g}"},
            value=run[LEVEL],
        ),
        MapOutput(
            OUTPUT_APPLICABILITY,
            mapper.applicability,
            (tr("{field}: area of applicability"),),
            "applicability",
            metadata={"THRESHOLD": "1"},
        ),
        MapOutput(OUTPUT_TREND, mapper.trend, (tr("{field}: trend"),)),
        MapOutput(OUTPUT_KRIGED, mapper.kriged, (tr("{field}: kriged residual"),), "diverging"),
    ]
    return [asked for asked in outputs if run.get(asked.output, "")]


def check_map_formats(run: Run, fields: Sequence[str]) -> None:
    """Before the fit, so that no work is lost."""
    for asked in _asked(run):
        check_format(asked.raster(run, fields))


def write_maps(run: Run, applied: AppliedModels, progress: Progress) -> Maps:
    """Write the outputs that were asked for."""
    uncertainty = run[UNCERTAINTY] if run[OUTPUT_SD] or run[OUTPUT_INTERVAL] else None
    return write_map_outputs(run, applied, _asked(run), uncertainty, progress)


def write_map_outputs(
    run: Run, applied: AppliedModels, outputs: Sequence[MapOutput], uncertainty: str | None, progress: Progress
) -> Maps:
    models, reader = applied.models, applied.reader
    run.log(tr("Mapping {columns} × {rows} cells…").format(columns=reader.grid.columns, rows=reader.grid.rows))
    options = PredictOptions(uncertainty, run.get(RESIDUALS, "krige") == "krige")
    readings = [asked.reading for asked in outputs]
    work = mapper.Mapper(
        models,
        applied.applicability,
        reader.columns,
        reader.grid,
        applied.projection,
        options,
        readings,
        progress.quiet(),
    )
    extrapolations: list[Extrapolation] = []

    def gather(found: list[Extrapolation]) -> None:
        extrapolations[:] = [total + part for total, part in zip(extrapolations, found)] or found

    tiling = Tiling(reader, [_raster(run, asked, applied) for asked in outputs], work)
    written = write_and_gather(tiling, gather, progress, run.get(SCHEDULER, ""))
    extrapolation = {}
    for model, area, extrapolated in zip(models, applied.applicability, extrapolations):
        findings = extrapolated.findings(model.field, area.on_ground)
        for line, warns in findings:
            (progress.say if warns else run.log)(line)
        extrapolation[model.field] = [line for line, _ in findings]
    for asked, raster in zip(outputs, written):
        run.style(asked.output, _styles(asked, raster.bands, models))
    return Maps({asked.output.key: raster for asked, raster in zip(outputs, written)}, extrapolation)


def _raster(run: Run, asked: MapOutput, applied: AppliedModels) -> RasterOutput:
    raster = asked.raster(run, [model.field for model in applied.models], applied.fingerprints)
    if asked.style == "probability":
        return raster
    if asked.output is not OUTPUT_APPLICABILITY:
        return replace(
            raster, units=[unit for unit in [m.samples.unit for m in applied.models] for _ in asked.suffixes]
        )
    marks = [
        {**mark, "INDEX_THRESHOLD": f"{area.threshold:.6g}"}
        | ({"THRESHOLD_METRES": f"{area.reach:.6g}"} if area.on_ground else {})
        for mark, area in zip(raster.band_metadata, applied.applicability)
    ]
    return replace(raster, band_metadata=marks)


def _styles(asked: MapOutput, bands: Sequence[WrittenBand], models: Sequence[Model]) -> list[Style]:
    """A field's bands share their colours."""
    styles, count = [], len(asked.names)
    for number, model in enumerate(models):
        ends = stretch(bands[number * count])[0], stretch(bands[(number + 1) * count - 1])[1]
        names = (
            name.format(field=model.field, method=model.settings.method, value=asked.value) for name in asked.names
        )
        styles += [Style(name, asked.style, (0, 1) if asked.style == "probability" else ends) for name in names]
    return styles


def stretch(band: WrittenBand) -> tuple[float, float]:
    """The middle 98% of the cells."""
    cells = band.preview[~np.isnan(band.preview)]
    low, high = np.quantile(cells[:: 1 + len(cells) // 50_000], [0.01, 0.99]) if len(cells) else (band.min, band.max)
    return float(low), float(high)
