"""A transform changes the scale of the values, and brings means and SDs back to the property's own units.

On the transformed scale a prediction is centre + error_scale · E, with E drawn from an error distribution.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Union

import numpy as np

from ..common.arrays import Array
from ..common.errors import InputError
from ..common.translation import tr
from .error_distribution import ErrorDistribution

TRANSFORMS = {"none": tr("None"), "sqrt": tr("Square root"), "log": tr("Logarithm")}


@dataclass(frozen=True)
class Identity:
    name = "none"

    def forward(self, values: Array) -> Array:
        return values

    def back(self, values: Array) -> Array:
        return values

    def mean(self, centre: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        return centre

    def sd(self, centre: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        return error_scale * np.sqrt(distribution.moment(2))

    def centre_for(self, mean: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        return mean


@dataclass(frozen=True)
class SquareRoot:
    name = "sqrt"

    def forward(self, values: Array) -> Array:
        return np.sign(values) * np.sqrt(np.abs(values))

    def back(self, values: Array) -> Array:
        return np.maximum(values, 0.0) ** 2

    def mean(self, centre: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        return self.back(centre) + error_scale**2 * distribution.moment(2)

    def sd(self, centre: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        double, second = 2 * np.maximum(centre, 0.0), distribution.moment(2)
        tail = 2 * double * distribution.moment(3) + error_scale * (distribution.moment(4) - second**2)
        return error_scale * np.sqrt(double**2 * second + error_scale * tail)

    def centre_for(self, mean: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        return np.sqrt(np.maximum(mean - error_scale**2 * distribution.moment(2), 0.0))


@dataclass(frozen=True)
class Logarithm:
    shift: float
    """This is added first, so that zeros have a logarithm."""
    name = "log"

    def forward(self, values: Array) -> Array:
        return np.log(np.maximum(values + self.shift, np.finfo(float).tiny))

    def back(self, values: Array) -> Array:
        return np.exp(values) - self.shift

    def mean(self, centre: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        return self.back(centre + distribution.cumulant(error_scale))

    def sd(self, centre: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        first = distribution.cumulant(error_scale)
        return np.exp(centre + first) * np.sqrt(
            np.maximum(np.expm1(distribution.cumulant(2 * error_scale) - 2 * first), 0.0)
        )

    def centre_for(self, mean: Array, error_scale: Array, distribution: ErrorDistribution) -> Array:
        return self.forward(mean) - distribution.cumulant(error_scale)


Transform = Union[Identity, SquareRoot, Logarithm]


def transformed_bounds(transform: Transform, bounds: Array) -> Array:
    """Transform the bounds of censored samples. An open side stays open."""
    return np.where(np.isinf(bounds), bounds, transform.forward(np.where(np.isinf(bounds), 0, bounds)))


def transformed_variances(transform: Transform, values: Array, errors: Array) -> Array:
    """Give the variances, on the transformed scale, of measurement errors with these SDs.

    The slope is taken no nearer to 0 than one SD, since at 0 that of a root or a logarithm has no end.
    """
    around = values if isinstance(transform, Identity) else np.maximum(values, errors)
    return (transform.forward(around + errors / 2) - transform.forward(around - errors / 2)) ** 2


def candidates(name: str, values: Array, field: str, shift: float | None = None) -> list[Transform]:
    """Give the named transform, or for ``auto`` all that suit the values. A ``shift`` is for the logarithm."""
    if name == "none" or (name == "auto" and values.min() < 0):
        return [Identity()]
    if values.min() < 0:
        raise InputError(
            tr("{field} has negative values, down to {least:g}, which have no square root or logarithm.").format(
                field=field, least=values.min()
            ),
            tr("Set the transform to automatic or none."),
        )
    typical = float(np.median(values[values > 0])) if values.any() else 1.0
    # Values at or near zero would otherwise become outliers.
    logarithm = Logarithm(max(0.1 * typical - float(values.min()), 0.0) if name == "auto" or not values.all() else 0.0)
    if shift is not None and values.min() + shift > 0:
        logarithm = Logarithm(shift)
    return [each for each in (Identity(), SquareRoot(), logarithm) if name in ("auto", each.name)]
