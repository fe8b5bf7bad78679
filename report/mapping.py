"""This module writes the report of a fitted model and its maps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..core.common.arrays import Array
from ..core.common.ramps import MAGMA
from ..core.common.translation import tr
from ..core.model.methods import METHODS
from ..core.model.model import Model
from ..core.uncertainty.transforms import TRANSFORMS
from ..core.validation.grading import Evidence, beats_the_mean
from ..core.validation.held_out import HeldOut
from ..core.validation.study import Study
from .accuracy import (
    agreement_section,
    key_figures,
    repeats_table,
    residuals_section,
    scores_table,
    thinning_note,
    trend_section,
)
from .class_accuracy import class_figures, class_score_sections, judge_classes
from .class_mapping import class_maps_section, class_methods_paragraph
from .depth_series import MappedSeries, series_section
from .digits import fixed, percent
from .figures.maps import Ground, MapPicture, raster_map
from .folds import folds_section
from .helpers import helpers_section
from .measurements import censored_scores
from .methods import methods_paragraph, modelled_quantity
from .page import Cell, Chapter, Element, Figure, Heading, Page, Paragraph, Row, Table, Verdict
from .parcels import ParcelResults, parcels_section, within_parcels
from .reliability import extrapolation_section, intervals_section, suspects_section
from .run import Dropped, RunInfo, closing, tally_table
from .variogram_section import directions_row, variogram_elements
from .verdict import grade, judge


@dataclass(frozen=True)
class MappedProperty:
    study: Study
    xy: Array
    """These are the (n, 2) places of the study's samples, in their order, in the maps' CRS."""
    dropped: Sequence[Dropped] = ()
    prediction: MapPicture | None = None
    sd: MapPicture | None = None
    uncertainty: str = "sample"
    """The SD is of the ``sample``, the ``surface``, or the ``residual`` where the trend came from a raster."""
    tested_xy: Array | None = None
    """Each held-out prediction has a place here, where those are not of the study's own samples."""
    tested_ids: Array | None = None
    """Each held-out prediction has a feature id here."""
    extrapolation: Sequence[str] = ()
    """These sentences tell of the cells that are unlike the samples."""
    applicability: MapPicture | None = None
    gross_xy: Array | None = None
    """These are the places of the gross errors, kept or not."""
    parcels: ParcelResults | None = None
    entropy: MapPicture | None = None
    legend: Sequence[tuple[int, str, str]] = ()
    """Where the prediction is of classes, each has its code, name and colour here."""


def map_page(
    results: Sequence[MappedProperty], ground: Ground, run: RunInfo, series: Sequence[MappedSeries] = ()
) -> Page:
    first = results[0]
    has_map = first.prediction is not None or first.sd is not None
    if len(results) == 1:
        title = (tr("Map of {field}") if has_map else tr("Model of {field}")).format(field=first.study.model.field)
        elements = _field(first, ground, run)
    else:
        title = (tr("Maps of {count} properties") if has_map else tr("Models of {count} properties")).format(
            count=len(results)
        )
        studies = [result.study for result in results]
        elements = [run.cautioned(_overall(studies), *(study.model.field for study in studies)), _summary(studies, run)]
        compositions = dict.fromkeys(filter(None, (study.model.composition for study in studies)))
        elements += [Paragraph(each.note, small=True) for each in compositions]
        elements += [element for each in series for element in series_section(each, ground)]
        for result in results:
            elements += [Chapter(result.study.model.field), *_field(result, ground, run)]
    methods = dict.fromkeys(METHODS[result.study.model.settings.method].label for result in results)
    return Page(title, " · ".join(filter(None, [*methods, run.source])), [*elements, *closing(run, len(results))])


def _classes(result: MappedProperty, ground: Ground, run: RunInfo) -> list[Element]:
    study, model = result.study, result.study.model
    verdict, figures = _opening(study, "")
    elements = [run.cautioned(verdict, model.field), *figures]
    if result.prediction:
        elements += class_maps_section(result.prediction, result.entropy, result.legend, result.xy, ground)
    elements += extrapolation_section(result.extrapolation, result.applicability, ground)
    if study.class_scores and study.splits:
        description = study.splits.description
        elements += class_score_sections(model.settings.method, study.class_names, study.class_scores, description)
    elements += folds_section(study.splits, study.spacing, study.samples.positions)
    return [*elements, *_samples(result, run), Heading(tr("Methods")), class_methods_paragraph(study)]


def _samples(result: MappedProperty, run: RunInfo) -> list[Element]:
    notes = [Paragraph(note) for note in result.study.model.notes if not any(note in said for said in run.notes)]
    return [Heading(tr("Samples")), *tally_table(len(result.study.samples), result.dropped), *notes]


