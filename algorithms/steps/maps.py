"""Fitted models to styled rasters of predictions and their uncertainty."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Array
from ...core.hybrid import Wish
from ...core.model import Model
from ...core.prediction import Prediction
from ...core.progress import Progress
from ...core.text import tr
from ..data.grid import Window
from ..data.metric import Metric
from ..data.stack import Block, Stack
from ..data.styling import Style
from ..data.summary import Written, WrittenBand
from ..data.tiles import write_tiles
from ..data.writer import RasterOutput, check_format
from ..parameters.outputs import RasterOut
from ..parameters.values import Choice, Number
from ..run import Run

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
LEVEL = Number(
    "LEVEL",
    tr("Uncertainty: level of intervals (%)"),
    tr("The share of true values that the intervals should hold."),
    advanced=True,
    default=90,
    least=1,
    most=99.9,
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
class Mapper:
    """Predicts a tile for every model. It holds nothing of QGIS."""

    models: Sequence[Model]
    stack: Stack
    metric: Metric
    wish: Wish
    readings: Sequence[Callable[[Prediction], Sequence[Array]]]
    """For each output, its bands from one field's prediction."""
    progress: Progress

    def __call__(self, window: Window, block: Block) -> list[Array]:
        bands: list[list[Array]] = [[] for _ in self.readings]
        for model in self.models:
            wanted = block.inside & ~np.isnan(block.values[model.used]).any(axis=0)
            covariates = block.values.reshape(len(block.values), wanted.size)
            covariates = covariates if wanted.all() else covariates[:, wanted.ravel()]
            lattice = self.metric.lattice(self.stack.grid, window, wanted)
            prediction = model.predict(lattice, covariates.T, self.wish, self.progress)
            for output, reading in zip(bands, self.readings):
                for values in reading(prediction):
                    output.append(np.full(wanted.shape, np.nan, dtype=np.float32))
                    output[-1][wanted] = values
        return [np.array(output) for output in bands]


def check_map_formats(run: Run, fields: int) -> None:
    """Before the fit, so that no work is lost."""
    for output in OUTPUTS:
        if run[output]:
            check_format(RasterOutput(run[output], [""] * fields * (2 if output is OUTPUT_INTERVAL else 1)))


def write_maps(
    run: Run, models: Sequence[Model], stack: Stack, metric: Metric, progress: Progress
) -> dict[str, Written]:
    """Write the outputs that were asked for, and give them by key."""
    grid, level, fields = stack.grid, run[LEVEL], [model.field for model in models]
    run.log(tr("Mapping {columns} × {rows} cells…").format(columns=grid.columns, rows=grid.rows))
    about = {"UNCERTAINTY": run[UNCERTAINTY]}
    bounds = [f"{field}_{end}" for field in fields for end in ("lower", "upper")]
    offers: list[tuple[RasterOut, list[str], dict[str, str], Callable[[Prediction], Sequence[Array]]]] = [
        (OUTPUT, fields, {}, lambda p: [p.mean()]),
        (OUTPUT_SD, fields, about, lambda p: [p.sd()]),
        (OUTPUT_INTERVAL, bounds, {**about, "LEVEL": f"{level:g}"}, lambda p: p.interval(level)),
    ]
    asked = [offer for offer in offers if run[offer[0]]]
    wish = Wish(run[UNCERTAINTY] if run[OUTPUT_SD] or run[OUTPUT_INTERVAL] else None)
    mapper = Mapper(models, stack, metric, wish, [reading for *_, reading in asked], progress.quiet())
    outputs = [RasterOutput(run[output], bands, metadata) for output, bands, metadata, _ in asked]
    written = {offer[0].key: each for offer, each in zip(asked, write_tiles(stack, outputs, mapper, progress))}
    for output, *_ in asked:
        run.style(output, _styles(output, written[output.key].bands, models, level))
    return written


def _styles(output: RasterOut, bands: Sequence[WrittenBand], models: Sequence[Model], level: float) -> list[Style]:
    if output is OUTPUT_INTERVAL:
        names = (tr("{field}: lower bound, {level:g}%"), tr("{field}: upper bound, {level:g}%"))
        return [
            Style(name.format(field=model.field, level=level), stretch=(stretch(lower)[0], stretch(upper)[1]))
            for model, lower, upper in zip(models, bands[::2], bands[1::2])
            for name in names
        ]
    name = tr("{field}: prediction ({method})") if output is OUTPUT else tr("{field}: standard deviation")
    return [
        Style(
            name.format(field=model.field, method=model.settings.method),
            "prediction" if output is OUTPUT else "uncertainty",
            stretch(band),
        )
        for model, band in zip(models, bands)
    ]


def stretch(band: WrittenBand) -> tuple[float, float]:
    """The middle 98% of the cells."""
    cells = band.preview[~np.isnan(band.preview)]
    low, high = np.quantile(cells[:: 1 + len(cells) // 50_000], [0.01, 0.99]) if len(cells) else (band.min, band.max)
    return float(low), float(high)
