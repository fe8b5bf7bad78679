"""This module shows several depths of one property as one result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.profiles.series import DepthSeries
from .digits import amount, with_unit
from .figures.maps import Ground, MapPicture, map_panels
from .figures.profiles import predicted_profile
from .gallery import gallery
from .page import Cell, Element, Figure, Heading, Paragraph, Row, Table


@dataclass(frozen=True)
class MappedSeries:
    """Each sequence has an entry for each depth."""

    series: DepthSeries
    unit: str
    pictures: Sequence[MapPicture]
    samples: Sequence[int]
    point: Array
    """The profile is predicted at these coordinates, in the maps' CRS."""
    profile: Array
    """These are the (depths, 3) means and the bounds of their intervals."""
    level: float


def series_section(mapped: MappedSeries, ground: Ground) -> list[Element]:
    series, label = mapped.series, with_unit(mapped.series.name, mapped.unit)
    depths = [amount(f"{top:g}\N{EN DASH}{bottom:g}", tr("cm")) for top, bottom in series.depths]
    panels = map_panels(mapped.pictures, ground, label, mapped.point)
    x, y = (f"{each:.{5 if ground.geographic else 0}f}" for each in mapped.point)
    caption = tr("The predicted profile at the ring ({x}, {y}), with {level:g}% intervals.")
    caption = caption.format(x=x, y=y, level=mapped.level)
    header = [tr("Depth"), tr("Samples"), tr("Prediction"), tr("Lower bound"), tr("Upper bound")]
    rows: list[list[Cell]] = [[*each[:2], *each[2]] for each in zip(depths, mapped.samples, mapped.profile.tolist())]
    return [
        Heading(tr("{field} by depth").format(field=series.name)),
        Paragraph(tr("All the depths share one colour scale, here and in QGIS."), small=True),
        *gallery([Figure(image, depth, f"{label}, {depth}") for image, depth in zip(panels, depths)]),
        Row([Figure(predicted_profile(series.depths, mapped.profile, label), caption, caption), Table(header, rows)]),
    ]
