"""This module writes the report on the change between two surveys: how much, where, and how many sites to take."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.areas.change import GAIN, LOSS, UNCLEAR
from ..core.change.areas import interval_classes
from ..core.change.model import ChangeModel
from ..core.change.site_statistics import POWER, SiteStatistics, sites_needed
from ..core.common.arrays import Array
from ..core.common.translation import tr
from .change import CLASSES, FieldChange, where_it_differs
from .digits import amount, beside, distance, number, percent, with_unit
from .figures.maps import Ground
from .page import Cell, Element, Heading, KeyFigures, Page, Paragraph, Table, Verdict
from .run import RunInfo, closing

_MOST_ZONES = 200


@dataclass(frozen=True)
class ZoneChanges:
    names: Sequence[str]
    hectares: Array
    """These are the mapped areas, to which the means refer."""
    mean: Array
    lower: Array
    upper: Array


@dataclass(frozen=True)
class SurveyChange:
    cells: FieldChange
    change: tuple[float, float, float]
    """These are the mean change over the area, and the bounds of its interval."""
    level: float
    zones: ZoneChanges | None
    design: Sequence[str]
    """These sentences say how the surveys were compared."""
    sites: SiteStatistics
    to_detect: float
    """The user asks how many sites would detect this change, unless it is 0."""
    per_hectare: bool

    @property
    def code(self) -> int:
        return int(interval_classes(*self.change[1:]))

    @property
    def headline(self) -> str:
        text = {
            LOSS: tr("{field} fell by {size} on average."),
            UNCLEAR: tr("The mean of {field} shows no clear change."),
            GAIN: tr("{field} rose by {size} on average."),
        }[self.code]
        return text.format(field=self.cells.field, size=amount(self.digits(abs(self.change[0])), self.cells.unit))

    @property
    def interval(self) -> str:
        return self.described(tr("The mean change is {mean}, with a {level:g}% interval from {low} to {high}."))

    def described(self, text: str, change: Sequence[float] = ()) -> str:
        mean, low, high = (amount(self.digits(each), self.cells.unit) for each in change or self.change)
        return text.format(mean=mean, low=low, high=high, level=self.level)

    def digits(self, value: float) -> str:
        """Write a change to the decimals that the width of the mean's interval supports."""
        mean, low, high = self.change
        return beside(value, max(5 * (high - low), abs(mean) / 10))


def design_sentences(change: ChangeModel) -> list[str]:
    """Say which sites were matched, and what was made of them."""
    revisits = change.revisits
    counts = tr("Revisited sites: {both}. Sites of the earlier survey alone: {earlier}, and of the later: {later}.")
    others = {"earlier": revisits.only_earlier.place_count, "later": revisits.only_later.place_count}
    sentences = [counts.format(both=len(revisits), **others)]
    if gap := revisits.gaps.max(initial=0):
        sentences.append(tr("The two visits to a site are up to {gap} apart.").format(gap=distance(gap)))
    if not change.differences:
        method = tr("Each survey was mapped, and the earlier map was subtracted from the later.")
    elif change.surveys:
        method = tr(
            "The differences at the revisited sites were mapped. The other sites gave a second estimate, from a map "
            "of each survey. The two were weighted by their precision."
        )
    else:
        method = tr("The differences at the revisited sites were mapped.")
    return [*sentences, method]


