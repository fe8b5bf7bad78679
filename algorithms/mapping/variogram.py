"""This algorithm fits a variogram, and saves it as a file."""

from __future__ import annotations

from dataclasses import replace

from ...core.common.translation import tr
from ...core.formats.variogram_file import VariogramFile, save_variograms
from ...core.validation.study import run_study
from ...report.measurements import measurement_sentences
from ...report.methods import modelled_quantity
from ...report.variography import VariogramResult, variogram_page
from ..base import Algorithm
from ..parameters import model, samples, variogram
from ..parameters.outputs import REPORT, FileOut
from ..parameters.trend import TREND
from ..parameters.values import Choice, OptionalNumber
from ..run import Run
from ..steps.sample_account import dropped
from ..steps.surveying import checked_samples, field_names, read_study_area

FITTING = Choice(
    "FITTING",
    tr("Fitting"),
    tr("REML uses the samples themselves and is more accurate. Least squares follows the plotted lags, as gstat does."),
    options={"joint": tr("Restricted maximum likelihood (REML)"), "two-step": tr("Weighted least squares")},
    aliases={"reml": "joint", "least-squares": "two-step"},
)
TRANSFORM = replace(
    model.TRANSFORM,
    label=tr("Transform"),
    help=tr("The variogram is of the transformed values. Its file passes the transform on to the map."),
    default=list(model.TRANSFORM.options).index("none"),
)
STRUCTURES = Choice(
    "STRUCTURES",
    tr("Structures"),
    tr("Two follow a short and a long spatial scale. Automatic takes two where REML finds clear evidence."),
    advanced=True,
    options={"auto": tr("Automatic"), "1": tr("One"), "2": tr("Two, nested")},
)
LAG_WIDTH = OptionalNumber(
    "LAG_WIDTH",
    tr("Width of a lag (m)"),
    tr("For the figure and for least squares. If empty, there are 15 lags."),
    advanced=True,
    least=0,
    decimals=3,
)
CUTOFF = OptionalNumber(
    "CUTOFF",
    tr("Longest distance of the lags (m)"),
    tr("For the figure and for least squares. If empty, it is a third of the survey's diagonal."),
    advanced=True,
    least=0,
    decimals=3,
)
OUTPUT = FileOut(
    "OUTPUT",
    tr("Variogram"),
    tr("The fitted model of each property, for “Krige” or “Map a soil property”."),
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
        TRANSFORM,
        STRUCTURES,
        LAG_WIDTH,
        CUTOFF,
        OUTPUT,
        REPORT,
    )
    NUMBERS = NUMBERS

    def execute(self, run: Run) -> None:
        settings = model.read_settings(run, field_names(run))
        structures = None if run[STRUCTURES] == "auto" else int(run[STRUCTURES])
        given = replace(settings.variogram, structures=structures, lag_width=run[LAG_WIDTH], cutoff=run[CUTOFF])
        settings = replace(settings, variogram=given, textbook=True)
        study_area = read_study_area(run, run.progress.part(0, 0.3))
        survey, studies = study_area.survey, {}
        for done, field in enumerate(survey.fields):
            run.progress.part(0.3, 0.9).advance(done / len(survey.fields))
            measured, quiet = checked_samples(run, study_area, field), run.progress.quiet()
            studies[field] = run_study(measured, settings, progress=quiet)
            if settings.transform == "auto" and studies[field].model.transform == "log":
                # The automatic logarithm may be shifted otherwise than the one that the file names.
                studies[field] = run_study(measured, replace(settings, transform="log"), progress=quiet)
            for note in studies[field].model.notes:
                run.progress.say(f"{field}: {note}")
        variograms = {field: study.model.variogram for field, study in studies.items()}
        transforms = {field: code for field, study in studies.items() if (code := study.model.transform) != "none"}
        save_variograms(run[OUTPUT], VariogramFile(variograms, bool(run[TREND]), transforms))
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
                    modelled_quantity(field, study.model.hybrid) if field in transforms else None,
                    study.lag_band,
                )
                for field, study in studies.items()
            ]
            run.report(variogram_page(results, run.info(survey.points.name)))
