"""hybridkriging:krige"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.formats.variogram_file import load_variograms
from ...core.model.settings import Settings
from ...core.variogram.given import Given
from ..base import Algorithm
from ..parameters import grid, model, samples, validation, variogram
from ..parameters.inputs import File
from ..parameters.trend import TREND
from ..run import Run
from ..steps import maps, saved_models, scores
from ..steps.studies import fit_and_map
from ..steps.surveying import field_names

METHOD = replace(
    model.METHOD,
    help=tr("Ordinary kriging estimates the mean. Simple kriging takes it as known."),
    options={code: model.METHOD_OPTIONS[code] for code in ("OK", "SK")},
)
VARIOGRAM = File(
    "VARIOGRAM",
    tr("Variogram file"),
    tr("From “Fit a variogram”. Without one, the variogram is fitted here."),
    optional=True,
    filter=tr("JSON files") + " (*.json)",
)
TRANSFORM = replace(model.TRANSFORM, default=list(model.TRANSFORM.options).index("none"))
LOWER_LIMIT = replace(model.LOWER_LIMIT, help=tr("Nothing lower is predicted."))
UPPER_LIMIT = replace(model.UPPER_LIMIT, help=tr("Nothing higher is predicted: 100 for a percentage."))


class Krige(Algorithm):
    ID = "krige"
    GROUP = "map"
    TITLE = tr("Krige")
    HELP = (
        tr("Textbook ordinary or simple kriging, for any number of samples."),
        tr(
            "Use it where you have no covariates, or must match other software. The variogram is fitted unless you "
            "give it. Intervals are normal, and there is no transform and no limit unless you ask for one."
        ),
    )
    TAGS = tr("kriging, ordinary, simple, interpolation, geostatistics, variance")
    PARAMETERS = (
        *samples.PARAMETERS,
        METHOD,
        VARIOGRAM,
        TREND,
        *grid.PARAMETERS,
        *variogram.PARAMETERS,
        model.MEAN,
        TRANSFORM,
        LOWER_LIMIT,
        UPPER_LIMIT,
        model.SEED,
        *validation.PARAMETERS,
        *maps.OPTIONS,
        *maps.OUTPUTS,
        *scores.OUTPUTS,
        saved_models.OUTPUT_MODEL,
    )
    NUMBERS = scores.NUMBERS

    def execute(self, run: Run) -> None:
        if run[saved_models.OUTPUT_MODEL] and len(run[TREND]) > 0:
            raise InputError(
                tr("A model cannot be saved with a trend raster, since it would leave out that trend's error."),
                tr("Skip the model, or give the raster as a covariate to “Map a soil property”."),
            )
        fields = field_names(run)
        settings = replace(model.read_settings(run, fields), textbook=True)
        by_field = _from_file(run, fields, settings) if run[VARIOGRAM] else dict.fromkeys(fields, settings)
        fit_and_map(run, lambda field: by_field[field])


def _from_file(run: Run, fields: Sequence[str], settings: Settings) -> dict[str, Settings]:
    content, alone = load_variograms(run[VARIOGRAM]), len(fields) == 1
    transforms = {field: content.transform_of(field, alone) for field in fields}
    if settings.variogram != Given() or any(
        settings.transform not in ("auto", "none", each) for each in transforms.values()
    ):
        raise InputError(
            tr("A variogram file sets the whole variogram, and the transform that it was fitted with."),
            tr("Leave the other variogram parameters empty and the transform at none, or give no file."),
        )
    if content.of_residuals != bool(run[TREND]):
        run.progress.say(
            tr("The variogram is of residuals from a trend, but no trend raster is given.")
            if content.of_residuals
            else tr("The variogram is of the property itself, but residuals from a trend are kriged with it.")
        )
    if (
        len(fields) == len(content.variograms) == 1
        and (name := next(iter(content.variograms))).casefold() != fields[0].casefold()
    ):
        run.progress.say(tr("The variogram was fitted to {name}, not to {field}.").format(name=name, field=fields[0]))
    for field, code in transforms.items():
        if code != "none":
            note = tr("{field} is kriged with the transform of its variogram: {transform}.")
            run.progress.say(note.format(field=field, transform=code))
    return {
        field: replace(settings, variogram=Given.of(content.of(field, alone)), transform=code)
        for field, code in transforms.items()
    }
