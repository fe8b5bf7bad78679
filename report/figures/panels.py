"""This module draws small figures on shared scales, to be read side by side."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ..page import Image
from .canvas import ORANGE, THIRD, Size, chart, finish
from .dots import cloud, padded
from .maps import Ground, MapPicture, colour_bar, map_frame


def agreement_panels(measured: Array, predictions: Sequence[Array], field: str) -> list[Image]:
    """Draw a panel for each method. The axes reach only so far past the samples, whatever one method predicts."""
    reach = np.ptp(measured) / 2
    limits = padded(np.clip(np.concatenate([measured, *predictions]), measured.min() - reach, measured.max() + reach))
    images = []
    for predicted in predictions:
        axes = chart(THIRD, tr("Predicted {field}").format(field=field), tr("Measured {field}").format(field=field))
        axes.set(xlim=limits, ylim=limits)
        cloud(axes, np.clip(predicted, *limits), measured)
        axes.plot(limits, limits, color=ORANGE, linewidth=1)
        images.append(finish(axes))
    return images


def map_panels(pictures: Sequence[MapPicture], ground: Ground, label: str) -> list[Image]:
    """Draw the maps, of which some must have values. The colours span the middle 98% of all their cells."""
    span = np.nanpercentile([picture.values for picture in pictures], [1, 99])
    limits = (span[0], span[1]) if span[1] > span[0] else padded(span)
    images = []
    for picture in pictures:
        west, south, east, north = picture.extent
        axes = map_frame(picture.extent, ground, Size(THIRD.width, 320))
        pixels = colour_bar(axes, label, "viridis", limits).to_rgba(np.ma.masked_invalid(picture.values), bytes=True)
        axes.imshow(pixels, extent=(west, east, south, north), aspect="auto", origin="upper", interpolation="nearest")
        images.append(finish(axes))
    return images
