"""This algorithm maps by textbook ordinary or simple kriging."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..base import Algorithm
from ..parameters import grid, model, samples, validation, variogram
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
VARIOGRAM = replace(variogram.VARIOGRAM, advanced=False)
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
        settings = replace(model.read_settings(run, field_names(run)), textbook=True)
        fit_and_map(run, lambda _: settings)
