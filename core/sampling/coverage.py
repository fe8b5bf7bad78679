"""Spatial coverage is k-means of the area, in which existing samples are centres that do not move."""

from __future__ import annotations

import numpy as np

from ..common.arrays import Array
from ..common.geometry import distances
from ..common.optional import spatial
from ..common.progress import Progress
from .frame import Crowded, SamplingDesign, SamplingFrame

_STARTS, _ROUNDS, _TRIALS = 3, 30, 4
"""More starts, rounds of k-means and trials for each seed cover the area a little better, and take longer."""


def coverage(frame: SamplingFrame, count: int, progress: Progress) -> SamplingDesign:
    def remoteness(chosen: Array) -> float:
        """Return the root mean square distance from a cell to its nearest sample."""
        cells = frame.candidates.positions
        return _root_mean_square(np.minimum(spatial.cKDTree(cells[chosen]).query(cells)[0], frame.to_existing))

    rng, designs = np.random.default_rng(frame.seed), []
    for start in range(_STARTS):
        progress.advance(start / _STARTS)
        centres = _settled(frame, _seeds(frame, count, rng, progress), progress)
        designs.append(_on_cells(frame, centres, progress))
    before = _root_mean_square(frame.to_existing) if len(frame.existing.positions) else None
    return SamplingDesign(frame, min(designs, key=remoteness), remoteness, before=before)


def _root_mean_square(values: Array) -> float:
    return float(np.sqrt(np.mean(values**2)))


def _seeds(frame: SamplingFrame, count: int, rng: np.random.Generator, progress: Progress) -> Array:
    """In greedy k-means++, each seed is the best of a few cells, drawn by their squared distance from those before."""
    cells, seeds = frame.candidates.positions, []
    squares = np.minimum(frame.to_existing, np.linalg.norm(np.ptp(cells, axis=0))) ** 2
    for _ in range(count):
        progress.check()
        running = np.cumsum(squares)
        trials = np.searchsorted(running, rng.random(_TRIALS) * running[-1])
        outcomes = np.minimum(distances(cells[trials], cells) ** 2, squares)
        best = outcomes.sum(axis=1).argmin()
        squares = outcomes[best]
        seeds.append(trials[best])
    return cells[seeds]


def _settled(frame: SamplingFrame, centres: Array, progress: Progress) -> Array:
    cells = frame.candidates.positions
    for _ in range(_ROUNDS):
        progress.check()
        distance, nearest = spatial.cKDTree(centres).query(cells)
        served = distance < frame.to_existing
        sizes = np.bincount(nearest[served], minlength=len(centres))[:, None]
        sums = np.column_stack([np.bincount(nearest[served], axis, len(centres)) for axis in cells[served].T])
        centres = np.where(sizes > 0, sums / np.maximum(sizes, 1), centres)
    return centres


def _on_cells(frame: SamplingFrame, centres: Array, progress: Progress) -> Array:
    """A centre may lie outside the mask, or too near another: each moves to the nearest free cell."""
    free, chosen = frame.open.copy(), []
    for centre in centres:
        progress.check()
        if not free.any():
            raise Crowded
        chosen.append(int(np.where(free, distances(centre[None], frame.candidates.positions)[0], np.inf).argmin()))
        free[frame.near(chosen[-1])] = False
    return np.array(chosen)
