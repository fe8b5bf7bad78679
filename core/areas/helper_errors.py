"""A helper's kriged surface has errors of its own, which neighbouring places share."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from ..common.arrays import Array
from ..common.progress import Progress
from ..kriging.error_covariance import WeightedSum, kriged_variances
from ..model.hybrid import Hybrid
from ..model.model import Model


class AreaHelpers:
    """These are a model's helpers at the points of some areas."""

    def __init__(self, model: Model, positions: Array, covariates: Array, progress: Progress) -> None:
        self._surfaces, self._progress = model.helper_surfaces, progress
        self._values = model.helper_values(positions, covariates, progress=progress)
        self._features = [each.features(model.selection.apply(covariates))[:] for each in self._surfaces]

    def variances(
        self, hybrid: Hybrid, weights: Array, sums: Callable[[Array, Array], list[WeightedSum]]
    ) -> Array | float:
        """Give what the helpers add to the variance of each area's weighted sum, beyond what the residuals hold."""
        total: Array | float = 0.0
        for surface, values, features, own in zip(self._surfaces, self._values, self._features, hybrid.helper_weights):
            factor = np.sqrt(own.added(values)[1] / np.maximum(values.variance, 1e-300))
            # A sum needs some weight to be spread over its nodes.
            total += kriged_variances(
                surface.kriging, sums(weights * np.maximum(factor, 1e-9), features), self._progress
            )
        return total
