"""This module writes the report of a finished map scored against samples."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.validation.grading import Evidence, piles_at_limits
from ..core.validation.held_out import HeldOut
from .accuracy import agreement_section, key_figures, residuals_section, scores_table
from .class_accuracy import class_figures, class_score_sections, judge_classes
from .digits import amount, percent
from .figures.maps import Ground
from .gallery import chapters
from .measurements import censored_scores
from .page import Element, Heading, Page, Paragraph, Verdict
from .run import Dropped, RunInfo, closing, tally_table
from .verdict import judge


@dataclass(frozen=True)
class ScoredBand:
    field: str
    band: str
    held_out: HeldOut
    xy: Array
    """Each scored sample has a place here, in the map's CRS."""
    dropped: Sequence[Dropped]
    tests_on_training: bool
    """The samples helped to make the map."""
    origin_known: bool
    """The map records which samples made it."""
    errors: Array | None = None
    """These are the samples' stated measurement SDs."""
    classes: Sequence[str] = ()
    """A map of classes has their names here."""


def validation_page(results: Sequence[ScoredBand], ground: Ground, run: RunInfo) -> Page:
    title = tr("Validation of {field}") if len(results) == 1 else tr("Validation of {count} properties")
    elements = [*chapters([(each.field, _field(each, ground, run)) for each in results]), *closing(run, len(results))]
    return Page(title.format(field=results[0].field, count=len(results)), run.source, elements)


def _classes(result: ScoredBand, run: RunInfo) -> list[Element]:
    scores = result.held_out.class_scores(len(result.classes))
    if result.tests_on_training:
        fit = tr("The map gives {accuracy} of them their own class. Expect worse at other places.")
        verdict = _training_verdict(result, fit.format(accuracy=percent(scores.accuracy)))
    else:
        verdict = _with_caveat(result, judge_classes(result.field, result.classes, scores))
    methods = tr("We compared the class of {count} samples of {field} with that of the cells that hold them.")
    return [
        run.cautioned(verdict, result.field),
        class_figures(scores, scores.n),
        *class_score_sections(result.band, result.classes, scores),
        Heading(tr("Samples")),
        *tally_table(scores.n, result.dropped),
        Heading(tr("Methods")),
        Paragraph(methods.format(count=scores.n, field=result.field)),
    ]


def _field(result: ScoredBand, ground: Ground, run: RunInfo) -> list[Element]:
    if result.classes:
        return _classes(result, run)
    held_out, scores = result.held_out, result.held_out.scores
    unit, field = run.unit(result.field), run.label(result.field)
    (_, r2), *others, coverage, count = (figures := key_figures(scores, held_out.level, scores.n, unit)).items
    label = tr("R², fit to training data") if result.tests_on_training else tr("R²")
    table = scores_table([(result.band, scores)], highlight=None)
    methods = tr(
        "We compared {count} measurements of {field} with the cells that hold them in the map's band {band}, without "
        "interpolation. Error is measured minus predicted."
    )
    return [
        run.cautioned(_verdict(result, unit), result.field),
        replace(figures, items=[(label, r2), *others, *([coverage] if scores.picp >= 0 else []), count]),
        Heading(tr("Scores")),
        replace(table, header=[tr("Band"), *table.header[1:]]),
        *censored_scores(held_out, unit),
        *_stated_errors(result, unit),
        *agreement_section(held_out, field, tr("Each sample against the map's cell at its place.")),
        *residuals_section(
            held_out, field, result.xy, ground, tr("Measured minus the map's value, with a normal curve.")
        ),
        Heading(tr("Samples")),
        *tally_table(scores.n, result.dropped),
        Heading(tr("Methods")),
        Paragraph(methods.format(count=scores.n, field=field, band=result.band)),
    ]


def _stated_errors(result: ScoredBand, unit: str) -> list[Element]:
    if result.errors is None or result.tests_on_training:
        return []
    variance = float((result.errors**2).mean())
    rest = max(result.held_out.scores.rmse**2 - variance, 0) ** 0.5
    text = tr(
        "The scores include the samples' own stated errors, whose root mean square is {error}. Against exact "
        "measurements, the RMSE would be about {rmse}."
    )
    return [Paragraph(text.format(error=amount(variance**0.5, unit), rmse=amount(rest, unit)))]


def _verdict(result: ScoredBand, unit: str) -> Verdict:
    scores = result.held_out.scores
    if result.tests_on_training:
        fit = tr("The map reproduces {r2} of their variation, with an RMSE of {rmse}. Expect worse at other places.")
        return _training_verdict(result, fit.format(r2=percent(max(scores.r2, 0)), rmse=amount(scores.rmse, unit)))
    evidence = Evidence(scores, result.held_out.level, scores.n, unit=unit, at_limits=piles_at_limits(result.held_out))
    return _with_caveat(result, judge(result.field, evidence))


def _training_verdict(result: ScoredBand, fit: str) -> Verdict:
    headline = tr("These scores of {field} are a fit to training data: the samples were used to make the map.")
    advice = tr("To learn its accuracy, score it on samples that were set aside, or cross-validate the model.")
    return Verdict("neutral", headline.format(field=result.field), [fit, advice])


def _with_caveat(result: ScoredBand, verdict: Verdict) -> Verdict:
    if result.origin_known:
        caveat = tr(
            "The map was made from another set of samples. The scores are valid only if these were not part of it."
        )
    else:
        caveat = tr(
            "The raster does not record which samples made it. The scores are valid only if these were not among them."
        )
    return replace(verdict, details=[*verdict.details, caveat])
