"""Fitted models to styled rasters of predictions and their uncertainty."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from ...core.hybrid import Wish
from ...core.model import Model
from ...core.progress import Progress
from ...core.text import tr
from ..data import mapper
from ..data.fingerprint import Fingerprint
from ..data.sources import band_metadata
from ..data.styling import Kind, Style
from ..data.summary import Written, WrittenBand
from ..data.tiles import write_and_gather
from ..data.writer import RasterOutput, check_format
from ..parameters.outputs import RasterOut
from ..parameters.trend import TREND
from ..parameters.values import Choice, Number
from ..run import Run
from .saved import RESIDUALS, Applied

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
OPTIONS = (LEVEL, UNCERTAINTY)
OUTPUTS = (OUTPUT, OUTPUT_SD, OUTPUT_INTERVAL)


@dataclass(frozen=True)
class _Offer:
    output: RasterOut
    reading: mapper.Reading
    names: tuple[str, ...]
    """Of the layers of each field's bands."""
    style: Kind = "prediction"
    suffixes: tuple[str, ...] = ("",)
    """Of those bands' names."""
    metadata: Mapping[str, str] = field(default_factory=dict)

    def raster(self, run: Run, fields: Sequence[str], prints: Sequence[Fingerprint] = ()) -> RasterOutput:
        bands = [name + suffix for name in fields for suffix in self.suffixes]
        marks = [band_metadata(fingerprint=each) for each in prints for _ in self.suffixes]
        return RasterOutput(run[self.output], bands, self.metadata, band_metadata=marks)


def uncertainty_kind(run: Run) -> str:
    return "residual" if run.get(TREND, []) else run.get(UNCERTAINTY, "sample")


def _asked(run: Run) -> list[_Offer]:
    about = {"UNCERTAINTY": run[UNCERTAINTY]}
    sd_name = tr("{field}: standard deviation")
    if run.get(TREND, []):
        about["UNCERTAINTY"] += ", of the residual alone"
        sd_name = tr("{field}: standard deviation of the residual alone")
    bounds = tr("{field}: lower bound, {level:g}%"), tr("{field}: upper bound, {level:g}%")
    offers = [
        _Offer(OUTPUT, mapper.mean, (tr("{field}: prediction ({method})"),)),
        _Offer(OUTPUT_SD, mapper.sd, (sd_name,), "uncertainty", metadata=about),
        _Offer(
            OUTPUT_INTERVAL,
            partial(mapper.interval, level=run[LEVEL]),
            bounds,
            suffixes=("_lower", "_upper"),
            metadata={**about, "LEVEL": f"{run[LEVEL]:g}"},
        ),
        _Offer(OUTPUT_TREND, mapper.trend, (tr("{field}: trend"),)),
        _Offer(OUTPUT_KRIGED, mapper.kriged, (tr("{field}: kriged residual"),), "diverging"),
    ]
    return [offer for offer in offers if run.get(offer.output, "")]


def check_map_formats(run: Run, fields: Sequence[str]) -> None:
    """Before the fit, so that no work is lost."""
    for offer in _asked(run):
        check_format(offer.raster(run, fields))


def write_maps(run: Run, applied: Applied, progress: Progress) -> dict[str, Written]:
    """Write the outputs that were asked for, and give them by key."""
    models, stack, asked = applied.models, applied.stack, _asked(run)
    run.log(tr("Mapping {columns} × {rows} cells…").format(columns=stack.grid.columns, rows=stack.grid.rows))
    uncertainty = run[UNCERTAINTY] if run[OUTPUT_SD] or run[OUTPUT_INTERVAL] else None
    wish = Wish(uncertainty, run.get(RESIDUALS, "krige") == "krige")
    readings = [offer.reading for offer in asked]
    work = mapper.Mapper(models, stack.columns, stack.grid, applied.setting.metric, wish, readings, progress.quiet())
    outputs = [offer.raster(run, [model.field for model in models], applied.setting.fingerprints) for offer in asked]
    written, novelties = write_and_gather(stack, outputs, work, progress)
    for model, (first, *others) in zip(models, zip(*novelties)):
        for note in sum(others, first).notes(model.field):
            progress.say(note)
    for offer, raster in zip(asked, written):
        run.style(offer.output, _styles(offer, raster.bands, models, run[LEVEL]))
    return {offer.output.key: raster for offer, raster in zip(asked, written)}


def _styles(offer: _Offer, bands: Sequence[WrittenBand], models: Sequence[Model], level: float) -> list[Style]:
    """A field's bands share their colours."""
    styles, count = [], len(offer.names)
    for number, model in enumerate(models):
        ends = stretch(bands[number * count])[0], stretch(bands[(number + 1) * count - 1])[1]
        names = (name.format(field=model.field, method=model.settings.method, level=level) for name in offer.names)
        styles += [Style(name, offer.style, ends) for name in names]
    return styles


def stretch(band: WrittenBand) -> tuple[float, float]:
    """The middle 98% of the cells."""
    cells = band.preview[~np.isnan(band.preview)]
    low, high = np.quantile(cells[:: 1 + len(cells) // 50_000], [0.01, 0.99]) if len(cells) else (band.min, band.max)
    return float(low), float(high)