def _field(result: MappedProperty, ground: Ground, run: RunInfo) -> list[Element]:
    study, model, held_out = result.study, result.study.model, result.study.held_out
    if model.classifier:
        return _classes(result, ground, run)
    method = METHODS[model.settings.method]
    unit, label = run.unit(model.field), run.label(model.field)
    verdict, figures = _opening(study, unit)
    verdict = replace(
        verdict, details=[*verdict.details, *within_parcels(result.parcels.scores if result.parcels else None, unit)]
    )
    elements = [run.cautioned(verdict, model.field), *figures, *_maps(result, ground, label)]
    elements += parcels_section(result.parcels, result.prediction, ground, label, _muted_by(result))
    elements += extrapolation_section(result.extrapolation, result.applicability, ground)
    if held_out:
        elements += [*_scores(study, held_out), *censored_scores(held_out, unit)]
        elements += [*agreement_section(held_out, label), *intervals_section(held_out)]
    elements += helpers_section(model.helpers, model.field)
    elements += _stack_section(model)
    elements += folds_section(study.splits, study.spacing, study.samples.positions)
    if method.learner and (model.settings.fitting == "two-step" or result.prediction is None):
        elements += trend_section(study.trend_checks, label)
    if method.kriges:
        elements += _variogram_section(result, unit)
    if held_out:
        elements += residuals_section(held_out, label, _tested_xy(result, held_out), ground)
    elements += _samples(result, run)
    if held_out and result.tested_ids is not None:
        elements += suspects_section(held_out, result.tested_ids)
    return [*elements, Heading(tr("Methods")), methods_paragraph(study, label)]


def verdict_line(study: Study, unit: str) -> str:
    """Give the verdict as one line for the log."""
    verdict = _opening(study, unit)[0]
    return " ".join([verdict.headline, *verdict.details])


def _evidence(study: Study, held_out: HeldOut, unit: str = "") -> Evidence:
    evidence = Evidence.of(held_out, study.plain_kriging, study.plain_mean, unit)
    model = study.model
    has_trend = METHODS[model.settings.method].learner or model.helper_surfaces or study.samples.trend_columns
    return replace(evidence, untested_share=study.untested_share, is_kriging=not has_trend)


def _opening(study: Study, unit: str) -> tuple[Verdict, list[Element]]:
    field, held_out = study.model.field, study.held_out
    if held_out and study.splits and _tests_on_training(study):
        headline = tr("The scores for {field} are a fit to training data, not a test.").format(field=field)
        return Verdict(
            "poor", headline, [study.splits.description, tr("Test on samples that were set aside first.")]
        ), []
    if scores := study.class_scores:
        verdict = judge_classes(field, study.class_names, scores, study.untested_share)
        return verdict, [class_figures(scores, len(study.samples))]
    if held_out:
        figures = key_figures(held_out.scores, held_out.level, len(study.samples), unit)
        return judge(field, _evidence(study, held_out, unit)), [figures]
    details = [
        tr(
            "No samples were held out, so nothing shows that the predictions are better than the mean, or that the "
            "intervals are reliable."
        ),
        tr("Run again with validation before you rely on them."),
    ]
    if study.model.classifier:
        details[0] = tr("No samples were held out, so nothing shows that the predictions beat the commonest class.")
    return Verdict("neutral", tr("The accuracy for {field} was not tested.").format(field=field), details), []


def _muted_by(result: MappedProperty) -> float | None:
    accuracy = result.study.scored_model.accuracy
    shares_colours = result.prediction and result.prediction.span
    return accuracy.rmse if accuracy and not (beats_the_mean(accuracy.r2) or shares_colours) else None


def _maps(result: MappedProperty, ground: Ground, field: str) -> list[Element]:
    figures = []
    if result.prediction:
        label = tr("Predicted {field}").format(field=field)
        caption = tr("The prediction, with samples as dots. North is up; colours span the middle 98% of the cells.")
        muted_by = _muted_by(result)
        if muted_by is not None:
            caption = tr("The prediction, with samples as dots. It is grey because its pattern cannot be relied on.")
        if result.prediction.span:
            caption = tr("The prediction, with samples as dots. North is up; the colours are those of all the depths.")
        if result.gross_xy is not None and len(result.gross_xy):
            caption += " " + tr("Red rings mark the gross errors that the verdict names.")
        image = raster_map(result.prediction, ground, label, result.xy, ringed=result.gross_xy, muted_by=muted_by)
        figures.append(Figure(image, caption, label))
    if result.sd:
        label = tr("Standard deviation of {field}").format(field=field)
        caption = {
            "sample": tr("The uncertainty: how far a new sample is likely to be from the prediction."),
            "surface": tr("The uncertainty of the smooth surface, without the nugget. Single samples vary more."),
            "residual": tr("The uncertainty of the kriged residual alone. The trend raster's own error is not in it."),
        }[result.uncertainty]
        figures.append(Figure(raster_map(result.sd, ground, label, result.xy, MAGMA), caption, label))
    if not figures:
        return [Paragraph(tr("This run drew no map: the report describes the fitted model."), small=True)]
    return [Heading(tr("Maps")), Row(figures) if len(figures) > 1 else figures[0], *thinning_note(len(result.xy))]


