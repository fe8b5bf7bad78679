"""This module writes the report on horizons brought to standard depths."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from ..core.common.progress import Progress
from ..core.common.translation import tr
from ..core.profiles.intervals import IntervalMeans, Rule
from .digits import number, percent
from .figures.profiles import profile_plot
from .gallery import gallery
from .page import Cell, Element, Figure, Heading, Page, Paragraph, Table, Verdict
from .run import RunInfo, closing

_PLOTTED_FIELDS, _PLOTS = 4, 6


def profiles_page(
    results: Mapping[str, IntervalMeans], labels: Sequence[object], rule: Rule, run: RunInfo, progress: Progress
) -> Page:
    complete = np.all([np.isfinite(each.means).all(axis=1) for each in results.values()], axis=0)
    headline = tr("{count} of {total} profiles have a value for every property and interval.")
    detail = tr("An interval is empty unless the profile spans {share} of it. Nothing is extrapolated.")
    elements: list[Element] = [
        Verdict(
            "neutral",
            headline.format(count=number(complete.sum()), total=number(len(labels))),
            [detail.format(share=percent(rule.coverage))],
        ),
        Heading(tr("Values by depth")),
        _summary(results, rule.depths, run),
    ]
    key = tr("Bars are the measured layers, orange lines the interval means, and a blue curve is the spline.")
    for field, result in list(results.items())[:_PLOTTED_FIELDS]:
        elements += [Heading(tr("Some profiles of {field}").format(field=field)), Paragraph(key, small=True)]
        figures = []
        for profile, caption in _examples(result).items():
            progress.check()
            image = profile_plot(result, profile, rule.depths, run.label(field))
            alt = tr("{field} against depth").format(field=field)
            figures.append(Figure(image, caption.format(id=labels[profile]), alt))
        elements += gallery(figures)
    if len(results) > _PLOTTED_FIELDS:
        elements.append(Paragraph(tr("Only the first {count} properties are plotted.").format(count=_PLOTTED_FIELDS)))
    elements += [Heading(tr("Methods")), _methods(rule)]
    return Page(tr("Horizons to standard depths"), run.source, [*elements, *closing(run)])


def _methods(rule: Rule) -> Paragraph:
    if rule.smoothing is None:
        text = tr("Layers were averaged between the depths {depths} cm, weighted by their thickness in each interval.")
    else:
        text = tr(
            "An equal-area quadratic spline (λ = {smoothing:g}) was fitted to each profile, and averaged between the "
            "depths {depths} cm. The notes below name any profiles that were treated otherwise."
        )
    return Paragraph(text.format(smoothing=rule.smoothing, depths=", ".join(f"{depth:g}" for depth in rule.depths)))


def _summary(results: Mapping[str, IntervalMeans], depths: Sequence[float], run: RunInfo) -> Table:
    rows: list[list[Cell]] = []
    for field, result in results.items():
        for top, bottom, means in zip(depths, depths[1:], result.means.T):
            known = means[np.isfinite(means)]
            statistics = [known.min(), np.median(known), known.mean(), known.max()] if len(known) else [None] * 4
            interval = tr("{top:g} to {bottom:g}").format(top=top, bottom=bottom)
            rows.append([run.label(field), interval, len(known), len(means) - len(known), *statistics])
    header = [
        tr("Property"),
        tr("Depth (cm)"),
        tr("Profiles"),
        tr("Empty"),
        tr("Min"),
        tr("Median"),
        tr("Mean"),
        tr("Max"),
    ]
    return Table(header, rows, text_columns=2)


def _examples(result: IntervalMeans) -> dict[int, str]:
    """Pick one profile of each awkward kind, and others evenly through the survey, with their captions."""
    measured = np.unique(result.layers.profile)
    chosen: dict[int, str] = {}
    for profiles, caption in (
        (result.sharp, tr("{id}: too sharp for the spline")),
        (result.overlapping, tr("{id}: overlaps averaged")),
        (measured[np.isnan(result.means[measured]).any(axis=1)], tr("{id}: an interval left empty")),
    ):
        if len(profiles):
            chosen.setdefault(int(profiles[0]), caption)
    plain = np.setdiff1d(np.flatnonzero(np.isfinite(result.means).all(axis=1)), result.sharp)
    others = np.setdiff1d(plain if len(plain) else measured, list(chosen))
    picks = np.linspace(0, len(others) - 1, min(len(others), _PLOTS - len(chosen))).astype(int)
    return dict.fromkeys(others[picks].tolist(), "{id}") | chosen
