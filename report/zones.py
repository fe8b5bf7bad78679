"""This module writes the report on management zones, with a guide to their number."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.zones.clustering import Clustering, recommended
from .digits import fixed, number, percent
from .figures.axes import chart, padded
from .figures.canvas import BLUE, DASHED, ORANGE, RULE, THIRD
from .figures.classes import class_map
from .figures.maps import Ground, MapPicture
from .page import Cell, Element, Figure, Heading, Page, Paragraph, Row, Table, Verdict
from .run import RunInfo, closing

_DISTINCT = 0.5
"""Below this silhouette, clusters are commonly called weak."""
_MOST_LABELS = 15
"""More numbers would not fit in the map's legend."""


@dataclass(frozen=True)
class Zoning:
    parcels: Mapping[str, Array]
    """Each parcel has its hectares in each zone. An area that is not divided into parcels has an empty name."""
    patches: Sequence[int]
    typical: Mapping[str, Array]
    """Each raster has a typical value in each zone."""
    colours: Sequence[str]
    picture: MapPicture
    """This shows the zones' numbers, from 1."""
    chosen: Clustering
    guide: Sequence[Clustering]

    @property
    def hectares(self) -> Array:
        return np.sum(list(self.parcels.values()), axis=0)


def zones_page(zoning: Zoning, ground: Ground, run: RunInfo) -> Page:
    count = len(zoning.hectares)
    step = 1 + (count - 1) // _MOST_LABELS
    classes = [(i + 1, "" if i % step else str(i + 1), colour) for i, colour in enumerate(zoning.colours)]
    caption = tr("Zones are numbered by rising {name}.").format(name=next(iter(zoning.typical)))
    picture = Figure(class_map(zoning.picture, ground, classes), caption, tr("Map of the zones"))
    sizes: list[list[Cell]] = [
        [str(i + 1), area, percent(area / zoning.hectares.sum()), patches]
        for i, (area, patches) in enumerate(zip(zoning.hectares, zoning.patches))
    ]
    elements: list[Element] = [
        _verdict(zoning),
        Heading(tr("The zones")),
        Row([picture, Table([tr("Zone"), tr("Area (ha)"), tr("Share"), tr("Patches")], sizes)]),
        Heading(tr("Means by zone")),
        Table(
            [tr("Raster"), *(str(i + 1) for i in range(count))],
            [[name, *values.tolist()] for name, values in zoning.typical.items()],
            caption=tr("For a raster of classes, the commonest class."),
        ),
        *_parcels(zoning),
        *_guide(zoning.guide),
    ]
    return Page(tr("Management zones"), run.source, [*elements, *closing(run)])


def _parcels(zoning: Zoning) -> list[Element]:
    if "" in zoning.parcels:
        return []
    header = [tr("Parcel"), *(str(i + 1) for i in range(len(zoning.colours))), tr("Area (ha)")]
    rows = [[name, *(each or "" for each in areas.tolist()), areas.sum()] for name, areas in zoning.parcels.items()]
    return [Heading(tr("Hectares of each zone in each parcel")), Table(header, rows)]


def _verdict(zoning: Zoning) -> Verdict:
    best, chosen = recommended(zoning.guide), zoning.chosen
    headline = tr("{count} zones cover {area} ha. The recommended number is {best}.")
    explained = tr("Before small patches were merged, {count} zones explained {share} of the rasters' variance.")
    details = [explained.format(count=chosen.count, share=percent(chosen.explained))]
    if best.silhouette < _DISTINCT:
        details.append(tr("The cells form no sharply distinct groups, so another number may serve as well."))
    area = number(zoning.hectares.sum())
    return Verdict("neutral", headline.format(count=len(zoning.hectares), area=area, best=best.count), details)


def _guide(guide: Sequence[Clustering]) -> list[Element]:
    counts, best = [each.count for each in guide], recommended(guide).count
    curves = [
        (
            tr("Variance explained (%)"),
            [100 * each.explained for each in guide],
            BLUE,
            tr("Look for where it stops rising quickly."),
        ),
        (tr("Silhouette"), [each.silhouette for each in guide], ORANGE, tr("Higher means more distinct zones.")),
    ]
    figures: list[Element] = []
    for label, values, colour, caption in curves:
        ticks = {float(count): str(count) for count in counts}
        canvas = chart(THIRD, tr("Number of zones"), label, padded(np.array(counts)), padded(np.array(values)), ticks)
        canvas.line(best, canvas.y, RULE, 1.3, DASHED)
        canvas.line(counts, values, colour, 1.3)
        canvas.dots(counts, values, 6, colour)
        figures.append(Figure(canvas.image(), caption, label))
    rows = [[str(each.count), percent(each.explained), fixed(each.silhouette)] for each in guide]
    table = Table([tr("Zones"), tr("Explained"), tr("Silhouette")], rows, highlight=counts.index(best))
    rule = tr(
        "The recommendation is the smallest number whose silhouette is within 0.02 of the best. It looks at the values "
        "alone: use more zones only where you would treat them differently."
    )
    return [Heading(tr("How many zones?")), Row([*figures, table]), Paragraph(rule)]
