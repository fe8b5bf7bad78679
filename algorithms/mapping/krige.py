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
        given = _from_file(run, fields, settings) if run[VARIOGRAM] else dict.fromkeys(fields, settings.variogram)
        fit_and_map(run, lambda field: replace(settings, variogram=given[field]))


def _from_file(run: Run, fields: Sequence[str], settings: Settings) -> dict[str, Given]:
    if settings.variogram != Given() or settings.transform in ("sqrt", "log"):
        raise InputError(
            tr("A variogram file sets the whole variogram, in the property's own units."),
            tr("Leave the other variogram parameters empty and the transform at none, or give no file."),
        )
    content = load_variograms(run[VARIOGRAM])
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
    return {field: Given.of(content.of(field, alone=len(fields) == 1)) for field in fields}
