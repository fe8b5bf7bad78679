"""This module writes the report on the change between two maps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.areas.change import GAIN, LOSS, UNCLEAR
from ..core.common.arrays import Array
from ..core.common.translation import tr
from .digits import amount, number, percent, with_unit
from .figures.classes import class_map, difference_map
from .figures.maps import Ground, MapPicture
from .gallery import chapters
from .page import Cell, Element, Figure, Heading, KeyFigures, Page, Paragraph, Row, Table, Verdict
from .run import RunInfo, closing

CLASSES = (
    (LOSS, tr("Significant loss"), "#a6611a"),
    (UNCLEAR, tr("No clear change"), "#e0e0e0"),
    (GAIN, tr("Significant gain"), "#018571"),
)
USE_THE_SAMPLES = tr(
    "Two maps are compared cell by cell, which misses a small change over a wide area. If you have the samples of both "
    "surveys, use hybridkriging:mapchange. It tests the mean change, and finds far smaller changes at revisited sites."
)


@dataclass(frozen=True)
class FieldChange:
    field: str
    hectares: Array
    """These are the areas of each class, and then of the cells that were not tested."""
    sums: Array
    """These are the sums of hectares times difference, in the same order."""
    detectable: tuple[float, float, float]
    """These are the least, mean and greatest change that can be detected."""
    difference: MapPicture
    reach: float
    """The colours reach this far on either side of 0."""
    classes: MapPicture
    untested: str
    unit: str = ""


def change_page(fields: Sequence[FieldChange], level: float, ground: Ground, run: RunInfo) -> Page:
    # A note such as that an SD is of the wrong kind qualifies the verdict, so it is repeated there.
    cautions = [note for note in run.notes if all(note != change.untested for change in fields)]
    elements = chapters([(change.field, _elements(change, level, ground, cautions)) for change in fields])
    title = tr("Change in {fields}").format(fields=", ".join(change.field for change in fields))
    return Page(title, run.source, [*elements, *closing(run, len(fields))])


def _elements(change: FieldChange, level: float, ground: Ground, cautions: Sequence[str]) -> list[Element]:
    total = change.hectares.sum()
    if not total:
        return [Verdict("poor", tr("No cell has a value in both maps."))]
    figures = [
        (tr("Area compared (ha)"), total),
        (tr("Mean difference"), amount(change.sums.sum() / total, change.unit)),
    ]
    if not change.hectares[:-1].any():
        reason = change.untested or tr("No cell has both standard deviations.")
        verdict = Verdict("neutral", tr("The difference was not tested."), [reason])
        return [verdict, KeyFigures(figures), _difference_figure(change, ground)]
    least, mean, most = (amount(size, change.unit) for size in change.detectable)
    detectable = tr(
        "A difference is significant beyond {mean} on average, and beyond {least} to {most} depending on the cell. "
        "A real change of just that size is found at best half the time. Changes over areas smaller than the spacing "
        "of the samples are smoothed away."
    )
    verdict = _verdict(change, level)
    return [
        replace(verdict, details=[*verdict.details, *cautions, USE_THE_SAMPLES]),
        KeyFigures([*figures, (tr("Smallest detectable change"), mean)]),
        *where_it_differs(change, level, ground),
        Heading(tr("Smallest detectable change")),
        Paragraph(detectable.format(mean=mean, least=least, most=most)),
    ]


def where_it_differs(change: FieldChange, level: float, ground: Ground) -> list[Element]:
    caption = tr("Significance at the {level:g}% level, cell by cell.").format(level=level)
    classes = Figure(class_map(change.classes, ground, CLASSES), caption, tr("Map of significant loss and gain"))
    return [Heading(tr("Where it differs")), Row([_difference_figure(change, ground), classes]), _areas(change)]


def _difference_figure(change: FieldChange, ground: Ground) -> Figure:
    picture = difference_map(change.difference, ground, with_unit(tr("After minus before"), change.unit), change.reach)
    return Figure(picture, tr("The difference. Brown is loss, and green is gain."), tr("Map of the difference"))


def _verdict(change: FieldChange, level: float) -> Verdict:
    loss, unclear, gain, _ = change.hectares
    share, chance = (loss + gain) / (loss + unclear + gain), 1 - level / 100
    areas = tr("Significant loss on {loss} ha, and significant gain on {gain} ha.")
    areas = areas.format(loss=number(loss), gain=number(gain))
    luck = tr(
        "That is {share} of the tested area. Where nothing has changed, chance alone flags up to {chance:g}% on "
        "average, in groups of cells, and more in some pairs of surveys."
    ).format(share=percent(share), chance=100 - level)
    if share > chance:
        return Verdict("neutral", areas, [luck])
    missed = tr("This does not show that nothing changed: a change under about {size} would mostly be missed.")
    headline = tr("These two maps cannot tell whether {field} has changed.").format(field=change.field)
    return Verdict("neutral", headline, [missed.format(size=amount(change.detectable[1], change.unit)), areas, luck])


def _areas(change: FieldChange) -> Table:
    labels = [*(label for _, label, _ in CLASSES), tr("Not tested: no standard deviation")]
    rows: list[list[Cell]] = [
        [label, area, percent(area / change.hectares.sum()), summed / area if area else None]
        for label, area, summed in zip(labels, change.hectares, change.sums)
    ]
    header = [tr("Class"), tr("Area (ha)"), tr("Share"), with_unit(tr("Mean difference"), change.unit)]
    return Table(header, rows if change.hectares[-1] else rows[:-1])