def survey_change_page(found: SurveyChange, ground: Ground, run: RunInfo) -> Page:
    field, unit, (mean, low, high) = found.cells.field, found.cells.unit, map(found.digits, found.change)
    figures: list[tuple[str, Cell]] = [
        (tr("Mean change"), amount(mean, unit)),
        (tr("{level:g}% interval").format(level=found.level), _span(low, high)),
        (tr("Mean of the earlier samples"), amount(found.sites.earlier_mean, unit)),
        (tr("Area compared (ha)"), found.cells.hectares.sum()),
    ]
    cells = tr(
        "Each cell is tested by itself, and a change there is significant beyond {size} on average. A smaller change "
        "can still be clear in the mean of a zone or of the whole area."
    )
    elements = [
        run.cautioned(_verdict(found), field),
        KeyFigures(figures),
        *(_zones(found, found.zones) if found.zones else []),
        *where_it_differs(found.cells, found.level, ground),
        Paragraph(cells.format(size=amount(found.cells.detectable[1], unit))),
        *_sites_needed(found),
        Heading(tr("How the surveys were compared")),
        Paragraph(" ".join(found.design)),
        Paragraph(found.described(_plain_test(found.sites), found.sites.change)),
        *closing(run),
    ]
    return Page(tr("Change in {fields}").format(fields=field), run.source, elements)


def _span(low: str, high: str) -> str:
    return tr("{low} to {high}").format(low=low, high=high)


def _verdict(found: SurveyChange) -> Verdict:
    details = [found.interval]
    if found.per_hectare:
        mean, low, high = (number(each * found.cells.hectares.sum()) for each in found.change)
        total = tr("Over all the hectares together, that is {mean} ({low} to {high}).")
        details.append(total.format(mean=mean, low=low, high=high))
    if found.code == UNCLEAR:
        details.append(tr("The interval holds 0, but any other change within it is possible too."))
    loss, _, gain, _ = found.cells.hectares
    if loss or gain:
        areas = tr("Significant loss on {loss} ha, and significant gain on {gain} ha.")
        details.append(areas.format(loss=number(loss), gain=number(gain)))
    return Verdict("neutral", found.headline, details)


def _zones(found: SurveyChange, zones: ZoneChanges) -> list[Element]:
    labels, rows = {code: label for code, label, _ in CLASSES}, list[list[Cell]]()
    for name, area, mean, low, high in zip(
        zones.names[:_MOST_ZONES], zones.hectares, zones.mean, zones.lower, zones.upper
    ):
        if np.isnan(mean):
            rows.append([name, tr("Not on the map"), None, None, None])
        else:
            label = labels[int(interval_classes(low, high))]
            rows.append([name, label, area, found.digits(mean), _span(found.digits(low), found.digits(high))])
    header = [
        tr("Zone"),
        tr("Class"),
        tr("Area compared (ha)"),
        with_unit(tr("Mean change"), found.cells.unit),
        tr("{level:g}% interval").format(level=found.level),
    ]
    more = tr("These are the first {count} zones. The table OUTPUT_AREAS has them all.").format(count=_MOST_ZONES)
    caption = more if len(zones.names) > _MOST_ZONES else ""
    return [Heading(tr("Mean change by zone")), Table(header, rows, text_columns=2, caption=caption)]


def _sites_needed(found: SurveyChange) -> list[Element]:
    sites, level = found.sites, found.level
    designs = [(tr("New sites, in each survey"), sites.sd, 2)]
    if sites.difference_sd is not None:
        designs.insert(0, (tr("Revisited sites"), sites.difference_sd, 1))
    sizes = sorted({*sites.round_changes, found.to_detect} - {0})
    rows: list[list[Cell]] = [
        [f"{size:g}", *(sites_needed(sd, size, level, surveys) for _, sd, surveys in designs)] for size in sizes
    ]
    header = [with_unit(tr("Mean change"), found.cells.unit), *(label for label, _, _ in designs)]
    text = tr(
        "So many random sites would find a mean change of each size in {power} of surveys, at the {level:g}% level. "
        "The numbers come from the variation among these samples."
    )
    return [
        Heading(tr("Sites needed to detect a change")),
        Paragraph(text.format(power=percent(POWER), level=level)),
        Table(header, rows, highlight=sizes.index(found.to_detect) if found.to_detect else None),
    ]


def _plain_test(sites: SiteStatistics) -> str:
    if sites.difference_sd is None:
        return tr("For comparison, the plain means of the surveys differ by {mean} (t interval: {low} to {high}).")
    return tr("For comparison, the plain mean of the differences is {mean} (t interval: {low} to {high}).")
