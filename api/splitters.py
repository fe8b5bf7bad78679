"""The plugin's spatial folds are offered here to ``validate`` and to scikit-learn's ``cv=``."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..core.common.allowed_range import AllowedRange
from ..core.common.arrays import Array
from ..core.common.errors import InputError
from ..core.common.translation import tr
from ..core.model import settings
from ..core.samples.projection import Projection
from ..core.samples.surveyed_area import cells_over
from ..core.validation.block_folds import block_folds
from ..core.validation.folds import Splits
from ..core.validation.matched_folds import automatic_folds
from ..core.validation.spacing import distinct
from .arrays import require_complete
from .coordinates import choose_projection, positions_of
from .tables import XY, Table

_CELLS = 1000


@dataclass(frozen=True, eq=False)
class Splitter(ABC):
    """A splitter holds samples out by their places. Samples at one place always stay together."""

    n_splits: int = 10
    repeats: int = 1
    seed: int = settings.SEED
    coordinates: Sequence[str | int] = XY
    crs: Any = None

    def __post_init__(self) -> None:
        AllowedRange(2, whole=True).require("n_splits", self.n_splits)
        AllowedRange(1, whole=True).require("repeats", self.repeats)
        settings.ALLOWED["seed"].require("seed", self.seed)

    @abstractmethod
    def splits(self, positions: Array, projection: Projection, values: Array | None = None) -> Splits:
        """Make the folds of samples at these positions. Their values only tell whether a sensor's passes agree."""

    def get_n_splits(self, X: Any = None, y: Any = None, groups: Any = None) -> int:
        """Count the folds of all repeats."""
        return self.n_splits * self.repeats

    def split(self, X: Any, y: Any = None, groups: Any = None) -> Iterator[tuple[Array, Array]]:
        """Yield the training rows and the test rows of each fold."""
        table = Table.of(X)
        table.require_metres(self.coordinates, self.crs)
        xy, crs = table.places(self.coordinates, self.crs)
        require_complete(xy)
        if (count := len(np.unique(xy, axis=0))) < self.n_splits:
            cause = tr("Samples at {count} places cannot fill {folds} folds.").format(count=count, folds=self.n_splits)
            raise InputError(cause, tr("Ask for fewer folds."))
        projection = choose_projection(crs, xy)
        for fold in self.splits(positions_of(xy, projection), projection).folds:
            yield np.delete(np.arange(len(xy)), fold.test), fold.test


class BlockFolds(Splitter):
    """These folds are made of square blocks of ground.

    There are ``n_splits`` folds, drawn ``repeats`` times from ``seed``. ``coordinates`` and ``crs`` find the places in
    ``X``, as they do for the estimator.
    """

    def splits(self, positions: Array, projection: Projection, values: Array | None = None) -> Splits:
        return block_folds(positions, self.n_splits, self.repeats, self.seed)


@dataclass(frozen=True, eq=False)
class MatchedFolds(Splitter):
    """These folds keep held-out samples as far from the others as the map's cells are from the samples (kNNDM).

    They are random unless the samples are clustered, or lie on a sensor's passes, which are held out whole.
    ``cells`` holds the (m, 2) coordinates of the places to be mapped, in the samples' CRS. By default the map is
    the surveyed area, as in QGIS. The rest is as for ``BlockFolds``.
    """

    cells: Any = field(default=None, repr=False)

    def splits(self, positions: Array, projection: Projection, values: Array | None = None) -> Splits:
        if self.cells is None:
            cells = _over_survey(distinct(positions)[0])
        else:
            cells = positions_of(self.cells, projection)
            require_complete(cells)
            cells = cells[np.random.default_rng(0).permutation(len(cells))[:_CELLS]]
        return automatic_folds(positions, cells, self.n_splits, self.repeats, self.seed, values)


def _over_survey(points: Array) -> Array:
    """Scatter positions evenly over the surveyed area."""
    if len(points) < 4:
        return points[:0]
    middle = points[:, :2].mean(axis=0)
    flat = points[:, :2] - middle
    cells = np.random.default_rng(0).permutation(cells_over(flat))[:_CELLS]
    if points.shape[1] == 2:
        return cells + middle
    # On the globe there is a third coordinate, which falls with the square of the distance.
    known, wanted = (np.column_stack([np.ones(len(each)), each, (each**2).sum(axis=1)]) for each in (flat, cells))
    return np.column_stack([cells + middle, wanted @ np.linalg.lstsq(known, points[:, 2], rcond=1e-15)[0]])
