"""This algorithm fits and validates a model, and saves it without a map."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.common.translation import tr
from ..base import Algorithm
from ..layers.tables import FeatureTable
from ..parameters import covariates, grid, helpers, model, samples, validation, variogram
from ..parameters.outputs import TableOut
from ..run import Run
from ..steps import maps, saved_models, scores
from ..steps.compositions import COMPOSITIONS
from ..steps.studies import report_studies, study_fields
from ..steps.surveying import field_names, read_study_area

OUTPUT_RESIDUALS = TableOut(
    "OUTPUT_RESIDUALS",
    tr("Residuals"),
    tr("A point for each sample and property, with the trend there and the measured value minus the trend."),
    optional=True,
    offered=False,
)


class Fit(Algorithm):
    ID = "fit"
    GROUP = "map"
    TITLE = tr("Fit a model")
    HELP = (
        tr("Fits and validates a model, and saves it without drawing a map."),
        tr("Use it to try settings quickly, or to apply one model to several grids, years or sets of points."),
    )
    TAGS = tr("train, fit, model, save, regression, neural network, residuals, cross-validation")
    PARAMETERS = (
        *samples.PARAMETERS,
        *covariates.PARAMETERS,
        model.METHOD,
        *grid.PARAMETERS,
        *helpers.PARAMETERS,
        *model.TUNING,
        COMPOSITIONS,
        variogram.VARIOGRAM,
        *variogram.PARAMETERS,
        *validation.PARAMETERS,
        maps.LEVEL,
        replace(saved_models.OUTPUT_MODEL, optional=False, offered=True),
        *scores.OUTPUTS,
        OUTPUT_RESIDUALS,
    )
    NUMBERS = scores.NUMBERS

    def execute(self, run: Run) -> None:
        settings = model.read_settings(run, field_names(run))
        study_area = read_study_area(run, run.progress.part(0, 0.05), [settings.method])
        studies = study_fields(run, study_area, lambda _: settings, run.progress.part(0.05, 0.95))
        saved_models.write_model(run, saved_models.applied_at(run, study_area, studies))
        if run[OUTPUT_RESIDUALS]:
            points = study_area.survey.points
            rows = np.concatenate([study.samples.rows for study in studies])
            observed = np.concatenate([study.samples.values for study in studies])
            trend = np.concatenate([study.trend for study in studies])
            field = np.repeat(study_area.survey.fields, [len(study.samples) for study in studies])
            columns = {"source_id": points.ids[rows], "field": field, "observed": observed, "trend": trend}
            run.table(
                OUTPUT_RESIDUALS,
                FeatureTable({**columns, "residual": observed - trend}, points.xy[rows], crs=points.crs),
            )
        report_studies(run, study_area, studies, {})
