"""This step reads which maps the user wants, has ``geo`` write them, and styles them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.common.progress import Progress
from ...core.common.translation import tr
from ...core.model.hybrid import PredictOptions
from ...core.model.model import Model
from ...core.profiles.series import DepthSeries, depth_series
from ...core.validation.grading import beats_the_mean
from ...core.validation.no_skill import muted_span
from ...geo.mapping import class_maps, model_maps
from ...geo.mapping.applied_models import AppliedModels
from ...geo.outputs.legend import Legend
from ...geo.outputs.own_files import copy_bands, file_stems
from ...geo.outputs.summary import Written, WrittenBand
from ...geo.outputs.writer import check_format
from ..layers.styling import Style, StyleKind
from ..parameters.outputs import Folder, RasterOut
from ..parameters.trend import TREND
from ..parameters.values import Choice, Number, Text
from ..run import Run
from .saved_models import kriges

OUTPUT = RasterOut(
    "OUTPUT", tr("Prediction"), tr("The predicted mean in the property's own units, a band for each property.")
)
OUTPUT_SD = RasterOut(
    "OUTPUT_SD", tr("Standard deviation"), tr("The uncertainty of the prediction, in the same units."), optional=True
)
OUTPUT_INTERVAL = RasterOut(
    "OUTPUT_INTERVAL",
    tr("Prediction interval"),
    tr("A lower and an upper band for each property."),
    optional=True,
    offered=False,
)
OUTPUT_APPLICABILITY = RasterOut(
    "OUTPUT_APPLICABILITY",
    tr("Area of applicability"),
    tr(
        "A band for each property. Above 1 the map is extrapolation: the cell is less like any sample than held-out "
        "samples usually are. The value is the dissimilarity index over its threshold. Without covariates it measures "
        "distance on the ground."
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
OUTPUT_FOLDER = Folder(
    "OUTPUT_FOLDER",
    tr("Folder for one file a property"),
    tr("Each property's maps are also saved here under its own name, such as clay.tif and clay_sd.tif."),
    optional=True,
)
OUTPUT_PROBABILITY = RasterOut(
    "OUTPUT_PROBABILITY",
    tr("Probability of each class"),
    tr("For classes: a band for each, named after it. In every cell they add up to 1."),
    optional=True,
    offered=False,
)
OUTPUT_ENTROPY = RasterOut(
    "OUTPUT_ENTROPY",
    tr("Uncertainty of the class"),
    tr("For classes: the entropy, which is 0 where one class is certain and 1 where all are equally likely."),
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
    decimals=1,
)
UNCERTAINTY = Choice(
    "UNCERTAINTY",
    tr("Uncertainty: of what"),
    tr(
        "That of a new sample includes the nugget. That of the surface leaves it out, and is the right one for "
        "measuring change."
    ),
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
CLASS_OUTPUTS = (OUTPUT_PROBABILITY, OUTPUT_ENTROPY)


@dataclass(frozen=True)
class Maps:
    rasters: Mapping[str, Written]
    """These are listed by their outputs' keys."""
    extrapolation: Mapping[str, Sequence[str]]
    """Each soil property has sentences on the cells that are unlike its samples."""


@dataclass(frozen=True)
class MapOutput:
    """This ties an output parameter to the quantity that it shows, and to the look of its layers."""

    parameter: RasterOut
    quantity: model_maps.Quantity
    titles: tuple[str, ...]
    """These name the layers of a property's bands."""
    style: StyleKind = "prediction"
    value: float = 0.0
    """The titles may quote this number."""


def predict_options(run: Run) -> PredictOptions:
    return PredictOptions(run.get(UNCERTAINTY, "sample"), kriges(run))


def uncertainty_kind(run: Run) -> str:
    return "residual" if run.get(TREND, []) else run.get(UNCERTAINTY, "sample")


def _wanted_outputs(run: Run, classes: Legend) -> list[MapOutput]:
    """List the outputs that have a path. Those that this kind of model cannot give are skipped."""
    outputs = _class_outputs(classes) if classes else _amount_outputs(run)
    applicability = tr("{field}: area of applicability")
    outputs.append(MapOutput(OUTPUT_APPLICABILITY, model_maps.APPLICABILITY, (applicability,), "applicability"))
    others = (OUTPUT_SD, OUTPUT_INTERVAL, OUTPUT_TREND, OUTPUT_KRIGED) if classes else CLASS_OUTPUTS
    if skipped := [each for each in others if run.get(each, "")]:
        if classes:
            note = tr("Not written for a model of classes: {keys}. Its uncertainty is in OUTPUT_PROBABILITY.")
        else:
            note = tr("Not written for a model of amounts: {keys}.")
        run.progress.say(note.format(keys=", ".join(each.key for each in skipped)))
        run.skip(skipped)
    return [output for output in outputs if run.get(output.parameter, "")]


def _class_outputs(legend: Legend) -> list[MapOutput]:
    title, names = tr("{name}: probability"), [name for _, name, _ in legend]
    titles = tuple(title.replace("{name}", name.replace("{", "{{").replace("}", "}}")) for name in names)
    return [
        MapOutput(OUTPUT, class_maps.likeliest(legend), (tr("{field}: likeliest class ({method})"),), "classes"),
        MapOutput(OUTPUT_PROBABILITY, class_maps.probabilities(names), titles, "probability"),
        MapOutput(OUTPUT_ENTROPY, class_maps.ENTROPY, (tr("{field}: entropy"),), "uncertainty"),
    ]


