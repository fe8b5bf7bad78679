"""Helpers enter a model as cokriging does when it is written in two stages.

Each helper is kriged by itself, with its own trend and transform. The property is a weight times the helper's surface,
plus a second weight times the helper's nugget where that was measured, plus the hybrid's own trend and residual. Where
the helper was measured at every sample and the weights are equal, this is exactly ordinary cokriging.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.lattice import Lattice
from ..common.progress import Progress
from ..covariates.encoding import Encoder
from ..kriging.system import Kriging
from ..trend.basis import Basis, Expanded

SAME_POINT = 0.01
"""A point within so many metres of a helper's measurement was measured itself."""


@dataclass(frozen=True)
class HelperValues:
    """This is what is known of one helper at m places, on its transformed scale."""

    surface: Array
    variance: Array
    """This is the variance of the surface's error, or 0 where the helper was measured."""
    deviation: Array
    """This is how far a measurement lies from the surface, or 0 where there is none."""
    nugget: Array
    """This is the variance of a deviation that was not measured, or else 0."""


@dataclass(frozen=True)
class HelperSurface:
    encoder: Encoder
    """It encodes the covariates that the model selected."""
    basis: Basis
    kriging: Kriging
    deviations: Array | None = None
    """Each of the kriging's places has one, unless only the surface is used."""

    def features(self, selected: Array) -> Expanded:
        return Expanded(self.basis, self.encoder.encode(selected))

    def at(self, where: Array | Lattice, selected: Array, variance: bool, progress: Progress) -> HelperValues:
        surface, error = self.kriging.predict(where, self.features(selected), variance, progress)
        deviation, unknown = np.zeros(len(surface)), np.ones(len(surface), dtype=bool)
        if self.deviations is not None and not isinstance(where, Lattice):
            nearest = self.kriging.nearest(where, 1)[:, 0]
            unknown = np.linalg.norm(where - self.kriging.data.positions[nearest], axis=1) > SAME_POINT
            deviation = np.where(unknown, 0.0, self.deviations[nearest])
        return HelperValues(surface, error * unknown, deviation, self.kriging.variogram.nugget * unknown)


@dataclass(frozen=True)
class HelperUse:
    """This is the outcome of offering one helper to a fit."""

    name: str
    places: int
    gain: float = 0.0
    """The left-out RMSE fell by this share when the helper was added. It is negative where the RMSE rose."""
    gain_at_sites: float = 0.0
    """This is the same where the helper itself was measured."""
    surface: HelperSurface | None = None
    """It is None for a helper that was not used."""


@dataclass(frozen=True)
class HelperWeights:
    """These are one hybrid's weights on one helper."""

    surface: float
    deviation: float
    measured_share: float
    """The helper was measured at this share of the samples."""
    absorbed: float
    """At the other samples the surface's error became part of the residuals. This much of its variance is in them."""

    def added(self, values: HelperValues) -> Array:
        """Return, as (3, m), what the helper adds to the mean, to the surface's variance and to a sample's noise."""
        return np.array(
            [
                self.surface * values.surface + self.deviation * values.deviation,
                self.surface**2 * np.maximum(values.variance - self.absorbed, 0.0),
                self.deviation**2 * self.measured_share * values.nugget,
            ]
        )
