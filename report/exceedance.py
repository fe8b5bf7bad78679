"""This module writes the report on the area past a threshold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.areas import exceedance
from ..core.areas.exceedance import BY_MEAN, EXPECTED, LIKELY, MAPPED, POSSIBLE, SURE, Limit
from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.simulation.area_intervals import Check
from .digits import MISSING, amount, number, percent
from .figures.classes import class_map, probability_map
from .figures.maps import Ground, MapPicture
from .page import Cell, Element, Figure, Heading, KeyFigures, Page, Paragraph, Row, Table, Verdict
from .run import RunInfo, closing

_MOST_ZONES = 50


@dataclass(frozen=True)
class Exceeded:
    field: str
    unit: str
    limit: Limit
    level: float
    readings: Array
    bounds: tuple[float, float]
    """These are NaN where there is no interval."""
    probability: MapPicture
    zone_names: Sequence[str]
    zones: Array
    """These are the (4, zones) hectares that are mapped and past the threshold, and the bounds of the latter."""
    check: Check | None

    @property
    def headline(self) -> str:
        text = (
            tr("{field} is above {threshold} on about {area} ha.")
            if self.limit.above
            else tr("{field} is at or below {threshold} on about {area} ha.")
        )
        threshold = amount(f"{self.limit.threshold:g}", self.unit)
        return text.format(field=self.field, threshold=threshold, area=number(self.readings[EXPECTED]))

    @property
    def interval(self) -> str:
        if np.isnan(self.bounds[0]):
            return tr("There is no interval: with the residuals omitted, no sample describes the soil of this map.")
        text = tr("Quote this area with its {level:g}% interval: {low} to {high} ha.")
        return text.format(level=self.level, low=number(self.bounds[0]), high=number(self.bounds[1]))


def exceedance_page(found: Exceeded, ground: Ground, run: RunInfo) -> Page:
    area, mapped = found.readings[EXPECTED], found.readings[MAPPED]
    figures: list[tuple[str, Cell]] = [
        (tr("Past the threshold (ha)"), area),
        (_interval_label(found), _span(*found.bounds)),
        (tr("Mapped (ha)"), mapped),
        (tr("Share"), percent(area / mapped)),
    ]
    elements = [
        Verdict("neutral", found.headline, [found.interval, *run.notes]),
        KeyFigures(figures),
        Heading(tr("Which number to quote")),
        *_readings(found),
        Heading(tr("Where it is")),
        _maps(found, ground),
        *_zones(found),
        *_check(found),
        *closing(run),
    ]
    return Page(tr("{field}: area past the threshold").format(field=found.field), run.source, elements)


def _interval_label(found: Exceeded) -> str:
    return tr("{level:g}% interval (ha)").format(level=found.level)


def _span(low: float, high: float) -> str:
    return MISSING if np.isnan(low) else f"{number(low)} \N{EN DASH} {number(high)}"


def _readings(found: Exceeded) -> list[Element]:
    over = tr("Cells with a probability over {probability}")
    rows = {
        EXPECTED: (
            tr("Each cell's area times its probability"),
            tr("How much land is past the threshold. Quote this."),
        ),
        BY_MEAN: (tr("Cells whose prediction is past the threshold"), tr("What the smoothed map shows.")),
        SURE: (over.format(probability=percent(exceedance.SURE_FROM)), tr("Where to act without more samples.")),
        LIKELY: (over.format(probability=percent(exceedance.LIKELY_FROM)), tr("Where it is more likely than not.")),
        POSSIBLE: (over.format(probability=percent(exceedance.POSSIBLE_FROM)), tr("Where it cannot be ruled out.")),
    }
    why = tr(
        "The counts of cells tell where to look, not how much there is. A prediction is an average, so the map has "
        "fewer high and low values than the soil. A count also takes each cell whole or not at all: 100 ha with a "
        "probability of 30% hold about 30 ha past the threshold, although no cell there is likely to be past it."
    )
    header = [tr("Reading of the map"), tr("What it tells"), tr("Area (ha)")]
    table = Table(header, [[*words, found.readings[key]] for key, words in rows.items()], highlight=0, text_columns=2)
    return [table, Paragraph(why)]


def _maps(found: Exceeded, ground: Ground) -> Row:
    picture, label = found.probability, tr("Probability")
    edges = [exceedance.POSSIBLE_FROM, exceedance.LIKELY_FROM, exceedance.SURE_FROM]
    codes = np.where(np.isnan(picture.values), np.nan, np.digitize(picture.values, edges, right=True))
    classes = [
        (code, f"{100 * low:.0f}\N{EN DASH}{percent(high)}", colour)
        for code, (low, high, colour) in enumerate(
            zip([0, *edges], [*edges, 1], ["#e0e0e0", "#fdd49e", "#ef6548", "#7f0000"])
        )
    ]
    counted = class_map(MapPicture(codes, picture.extent), ground, classes)
    return Row(
        [
            Figure(probability_map(picture, ground), tr("The probability of being past the threshold."), label),
            Figure(counted, tr("The same, in the classes of the table above."), label),
        ]
    )


def _zones(found: Exceeded) -> list[Element]:
    if not len(found.zone_names):
        return []
    largest = np.sort(np.argsort(-found.zones[1], kind="stable")[:_MOST_ZONES])
    rows: list[list[Cell]] = [
        [found.zone_names[index], mapped, area, _span(low, high), percent(area / mapped if mapped else None)]
        for index, (mapped, area, low, high) in zip(largest, found.zones.T[largest].round(4))
    ]
    header = [tr("Zone"), tr("Mapped (ha)"), tr("Past the threshold (ha)"), _interval_label(found), tr("Share")]
    notes = [tr("The areas of zones can be added, but their bounds cannot.")]
    if len(largest) < len(found.zone_names):
        note = tr("These are the {count} zones with the most land past the threshold. OUTPUT_AREAS has them all.")
        notes.append(note.format(count=len(largest)))
    return [Heading(tr("Zones")), Table(header, rows), Paragraph(" ".join(notes), small=True)]


def _check(found: Exceeded) -> list[Element]:
    if found.check is None:
        return []
    check = found.check
    text = tr(
        "The interval comes from simulated maps that agree with the samples, and is widened by the errors made in "
        "predicting each sample from the others. Of {count} samples, {passed} are past the threshold, and those "
        "predictions expected {expected}."
    )
    return [
        Heading(tr("How the interval was found")),
        Paragraph(text.format(count=check.count, passed=round(check.passed), expected=number(check.expected))),
    ]
