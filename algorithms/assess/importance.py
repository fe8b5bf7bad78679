"""This algorithm ranks the covariates by how much they help the predictions."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.common.thread_pool import run_each
from ...core.common.translation import tr
from ...core.fitting import fit
from ...core.model.methods import METHODS, require_method
from ...core.model.settings import Settings
from ...core.validation.importance import permutation_importance
from ...core.validation.partial_dependence import partial_dependence
from ...core.validation.subsets import evaluate_subsets
from ...report.importance import RankedField, importance_page
from ..base import Algorithm
from ..parameters import covariates, grid, model, samples, validation, variogram
from ..parameters.outputs import REPORT
from ..parameters.values import Choices
from ..run import Run
from ..steps.sample_account import dropped
from ..steps.surveying import field_names, holds_classes, read_study_area
from .cross_validation import read_samples_and_splits, table_of, table_output

_MOST_CURVES = 12


TRENDS = Choices(
    "TRENDS",
    tr("Report: further trends to add covariates to"),
    tr("The report shows R² as covariates are added and removed for the method's own trend, and for these."),
    optional=True,
    advanced=True,
    options={code: label for code, label in model.METHOD_OPTIONS.items() if not METHODS[code].kriges},
)
OUTPUT = table_output(
    tr("Importance"),
    tr("A row for each property and covariate: the rise in held-out RMSE when it is shuffled, its SD, share and rank."),
)


class RankCovariates(Algorithm):
    ID = "importance"
    GROUP = "assess"
    TITLE = tr("Rank the covariates")
    HELP = (
        tr("Ranks the covariates by how much worse unseen samples are predicted when each is shuffled."),
        tr("Use it to explain a map, or to find covariates that you can do without."),
        tr(
            "The report adds R² as covariates are added and removed, and how the trend depends on each. It takes "
            "longer, as it fits each trend many times."
        ),
        tr("For a column of classes, the error is the Brier score, and the report has the ranking alone."),
        tr("Importance is not cause, and covariates that resemble each other share it."),
    )
    TAGS = tr("soil, covariates, variable importance, permutation, partial dependence, driving forces")
    PARAMETERS = (
        *samples.PARAMETERS,
        *covariates.PARAMETERS,
        model.METHOD,
        TRENDS,
        samples.CLASSES,
        *grid.PARAMETERS,
        *model.TUNING,
        *variogram.PARAMETERS,
        *validation.PARAMETERS,
        OUTPUT,
        REPORT,
    )

    def execute(self, run: Run) -> None:
        settings = model.read_settings(run, field_names(run), [run[model.METHOD], *run[TRENDS]])
        trends, as_classes = _trends(run, settings.method), holds_classes(run)
        explains = bool(run[REPORT]) and not as_classes
        if as_classes:
            settings = _for_classes(run, settings)
        study_area = read_study_area(run, run.progress.part(0, 0.05), as_classes=as_classes)
        if not study_area.reader.sources:
            raise InputError(tr("There are no covariates to rank."), tr("Choose at least one covariate raster."))
        trials, fields, working = read_samples_and_splits(run, study_area, settings), [], run.progress.part(0.05, 0.95)
        for done, (sampled, splits) in enumerate(trials):
            run.log(tr("Shuffling the covariates of {field}…").format(field=sampled.field))
            progress = working.share(done, len(trials))
            found = permutation_importance(sampled, settings, splits, progress.part(0, 0.2 if explains else 1))
            field = RankedField(sampled, splits, found, dropped(study_area.survey, sampled.field))
            fields.append(_explain(run, field, settings, trends, progress.part(0.2, 1)) if explains else field)
        run.table(OUTPUT, table_of([row for field in fields for row in _rows(field)]))
        if run[REPORT]:
            run.report(importance_page(fields, settings.method, run.info(study_area.survey.points.name)))


def _trends(run: Run, method: str) -> list[str]:
    """List the trends to test. They come without kriging, which would make up for the covariates left out."""
    learner = METHODS[method].learner
    if learner is None:
        cause = tr("{method} uses no covariates, so it cannot rank them.").format(method=method)
        raise InputError(cause, tr("Choose a method with a trend, such as ELM-OK."))
    trends = list(dict.fromkeys([learner.code if learner.code in METHODS else method, *run[TRENDS]]))
    for code in (method, *trends):
        require_method(code)
    if run[TRENDS] and not run[REPORT]:
        run.progress.say(tr("The further trends were not fitted: only the report shows them."))
    return trends


def _for_classes(run: Run, settings: Settings) -> Settings:
    """Keep the settings that “Map soil classes” has."""
    plain = Settings(settings.method, seed=settings.seed)
    if run[TRENDS] or replace(settings, transform=plain.transform) != plain:
        run.progress.say(tr("For classes, only METHOD and SEED set up the model. Its other settings were not used."))
    return plain


def _explain(run: Run, field: RankedField, settings: Settings, trends: list[str], progress: Progress) -> RankedField:
    whole, quiet = fit(field.samples, settings, progress.part(0, 0)), progress.quiet()
    for note in whole.notes:
        progress.say(f"{whole.field}: {note}")
    shown = [int(column) for column in field.importance.order if column in whole.used][:_MOST_CURVES]
    curves = list(run_each(lambda i: partial_dependence(whole, field.samples, i, quiet), shown, progress.part(0, 0)))
    subsets = []
    for done, code in enumerate(trends):
        run.log(tr("Adding and removing covariates with {method}…").format(method=code))
        part = progress.share(done, len(trends))
        subsets.append(evaluate_subsets(field.samples, replace(settings, method=code), field.splits, part))
    return replace(field, subsets=subsets, curves=curves)


def _rows(field: RankedField) -> Iterator[dict[str, Any]]:
    found = field.importance
    for rank, column in enumerate(found.order, 1):
        yield {
            "field": field.samples.field,
            "covariate": field.samples.columns[column].name,
            "importance": float(found.rise[column]),
            "sd": float(found.sd[column]),
            "share": float(found.share[column]),
            "rank": rank,
        }
