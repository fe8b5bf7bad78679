"""This algorithm draws realisations of a saved model."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.limits import MOST_REALISATIONS
from ...core.common.translation import tr
from ...geo.mapping import model_maps
from ..base import Algorithm
from ..parameters import grid, model
from ..parameters.outputs import RasterOut
from ..parameters.values import Integer
from ..run import Run
from ..steps import maps, saved_models
from ..steps.saved_models import FIELD

COUNT = Integer(
    "COUNT",
    tr("Number of realisations"),
    tr("Use at least 100 for an interval."),
    default=100,
    least=1,
    most=MOST_REALISATIONS,
)
UNCERTAINTY = replace(
    maps.UNCERTAINTY,
    help=tr("Each cell holds what a new sample might measure there, or the smooth surface without the nugget."),
)
OUTPUT = RasterOut("OUTPUT", tr("Realisations"), tr("A band for each realisation, in the property's own units."))


class Simulate(Algorithm):
    ID = "simulate"
    GROUP = "map"
    TITLE = tr("Simulate possible maps")
    HELP = (
        tr("Draws many maps from a saved model. Each of these realisations agrees with the samples, and is as likely."),
        tr(
            "Use it to find the uncertainty of your own calculation: run the calculation on each band, and see how "
            "much the results differ. The prediction is smoother than real soil, but a realisation is not."
        ),
    )
    TAGS = tr("simulation, realisation, conditional, Gaussian, Monte Carlo, uncertainty, error propagation")
    PARAMETERS = (
        saved_models.MODEL,
        FIELD,
        COUNT,
        *saved_models.PARAMETERS[1:],
        *grid.PARAMETERS,
        UNCERTAINTY,
        model.SEED,
        OUTPUT,
    )

    def execute(self, run: Run) -> None:
        applied = saved_models.read_model(run, run.progress.part(0, 0.05), run[FIELD])
        quantity = model_maps.realisations(applied, run[COUNT], run[model.SEED], run[UNCERTAINTY], run.progress)
        output = maps.MapOutput(OUTPUT, quantity, (tr("{field}: realisation 1 of {value:g}"),), value=run[COUNT])
        maps.write_maps(run, applied, run.progress.part(0.05, 1), [output])
