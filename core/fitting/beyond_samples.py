"""This module measures the trends that a fitted hybrid does not follow beyond its samples, and a sensor's drift."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..common.arrays import Array
from ..common.linear_algebra import product
from ..covariates.encoding import Encoder
from ..kriging.forms import whitened
from ..kriging.system import Kriging
from ..model.hybrid import Hybrid, PredictOptions
from ..samples.passes import find_passes
from ..trend.learner import TrainingData
from ..uncertainty.doubt import Doubt, PassDrift, RegionalTrend
from .problem import FitProblem

_PROBES = 32
"""A covariate's effect is averaged over so many samples. More make it steadier, and the fit slower."""
_AT_ONCE = 20
"""So many covariates are probed in one prediction. More need more memory, and fewer need more calls of a forest."""
_RIDGE = 0.1
"""A lone covariate's straight slope shrinks by about this share. Less gives wild slopes to like covariates."""
_PLACES_FOR_PLANE = 300
"""More places would hardly change a plane, and cost their cube."""
_CHANCE = 2.0
"""With no regional trend, this is the mean χ² of a plane's two slopes. Only what exceeds it is believed."""
_FEW_PASSES = 4
"""From n passes the drift is known only roughly, so its variance is raised by this over n, as Student's t would."""
_FALLING_BACK = 1.25
"""Kriging and forests do not only stop rising at the edge, but fall back to the mean. This factor allows for that."""


def with_doubt(hybrid: Hybrid, problem: FitProblem, encoder: Encoder) -> Hybrid:
    """Add the doubt, unless the uncertainty is to be that of the textbook or of the user's own variogram."""
    if not problem.calibrates:
        return hybrid
    slopes, kriging = _slopes(hybrid, problem, encoder), hybrid.kriging
    return replace(hybrid, doubt=Doubt(slopes, _regional_trend(kriging), _pass_drift(kriging)))


def _pass_drift(kriging: Kriging) -> PassDrift | None:
    passes = find_passes(kriging.data.positions) if kriging.variogram.psill else None
    if passes is None or not (variance := passes.drift_variance(kriging.residuals)):
        return None
    return PassDrift(variance * (1 + _FEW_PASSES / (passes.number.max() + 1)), passes.across / passes.spacing)


def _slopes(hybrid: Hybrid, problem: FitProblem, encoder: Encoder) -> Array:
    """Give the slopes from each number's mean to its two ends, and then the SD of each covariate's class effects."""
    probes = np.linspace(0, len(problem.positions) - 1, _PROBES).astype(int)
    uncapped, sources = replace(hybrid, ceiling=np.inf), encoder.sources

    def effects(changes: list[tuple[Array | list[int], Array]]) -> list[Array]:
        """For each change, give the trend's mean with its inputs set to each of its rows in turn."""
        parts = [np.tile(problem.training.inputs[probes], (len(settings), 1)) for _, settings in changes]
        for inputs, (columns, settings) in zip(parts, changes):
            inputs[:, columns] = np.repeat(settings, _PROBES, axis=0)
        rows = np.cumsum([len(settings) for _, settings in changes])
        positions = np.tile(problem.positions[probes], (rows[-1], 1))
        trend = uncapped.predict(positions, np.vstack(parts), PredictOptions(None, residuals=False), problem.progress)
        return np.split(trend.centre.reshape(-1, _PROBES).mean(axis=1), rows[:-1])

    count = len(encoder.numbers)
    ends = (np.array([encoder.low, encoder.centre, encoder.high]) - encoder.centre) / encoder.scale
    changes: list[tuple[Array | list[int], Array]] = [([index], ends[:, [index]]) for index in range(count)]
    changes += [
        (np.flatnonzero(sources == each.column), np.unique(each.table[:-1], axis=0)) for each in encoder.classes
    ]
    means = [each for part in problem.progress.slices(len(changes), _AT_ONCE) for each in effects(changes[part])]
    # A forest spreads one covariate's effect over the others and the coordinates, and so understates its slope.
    straight = _straight_slopes(problem.training_on(hybrid.transform)) if hybrid.regressor else np.zeros(len(sources))
    slopes = []
    for index in range(count):
        own = np.diff(means[index]) / np.diff(ends[:, index])
        slopes.append(np.where(np.abs(own) < abs(straight[index]), straight[index], own))
    slopes += [np.full(2, each.std(ddof=1)) for each in means[count:]]
    return np.array(slopes).reshape(-1, 2)


def _straight_slopes(training: TrainingData) -> Array:
    """Give the slopes of a ridge regression, which does not let like inputs cancel each other with huge weights."""
    inputs = training.inputs.astype(float)
    moments = product(inputs.T, inputs) + _RIDGE * len(inputs) * np.eye(inputs.shape[1])
    return _FALLING_BACK * np.linalg.solve(moments, inputs.T @ (training.values - training.values.mean()))


def _regional_trend(kriging: Kriging) -> RegionalTrend | None:
    """Fit a plane to the residuals by generalised least squares, and shrink it by what chance would give."""
    positions, variogram = kriging.data.positions, kriging.variogram
    few = np.random.default_rng(0).permutation(len(positions))[:_PLACES_FOR_PLANE]
    ground = positions[few, :2] - positions[few, :2].mean(axis=0)
    columns = np.column_stack([np.ones(len(few)), ground, kriging.residuals[few]])
    if variogram.psill:
        white = whitened(variogram, variogram.reduce(positions[few]), kriging.noise[few], columns)
    else:
        white = columns / np.sqrt(kriging.noise[few, None])
    level = white[:, 0] / np.linalg.norm(white[:, 0])
    white = white[:, 1:] - np.outer(level, level @ white[:, 1:])
    # Along one transect, the slope across it is unknown and is taken for 0.
    gradient = np.linalg.lstsq(white[:, :2], white[:, 2], rcond=0.02)[0]
    evidence = float(np.sum((white[:, :2] @ gradient) ** 2))
    if evidence <= _CHANCE:
        return None
    gradient *= _FALLING_BACK * np.sqrt(1 - _CHANCE / evidence)
    heights = positions[:, :2] @ gradient
    return RegionalTrend(gradient, float(heights.min()), float(heights.max()))
