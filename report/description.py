"""This module writes the report that describes the samples."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np

from ..core.common.translation import tr
from ..core.covariates.correlation_filter import LIMIT
from ..core.covariates.description import Description, Variable
from .digits import MISSING, fixed, number, p_value, starred
from .figures.agreement import histogram
from .figures.coefficients import coefficient_grid
from .gallery import gallery
from .page import Cell, Element, Figure, Heading, Page, Paragraph, Row, Table, Verdict
from .run import Dropped, RunInfo, closing, tally_table

_MOST_IN_MATRIX = 60
_MOST_LISTED = 20


def description_page(description: Description, dropped: Mapping[str, Sequence[Dropped]], run: RunInfo) -> Page:
    fields = description.fields
    elements: list[Element] = [
        run.cautioned(_verdict(description), *(each.name for each in fields)),
        Heading(tr("Statistics")),
        _statistics(description.variables, run),
        Heading(tr("Normality")),
        _normality(fields),
        *_histograms(fields, run),
        *_correlations(description),
        *_classes(description),
    ]
    for each in fields:
        elements.append(Heading(tr("Samples of {field}").format(field=each.name)))
        elements += tally_table(each.summary.n, dropped[each.name])
    title = tr("Description of {field}") if len(fields) == 1 else tr("Description of {count} properties")
    return Page(title.format(field=fields[0].name, count=len(fields)), run.source, [*elements, *closing(run)])


def _verdict(description: Description) -> Verdict:
    fields = description.fields
    if len(fields) == 1:
        headline, details = _shape(fields[0]), []
    else:
        headline = tr("{count} of {total} properties depart from a normal distribution.")
        headline = headline.format(count=sum(each.summary.normality.p < 0.05 for each in fields), total=len(fields))
        details = [_shape(each) for each in fields]
    if any(each.ranks is not None for each in fields):
        details.append(
            tr(
                "For the mean, SD, shape, histogram and correlations, censored values were estimated from a normal or "
                "lognormal curve that was fitted to all the samples. These are rough if over half are censored."
            )
        )
    r = description.correlations.r
    for each, row in zip(fields, r[:, len(fields) :]):
        if np.isfinite(row).any():
            best = int(np.nanargmax(np.abs(row)))
            text = tr("The covariate that correlates most with {field} is {name} (r = {r}).")
            details.append(text.format(field=each.name, name=description.covariates[best].name, r=fixed(row[best])))
    if pairs := int(np.triu(np.abs(r[len(fields) :, len(fields) :]) >= LIMIT, 1).sum()):
        text = tr("Pairs of covariates that largely repeat each other, with |r| of {limit} or more: {count}.")
        details.append(text.format(count=pairs, limit=LIMIT))
    if any(each.summary.skewness > 1 and each.values.min() >= 0 for each in fields):
        details.append(tr("A long tail of high values often maps better after a square-root or log transform."))
    return Verdict("neutral", headline, details)


def _shape(field: Variable) -> str:
    summary = field.summary
    if field.ranks is not None:
        text = tr("{field} is censored: of {count} values, {below} are below a limit and {above} above one.")
        return text.format(field=field.name, count=summary.n, below=field.below, above=field.above)
    if math.isnan(summary.normality.p):
        text = tr("{field} has too few different values to test for normality.")
    elif summary.normality.p < 0.05:
        text = tr("{field} is not normally distributed (skewness {skewness}).")
    else:
        text = tr("{field} is consistent with a normal distribution (skewness {skewness}).")
    return text.format(field=field.name, skewness=fixed(summary.skewness))


def _statistics(variables: Sequence[Variable], run: RunInfo) -> Table:
    header = ["", "n", tr("Min"), tr("Max"), tr("Mean"), tr("Median"), tr("SD"), tr("CV (%)"), tr("Variation")]
    rows: list[list[Cell]] = []
    for each in variables:
        s = each.summary
        shape: list[Cell] = [s.sd, fixed(s.cv, 1), s.cv_class or MISSING, fixed(s.skewness), fixed(s.kurtosis)]
        least, median, most = (s.minimum, s.median, s.maximum) if each.ranks is None else map(_bounded, each.ranks)
        rows.append([run.label(each.name), s.n, least, most, s.mean, median, *shape])
    caption = tr(
        "Covariates are taken at the samples. Variation is low under a CV of 15% and high over 35%; there is no CV "
        "where values are negative. Skewness and kurtosis are adjusted for n, and are 0 for a normal curve."
    )
    return Table([*header, tr("Skewness"), tr("Kurtosis")], rows, caption=caption)


def _bounded(bounds: Sequence[float]) -> Cell:
    low, high = bounds
    if low == high:
        return low
    if math.isfinite(low) and math.isfinite(high):
        return f"{number(low)}–{number(high)}"
    return f"< {number(high)}" if math.isfinite(high) else f"> {number(low)}" if math.isfinite(low) else MISSING


def _normality(fields: Sequence[Variable]) -> Table:
    tests = [(each.name, each.summary.normality) for each in fields]
    return Table(
        [tr("Property"), tr("Kolmogorov–Smirnov D"), tr("p (Lilliefors)"), tr("p (uncorrected)")],
        [[name, fixed(test.statistic, 3), p_value(test.p), p_value(test.classic_p)] for name, test in tests],
        caption=tr(
            "Judge by Lilliefors' p, which allows for the mean and SD coming from these samples: under 0.05, the "
            "property is not normal. Many studies print the uncorrected p, which accepts normality too easily."
        ),
    )


def _histograms(fields: Sequence[Variable], run: RunInfo) -> list[Element]:
    caption, alt = tr("{field}, with the normal curve of its mean and SD."), tr("Histogram of {field}")
    figures = [
        Figure(
            histogram(each.values, run.label(each.name)), caption.format(field=each.name), alt.format(field=each.name)
        )
        for each in fields
    ]
    return gallery(figures)


def _correlations(description: Description) -> list[Element]:
    names, count = [each.name for each in description.variables], len(description.fields)
    if len(names) < 2:
        return []
    r = description.correlations.r
    labels = [list(map(starred, *row)) for row in zip(r, description.correlations.p)]
    for i in range(count):
        labels[i][i] = ""
    marks = tr(
        "Pearson's r. * p < 0.05, ** p < 0.01, for independent samples: where neighbours are alike, "
        "the marks overstate the evidence."
    )
    rows = [[name, *row[:count]] for name, row in zip(names, labels)][1:]
    table = Table(["", *names[:count]], rows, caption=marks)
    elements: list[Element] = [Heading(tr("Correlations")), Row([table, Paragraph("")]) if count < 3 else table]
    if 2 < len(names) <= _MOST_IN_MATRIX:
        lower = np.where(np.tri(len(names), k=-1, dtype=bool), r, np.nan)
        image = coefficient_grid(lower[1:, :-1], labels[1:], names[1:], names[:-1])
        caption = tr("Every pair. Blue is positive, orange negative, and deeper is stronger.")
        elements.append(Figure(image, caption, tr("Correlation matrix")))
    return elements


def _classes(description: Description) -> list[Element]:
    rows: list[list[Cell]] = []
    for column, (codes, counts) in description.classes.items():
        commonest = np.argsort(-counts, kind="stable")[:_MOST_LISTED]
        listed = [f"{column.label(codes[i])} ({number(counts[i])})" for i in commonest]
        rows.append([column.name, ", ".join(listed + ["…"] * (len(codes) > _MOST_LISTED)), len(codes)])
    header = [tr("Covariate"), tr("Code (samples)"), tr("Classes")]
    return [Heading(tr("Classes")), Table(header, rows, text_columns=2)] if rows else []
