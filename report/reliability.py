"""This module shows where not to trust a model: extrapolation, intervals that miss, and suspect samples."""

from __future__ import annotations

from collections.abc import Sequence

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.validation.calibration import LEVELS, Coverage
from ..core.validation.grading import piles_at_limits
from ..core.validation.held_out import HeldOut
from .digits import fixed, number
from .figures.calibration import coverage_curves
from .figures.classes import applicability_map
from .figures.maps import Ground, MapPicture
from .page import Bullets, Cell, Element, Figure, Heading, Paragraph, Row, Table

_TABULATED = (50, 80, 90, 95, 99)
_MOST_SUSPECTS = 20


def extrapolation_section(lines: Sequence[str], picture: MapPicture | None, ground: Ground) -> list[Element]:
    if not lines:
        return []
    if picture is None:
        return [Heading(tr("Extrapolation")), *map(Paragraph, lines)]
    figure = Figure(
        applicability_map(picture, ground, tr("Distance from the samples, over its threshold")),
        tr("Orange cells are outside the area of applicability."),
        tr("Map of the area of applicability"),
    )
    return [Heading(tr("Extrapolation")), Row([figure, Bullets(lines)])]


def intervals_section(held_out: HeldOut) -> list[Element]:
    if held_out.missed is None:
        return []
    coverage = Coverage.of(held_out.missed)
    rows: list[list[Cell]] = [
        [str(level), *(fixed(100 * share, 1) for share in shares), fixed(50 - level / 2, 1)]
        for level, *shares in zip(LEVELS, coverage.inside, coverage.below, coverage.above)
        if level in _TABULATED
    ]
    caption = tr(
        "Percent of the held-out samples. The last column is what each tail should hold. The interval score at "
        "{level:g}% is {score}: the mean width, plus a penalty for each miss."
    ).format(level=held_out.level, score=number(held_out.scores.interval_score))
    if piles_at_limits(held_out):
        caption += " " + tr("Samples at or beyond a limit are seldom missed, so they raise the share inside.")
    figure = Figure(
        coverage_curves(coverage),
        tr("Reliable intervals follow the dashed lines. Too few samples inside means that they are too narrow."),
        tr("Coverage of the intervals against their level"),
    )
    header = [tr("Level"), tr("Inside"), tr("Below"), tr("Above"), tr("Ideal")]
    return [Heading(tr("Intervals")), Row([figure, Table(header, rows, caption=caption)])]


def suspects_section(held_out: HeldOut, ids: Array) -> list[Element]:
    """List the suspect samples. ``ids`` has a feature id for each held-out prediction."""
    suspects = held_out.suspects
    if suspects is None:
        return []
    if not len(suspects.entries):
        return [Paragraph(tr("No sample is suspiciously far from its held-out prediction."))]
    rows: list[list[Cell]] = [
        [str(ids[entry]), f"{held_out.observed[entry]:.6g}", held_out.predicted[entry], fixed(error, 1)]
        for entry, error in zip(suspects.entries[:_MOST_SUSPECTS], suspects.errors.tolist())
    ]
    text = tr(
        "Samples far from their held-out prediction: {count}. None was removed: they may be real. Check their "
        "values, units and coordinates."
    )
    caption = tr(
        "The worst {shown}. With normal errors, 19 in 20 surveys of this size have no standardised error beyond "
        "±{cutoff}."
    ).format(shown=len(rows), cutoff=fixed(suspects.cutoff, 1))
    header = [tr("Feature id"), tr("Measured"), tr("Predicted"), tr("Standardised error")]
    return [
        Heading(tr("Suspect samples")),
        Paragraph(text.format(count=len(suspects.entries))),
        Table(header, rows, caption=caption),
    ]
