"""This algorithm applies a saved model on a grid."""

from __future__ import annotations

from ...core.common.translation import tr
from ..base import Algorithm
from ..parameters import covariates, grid
from ..run import Run
from ..steps import maps, saved_models


class Predict(Algorithm):
    ID = "predict"
    GROUP = "map"
    TITLE = tr("Map with a saved model")
    HELP = (
        tr("Applies a saved model to covariate rasters: the same ones, a finer grid, or another year's."),
        tr("Use it to map again without fitting again. The model finds its own covariates, unless you give others."),
        tr("Covariates are found by name, in any order, and the log shows how they were paired."),
        tr("A model of classes gives the likeliest class as its prediction, and probabilities in place of an SD."),
    )
    TAGS = tr("predict, apply, model, map, monitoring, trend, raster")
    PARAMETERS = (
        saved_models.MODEL,
        *covariates.PARAMETERS,
        saved_models.COVARIATE_MAP,
        saved_models.RESIDUALS,
        *grid.PARAMETERS,
        *maps.OPTIONS,
        maps.SCHEDULER,
        *maps.OUTPUTS,
        maps.OUTPUT_TREND,
        maps.OUTPUT_KRIGED,
        *maps.CLASS_OUTPUTS,
        maps.OUTPUT_FOLDER,
    )

    def execute(self, run: Run) -> None:
        if run[maps.SCHEDULER]:
            from ...geo.mapping.cluster import check_scheduler  # Importing asyncio would slow every start.

            check_scheduler(run[maps.SCHEDULER])
        applied = saved_models.read_model(run, run.progress.part(0, 0.05), takes_classes=True)
        maps.write_maps(run, applied, run.progress.part(0.05, 1))
