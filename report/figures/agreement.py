"""This module draws predictions beside measurements, and the errors between them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ..page import Image
from .canvas import GREY, HALF, ORANGE, PALE, THIRD, Size, chart, finish, write
from .dots import cloud, padded


def one_to_one(measured: Array, predicted: Array, field: str) -> Image:
    axes = _scatter(measured, predicted, field, padded(np.concatenate([measured, predicted])), HALF)
    write(axes, 0.93, 0.96, "1:1", transform=axes.transAxes, ha="right", va="center", color=ORANGE)
    return finish(axes)


def agreement_panels(measured: Array, predictions: Sequence[Array], field: str) -> list[Image]:
    """Draw a panel for each method. The axes reach only so far past the samples, whatever one method predicts."""
    reach = np.ptp(measured) / 2
    limits = padded(np.clip(np.concatenate([measured, *predictions]), measured.min() - reach, measured.max() + reach))
    return [finish(_scatter(measured, np.clip(each, *limits), field, limits, THIRD)) for each in predictions]


def _scatter(measured: Array, predicted: Array, field: str, limits: tuple[float, float], size: Size) -> Any:
    axes = chart(size, tr("Predicted {field}").format(field=field), tr("Measured {field}").format(field=field))
    axes.set(xlim=limits, ylim=limits)
    cloud(axes, predicted, measured)
    axes.plot(limits, limits, color=ORANGE, linewidth=1)
    return axes


def histogram(values: Array, label: str, size: Size = THIRD) -> Image:
    """Draw a histogram with the normal curve of the same mean and SD."""
    axes = chart(size, label, tr("Samples"))
    limits = padded(values)
    counts, edges = np.histogram(values, int(np.clip(2 * len(values) ** (1 / 3) + 4, 6, 60)), limits)
    axes.fill_between(edges, np.r_[counts, 0], step="post", color=PALE, linewidth=0)
    sd = values.std()
    if sd > 0:
        x = np.linspace(*limits, 200)
        peak = len(values) * (edges[1] - edges[0]) / (sd * np.sqrt(2 * np.pi))
        axes.plot(x, peak * np.exp(-0.5 * ((x - values.mean()) / sd) ** 2), color=ORANGE, linewidth=1.2)
    axes.set(xlim=limits, ylim=(0, None))
    return finish(axes)


def errors_by_prediction(predicted: Array, errors: Array, field: str, size: Size = THIRD) -> Image:
    axes = chart(size, tr("Predicted {field}").format(field=field), error_label(field))
    limits = padded(predicted)
    axes.set(xlim=limits, ylim=padded(np.r_[errors, -errors]))
    cloud(axes, predicted, errors)
    axes.plot(limits, (0, 0), color=GREY, linewidth=0.8)
    return finish(axes)


def error_label(field: str) -> str:
    return tr("Residual of {field}").format(field=field)
