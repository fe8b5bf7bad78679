"""In infill, each new point is the one that most lowers a model's mean prediction variance, given those before it."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.linear_algebra import column_squares, inverse_factor, product, triangular_product
from ..common.progress import Progress
from ..common.translation import tr
from ..model.model import Model
from .frame import Crowded, SamplingDesign, SamplingFrame
from .model_errors import model_errors

_CELLS = 2500
"""The variance is averaged over so many cells. More place the points more finely, at a cost of their square."""
_BATCH = 128
"""The covariance is updated after so many points. More need fewer passes over it, but slow each point's own step."""


def infill(frame: SamplingFrame, count: int, progress: Progress, model: Model) -> SamplingDesign:
    """The frame's covariates are the model's, in its order."""
    # The mean is taken over the first cells. Open ones are added, in case few of those may be chosen.
    judged = min(_CELLS, len(frame.open))
    kept = np.union1d(np.arange(judged), np.flatnonzero(frame.open)[: max(_CELLS, 3 * count // 2)])
    few = replace(frame, candidates=frame.candidates.take(kept), allowed=frame.open[kept])
    unseen = frame.existing.apart_from(model.samples.positions)
    pending = frame.existing.take(unseen & ~np.isnan(frame.existing.covariates[:, model.used]).any(axis=1))
    covariance, noise = model_errors(model, few.candidates, pending, progress.part(0, 0.5))
    variance = np.maximum(covariance.diagonal(), 0)
    before = float(variance[:judged].mean())
    if not before > 0:
        cause = tr("The model of {field} has no uncertainty that more samples would lower.")
        raise InputError(cause.format(field=model.field), tr("Use spatial coverage, or a model with kriging."))

    def mean_variance(chosen: Array) -> float:
        white = inverse_factor(covariance[np.ix_(chosen, chosen)] + np.diag(noise[chosen]))
        return before - float(column_squares(triangular_product(white, covariance[chosen, :judged])).sum()) / judged

    chosen, drops = _greedy(few, covariance, noise, count, progress.part(0.5, 1))
    attributes = {"variance": before - np.cumsum(drops)}
    return SamplingDesign(few, chosen, mean_variance, attributes, before, np.sqrt(variance), kept)


def _greedy(
    frame: SamplingFrame, covariance: Array, noise: Array, count: int, progress: Progress
) -> tuple[Array, Array]:
    """Return the points, and how far each lowers the mean variance.

    Each adds a row to V in the covariance C - VᵀV. A full V is taken into C, so that every point costs the same.
    """
    judged, updates = min(_CELLS, len(noise)), np.empty((_BATCH, len(noise)))
    free, chosen, drops = frame.open.copy(), np.empty(count, dtype=np.intp), np.empty(count)
    for start in range(0, count, _BATCH):
        if start:
            covariance = covariance - product(updates.T, updates)
        rows = covariance[:judged]
        reach, variance = column_squares(rows), covariance.diagonal().copy()
        for step in range(start, min(start + _BATCH, count)):
            progress.advance(step / count)
            if not free.any():
                raise Crowded
            total = np.maximum(variance, 0) + noise
            best = chosen[step] = int(np.where(free, reach / total, -np.inf).argmax())
            free[frame.near(best)] = False
            earlier = updates[: step - start]
            update = updates[step - start] = (covariance[best] - earlier[:, best] @ earlier) / np.sqrt(total[best])
            own = update[:judged]
            reach += update * (update * (own @ own) - 2 * (own @ rows - (earlier[:, :judged] @ own) @ earlier))
            variance -= update**2
            drops[step] = own @ own / judged
    return chosen, drops
