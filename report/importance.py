"""This module writes the report on which covariates matter, and how."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.model.methods import METHODS
from ..core.samples.samples import Samples
from ..core.statistics.class_scores import ClassScores
from ..core.validation.folds import Splits
from ..core.validation.importance import Importance
from ..core.validation.partial_dependence import Dependence
from ..core.validation.subsets import Subsets
from .digits import amount, beside, fixed, percent, with_unit
from .figures.axes import padded
from .figures.influence import dependence_caption, dependence_plot, importance_bars, subset_curves
from .gallery import chapters, gallery
from .measurements import measurement_sentences
from .page import Cell, Element, Figure, Heading, Page, Paragraph, Row, Table, Verdict
from .run import Dropped, RunInfo, closing, tally_table

_MOST_BARS = 25
_LOWEST_R2 = -0.5
"""A lower R² is drawn at the foot of the axis, so that it does not flatten the curves."""


@dataclass(frozen=True)
class RankedField:
    samples: Samples
    splits: Splits
    importance: Importance
    dropped: Sequence[Dropped] = ()
    subsets: Sequence[Subsets] = ()
    curves: Sequence[Dependence] = ()

    def names(self, columns: Sequence[int] | Array) -> list[str]:
        return [self.samples.columns[column].name for column in columns]


def importance_page(fields: Sequence[RankedField], method: str, run: RunInfo) -> Page:
    parts = [(each.samples.field, _field(each, method, run)) for each in fields]
    title = tr("Covariates of {fields}").format(fields=", ".join(name for name, _ in parts))
    subtitle = " · ".join(filter(None, [METHODS[method].label, run.source]))
    return Page(title, subtitle, [*chapters(parts), *closing(run, len(fields))])


def _field(result: RankedField, method: str, run: RunInfo) -> list[Element]:
    samples = result.samples
    unit, label = run.unit(samples.field), run.label(samples.field)
    methods = tr(
        "We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is the "
        "rise in the held-out RMSE when its values are shuffled."
    )
    if samples.classes:
        methods = tr(
            "We predicted {field} from {count} samples with the method {code} ({method}). A covariate's importance is "
            "the rise in the held-out Brier score when its values are shuffled."
        )
    methods = methods.format(field=label, count=len(samples), code=method, method=METHODS[method].label)
    methods = " ".join([methods, *measurement_sentences(samples)])
    verdict = run.cautioned(_verdict(result, unit), samples.field)
    elements = [verdict, *_ranking(result, unit), *_subsets(result), *_curves(result, label)]
    elements += [Heading(tr("Samples")), *tally_table(len(samples), result.dropped)]
    return [*elements, Heading(tr("Methods")), Paragraph(" ".join([methods, result.splits.description]))]


def _verdict(result: RankedField, unit: str) -> Verdict:
    found, field = result.importance, result.samples.field
    if result.splits.tests_on_training:
        headline = tr("These scores are a fit to training data, so the ranking for {field} may mislead.")
        return Verdict("poor", headline.format(field=field), [result.splits.description])
    if isinstance(found.scores, ClassScores):
        skill = tr(
            "With all covariates intact, {accuracy} of the held-out classes are right. The Brier score is {brier}."
        )
        skill, gain = (
            skill.format(accuracy=percent(found.scores.accuracy), brier=fixed(found.error, 3)),
            found.scores.skill,
        )
        headline = tr("The model predicts {field} no better than the classes' shares, so the ranking means little.")
    else:
        skill = tr("With all covariates intact, the held-out RMSE is {rmse} and R² is {r2}.")
        skill, gain = skill.format(rmse=amount(found.error, unit), r2=fixed(found.scores.r2)), found.scores.r2
        headline = tr("The model predicts {field} no better than the samples' mean, so the ranking means little.")
    if not gain > 0:
        return Verdict("poor", headline.format(field=field), [skill])
    clear = found.order[found.clear[found.order]]
    caution = tr("Importance is not cause. Covariates that resemble each other share it, and kriging can hide it.")
    if not len(clear):
        return Verdict(
            "fair", tr("No one covariate clearly matters for {field}.").format(field=field), [skill, caution]
        )
    first = found.order[0]
    headline = tr("{covariate} matters most for {field}: shuffling it raises the error by {rise}.").format(
        covariate=result.names([first])[0], field=field, rise=percent(found.rise[first] / (found.error or np.nan))
    )
    listed = tr("Clearly of use, {count} of {total}: {names}.").format(
        count=len(clear), total=len(found.rise), names=", ".join(result.names(clear))
    )
    if np.isnan(found.sd).all():
        listed = tr("With one split there is no spread to judge the ranking by. Folds would give one.")
    return Verdict("neutral", headline, [listed, skill, caution])


def _ranking(result: RankedField, unit: str) -> list[Element]:
    found = result.importance
    shown, top = found.order[:_MOST_BARS], float(found.rise.max()) or 1.0
    if result.samples.classes:
        label, about = tr("Rise in Brier score when shuffled"), tr("Lines span one SD between folds, each way.")
        caption = tr(
            "A covariate is clearly of use where its rise is over two standard errors, and over 1% of the score."
        )
    else:
        label = with_unit(tr("Rise in RMSE when shuffled"), unit)
        about = tr("In the property's units. Lines span one SD between folds, each way.")
        caption = tr(
            "A covariate is clearly of use where its rise is over two standard errors, and over 1% of the RMSE."
        )
    figure = Figure(
        importance_bars(result.names(shown), found.rise[shown], found.sd[shown], label),
        about,
        tr("Bar chart of the covariates' importance"),
    )
    rows: list[list[Cell]] = [
        [name, beside(found.rise[i], top), beside(found.sd[i], top), percent(found.share[i])]
        for i, name in zip(found.order, result.names(found.order))
    ]
    table = Table([tr("Covariate"), tr("Rise"), tr("SD"), tr("Share")], rows, caption=caption)
    return [Heading(tr("Importance")), Paragraph(result.splits.description), Row([figure, table])]


def _subsets(result: RankedField) -> list[Element]:
    if not result.subsets:
        return []
    guide = tr(
        "Held-out R² of each trend as covariates are added, the most important first, and as they are removed from the "
        "full set in the same order. Each fold finds that order on its own training samples, so the curves are not "
        "too optimistic; the table gives the usual order. Only the first repeat is used, and its folds are joined into "
        "at most five."
    )
    every = np.concatenate([[0], *(curve for each in result.subsets for curve in (each.added, each.removed))])
    limits = padded(np.nan_to_num(every).clip(_LOWEST_R2))
    elements: list[Element] = [Heading(tr("Adding and removing covariates")), Paragraph(guide)]
    for each in result.subsets:
        caption = f"{each.method}: {METHODS[each.method].label}"
        figure = Figure(subset_curves(each, limits), caption, tr("R² against the number of covariates"))
        names, without = result.names(each.order), dict(zip(len(each.order) - each.counts, each.removed))
        rows: list[list[Cell]] = [
            [f"{count}. {names[count - 1]}", fixed(added), fixed(without.get(count))]
            for count, added in zip(each.counts, each.added)
        ]
        elements.append(Row([figure, Table([tr("Up to"), tr("R² with only these"), tr("R² without")], rows)]))
    return elements


def _curves(result: RankedField, field: str) -> list[Element]:
    if not result.curves:
        return []
    limits = padded(np.concatenate([curve.trend for curve in result.curves]))
    alt = tr("The trend against {covariate}")
    figures = [
        Figure(dependence_plot(c, field, limits), dependence_caption(c), alt.format(covariate=c.covariate.name))
        for c in result.curves
    ]
    guide = tr(
        "The mean trend as one covariate changes and the others stay as sampled, for the most important covariates, "
        "on one scale. Ticks mark the samples' deciles. Bars are the commonest classes, drawn from their mean."
    )
    return [Heading(tr("Partial dependence")), Paragraph(guide), *gallery(figures)]
