"""This algorithm applies a saved model at points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.model.compositions import SharedPredictions
from ...core.model.hybrid import PredictOptions
from ...core.model.model import Model
from ...geo.mapping.extrapolation import Extrapolation
from ...geo.mapping.mapper import arranged
from ...geo.samples.survey import Survey, build_survey
from ...geo.tables.column_names import beside_results
from ..base import Algorithm
from ..layers.features import read_points
from ..layers.tables import FeatureTable
from ..parameters import samples
from ..parameters.outputs import TableOut
from ..run import Run
from ..steps import maps, saved_models
from ..steps.scores import probability_columns

INPUT = replace(samples.INPUT, label=tr("Points"), help=tr("The places to predict at, in any CRS."))
OUTPUT = TableOut(
    "OUTPUT",
    tr("Predictions"),
    tr("A row for each point and property, with the point's own columns. Empty where a covariate is missing."),
)
_RESULTS = ("predicted", "sd", "lower", "upper")


class PredictPoints(Algorithm):
    ID = "predictpoints"
    GROUP = "map"
    TITLE = tr("Predict at points")
    HELP = (
        tr("Applies a saved model at points, with the uncertainty at each."),
        tr("Use it for planned sampling sites, plots or sensors, where no raster is needed."),
        tr("A model of classes gives the likeliest class, and a column of probabilities for each class."),
    )
    TAGS = tr("predict, apply, model, points, sites")
    PARAMETERS = (saved_models.MODEL, INPUT, *saved_models.PARAMETERS[1:], *maps.OPTIONS, OUTPUT)

    def execute(self, run: Run) -> None:
        applied, source = saved_models.read_model(run, run.progress.part(0, 0.1), takes_classes=True), run[INPUT]
        points = read_points(source, source.fields().names(), run.progress.part(0.1, 0.3))
        survey = build_survey(points, [], applied.reader, run.progress.part(0.3, 0.4), applied.projection)
        options = maps.predict_options(run)
        models, count = applied.models, len(applied.models)
        ours = {
            "source_id": np.tile(points.ids, count),
            "field": np.repeat([model.field for model in applied.models], len(points)),
            **(
                _classes(run, models[0], survey, options)
                if models[0].classifier
                else _amounts(run, models, survey, options)
            ),
        }
        theirs = {name: raw * count for name, raw in zip(beside_results(points.columns, ours), points.columns.values())}
        run.table(OUTPUT, FeatureTable({**theirs, **ours}, np.tile(points.xy, (count, 1)), crs=points.crs))


def _known(run: Run, model: Model, survey: Survey) -> tuple[Array, Array]:
    """Mark the points that can be predicted, and give their covariates."""
    covariates = arranged(model, survey.columns, survey.covariates)
    known = survey.placed & ~np.isnan(covariates[:, model.used]).any(axis=1)
    for note in Extrapolation.of(model, covariates[known]).notes(model.field):
        run.progress.say(note)
    return known, covariates[known]


def _amounts(run: Run, models: Sequence[Model], survey: Survey, options: PredictOptions) -> dict[str, Array]:
    results = np.full((len(_RESULTS), len(models), len(survey.points)), np.nan)
    shared = SharedPredictions(run.progress.quiet())
    for number, model in enumerate(models):
        run.progress.part(0.4, 0.9).advance(number / len(models))
        known, covariates = _known(run, model, survey)
        prediction = shared.predict(model, survey.positions[known], covariates, options)
        results[:, number, known] = prediction.mean(), prediction.sd(), *prediction.interval(run[maps.LEVEL])
    return dict(zip(_RESULTS, results.reshape(len(_RESULTS), -1)))


def _classes(run: Run, model: Model, survey: Survey, options: PredictOptions) -> dict[str, Array]:
    (known, covariates), names = _known(run, model, survey), model.samples.classes or ()
    found = np.full((len(known), len(names)), np.nan)
    found[known] = model.probabilities(survey.positions[known], covariates, options.residuals, run.progress.quiet())
    predicted = np.where(known, np.array(names, dtype=object)[found.argmax(axis=1)], np.array(None))
    return {"predicted": predicted, **probability_columns(names, found)}
