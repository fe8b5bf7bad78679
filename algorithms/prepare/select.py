"""This algorithm selects covariates, or joins them into principal components."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ...core.common.arrays import Array
from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...core.covariates.regression import regress
from ...core.covariates.selection import Selection, explain_selection
from ...core.fitting.checks import check
from ...core.model.settings import Settings
from ...core.samples.samples import Covariate
from ...geo.fingerprint import Fingerprint
from ...geo.mapping.tiles import write_tiles
from ...geo.outputs.writer import RasterOutput
from ...geo.rasters.grid_reader import WindowValues
from ...geo.rasters.sources import band_metadata
from ...geo.space.grid import Window
from ...report.selection import SelectedProperty, selection_page
from ..base import Algorithm
from ..layers.styling import Style
from ..parameters import covariates, grid, model, samples
from ..parameters.outputs import REPORT, RasterOut
from ..parameters.values import Switch
from ..run import Run
from ..steps.maps import stretch
from ..steps.sample_account import dropped
from ..steps.surveying import StudyArea, checked_samples, read_study_area

SELECTION = replace(
    model.SELECTION,
    label=tr("Selection"),
    help=tr("With several properties, a covariate is kept if it is useful for any of them."),
    advanced=False,
    default=list(model.SELECTION.options).index("stepwise"),
)
ALLOW_EMPTY = Switch(
    "ALLOW_EMPTY",
    tr("Output: give no raster if nothing is kept"),
    tr("For a model that should report the selection and carry on."),
    advanced=True,
)
OUTPUT = RasterOut(
    "OUTPUT",
    tr("Selected covariates"),
    tr("A named band for each kept covariate or component. Classes and angles stay marked as such."),
)


class Select(Algorithm):
    ID = "select"
    GROUP = "prepare"
    TITLE = tr("Select covariates")
    HELP = (
        tr("Keeps the covariates that matter, or condenses them into principal components, as one raster."),
        tr("Use it to see which of many covariates matter. Mapping does not need it."),
        tr(
            "The correlation filter drops one of each pair with |r| of 0.6 or more. Stepwise regression enters "
            "covariates at p < 0.05 and removes them at p > 0.10. Principal components hold at least 80% of the "
            "variance and are rotated by varimax."
        ),
        tr(
            "Scores from the samples that made the selection are too optimistic. Select on training samples and test "
            "on others, or set the selection in “Map a soil property”, which repeats it in each fold."
        ),
    )
    TAGS = tr("feature selection, stepwise regression, PCA, principal components, varimax, collinearity, correlation")
    PARAMETERS = (*samples.PARAMETERS, *covariates.PARAMETERS, SELECTION, *grid.PARAMETERS, ALLOW_EMPTY, OUTPUT, REPORT)

    def execute(self, run: Run) -> None:
        if not covariates.are_given(run):
            raise InputError(tr("There are no covariates to select from."), tr("Choose one or more rasters."))
        study_area = read_study_area(run, run.progress.part(0, 0.2))
        survey = study_area.survey
        fields = [checked_samples(run, study_area, field) for field in survey.fields]
        for each in fields:
            check(each, Settings())
        if any(each.bounds is not None or each.errors is not None for each in fields):
            run.progress.say(
                tr(
                    "The selection gives all samples the same weight. It takes a value below a limit as half of the "
                    "limit, and a value above a limit as the limit."
                )
            )
        account = explain_selection(run[SELECTION], fields)
        if account.selection.columns:
            run.log(tr("Selected: {names}").format(names=", ".join(each.name for each in account.selection.columns)))
            _write(run, study_area, account.selection)
        elif run[ALLOW_EMPTY]:
            run.progress.say(tr("No covariate was kept, so there is no raster."))
            run.results[OUTPUT.key] = None
        else:
            raise InputError(
                tr("The selection kept no covariate for {fields}.").format(fields=", ".join(survey.fields)),
                tr("Try other covariates or another selection, or krige without covariates."),
            )
        if run[REPORT]:
            equations = [regress(f, s.kept) if s.kept else None for f, s in zip(fields, account.searches)]
            results = [
                SelectedProperty(each.field, len(each), dropped(survey, each.field), equation)
                for each, equation in zip(fields, equations or [None] * len(fields))
            ]
            run.report(selection_page(account, survey.columns, results, run.info(survey.points.name)))


def _write(run: Run, study_area: StudyArea, selection: Selection) -> None:
    columns, used = selection.columns, list(selection.used)
    reader = replace(study_area.reader, sources=[study_area.reader.sources[i] for i in used])

    def compute(window: Window, tile: WindowValues) -> list[Array]:
        inputs = np.empty((len(study_area.reader.sources), tile.inside.size), dtype=tile.values.dtype)
        inputs[used] = tile.values.reshape(len(used), -1)
        bands = selection.apply(inputs.T).T
        for column, band in zip(columns, bands):
            _check_codes(column, band)
        return [bands]

    behind = [
        *map(study_area.survey.fingerprint, study_area.survey.fields),
        *(source.fingerprint for source in reader.sources),
    ]
    metadata = [band_metadata(column, Fingerprint.union(behind)) for column in columns]
    output = RasterOutput(run[OUTPUT], [column.name for column in columns], band_metadata=metadata)
    (written,) = write_tiles(reader, [output], compute, run.progress.part(0.2, 0.9))
    run.style(OUTPUT, [Style(column.name, stretch=stretch(band)) for column, band in zip(columns, written.bands)])


def _check_codes(column: Covariate, band: Array) -> None:
    if column.kind == "categorical" and (np.abs(band - band.astype(np.float32)) >= 1).any():
        raise InputError(
            tr("The class codes of {name} are too large for the output to keep apart.").format(name=column.name),
            tr("Reclassify them to numbers under 16 million, or give that raster to the next step directly."),
        )
