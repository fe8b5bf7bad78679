"""hybridkriging:krige"""

from __future__ import annotations

from dataclasses import replace

from ...core.text import tr
from ..base import Algorithm
from ..parameters import grid, model, samples, validation, variogram
from ..run import Run
from ..steps import maps, scores
from ..steps.studies import fit_and_map
from ..steps.surveying import field_names

METHOD = replace(
    model.METHOD,
    help=tr("Ordinary kriging estimates the mean. Simple kriging takes it as known."),
    options={code: model.METHOD_OPTIONS[code] for code in ("OK", "SK")},
)
TRANSFORM = replace(model.TRANSFORM, default=list(model.TRANSFORM.options).index("none"))
LOWER_LIMIT = replace(model.LOWER_LIMIT, help=tr("Nothing lower is predicted."))


class Krige(Algorithm):
    ID = "krige"
    GROUP = "map"
    TITLE = tr("Krige")
    HELP = (
        tr("Textbook ordinary or simple kriging, from all the samples at once."),
        tr(
            "Use it where you have no covariates, or must match other software. The variogram is fitted unless you "
            "give it. Intervals are normal, and there is no transform and no limit unless you ask for one."
        ),
    )
    TAGS = tr("kriging, ordinary, simple, interpolation, geostatistics, variance")
    PARAMETERS = (
        *samples.PARAMETERS,
        METHOD,
        *grid.PARAMETERS,
        *variogram.PARAMETERS,
        model.MEAN,
        TRANSFORM,
        LOWER_LIMIT,
        model.UPPER_LIMIT,
        model.SEED,
        *validation.PARAMETERS,
        *maps.OPTIONS,
        *maps.OUTPUTS,
        *scores.OUTPUTS,
    )
    NUMBERS = scores.NUMBERS

    def execute(self, run: Run) -> None:
        fit_and_map(run, replace(model.read_settings(run, field_names(run)), textbook=True))
