"""This algorithm describes the samples with statistics and figures."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsProcessing

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.covariates.description import Description, describe
from ...report.description import description_page
from ..base import Algorithm
from ..layers.tables import FeatureTable
from ..parameters import covariates, samples
from ..parameters.outputs import REPORT, TableOut
from ..run import Run
from ..steps.sample_account import dropped
from ..steps.surveying import read_study_area

OUTPUT = TableOut(
    "OUTPUT",
    tr("Statistics"),
    tr("A row for each property and each covariate of numbers. ks_p has Lilliefors' correction; ks_classic has none."),
    geometry=QgsProcessing.SourceType.TypeVector,
)


class Describe(Algorithm):
    ID = "describe"
    GROUP = "prepare"
    TITLE = tr("Describe samples")
    HELP = (
        tr("Gives the statistics, histograms and correlations of the measured properties and of the covariates."),
        tr(
            "Use it before mapping, to spot skewed properties, wrong values and covariates that repeat each other. It "
            "describes the samples that a map would use: those that have every covariate and are no gross error."
        ),
    )
    TAGS = tr("statistics, summary, histogram, normality, Kolmogorov-Smirnov, correlation, Pearson, skewness, explore")
    PARAMETERS = (*samples.PARAMETERS, *covariates.PARAMETERS, OUTPUT, REPORT)

    def execute(self, run: Run) -> None:
        survey = read_study_area(run, run.progress.part(0, 0.6)).survey
        for field in survey.fields:
            if not len(survey.samples(field)):
                cause = tr("No sample has both a value of {field} and all the covariates.").format(field=field)
                raise InputError(
                    cause, tr("Leave out that property, or the covariates that cover least of the survey.")
                )
        used = {field: survey.samples(field).rows for field in survey.fields}
        rows = np.unique(np.concatenate(list(used.values())))
        fields = {
            field: np.where(np.isin(rows, used[field])[:, None], bounds[rows], np.nan)
            for field, bounds in survey.bounds.items()
        }
        description = describe(fields, survey.covariates[rows], survey.columns)
        run.table(OUTPUT, _table(description))
        if run[REPORT]:
            lost = {field: dropped(survey, field) for field in fields}
            run.report(description_page(description, lost, run.info(survey.points.name)))


def _table(description: Description) -> FeatureTable:
    summaries = [each.summary for each in description.variables]
    same = ("mean", "median", "sd", "cv", "cv_class", "skewness", "kurtosis")
    return FeatureTable(
        {
            "name": [each.name for each in description.variables],
            "role": ["field"] * len(description.fields) + ["covariate"] * len(description.covariates),
            "n": [each.n for each in summaries],
            "min": [each.minimum for each in summaries],
            "max": [each.maximum for each in summaries],
            **{name: [getattr(each, name) for each in summaries] for name in same},
            "ks": [each.normality.statistic for each in summaries],
            "ks_p": [each.normality.p for each in summaries],
            "ks_classic": [each.normality.classic_p for each in summaries],
            "n_below": [each.below for each in description.variables],
            "n_above": [each.above for each in description.variables],
        }
    )
