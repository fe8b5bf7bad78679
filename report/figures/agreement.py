"""This module draws predictions beside measurements, and the errors between them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.ramps import ColourScale
from ...core.common.translation import tr
from ..page import Image
from .axes import chart, padded
from .canvas import BLUE, GREY, HALF, MOST_DOTS, ORANGE, PALE, THIRD, Canvas, Limits, Size, dot_size

_BINS = 90


def one_to_one(measured: Array, predicted: Array, field: str) -> Image:
    canvas = _scatter(measured, predicted, field, padded(np.concatenate([measured, predicted])), HALF)
    canvas.whole.text(canvas.box.right - 26, canvas.box.top + 9, "1:1", "end", ORANGE)
    return canvas.image()


def agreement_panels(measured: Array, predictions: Sequence[Array], field: str) -> list[Image]:
    """Draw a panel for each method. The axes reach only so far past the samples, whatever one method predicts."""
    reach = np.ptp(measured) / 2
    limits = padded(np.clip(np.concatenate([measured, *predictions]), measured.min() - reach, measured.max() + reach))
    return [_scatter(measured, np.clip(each, *limits), field, limits, THIRD).image() for each in predictions]


def _scatter(measured: Array, predicted: Array, field: str, limits: Limits, size: Size) -> Canvas:
    labels = tr("Predicted {field}").format(field=field), tr("Measured {field}").format(field=field)
    canvas = chart(size, *labels, limits, limits)
    _cloud(canvas, predicted, measured)
    canvas.line(limits, limits, ORANGE, 1.3)
    return canvas


def _cloud(canvas: Canvas, x: Array, y: Array) -> None:
    """Draw dots, or their density if they are many, so that no outlier is lost."""
    if len(x) <= MOST_DOTS:
        canvas.dots(x, y, dot_size(len(x)), BLUE, alpha=0.6)
        return
    (left, right), (bottom, top) = canvas.x, canvas.y
    columns = ((x - left) * (_BINS / (right - left))).astype(int).clip(0, _BINS - 1)
    rows = ((top - y) * (_BINS / (top - bottom))).astype(int).clip(0, _BINS - 1)
    density = np.log1p(np.bincount(rows * _BINS + columns, minlength=_BINS**2).reshape(_BINS, _BINS))
    scale = ColourScale(f"{PALE} {BLUE} #04243a", np.log1p(1), density.max() + 1e-9)
    canvas.cells(np.where(density > 0, scale.codes(density), 0), scale.palette)
    canvas.text(right, top, tr("darker: more samples"), "end", GREY, lift=8)


def histogram(values: Array, label: str) -> Image:
    """Draw a histogram with the normal curve of the same mean and SD."""
    limits, sd = padded(values), values.std()
    counts, edges = np.histogram(values, int(np.clip(2 * len(values) ** (1 / 3) + 4, 6, 60)), limits)
    width = edges[1] - edges[0]
    peak = len(values) * width / (sd * np.sqrt(2 * np.pi)) if sd > width / 100 else 0  # Equal values have no curve.
    canvas = chart(THIRD, label, tr("Samples"), limits, (0, 1.05 * max(counts.max(), peak)))
    canvas.bars((edges[:-1], edges[1:]), (0, counts), PALE)
    if peak:
        x = np.linspace(*limits, 200)
        canvas.line(x, peak * np.exp(-0.5 * ((x - values.mean()) / sd) ** 2), ORANGE, 1.6)
    return canvas.image()


def errors_by_prediction(predicted: Array, errors: Array, field: str) -> Image:
    label = tr("Predicted {field}").format(field=field)
    canvas = chart(THIRD, label, error_label(field), padded(predicted), padded(np.r_[errors, -errors]))
    _cloud(canvas, predicted, errors)
    canvas.line(canvas.x, 0, GREY)
    return canvas.image()


def error_label(field: str) -> str:
    return tr("Residual of {field}").format(field=field)