def _variogram_section(result: MappedProperty, unit: str) -> list[Element]:
    study, model = result.study, result.study.model
    learner, subject = METHODS[model.settings.method].learner, modelled_quantity(model.field, model.hybrid)
    unit = unit if model.transform == "none" else ""
    elements: list[Element] = [Heading(tr("Variogram"))]
    if learner and len(model.parts) > 1:
        note = tr("Each hybrid of the stack has its own variogram. This is that of {code}; Methods gives them all.")
        elements.append(Paragraph(note.format(code=f"{learner.code}-OK")))
    elif learner and not learner.has_features and model.settings.fitting == "joint":
        elements.append(Paragraph(tr("Each residual is from a version of the trend that had not seen the sample.")))
    if model.helper_surfaces:
        elements.append(Paragraph(tr("The part that the helpers explain counts as trend here.")))
    detrended = learner is not None or bool(model.helper_surfaces) or result.uncertainty == "residual"
    elements += variogram_elements(
        study.empirical_variogram, model.variogram, subject, detrended, unit, study.lab_variance, study.lag_band
    )
    if model.variogram.ratio != 1:
        given = model.settings.variogram
        elements.append(directions_row(study.directional_variograms, model.variogram, subject, given, unit))
    return elements


def _stack_section(model: Model) -> list[Element]:
    if len(model.parts) == 1:
        return []
    rows: list[list[Cell]] = [
        [f"{learner.code}-OK", TRANSFORMS[part.transform.name], percent(weight)]
        for learner, part, weight in zip(METHODS[model.settings.method].learners, model.parts, model.weights)
    ]
    caption = tr("The weights give the least error at samples that were left out.")
    return [Heading(tr("The stack")), Table([tr("Hybrid"), tr("Transform"), tr("Weight")], rows, None, 2, caption)]


def _scores(study: Study, held_out: HeldOut) -> list[Element]:
    code = study.model.settings.method
    candidates = [
        (tr("{method} with helpers").format(method=code) if study.model.helper_surfaces else code, held_out),
        (tr("Plain ordinary kriging"), study.plain_kriging),
        (tr("Mean of the samples"), study.plain_mean),
    ]
    table = scores_table([(name, each.scores) for name, each in candidates if each])
    return [
        Heading(tr("Scores")),
        *([Paragraph(study.splits.description)] if study.splits else []),
        table,
        *repeats_table(held_out),
    ]


def _tested_xy(result: MappedProperty, held_out: HeldOut) -> Array:
    if result.tested_xy is not None:
        return result.tested_xy
    rows = result.study.samples.rows
    order = np.argsort(rows)
    return result.xy[order[np.searchsorted(rows, held_out.rows, sorter=order)]]


def _overall(studies: Sequence[Study]) -> Verdict:
    tests = [(s.model.field, _evidence(s, s.held_out)) for s in studies if s.held_out and not _tests_on_training(s)]
    if not tests:
        return Verdict("neutral", tr("The accuracy was not tested on unseen samples."))
    groups = {
        "good": tr("Accurate or acceptable: {fields}."),
        "fair": tr("Only the broad pattern: {fields}."),
        "poor": tr("Weak, or no better than the mean: {fields}."),
    }
    names = {tone: [field for field, evidence in tests if grade(evidence).tone == tone] for tone in groups}
    details = [text.format(fields=", ".join(names[tone])) for tone, text in groups.items() if names[tone]]
    headline = tr("Predictions are acceptable or better for {count} of {total} properties.")
    tones = {judge(field, evidence).tone for field, evidence in tests}
    tone = tones.pop() if len(tones) == 1 else "fair"
    return Verdict(tone, headline.format(count=len(names["good"]), total=len(studies)), details)


def _tests_on_training(study: Study) -> bool:
    return bool(study.splits and study.splits.tests_on_training)


def _summary(studies: Sequence[Study], run: RunInfo) -> Table:
    header = [tr("Property"), tr("Verdict"), tr("Samples"), tr("R²"), tr("RMSE"), tr("RMSE, plain kriging")]
    header += [tr("RMSE, mean"), tr("Coverage")]
    rows: list[list[Cell]] = []
    for study in studies:
        if study.held_out is None or _tests_on_training(study):
            rows.append([run.label(study.model.field), tr("not tested"), len(study.samples), *[None] * 5])
            continue
        evidence = _evidence(study, study.held_out)
        errors = [
            each.rmse if each else None for each in (evidence.scores, evidence.plain_kriging, evidence.plain_mean)
        ]
        r2, coverage = fixed(evidence.scores.r2), percent(evidence.scores.picp)
        rows.append([run.label(study.model.field), grade(evidence).word, len(study.samples), r2, *errors, coverage])
    caption = tr("Scores are of held-out samples. Coverage is the share of them inside their interval.")
    return Table(header, rows, text_columns=2, caption=caption)
