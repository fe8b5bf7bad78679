"""This algorithm maps soil classes, with the probability of each."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.translation import tr
from ...core.model.classifier import CLASS_METHODS
from ..base import Algorithm
from ..parameters import covariates, grid, model, samples, validation
from ..parameters.outputs import REPORT
from ..run import Run
from ..steps import maps, saved_models, scores
from ..steps.studies import fit_and_map
from ..steps.surveying import field_names

INPUT = replace(samples.INPUT, help=tr("A point layer with the class of each sample, in any CRS."))
FIELD = replace(
    samples.FIELD,
    label=tr("Column of classes"),
    help=tr("Names or codes, such as soil types, drainage classes, or 0 and 1 for absence and presence."),
    several=False,
)
METHOD = replace(
    model.METHOD,
    help=tr("The default suits most surveys. Forests and the stack need scikit-learn."),
    options={code: model.METHOD_OPTIONS[code] for code in CLASS_METHODS},
)
OUTPUT = replace(
    maps.OUTPUT, label=tr("Likeliest class"), help=tr("A code for each class. The file holds their names and colours.")
)
OUTPUT_POINTS = replace(
    scores.OUTPUT_POINTS,
    help=tr(
        "A point for each sample, predicted by a model that had not seen it. Each class has a column of probabilities."
    ),
)


class MapClasses(Algorithm):
    ID = "mapclasses"
    GROUP = "map"
    TITLE = tr("Map soil classes")
    HELP = (
        tr("Maps soil types or other classes from samples and covariates, with the probability of each class."),
        tr(
            "Choose the samples, the column of classes and the covariates, and run. Each class gets a trend on the "
            "covariates and kriged residuals. The probabilities are calibrated on samples that were left out."
        ),
        tr("The report says how often unseen samples get the right class, compared with always saying the commonest."),
    )
    TAGS = tr("soil type, class, classification, categorical, drainage, presence, probability, indicator kriging")
    PARAMETERS = (
        INPUT,
        FIELD,
        *covariates.PARAMETERS,
        METHOD,
        *grid.PARAMETERS,
        model.SEED,
        *validation.PARAMETERS,
        OUTPUT,
        *(replace(each, offered=True) for each in maps.CLASS_OUTPUTS),
        maps.OUTPUT_APPLICABILITY,
        REPORT,
        OUTPUT_POINTS,
        replace(saved_models.OUTPUT_MODEL, offered=True),
    )
    NUMBERS = scores.CLASS_NUMBERS

    def execute(self, run: Run) -> None:
        settings = model.read_settings(run, field_names(run))
        fit_and_map(run, lambda _: settings, as_classes=True)
