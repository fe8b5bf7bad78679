"""This module shows where the folds lie, and whether they ask of the model what the map does."""

from __future__ import annotations

import numpy as np

from ..core.common.arrays import Array
from ..core.common.translation import tr
from ..core.validation.block_folds import length
from ..core.validation.folds import Splits
from ..core.validation.spacing import Spacing
from .figures.axes import distance_chart
from .figures.canvas import BLUE, DASHED, DISTINCT, GREY, HALF, ORANGE, RULE, Size, dot_size, thinned
from .figures.maps import Ground, frame_around
from .page import Element, Figure, Heading, Image, Row

_MARKS = [(colour, shape) for shape in ("circle", "up") for colour in DISTINCT]
_STEPS = 261
"""A curve of distances has about one point for each pixel of its height."""


def folds_section(splits: Splits | None, spacing: Spacing | None, positions: Array) -> list[Element]:
    """Show the folds of the samples at ``positions``. An independent test has no folds to show."""
    if splits is None or spacing is None:
        return []
    labels = spacing.folds
    if labels.min() < 0:
        where = [tr("Held-out samples are blue, and training samples grey.")]
    elif labels.max() < len(_MARKS):
        where = [tr("Samples of one colour and shape were held out together.")]
    else:
        where = [tr("Samples marked by fold. Several folds share each mark.")]
    where += [tr("This is the first repeat.")] if splits.folds[-1].repeat else []
    how_far = tr("On average, a sample is {samples} from the next, and {held_out} from a training one when held out.")
    notes = [how_far.format(samples=_average(spacing.samples), held_out=_average(spacing.held_out))]
    if len(spacing.cells):
        note = tr(
            "A map cell is {cells} from a sample. Scores are too optimistic where the held-out curve lies left of the "
            "cells', and too pessimistic where it lies right."
        )
        notes.append(note.format(cells=_average(spacing.cells)))
    figures = [
        Figure(_fold_map(positions[:, :2], labels), " ".join(where), tr("Map of the folds")),
        Figure(_distance_curves(spacing), " ".join(notes), tr("Distributions of the distance to the nearest sample")),
    ]
    return [Heading(tr("Folds")), Row(figures)]


def _average(metres: Array) -> str:
    return length(float(metres.mean()))


def _fold_map(xy: Array, labels: Array) -> Image:
    canvas = frame_around(xy, Ground(), Size(HALF.width, HALF.height + 40))
    shown = thinned(len(xy))
    marks = np.where(labels < 0, -1, labels % len(_MARKS))[shown]
    for mark in np.unique(marks):
        colour, shape = (RULE, "circle") if mark < 0 else _MARKS[mark]
        x, y = xy[shown[marks == mark]].T
        canvas.dots(x, y, dot_size(len(shown)), colour, shape)
    return canvas.image()


def _distance_curves(spacing: Spacing) -> Image:
    every = [
        (spacing.samples, tr("sample to sample"), GREY, DASHED),
        (spacing.held_out, tr("held out to training"), ORANGE, "none"),
        (spacing.cells, tr("map cell to sample"), BLUE, "none"),
    ]
    curves = [curve for curve in every if len(curve[0])]
    reach = 1.1 * max(np.quantile(curve[0], 0.98) for curve in curves) or 1.0
    labels = tr("Distance to the nearest (m)"), tr("Distance to the nearest (km)")
    canvas, shares = distance_chart(reach, labels, tr("Share within it (%)"), 102), np.linspace(0, 100, _STEPS)
    for row, (metres, name, colour, dashes) in enumerate(curves):
        canvas.line(np.interp(shares, np.linspace(0, 100, len(metres)), np.sort(metres)), shares, colour, 1.9, dashes)
        canvas.text(0.98 * reach, 20 - 7 * row, name, "end", colour)
    return canvas.image()
