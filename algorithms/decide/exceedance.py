"""This algorithm maps the probability that a property passes a threshold."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.translation import tr
from ...core.model.model import Model
from ...geo.mapping import model_maps
from ..base import Algorithm
from ..parameters import grid
from ..parameters.outputs import RasterOut
from ..parameters.values import Choice, Number
from ..run import Run
from ..steps import maps, saved_models
from ..steps.saved_models import FIELD

THRESHOLD = Number("THRESHOLD", tr("Threshold"), tr("In the property's own units."))
DIRECTION = Choice(
    "DIRECTION",
    tr("Probability of being"),
    tr("A value equal to the threshold counts as below it."),
    options={"above": tr("Above the threshold"), "below": tr("Below the threshold")},
)
UNCERTAINTY = replace(
    maps.UNCERTAINTY,
    help=tr("Whether a new sample passes the threshold, or the smooth surface, which leaves out the nugget."),
)
OUTPUT = RasterOut("OUTPUT", tr("Probability"), tr("From 0 to 1."))


class Exceedance(Algorithm):
    ID = "exceedance"
    GROUP = "decide"
    TITLE = tr("Probability of passing a threshold")
    HELP = (
        tr("Maps the probability that a property is above or below a threshold, from a saved model."),
        tr(
            "Use it where a decision depends on a limit: a pH so low that lime is needed, or a metal over its legal "
            "level. It agrees with the prediction intervals, whose coverage the model's report shows."
        ),
    )
    TAGS = tr("exceedance, probability, threshold, risk, limit, contamination, deficiency")
    PARAMETERS = (
        saved_models.MODEL,
        FIELD,
        THRESHOLD,
        DIRECTION,
        *saved_models.PARAMETERS[1:],
        *grid.PARAMETERS,
        UNCERTAINTY,
        OUTPUT,
    )

    def execute(self, run: Run) -> None:
        applied = saved_models.read_model(run, run.progress.part(0, 0.05), run[FIELD])
        threshold, direction = run[THRESHOLD], run[DIRECTION]
        _say_if_unmeasured(run, applied.models[0], threshold)
        above = direction == "above"
        output = maps.MapOutput(
            OUTPUT,
            model_maps.probability(threshold, direction, run[UNCERTAINTY]),
            (tr("{field}: probability above {value:g}") if above else tr("{field}: probability below {value:g}"),),
            "probability",
            value=threshold,
        )
        maps.write_maps(run, applied, run.progress.part(0.05, 1), [output])


def _say_if_unmeasured(run: Run, model: Model, threshold: float) -> None:
    """Warn of a threshold in a range where the laboratory could not tell values apart."""
    samples, (low, high) = model.samples, model.limits
    least, most = samples.all_bounds.T
    below, above = most[samples.sides < 0], least[samples.sides > 0]
    if not low <= threshold < high:
        note = tr("No prediction of {field} passes {limit:g}, so the probability is the same everywhere.")
        run.progress.say(note.format(field=model.field, limit=low if threshold < low else high))
        return
    if len(below) and threshold < below.min():
        limit = below.min()
    elif len(above) and threshold > above.max():
        limit = above.max()
    else:
        return
    note = tr(
        "The threshold is beyond {limit:g}, the limit to which {field} was measured, so the probability rests on the "
        "model's shape and no sample can check it. For the probability of a measurable value, use {limit:g}."
    )
    run.progress.say(note.format(field=model.field, limit=limit))
