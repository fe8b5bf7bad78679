"""This module writes the report of a sampling design."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.common.translation import tr
from ..core.sampling.outcome import Outcome
from .digits import distance, number, percent
from .figures.design import against_chance, design_map
from .page import Cell, Element, Figure, Heading, KeyFigures, Page, Row, Table, Tone, Verdict
from .run import RunInfo, closing


@dataclass(frozen=True)
class _Words:
    name: str
    measure: str
    meaning: str
    shade: str = ""


_WORDS = {
    "hypercube": _Words(
        tr("Conditioned Latin hypercube"),
        tr("Share of samples surplus to their stratum"),
        tr("Each covariate is cut into strata of equal area, one for each sample, or into its classes."),
    ),
    "coverage": _Words(
        tr("Spatial coverage"),
        tr("Distance to the nearest sample (m)"),
        tr("The distance is the root mean square over the area."),
    ),
    "infill": _Words(
        tr("Infill"),
        tr("Mean prediction variance"),
        tr("The variance is the surface's, without the nugget, and is valid if the model stays as it is."),
        tr("SD of the surface, before the new points"),
    ),
    "revisit": _Words(
        tr("Stratified revisit"),
        tr("Mismatch with the map's values"),
        tr("The mismatch is the mean gap between the map's quantiles at the points and at all candidates."),
        tr("Value on the map"),
    ),
}


def design_page(outcome: Outcome, run: RunInfo) -> Page:
    design, words = outcome.design, _WORDS[outcome.strategy]
    caption = tr("Orange diamonds are the points to sample.")
    if len(design.frame.existing.positions):
        caption = tr("Orange diamonds are the points to sample, and black dots are existing samples.")
    figures = [Figure(design_map(design, outcome.area, words.shade), caption, tr("Map of the sampling points"))]
    if len(outcome.chance):
        caption = tr("Random designs have as many points, in the same area and with the same spacing. Lower is better.")
        image = against_chance(outcome.score, outcome.chance, words.measure)
        figures.append(Figure(image, caption, tr("This design's score among those of random designs")))
    elements = [_verdict(outcome), _key_figures(outcome), Row(figures), *_strata(outcome)]
    return Page(tr("Sampling design"), words.name, [*elements, *closing(run, 1)])


def _verdict(outcome: Outcome) -> Verdict:
    design, chance = outcome.design, outcome.chance
    details, beaten = [_WORDS[outcome.strategy].meaning], outcome.beaten
    tone: Tone = "good" if beaten == len(chance) else "fair" if 2 * beaten > len(chance) else "poor"
    headline = tr("This design does better than {beaten} of {count} random designs.")
    if not len(chance):
        tone, headline = "neutral", tr("The points fit, but so tightly that no random design did.")
    if design.before:
        change = tr("The score goes from {before} with the existing samples to {after} with the new ones too.")
        details.insert(0, change.format(before=number(design.before), after=number(outcome.score)))
    if outcome.strategy == "revisit":
        tone = "neutral"
        weights = (
            tr("The weighted mean of the new measurements estimates the mean of the existing sites, not of the area.")
            if outcome.among_sites
            else tr("The weighted mean of the new measurements estimates the mean of the area.")
        )
        details = [weights, tr("Keep this draw: trying seeds for a better score makes the weights invalid."), *details]
    return Verdict(tone, headline.format(beaten=beaten, count=len(chance)), details)


def _key_figures(outcome: Outcome) -> KeyFigures:
    design, closest = outcome.design, outcome.least_spacing
    items: list[tuple[str, Cell]] = [
        (tr("Points"), len(design.chosen)),
        (_WORDS[outcome.strategy].measure, outcome.score),
    ]
    if len(outcome.chance):
        items.append((tr("Best random design"), float(outcome.chance.min())))
    if np.isfinite(closest):
        items.append((tr("Least spacing"), distance(closest)))
    return KeyFigures([*items, (tr("Places considered"), len(design.frame.open))])


def _strata(outcome: Outcome) -> list[Element]:
    rows: list[list[Cell]] = [[str(n), count, percent(weight), *ends] for n, count, weight, *ends in outcome.strata()]
    header = [tr("Stratum"), tr("Points"), tr("Weight"), tr("Lowest at a point"), tr("Highest at a point")]
    return [Heading(tr("Strata")), Table(header, rows)] if rows else []
