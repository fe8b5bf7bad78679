"""The frame holds the places that a design chooses from, and the spacing that it keeps."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..common.arrays import Array
from ..common.caching import computed_once
from ..common.errors import InputError
from ..common.optional import spatial
from ..common.progress import Progress
from ..common.translation import tr
from ..samples.samples import Covariate

_RANDOM_DESIGNS, _FEWEST_RANDOM_DESIGNS, _RANDOM_POINTS = 100, 10, 30_000
"""More random designs give a steadier comparison. Large designs get fewer, to bound the points and the time."""
_SAME_PLACE = 0.1
"""Places within so many metres count as one. More would merge true neighbours, less would miss rounded copies."""


@dataclass(frozen=True)
class Places:
    positions: Array
    covariates: Array
    """They are (n, k), with NaN for nodata."""

    def take(self, which: Array) -> Places:
        return Places(self.positions[which], self.covariates[which])

    def joined(self, others: Places) -> Places:
        """Return the others, and those of these that are not at one of their places."""
        new = self.take(self.apart_from(others.positions))
        return Places(np.vstack([others.positions, new.positions]), np.vstack([others.covariates, new.covariates]))

    def apart_from(self, positions: Array) -> Array:
        return spatial.cKDTree(positions).query(self.positions)[0] > _SAME_PLACE

    @property
    def complete(self) -> Places:
        return self.take(~np.isnan(self.covariates).any(axis=1))


@dataclass(frozen=True)
class SamplingFrame:
    candidates: Places
    """They are in random order, and each stands for an equal part of the area."""
    columns: tuple[Covariate, ...]
    existing: Places
    allowed: Array
    """It is false for candidates that are part of the area, but may not be chosen."""
    spacing: float = 0.0
    seed: int = 0

    @computed_once
    def to_existing(self) -> Array:
        """This is each candidate's distance to the nearest existing sample."""
        if not len(self.existing.positions):
            return np.full(len(self.allowed), np.inf)
        return spatial.cKDTree(self.existing.positions).query(self.candidates.positions)[0]

    @computed_once
    def open(self) -> Array:
        return self.allowed & (self.to_existing >= self.spacing)

    def near(self, index: int) -> Any:
        """Return the candidates that choosing this one rules out, itself included."""
        if not self.spacing:
            return index
        return self._search.query_ball_point(self.candidates.positions[index], self.spacing * (1 - 1e-12))

    def spaced(self, order: Array, most: int, progress: Progress) -> Array:
        """Return the first candidates in this order that keep the spacing. There may be fewer than ``most``."""
        order = order[self.open[order]]
        if not self.spacing:
            return order[:most]
        free, chosen = self.open.copy(), []
        for index in order.tolist():
            if free[index]:
                progress.check()
                free[self.near(index)] = False
                chosen.append(index)
                if len(chosen) == most:
                    break
        return np.array(chosen, dtype=np.intp)

    @computed_once
    def _search(self) -> Any:
        return spatial.cKDTree(self.candidates.positions)


@dataclass(frozen=True)
class SamplingDesign:
    frame: SamplingFrame
    """The indices refer to this frame."""
    chosen: Array
    """These are indices of candidates."""
    score: Callable[[Array], float]
    """It scores any choice of candidates, by the strategy's own measure. Lower is better."""
    attributes: Mapping[str, Array] = field(default_factory=dict)
    before: float | None = None
    """This is the score of the existing samples alone."""
    shade: Array | None = None
    """This holds, for each candidate, what the strategy went by."""
    kept: Array | None = None
    """Where the strategy narrowed the frame, this is each candidate's index in the one that it was given."""

    @property
    def indices(self) -> Array:
        """These are the indices of the chosen candidates, in the frame that the strategy was given."""
        return self.chosen if self.kept is None else self.kept[self.chosen]

    def random_scores(self, progress: Progress) -> Array:
        """Score random designs of the same size, under the same rules. Those that run out of room are left out."""
        frame, count, scores = self.frame, len(self.chosen), []
        random = np.random.default_rng([frame.seed, 1])
        draws = int(np.clip(_RANDOM_POINTS // count, _FEWEST_RANDOM_DESIGNS, _RANDOM_DESIGNS))
        for number in range(draws):
            progress.advance(number / draws)
            drawn = frame.spaced(random.permutation(len(frame.open)), count, progress)
            if len(drawn) == count:
                scores.append(self.score(drawn))
        return np.array(scores)


Strategy = Callable[[SamplingFrame, int, Progress], SamplingDesign]


class Crowded(Exception):
    """A strategy's earlier points have left no room for the rest."""


def design_samples(strategy: Strategy, frame: SamplingFrame, count: int, progress: Progress) -> SamplingDesign:
    """Where the strategy runs out of room, it chooses again among places that are packed row by row."""
    if frame.open.sum() >= count:
        try:
            return strategy(frame, count, progress)
        except Crowded:
            progress.say(tr("MIN_SPACING leaves little room, so it shapes the design more than the strategy does."))
    packed = frame.spaced(np.lexsort(frame.candidates.positions[:, :2].T), len(frame.open), progress)
    if len(packed) < count:
        cause = tr("Room was found for only {found:,} of the {count:,} points, at least {spacing:g} m apart.")
        raise InputError(
            cause.format(found=len(packed), count=count, spacing=frame.spacing),
            tr("Lower COUNT or MIN_SPACING, or give a larger area or more places to choose from."),
        )
    return strategy(replace(frame, allowed=np.isin(np.arange(len(frame.open)), packed)), count, progress)
