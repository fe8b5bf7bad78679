"""A classifier gives the probabilities of soil classes, from hybrids of the classes' indicators."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.lattice import Lattice, centres
from ..common.progress import Progress
from ..common.translation import tr
from ..kriging.value_sets import ValueSets
from ..trend.basis import Basis, Expanded
from ..trend.spatial_trend import SpatialTrend
from ..uncertainty.class_link import ClassLink

CLASS_METHODS = ("ELM-OK", "RF", "Stack", "RF-OK", "MLR-OK", "OK")
"""These methods can map classes. Users' scripts hold positions in this list, so it only grows at the end."""
_SPENT_PLACES = 4
"""Left-out samples still helped to fit the variances and the link, as if so many places had been used up.

More makes the probabilities of a small survey more cautious."""


@dataclass(frozen=True)
class ClassHybrid:
    """This is one trend with its kriged residuals, for every class. An indicator is 1 in its class and 0 elsewhere."""

    basis: Basis
    sets: ValueSets
    """Each class has a set of values: its indicators, less what any forest predicts."""
    forest: SpatialTrend | None = None

    def predict(self, where: Array | Lattice, inputs: Array, residuals: bool, progress: Progress) -> Array:
        features = Expanded(self.basis, inputs)
        indicators = self.sets.predict(where, features, progress) if residuals else self.sets.trend(features)
        if self.forest:
            indicators += self.forest.predict(inputs, centres(where))
        return indicators

    def variance(self, where: Array | Lattice, inputs: Array, residuals: bool, progress: Progress) -> Array:
        """Give the variance of a new sample's error, which all the classes share."""
        kriging, features = self.sets.kriging, Expanded(self.basis, inputs)
        surface = kriging.predict(where, features, True, progress) if residuals else kriging.trend(features)
        return np.asarray(surface[1] + kriging.variogram.nugget)


@dataclass(frozen=True)
class Classifier:
    parts: tuple[ClassHybrid, ...]
    """Only a stack has several."""
    weights: tuple[float, ...]
    link: ClassLink
    tested_variance: float
    """This is the first part's mean variance at the left-out samples that calibrated the link.

    Where a place's variance is larger, as it is far from clustered samples, the link is trusted that much less.
    """

    def probabilities(self, where: Array | Lattice, inputs: Array, residuals: bool, progress: Progress) -> Array:
        first, *others = (
            weight * part.predict(where, inputs, residuals, progress) for part, weight in zip(self.parts, self.weights)
        )
        variance, places = self.parts[0].variance(where, inputs, residuals, progress), len(self.parts[0].sets.values)
        trust = self.tested_variance / np.maximum(variance, self.tested_variance) * places / (places + _SPENT_PLACES)
        return self.link.probabilities(sum(others, first), trust)


def not_amounts(field: str) -> InputError:
    return InputError(
        tr("The model of {field} predicts classes, and this needs a model of amounts.").format(field=field),
        tr(
            "A model of classes works in “Map with a saved model”, “Predict at points” and “Means and totals over "
            "areas”."
        ),
    )
