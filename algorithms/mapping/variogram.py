"""hybridkriging:variogram"""

from __future__ import annotations

from dataclasses import replace

from ...core.common.translation import tr
from ...core.formats.variogram_file import VariogramFile, save_variograms
from ...core.validation.study import run_study
from ...report.measurements import measurement_sentences
from ...report.variography import VariogramResult, variogram_page
from ..base import Algorithm
from ..parameters import model, samples, variogram
from ..parameters.outputs import REPORT, FileOut
from ..parameters.trend import TREND
from ..parameters.values import Choice
from ..run import Run
from ..steps.sample_account import dropped
from ..steps.surveying import amounts, field_names, read_study_area

FITTING = Choice(
    "FITTING",
    tr("Fitting"),
    tr("REML uses the samples themselves and is more accurate. Least squares follows the plotted lags, as gstat does."),
    options={"joint": tr("Restricted maximum likelihood (REML)"), "two-step": tr("Weighted least squares")},
    aliases={"reml": "joint", "least-squares": "two-step"},
)
OUTPUT = FileOut(
    "OUTPUT",
    tr("Variogram"),
    tr("The fitted model of each property, for “Krige”."),
    filter=tr("JSON files") + " (*.json)",
)
NUMBERS = {"NUGGET": tr("Nugget"), "PSILL": tr("Partial sill"), "RANGE": tr("Practical range (m)")}


class FitVariogram(Algorithm):
    ID = "variogram"
    GROUP = "map"
    TITLE = tr("Fit a variogram")
    HELP = (
        tr("Estimates how far, and how strongly, samples resemble their neighbours."),
        tr("Use it to look at the spatial structure of a property, or to fix a variogram before kriging."),
    )
    TAGS = tr("variogram, semivariogram, nugget, sill, range, autocorrelation, geostatistics")
    PARAMETERS = (
        *samples.PARAMETERS,
        TREND,
        FITTING,
        replace(variogram.VARIOGRAM_MODEL, advanced=False),
        *variogram.OF_THE_MODEL[1:],
        OUTPUT,
        REPORT,
    )
    NUMBERS = NUMBERS

    def execute(self, run: Run) -> None:
        settings = replace(model.read_settings(run, field_names(run)), textbook=True)
        study_area = read_study_area(run, run.progress.part(0, 0.3))
        survey, studies = study_area.survey, {}
        for done, field in enumerate(survey.fields):
            run.progress.part(0.3, 0.9).advance(done / len(survey.fields))
            studies[field] = run_study(amounts(run, study_area, field), settings, progress=run.progress.quiet())
            for note in studies[field].model.notes:
                run.progress.say(f"{field}: {note}")
        variograms = {field: study.model.variogram for field, study in studies.items()}
        save_variograms(run[OUTPUT], VariogramFile(variograms, bool(run[TREND])))
        for key in self.NUMBERS:
            run.number(key, getattr(studies[survey.fields[0]].model.variogram, key.lower()))
        if run[REPORT]:
            results = [
                VariogramResult(
                    field,
                    study.empirical_variogram,
                    study.model.variogram,
                    len(study.samples),
                    dropped(survey, field),
                    settings.fitting,
                    settings.variogram,
                    bool(run[TREND]),
                    study.directional_variograms,
                    study.lab_variance,
                    measurement_sentences(study.samples),
                )
                for field, study in studies.items()
            ]
            run.report(variogram_page(results, run.info(survey.points.name)))
