"""This algorithm compares methods on the same folds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.model import methods
from ...core.validation.comparison import Comparison, compare
from ...core.validation.study import Validation
from ...geo.mapping.map_cells import Thumbnail, read_thumbnail
from ...report.comparison import ComparedField, comparison_page
from ...report.digits import fixed
from ...report.figures.maps import MapPicture
from ...report.helpers import helper_outcome
from ..base import Algorithm
from ..parameters import covariates, grid, helpers, model, samples, validation, variogram
from ..parameters.outputs import REPORT
from ..parameters.values import Choices
from ..run import Run
from ..steps.given_variogram import with_given_variogram
from ..steps.maps import LEVEL
from ..steps.pictures import ground
from ..steps.sample_account import dropped
from ..steps.surveying import field_names, read_study_area
from .cross_validation import read_samples_and_splits, table_of, table_output

METHODS = Choices(
    "METHODS",
    tr("Methods"),
    tr("All are tested on the same samples and folds. The default compares two hybrids with their parts."),
    options=model.METHOD_OPTIONS,
    default=("ELM-OK", "MLR-OK", "OK", "ELM", "MLR"),
)
OUTPUT = table_output(tr("Scores"), tr("A row for each property and method, with its held-out scores."))
_SCORES = ("n", "me", "mae", "rmse", "r", "r2", "ccc", "rpd", "picp")


class Compare(Algorithm):
    ID = "compare"
    GROUP = "assess"
    TITLE = tr("Compare methods")
    HELP = (
        tr(
            "Tests several methods on the same held-out samples, and says whether the best one's advantage is more "
            "than chance."
        ),
        tr("Use it to choose a method, or to show what the covariates and the kriging each add."),
        tr(
            "Everything is learnt again in each fold. With repeats, the table has each score's mean and the report "
            "adds its SD. The report also has training scores, variograms, 1:1 plots and small maps side by side."
        ),
    )
    TAGS = tr("soil, kriging, compare, benchmark, cross-validation, accuracy, model choice")
    PARAMETERS = (
        *samples.PARAMETERS,
        *covariates.PARAMETERS,
        METHODS,
        *grid.PARAMETERS,
        *helpers.PARAMETERS,
        *model.TUNING,
        variogram.VARIOGRAM,
        *variogram.PARAMETERS,
        *validation.PARAMETERS,
        LEVEL,
        OUTPUT,
        REPORT,
    )

    def execute(self, run: Run) -> None:
        codes = run[METHODS]
        if not codes:
            raise InputError(tr("No method is chosen."), tr("Choose the methods to compare."))
        for code in codes:
            methods.require_method(code)
        shared = model.read_settings(run, field_names(run), codes)
        every = [replace(shared, method=code) for code in codes]
        study_area = read_study_area(run, run.progress.part(0, 0.05), codes)
        survey, trials = study_area.survey, read_samples_and_splits(run, study_area, every[0])
        small = (
            read_thumbnail(study_area.reader, survey.projection, run.progress.part(0.05, 0.1)) if run[REPORT] else None
        )
        fields, working = [], run.progress.part(0.1, 0.95)
        for done, (sampled, splits) in enumerate(trials):
            run.log(
                tr("Comparing methods on {count} samples of {field}…").format(count=len(sampled), field=sampled.field)
            )
            progress = working.share(done, len(trials))
            test = Validation(splits, run[LEVEL], baselines=bool(run[REPORT]) or shared.fitting == "two-step")
            given = [with_given_variogram(run, sampled, each) for each in every]
            comparison = compare(sampled, given, test, small.cells if small else None, progress)
            _tell(run, comparison)
            fields.append(ComparedField(comparison, _pictures(comparison, small), dropped(survey, sampled.field)))
        run.table(OUTPUT, table_of([row for each in fields for row in _rows(each.comparison)]))
        if run[REPORT]:
            run.report(
                comparison_page(fields, ground(study_area.reader.grid, survey.projection), run.info(survey.points.name))
            )


def _tell(run: Run, comparison: Comparison) -> None:
    field = comparison.samples.field
    noted: dict[str, list[str]] = {}
    line = tr("{field}, {method}: RMSE {rmse:.4g}, R² {r2}.")
    for each in comparison.ranked:
        run.log(line.format(field=field, method=each.method, rmse=each.scores.rmse, r2=fixed(each.scores.r2)))
        for use in each.summary.helpers:
            run.log(f"{each.method}: {helper_outcome(use, field)}")
        for note in each.summary.notes:
            noted.setdefault(note, []).append(each.method)
    if plain := comparison.plain_kriging:
        name = tr("plain ordinary kriging")
        run.log(line.format(field=field, method=name, rmse=plain.scores.rmse, r2=fixed(plain.scores.r2)))
    for note, codes in noted.items():
        run.progress.say(f"{field} ({', '.join(codes)}): {note}")


def _pictures(comparison: Comparison, small: Thumbnail | None) -> dict[str, MapPicture]:
    return {
        each.method: MapPicture(small.picture(each.summary.mapped), small.grid.bounds)
        for each in comparison.ranked
        if small and each.summary.mapped is not None
    }


def _rows(comparison: Comparison) -> Iterator[dict[str, Any]]:
    for each in comparison.method_results:
        scores = {name: getattr(each.scores, name) for name in _SCORES}
        yield {"field": comparison.samples.field, "method": each.method, **scores, "seconds": each.summary.seconds}
