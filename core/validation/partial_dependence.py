"""Partial dependence is the mean trend as one covariate changes and the others stay as sampled."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.progress import SILENT, Progress
from ..model.model import Model
from ..samples.samples import Covariate, Samples, commonest_first

_BACKGROUND = 200  # Averaging over more samples gives a steadier curve, but each is predicted at every step.
_STEPS = 25
_MOST_CLASSES = 12


@dataclass(frozen=True)
class Dependence:
    covariate: Covariate
    at: Array  # These values span the middle 96% of the samples, or are the commonest classes.
    trend: Array  # It is in the property's units.
    deciles: Array  # These are the deciles of the covariate at the samples.


def partial_dependence(model: Model, samples: Samples, column: int, progress: Progress = SILENT) -> Dependence:
    covariate, values = samples.columns[column], samples.covariates[:, column]
    if covariate.kind == "categorical":
        at = np.sort(commonest_first(values)[:_MOST_CLASSES])
    else:
        low, high = np.quantile(values, [0.02, 0.98])
        at = np.linspace(low, high, _STEPS)
    background = samples.by_value[np.linspace(0, len(samples) - 1, min(len(samples), _BACKGROUND)).round().astype(int)]
    copies = samples.take(np.tile(background, len(at)))
    copies.covariates[:, column] = np.repeat(at, len(background))
    trend = model.trend(copies.positions, copies.covariates, progress)
    deciles = np.quantile(values, np.arange(1, 10) / 10)
    return Dependence(covariate, at, trend.reshape(len(at), -1).mean(axis=1), deciles)