def _amount_outputs(run: Run) -> list[MapOutput]:
    uncertainty, of_residual, level = run[UNCERTAINTY], bool(run.get(TREND, [])), run[LEVEL]
    sd = tr("{field}: standard deviation of the residual alone") if of_residual else tr("{field}: standard deviation")
    bounds = tr("{field}: lower bound, {value:g}%"), tr("{field}: upper bound, {value:g}%")
    return [
        MapOutput(OUTPUT, model_maps.MEAN, (tr("{field}: prediction ({method})"),)),
        MapOutput(OUTPUT_SD, model_maps.sd(uncertainty, of_residual), (sd,), "uncertainty"),
        MapOutput(OUTPUT_INTERVAL, model_maps.interval(level, uncertainty, of_residual), bounds, value=level),
        MapOutput(OUTPUT_TREND, model_maps.TREND, (tr("{field}: trend"),)),
        MapOutput(OUTPUT_KRIGED, model_maps.KRIGED, (tr("{field}: kriged residual"),), "diverging"),
    ]


def check_map_formats(run: Run, fields: Sequence[str], classes: Legend = ()) -> None:
    """Refuse a format that cannot hold its map. This comes before the fit, so that no work is lost."""
    for output in _wanted_outputs(run, classes):
        check_format(output.quantity.raster(run[output.parameter], fields))
    _claim_own_files(run, _wanted_outputs(run, classes), fields)


def _claim_own_files(run: Run, outputs: Sequence[MapOutput], fields: Sequence[str]) -> None:
    run.further_files([path for output in outputs for path in _own_files(run, output, fields)])


def _own_files(run: Run, output: MapOutput, fields: Sequence[str]) -> list[str]:
    """Name a file for each property, if the user gave a folder for them."""
    folder, ending = run.get(OUTPUT_FOLDER, ""), output.parameter.key.removeprefix(OUTPUT.key).lower()
    return [str(Path(folder, f"{stem}{ending}.tif")) for stem in file_stems(fields)] if folder else []


def _split_by_property(run: Run, output: MapOutput, fields: Sequence[str], styles: Sequence[Style]) -> None:
    paths, count = _own_files(run, output, fields), len(output.titles)
    for number, (path, draft) in enumerate(zip(paths, run.further_files(paths))):
        bands = range(number * count, (number + 1) * count)
        copy_bands(run[output.parameter], bands, draft, run.progress)
        run.styles[path] = [styles[band] for band in bands]
        run.results[OUTPUT_FOLDER.key] = run[OUTPUT_FOLDER]


def write_maps(run: Run, applied: AppliedModels, progress: Progress, outputs: Sequence[MapOutput] = ()) -> Maps:
    """Write and style these outputs, or by default the usual ones for which the user gave a path."""
    outputs = outputs or _wanted_outputs(run, class_maps.class_legend(applied.models[0].samples))
    fields = [model.field for model in applied.models]
    _claim_own_files(run, outputs, fields)
    targets = [(run[output.parameter], output.quantity) for output in outputs]
    written, extrapolation = model_maps.write_model_maps(
        applied, targets, kriges(run), progress, run.get(SCHEDULER, ""), run.log
    )
    for output, raster in zip(outputs, written):
        run.style(output.parameter, styles := _styles(output, raster.bands, applied.models))
        _split_by_property(run, output, fields, styles)
    return Maps({output.parameter.key: raster for output, raster in zip(outputs, written)}, extrapolation)


def _styles(output: MapOutput, bands: Sequence[WrittenBand], models: Sequence[Model]) -> list[Style]:
    """Give a style for each band. The bands of one property share their colours, and so do its depths."""
    styles, count, shared = [], len(output.titles), shared_stretches(bands, models)
    for number, model in enumerate(models):
        ends = shared.get(number) or (stretch(bands[number * count])[0], stretch(bands[(number + 1) * count - 1])[1])
        words = {"field": model.field, "method": model.settings.method, "value": output.value}
        kind = output.style
        if kind == "prediction" and model.accuracy and not (beats_the_mean(model.accuracy.r2) or number in shared):
            kind, ends = "muted", muted_span(*ends, model.accuracy.rmse)
        for title in output.titles:
            scale = (0, 1) if kind == "probability" else ends
            styles.append(Style(title.format(**words), kind, scale, tuple(output.quantity.legend)))
    return styles


def series_of(models: Sequence[Model]) -> list[DepthSeries]:
    """Find the properties at several depths. One that is no better than the mean at any of them keeps its grey maps."""
    names = ["" if model.classifier else model.field for model in models]
    found = depth_series(names, [model.samples.unit for model in models])
    has_pattern = [not model.accuracy or beats_the_mean(model.accuracy.r2) for model in models]
    return [series for series in found if any(has_pattern[number] for number in series.members)]


def shared_stretches(bands: Sequence[WrittenBand], models: Sequence[Model]) -> dict[int, tuple[float, float]]:
    """Give each model that is one of a property's several depths the range that holds the stretches of them all."""
    count, shared = len(bands) // len(models), {}
    for series in series_of(models):
        ends = [stretch(band) for number in series.members for band in bands[number * count : (number + 1) * count]]
        shared.update(dict.fromkeys(series.members, (float(np.nanmin(ends)), float(np.nanmax(ends)))))
    return shared


def stretch(band: WrittenBand) -> tuple[float, float]:
    """Give the range of the middle 98% of the cells."""
    cells = band.preview[~np.isnan(band.preview)]
    low, high = np.quantile(cells[:: 1 + len(cells) // 50_000], [0.01, 0.99]) if len(cells) else (band.min, band.max)
    return float(low), float(high)
