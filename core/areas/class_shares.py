"""This module gives the share of each class in areas."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from ..model.model import Model
from .means import FEWEST_NODES, MOST_NODES, AreaPoints


@dataclass
class ClassShares:
    """This is averaged over areas like a property, but has two results for each class."""

    model: Model
    residuals: bool = True

    def nodes_needed(self, centres: Array, radii: Array) -> Array:
        """Covariates bring points of their own. Without them, the nodes must follow the borders between classes."""
        return np.full(len(radii), FEWEST_NODES if len(self.model.used) else MOST_NODES)

    def means(self, areas: Sequence[AreaPoints], level: float, progress: Progress) -> Array:
        """Return (2 × classes, areas): each class's mean probability, and then the share where it is the likeliest."""
        positions, covariates, shares = (
            np.concatenate(each) for each in zip(*((area.positions, area.covariates, area.shares) for area in areas))
        )
        probabilities = self.model.probabilities(positions, covariates, self.residuals, progress)
        is_likeliest = np.equal.outer(probabilities.argmax(axis=1), np.arange(probabilities.shape[1]))
        starts = np.cumsum([0, *(len(area.shares) for area in areas[:-1])])
        return np.add.reduceat(np.hstack([probabilities, is_likeliest]) * shares[:, None], starts).T
