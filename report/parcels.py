"""This module writes the part of a map's report that goes through a farm's parcels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.validation.grading import beats_parcel_means
from ..core.validation.parcel_scores import ParcelScores
from .digits import amount, beside, fixed, percent
from .figures.maps import Ground, MapPicture
from .figures.parcels import Outlines, parcel_map
from .page import Cell, Element, Figure, Heading, Paragraph, Table

_MOST_LISTED = 1000


@dataclass(frozen=True)
class ParcelResults:
    """Each array has an entry for each code, and the parcel with the code 1 has the first name."""

    names: Sequence[str]
    outlines: Outlines
    hectares: Array
    mean: Array
    least: Array
    most: Array
    sd: Array | None
    scores: ParcelScores


def within_parcels(scores: ParcelScores | None, unit: str) -> list[str]:
    """Say for the verdict whether the map tells more than which parcels are high and which are low."""
    if scores is None or scores.overall is None:
        return []
    ours, flat = scores.overall
    text = (
        tr("Inside the parcels, the map is better than one mean for each parcel: RMSE {ours} against {flat}.")
        if beats_parcel_means(scores.r2 or 0.0)
        else tr(
            "Inside the parcels, the map is little or no better than one mean for each parcel: RMSE {ours} against "
            "{flat}. Do not rely on its pattern within a parcel."
        )
    )
    return [text.format(ours=amount(ours, unit), flat=amount(flat, unit))]


def levels_sentence(scores: ParcelScores) -> str:
    if scores.has_levels:
        return tr("The parcels share the trend and the variogram, and each has its own level.")
    return tr("This model gives the parcels no levels of their own, so the map runs on across their borders.")


def parcels_section(
    parcels: ParcelResults | None, prediction: MapPicture | None, ground: Ground, label: str, muted_by: float | None
) -> list[Element]:
    if parcels is None:
        return []
    elements: list[Element] = [Heading(tr("Parcels")), Paragraph(levels_sentence(parcels.scores))]
    if prediction:
        title = tr("Predicted {field}").format(field=label)
        image = parcel_map(prediction, ground, title, parcels.outlines, parcels.names, muted_by)
        elements.append(Figure(image, tr("The prediction, with the borders of the parcels."), title))
    listed = list(enumerate(parcels.names[:_MOST_LISTED], start=1))
    elements += [_statistics(parcels, listed), *([_scores(parcels.scores, listed)] if parcels.scores.overall else [])]
    if len(listed) < len(parcels.names):
        note = tr("Only the first {count} of {total} parcels are listed.")
        elements.append(Paragraph(note.format(count=len(listed), total=len(parcels.names)), small=True))
    return elements


def _statistics(parcels: ParcelResults, listed: Sequence[tuple[int, str]]) -> Table:
    header = [tr("Parcel"), tr("Mapped (ha)"), tr("Samples"), tr("Mean of the samples"), tr("Mean of the map")]
    header += [tr("Lowest cell"), tr("Highest cell"), *([] if parcels.sd is None else [tr("Mean SD")])]
    columns = [parcels.scores.means, parcels.mean, parcels.least, parcels.most]
    columns += [] if parcels.sd is None else [parcels.sd]
    rows: list[list[Cell]] = [
        [name, fixed(parcels.hectares[code]), int(parcels.scores.counts[code]), *(each[code] for each in columns)]
        for code, name in listed
    ]
    return Table(
        header,
        rows,
        caption=tr("For the interval of each parcel's mean, give the saved model to “Means and totals over areas”."),
    )


def _scores(scores: ParcelScores, listed: Sequence[tuple[int, str]]) -> Table:
    header = [tr("Parcel"), tr("RMSE"), tr("RMSE, parcel's mean"), tr("Mean error"), tr("Coverage")]
    rows: list[list[Cell]] = [
        [name, rmse, scores.rmse_of_means[code], beside(scores.bias[code], rmse), percent(scores.coverage[code])]
        for code, name in listed
        if np.isfinite(rmse := scores.rmse[code])
    ]
    caption = tr(
        "Scores of each parcel's held-out samples, beside the RMSE of giving them the mean of its other samples. "
        "With few samples in a parcel, they vary much by chance."
    )
    return Table(header, rows, caption=caption)
