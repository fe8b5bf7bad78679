"""A texture model gives the class of the predicted clay, silt and sand, and the chance that a sample is of it.

Each part keeps its own predicted distribution. Their errors are tied by the correlation that left-out samples show:
where there is more clay than predicted, there is less of the rest.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from ..areas.left_out import left_out
from ..common.arrays import Array
from ..common.errors import InputError
from ..common.optional import special
from ..common.progress import SILENT, Progress
from ..common.translation import tr
from ..model.model import Model
from ..uncertainty.prediction import Prediction
from .systems import STEPS, System

_LATTICE = (144, 89, 31)
"""The errors are drawn on a lattice of so many points, with these steps. More points are more exact, and slower."""
_CELLS_AT_ONCE = 256
"""The draws of so many cells fit the processor's cache."""
_FEWEST_SAMPLES, _MOST_SAMPLES = 8, 1500
"""More samples would hardly sharpen the correlation of the errors, and each takes time."""
_PRIOR_INFORMATION = 4.0
"""This keeps a few surprises in a very uniform soil from changing the odds much. More would slow real corrections."""
_USUAL_SUMS = (0.7, 1.15)
"""The parts must add up to 1, 100 or 1000 within these factors. Organic matter or carbonates may be the rest."""


@dataclass(frozen=True)
class Classified:
    codes: Array
    probability: Array
    expected: Array
    """For each code, this adds up the probability of that class over the places, each with its weight."""


@dataclass(frozen=True)
class TextureModel:
    parts: Sequence[Model]
    """These predict clay, silt and sand, each alone."""
    system: System
    measured: Array
    """These are the (3, n) parts at the samples that have them all."""
    left_out: Sequence[Prediction]
    """These predict each of those samples without its own place."""
    scores: Array
    """These are (3, draws) normal scores of the errors."""
    odds: float = 1.0
    """The odds of the mapped class are multiplied by this, so that left-out samples bear the probabilities out."""

    @classmethod
    def of(cls, parts: Sequence[Model], system: System, progress: Progress = SILENT) -> TextureModel:
        alone = [each.alone for each in parts]
        samples, predictions = zip(*(left_out(each, progress) for each in _at_common_samples(alone)))
        measured = np.array([each.values for each in samples])
        if not parts[0].composition:
            _check_sum(alone, measured)
        shares = [
            (each.probability_below(values) + each.probability_below(np.nextafter(values, -1))) / 2
            for each, values in zip(predictions, measured)
        ]
        errors = special.ndtri(np.clip(shares, 0.001, 0.999))
        errors /= np.maximum(np.sqrt(np.mean(errors**2, axis=1, keepdims=True)), 1e-9)
        model = cls(alone, system, measured, predictions, correlated_scores(errors @ errors.T / errors.shape[1]))
        tested = model.classified(predictions)
        return replace(model, odds=fitted_odds(tested.probability, tested.codes == system.classify(measured)))

    def classified(self, parts: Sequence[Prediction], weights: Array | None = None) -> Classified:
        """Classify predictions of clay, silt and sand. Neighbouring places must have nearly equal weights."""
        codes, table = self.system.classify(np.array([each.mean() for each in parts])), self.system.table.ravel()
        probability, expected = np.empty(len(codes)), np.zeros(len(self.system.classes) + 1)
        draws = [_Draws(each, scores) for each, scores in zip(parts, self.scores)]
        for rows in SILENT.slices(len(codes), _CELLS_AT_ONCE):
            clay, silt, sand = (each.at(rows) for each in draws)
            scale = np.float32(STEPS) / (clay + silt + sand)
            drawn = table.take((clay * scale).astype(np.int32) * (STEPS + 1) + (sand * scale).astype(np.int32))
            probability[rows] = (drawn == codes[rows]).mean(axis=0, dtype=np.float32)
            if weights is not None:
                expected += np.bincount(drawn.ravel(), minlength=len(expected)) * (weights[rows].mean() / len(drawn))
        return Classified(codes, self.odds * probability / (1 + (self.odds - 1) * probability), expected)


class _Draws:
    """All places share the scores, so the errors are looked up once, and not for each place as a simulation must."""

    def __init__(self, prediction: Prediction, scores: Array) -> None:
        self._prediction = prediction
        self._errors = [each.distribution.at_scores(scores)[:, None] for each in prediction.parts]

    def at(self, rows: slice) -> Array:
        """Give (draws, places) amounts in single precision. None is 0, so that any three have shares."""
        prediction, values = self._prediction, []
        for part, weight, errors in zip(prediction.parts, prediction.weights, self._errors):
            centre, width = (each[rows].astype(np.float32) for each in (part.centre, part.width))
            values.append(part.transform.back(centre + width * errors) * np.float32(weight))
        low, high = prediction.limits
        return np.clip(reduce(np.add, values), np.float32(max(low, 1e-20)), np.float32(min(high, 1e20)))


def fitted_odds(stated: Array, right: Array) -> float:
    """Correct by as much as chance cannot explain. Estimates by hand, which pile up on a few values, need this."""
    information = float(np.sum(stated * (1 - stated))) + _PRIOR_INFORMATION
    shift = float(np.sum(right - stated)) / information
    return float(np.exp(shift - 1 / (information * shift))) if information * shift**2 > 1 else 1.0


def correlated_scores(correlation: Array) -> Array:
    """Spread normal scores with this correlation evenly. The two widest axes get the best lattice that there is."""
    count, *steps = _LATTICE
    even = special.ndtri((np.outer([1, *steps], np.arange(count)) % count + 0.5) / count)
    even = np.linalg.solve(np.linalg.cholesky(even @ even.T / count), even)
    variances, axes = np.linalg.eigh(correlation)
    axes = axes * np.copysign(1, axes[0])  # Libraries differ in the signs that they choose.
    return np.asarray((axes * np.sqrt(np.maximum(variances, 0)))[:, ::-1] @ even)


def _at_common_samples(parts: Sequence[Model]) -> list[Model]:
    rows = reduce(np.intersect1d, (each.samples.rows for each in parts))
    rows = rows[:: 1 + len(rows) // _MOST_SAMPLES]
    common = [each.samples.take(np.intersect1d(each.samples.rows, rows, return_indices=True)[1]) for each in parts]
    if len(rows) < _FEWEST_SAMPLES or np.ptp([each.positions for each in common], axis=0).max() > 1:
        cause = tr("{parts} were not measured in the same samples, or in fewer than {count}.")
        raise InputError(
            cause.format(parts=", ".join(each.field for each in parts), count=_FEWEST_SAMPLES),
            tr("Map clay, silt and sand in one run, and save that model."),
        )
    return [replace(each, samples=samples) for each, samples in zip(parts, common)]


def _check_sum(parts: Sequence[Model], measured: Array) -> None:
    usual = float(np.median(measured.sum(axis=0)))
    if not any(_USUAL_SUMS[0] <= usual / total <= _USUAL_SUMS[1] for total in (1, 100, 1000)):
        cause = tr("{parts} is about {total:.3g} at the samples, so these are not the whole of the fine earth.")
        raise InputError(
            cause.format(parts=" + ".join(each.field for each in parts), total=usual),
            tr("Give clay, silt and sand of one depth, in one unit. Add fine and coarse fractions together first."),
        )
