"""This module writes the report of a map of texture classes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.statistics.class_scores import ClassScores
from ..core.texture.systems import System
from .digits import beside, percent
from .figures.classes import named_class_map, probability_map
from .figures.maps import Ground, MapPicture
from .figures.triangle import texture_triangle
from .page import Cell, Chapter, Element, Figure, Heading, Page, Paragraph, Row, Table, Tone, Verdict
from .run import RunInfo, closing

_MOSTLY, _CLEAR_GAIN = 0.6, 0.03
"""A map is good if this share of samples get their class, and this much more than by naming the commonest."""


@dataclass(frozen=True)
class MappedTexture:
    name: str
    fields: Sequence[str]
    classes: MapPicture
    probability: MapPicture | None
    hectares: Array
    """For each code, these are the hectares that show the class and those that are expected to have it."""
    cells: Array
    samples: Array
    """Like ``cells``, these are (3, n) amounts of clay, silt and sand."""
    measured: Array
    predicted: Array
    """Like ``measured``, these are the samples' codes. Each was predicted without its own place."""

    @property
    def verdict(self) -> Verdict:
        scores = ClassScores(self.measured, self.predicted, None, self.hectares.shape[1], len(self.measured))
        right, commonest = scores.accuracy, scores.commonest.accuracy
        tone: Tone = "good" if right >= _MOSTLY else "fair"
        details = [
            tr("Naming the commonest class everywhere would be right for {share}.").format(share=percent(commonest)),
        ]
        if right < commonest + _CLEAR_GAIN:
            tone = "fair" if right >= _MOSTLY else "poor"
            details.append(tr("The classes tell little more than that. The maps of clay, silt and sand may tell more."))
        headline = tr("The class was right for {share} of {count} samples, each predicted from the others.")
        return Verdict(tone, headline.format(share=percent(right), count=len(self.measured)), details)


def texture_page(results: Sequence[MappedTexture], system: System, ground: Ground, run: RunInfo) -> Page:
    elements: list[Element] = []
    for result in results:
        elements += [*([Chapter(result.name)] if len(results) > 1 else []), *_section(result, system, ground)]
    return Page(tr("Texture classes"), system.label, [*elements, *closing(run, len(results))])


def _section(result: MappedTexture, system: System, ground: Ground) -> list[Element]:
    caption = tr("The class of the predicted {parts}.").format(parts=", ".join(result.fields))
    maps: list[Element] = [
        Figure(named_class_map(result.classes, ground, system.legend), caption, caption),
        Paragraph(""),
    ]
    if result.probability:
        caption = tr("The probability that a new sample is of the mapped class.")
        maps[1] = Figure(probability_map(result.probability, ground), caption, caption)
    caption = tr("The texture triangle, with samples as black dots and cells of the map as white ones.")
    triangle = Figure(texture_triangle(system, result.samples, result.cells), caption, caption)
    return [result.verdict, Heading(tr("Maps")), Row(maps), Row([triangle, _table(result, system)])]


def _table(result: MappedTexture, system: System) -> Table:
    header = [tr("Class"), tr("Samples"), tr("Mapped (ha)"), tr("Expected (ha)")]
    total = float(result.hectares[0].sum())
    rows: list[list[Cell]] = [
        [
            f"{code} {name}",
            int(np.sum(result.measured == code)),
            *(beside(each, total) for each in result.hectares[:, code].tolist()),
        ]
        for code, name, _ in system.legend
    ]
    caption = tr(
        "A smooth map shows too little of the rare classes. Quote the expected area, which adds up probabilities."
    )
    return Table(header, rows, caption=caption)
