"""The interval of the area past a threshold comes from realisations, corrected by left-out samples.

Realisations trust the shape of the predicted distributions. That shape was learnt from the same few samples, and the
area past a threshold depends on it, so each realisation also shifts all its probabilities by a plausible amount.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..areas.exceedance import Area, Cells, Limit
from ..areas.left_out import left_out
from ..common.arrays import Array
from ..common.optional import sparse, spatial, special
from ..common.progress import SILENT, Progress
from ..model.model import Model
from .realisations import Realisations

_REALISATIONS = 250
"""Each also counts mirrored. The bounds at 90% then wander by some 4% of their distance apart. More take longer."""
_MOST_DRAWN, _FEWEST_REALISATIONS = 25_000_000, 50
"""A huge survey has fewer realisations, which saves memory. Its intervals are narrow anyway."""
_CELLS_A_SAMPLE, _FEWEST_CELLS, _MOST_CELLS = 12, 128, 40_000
"""So many cells stand for an area. Their own scatter is taken out again, which works while it is the smaller part."""
_CELLS_AT_ONCE, _NEWTON_STEPS = 1024, 5
_NOTHING = 1e-3
"""A lower bound under this share of the upper one is given as 0."""
_SHIFT = 0.5
"""Before any sample is seen, probabilities may be wrong by this SD of normal scores. It matters where few are past."""


def cells_needed(model: Model) -> int:
    return min(_CELLS_A_SAMPLE * max(len(model.samples), _FEWEST_CELLS), _MOST_CELLS)


@dataclass(frozen=True)
class Check:
    """This compares the samples that are past the threshold with what their left-out predictions expected."""

    count: int
    passed: float
    expected: float
    shift: float
    """The normal scores of the probabilities are too low by this much."""
    shift_sd: float
    patchiness: float
    """This is 0 for normal errors, and nears 1 where a few large errors make up all their variance."""

    def local_variance(self, share: Array) -> Array:
        """Give the variance of the further shift in a zone that is this share of the map, and so of the samples.

        Realisations scatter the rare large errors widely. In soil they often lie in patches that no sample hit.
        """
        variance = self.patchiness * self.shift_sd**2 * np.maximum(1 / share - 1, 0)
        return np.asarray(variance * _SHIFT**2 / np.maximum(variance + _SHIFT**2, 1e-300))

    @classmethod
    def of(cls, model: Model, limit: Limit, progress: Progress = SILENT) -> Check:
        samples, prediction = left_out(model, progress)
        chance, passed = limit.probability(prediction), limit.outcomes(samples, prediction)
        scores, shift = special.ndtri(chance), 0.0
        for _ in range(_NEWTON_STEPS):
            shifted, slopes = special.ndtr(scores + shift), np.exp(-((scores + shift) ** 2) / 2) / np.sqrt(2 * np.pi)
            # The part of the errors that is linear in the normal scores is in the realisations already.
            scatter = max(np.sum((passed - shifted) ** 2), np.sum(shifted * (1 - shifted))) - np.sum(slopes**2)
            slope, scatter = slopes.sum(), max(scatter, 1e-12)
            gain = _SHIFT**2 / (_SHIFT**2 * slope**2 + scatter)
            shift = float(np.clip(gain * slope * (np.sum(passed - shifted) + slope * shift), shift - 1, shift + 1))
        shift_sd, errors = np.sqrt(gain * scatter), model.hybrid.distribution
        patchiness = max(1 - 3 * errors.moment(2) ** 2 / errors.moment(4), 0.0)
        return cls(len(samples), float(passed.sum()), float(chance.sum()), shift, float(shift_sd), patchiness)


class AreaIntervals:
    """All areas share one set of realisations, so an area's interval does not depend on which others are asked for."""

    def __init__(self, model: Model, limit: Limit, uncertainty: str, whole: Area, progress: Progress = SILENT) -> None:
        count = min(_REALISATIONS, max(_MOST_DRAWN // len(model.samples), _FEWEST_REALISATIONS))
        self._mapped, self._cells = whole.mapped, cells_needed(model)
        self.check = Check.of(model, limit, progress.part(0, 0.5))
        side = 100 * float(np.sqrt(np.median(whole.cells.hectares)))
        self._realisations = Realisations(model, range(count), side, 0, uncertainty, progress)
        self._shifts = special.ndtri((np.random.default_rng(0).permutation(count) + 0.5) / count).astype(np.float32)

    def bounds(self, areas: Sequence[Area], level: float, progress: Progress = SILENT) -> Array:
        """Give the (2, areas) hectares between which the truth lies, with a probability of ``level`` percent."""
        mapped, past = np.array([(each.mapped, each.past) for each in areas]).T
        shares = mapped / self._mapped
        chosen = [each.cells.few(max(round(self._cells * share), _FEWEST_CELLS)) for each, share in zip(areas, shares)]
        errors, scatter = self._errors(chosen, self.check.local_variance(shares), progress)
        centre, variance = errors.mean(axis=1), errors.var(axis=1)
        kept = np.sqrt(np.maximum(1 - scatter.var(axis=1) / np.maximum(variance, 1e-300), 0.25))
        ends = np.quantile(errors, [0.5 - level / 200, 0.5 + level / 200], axis=1)
        low, high = np.clip(past + centre + kept * (ends - centre), 0, mapped)
        return np.array([np.minimum(low, past) * (low > _NOTHING * high), np.maximum(high, past)])

    def _errors(self, chosen: Sequence[Cells], local: Array, progress: Progress) -> list[Array]:
        """Give each area's (areas, draws) departures from its estimate, and draws of the scatter of using few cells."""
        cells, owners = Cells.joined(*chosen), np.repeat(np.arange(len(chosen)), [len(each.turns) for each in chosen])
        # Two halves of the cells differ only by that scatter.
        halves = np.where(cells.turns < cells.chance / 2, 1, -1) * np.sqrt(1 - cells.chance)
        hectares, count = cells.hectares / cells.chance, len(owners)
        weights = sparse.csc_matrix(
            (np.r_[hectares, hectares * halves], (np.r_[owners, owners + len(chosen)], np.tile(np.arange(count), 2)))
        )
        total, nearby = np.zeros((2 * len(chosen), 2 * len(self._shifts))), spatial.cKDTree(cells.positions).indices
        for part in progress.slices(count, _CELLS_AT_ONCE):
            some = cells.take(nearby[part])
            scores, own = self._realisations.scores(some.positions, some.covariates), local[owners[nearby[part]]]
            scores += np.sqrt(self.check.shift_sd**2 + own).astype(np.float32)[:, None] * self._shifts
            # Stretching keeps a zone's own shift from changing its mean probability.
            margin = ((special.ndtri(some.probability) + self.check.shift) * np.sqrt(1 + own))[:, None]
            total += weights[:, nearby[part]] @ np.hstack([scores < margin, -scores < margin])
        return np.split(total - (weights @ cells.probability)[:, None], 2)
