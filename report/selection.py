"""This module writes the report of which covariates were kept, and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.common.translation import tr
from ..core.covariates.correlation_filter import LIMIT, FilterDecision
from ..core.covariates.description import term_name
from ..core.covariates.pca import SHARE, Analysis
from ..core.covariates.regression import Equation
from ..core.covariates.selection import SELECTIONS, SelectionResult
from ..core.covariates.stepwise import ENTER, REMOVE, StepwiseResult
from ..core.samples.samples import Covariate
from .digits import fixed, number, p_value, percent
from .figures.coefficients import coefficient_grid
from .page import Cell, Code, Element, Figure, Heading, KeyFigures, Page, Paragraph, Table, Verdict
from .run import Dropped, RunInfo, closing, tally_table


@dataclass(frozen=True)
class SelectedProperty:
    field: str
    used: int
    dropped: Sequence[Dropped]
    equation: Equation | None
    """There is an equation where stepwise regression kept something."""


def selection_page(
    account: SelectionResult, inputs: Sequence[Covariate], fields: Sequence[SelectedProperty], run: RunInfo
) -> Page:
    elements: list[Element] = [run.cautioned(_verdict(account, inputs), *(each.field for each in fields))]
    if account.decisions:
        elements += [Heading(SELECTIONS["correlation"]), _rulings(account.decisions, inputs)]
    for result, search in zip(fields, account.searches):
        elements.append(Heading(tr("Stepwise regression of {field}").format(field=result.field)))
        if result.equation:
            elements += [_steps(search, inputs), *_equation(run.label(result.field), result.equation, inputs)]
        else:
            elements.append(Paragraph(tr("No covariate entered at p < {enter}.").format(enter=ENTER)))
    if account.analysis:
        elements += [Heading(SELECTIONS["pca"]), *_components(account.analysis, inputs)]
    for result in fields:
        elements.append(Heading(tr("Samples of {field}").format(field=result.field)))
        elements += tally_table(result.used, result.dropped)
    title = tr("Covariates for {fields}").format(fields=", ".join(result.field for result in fields))
    return Page(title, run.source, [*elements, *closing(run)])


def _verdict(account: SelectionResult, inputs: Sequence[Covariate]) -> Verdict:
    selection, analysis = account.selection, account.analysis
    used = selection.used
    headline = tr("{kept} of {total} covariates were kept.").format(kept=len(used), total=len(inputs))
    details = [tr("Kept: {names}.").format(names=", ".join(inputs[i].name for i in used))] if used else []
    if left := [column.name for i, column in enumerate(inputs) if i not in used]:
        details.append(tr("Left out: {names}.").format(names=", ".join(left)))
    if analysis:
        headline = tr("Components kept: {count} of {kept}, with {share} of the covariates' variance.").format(
            count=len(analysis.shares), share=percent(analysis.shares.sum()), kept=len(used) - len(selection.passed)
        )
        if selection.passed:
            names = ", ".join(inputs[i].name for i in selection.passed)
            details.append(tr("Classes stay as they are, beside the components: {names}.").format(names=names))
    if account.decisions or account.searches:
        details.append(tr("These samples made the choice, so score a model built on it with other samples."))
    return Verdict("neutral", headline, details)


def _rulings(decisions: Sequence[FilterDecision], inputs: Sequence[Covariate]) -> Table:
    rows: list[list[Cell]] = []
    for each in decisions:
        outcome = tr("Kept")
        if each.rival is not None:
            outcome = tr("Dropped: r = {r} with {name}").format(r=fixed(each.r), name=inputs[each.rival].name)
        rows.append([inputs[each.column].name, outcome, fixed(each.relevance)])
    caption = tr(
        "From the top down, a covariate is dropped if it has |r| of {limit} or more with one already kept. "
        "Classes and angles are not filtered. Constant covariates and exact copies are left out beforehand."
    )
    header = [tr("Covariate"), tr("Outcome"), tr("Largest |r| with a property")]
    return Table(header, rows, text_columns=2, caption=caption.format(limit=LIMIT))


def _steps(search: StepwiseResult, inputs: Sequence[Covariate]) -> Table:
    rows: list[list[Cell]] = []
    for count, step in enumerate(search.steps, start=1):
        action = tr("{step}. Entered") if step.entered else tr("{step}. Removed")
        rows.append([action.format(step=count), inputs[step.column].name, step.f, p_value(step.p), fixed(step.r2, 3)])
    caption = tr(
        "A covariate enters at p < {enter} and is removed at p > {remove}, by its partial F. "
        "The classes of a covariate, or an angle's sine and cosine, are tested together."
    )
    header = [tr("Step"), tr("Covariate"), "F", tr("p"), tr("R²")]
    return Table(header, rows, text_columns=2, caption=caption.format(enter=ENTER, remove=REMOVE))


def _equation(field: str, equation: Equation, inputs: Sequence[Covariate]) -> list[Element]:
    names = [term_name(term, inputs) for term in equation.terms]
    parts = [f"{'−' if b < 0 else '+'} {number(abs(b), 5)} × {name}" for name, b in zip(names, equation.coefficients)]
    rows = list(
        zip(names, equation.coefficients, equation.errors, map(fixed, equation.standardised), map(p_value, equation.p))
    )
    caption = tr(
        "A term in brackets is 1 in that class and 0 elsewhere. R² and p come from the samples that chose the terms, "
        "so they are too optimistic. Durbin–Watson is near 2 where residuals in successive rows of the layer are "
        "unrelated."
    )
    figures = [
        (tr("R²"), fixed(equation.r2)),
        (tr("Adjusted R²"), fixed(equation.adjusted_r2)),
        (tr("Durbin–Watson"), fixed(equation.durbin_watson)),
    ]
    return [
        Code(" ".join([f"{field} = {number(equation.intercept, 5)}", *parts])),
        KeyFigures(figures),
        Table(
            [tr("Term"), tr("Coefficient"), tr("Standard error"), tr("Standardised"), tr("p")], rows, caption=caption
        ),
    ]


def _components(analysis: Analysis, inputs: Sequence[Covariate]) -> list[Element]:
    count, shares = len(analysis.shares), 100 * analysis.eigenvalues / len(analysis.eigenvalues)
    rotated = [fixed(100 * share, 1) for share in analysis.shares] + [""] * (len(shares) - count)
    rows: list[list[Cell]] = [
        [str(i + 1), fixed(eigenvalue, 3), fixed(share, 1), fixed(total, 1), rotated[i]]
        for i, (eigenvalue, share, total) in enumerate(zip(analysis.eigenvalues, shares, np.cumsum(shares)))
    ]
    header = [tr("Component"), tr("Eigenvalue"), tr("Variance (%)"), tr("Cumulative (%)"), tr("After varimax (%)")]
    caption = tr("From the correlation matrix. Components are kept until they hold {share} of the variance.")
    image = coefficient_grid(
        analysis.loadings,
        [[fixed(value) for value in row] for row in analysis.loadings],
        [term_name(term, inputs) for term in analysis.components.terms],
        [f"PC{i + 1}" for i in range(count)],
    )
    about = tr(
        "Loadings after varimax rotation with Kaiser's normalisation: each covariate's r with each component. "
        "At the samples, each component has a mean of 0 and an SD of 1."
    )
    return [
        Table(header, rows, highlight=count - 1, caption=caption.format(share=percent(SHARE))),
        Figure(image, about, tr("Loadings of the components")),
    ]
