"""hybridkriging:fit"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.methods import METHODS
from ...core.text import tr
from ..base import Algorithm
from ..data.outputs.tables import Table
from ..parameters import covariates, grid, model, samples, validation, variogram
from ..parameters.outputs import TableOut
from ..run import Run
from ..steps import maps, saved, scores
from ..steps.studies import report_studies, study_fields
from ..steps.surveying import field_names, read_site

OUTPUT_RESIDUALS = TableOut(
    "OUTPUT_RESIDUALS",
    tr("Residuals"),
    tr("A point for each sample and field, with the trend there and the measured value minus the trend."),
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
        *model.TUNING,
        *variogram.PARAMETERS,
        *validation.PARAMETERS,
        maps.LEVEL,
        replace(saved.OUTPUT_MODEL, optional=False, offered=True),
        *scores.OUTPUTS,
        OUTPUT_RESIDUALS,
    )
    NUMBERS = scores.NUMBERS

    def execute(self, run: Run) -> None:
        settings = model.read_settings(run, field_names(run))
        site = read_site(run, run.progress.part(0, 0.05), METHODS[settings.method].learner is not None)
        studies = study_fields(run, site, lambda _: settings, run.progress.part(0.05, 0.95))
        saved.write_model(run, saved.applied_at(run, site, studies))
        if run[OUTPUT_RESIDUALS]:
            points = site.survey.points
            rows = np.concatenate([study.samples.rows for study in studies])
            observed = np.concatenate([study.samples.values for study in studies])
            trend = np.concatenate([study.trend for study in studies])
            field = np.repeat(site.survey.fields, [len(study.samples) for study in studies])
            columns = {"source_id": points.ids[rows], "field": field, "observed": observed, "trend": trend}
            run.table(
                OUTPUT_RESIDUALS, Table({**columns, "residual": observed - trend}, points.xy[rows], crs=points.crs)
            )
        report_studies(run, site, studies, {})
