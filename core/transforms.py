"""Transforms of the measured values, and the way back to means and SDs in the field's own units.

On the transformed scale a prediction is centre + spread · E, with E drawn from an error law.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Union

import numpy as np

from .arrays import Array
from .errorlaw import ErrorLaw
from .errors import InputError
from .storage import stored
from .text import tr

TRANSFORMS = {"none": tr("None"), "sqrt": tr("Square root"), "log": tr("Logarithm")}


@stored("identity")
@dataclass(frozen=True)
class Identity:
    name = "none"

    def forward(self, values: Array) -> Array:
        return values

    def back(self, values: Array) -> Array:
        return values

    def mean(self, centre: Array, spread: Array, law: ErrorLaw) -> Array:
        return centre

    def sd(self, centre: Array, spread: Array, law: ErrorLaw) -> Array:
        return spread * np.sqrt(law.moment(2))

    def centre_for(self, mean: Array, spread: Array, law: ErrorLaw) -> Array:
        return mean


@stored("square-root")
@dataclass(frozen=True)
class SquareRoot:
    name = "sqrt"

    def forward(self, values: Array) -> Array:
        return np.sign(values) * np.sqrt(np.abs(values))

    def back(self, values: Array) -> Array:
        return np.maximum(values, 0.0) ** 2

    def mean(self, centre: Array, spread: Array, law: ErrorLaw) -> Array:
        return self.back(centre) + spread**2 * law.moment(2)

    def sd(self, centre: Array, spread: Array, law: ErrorLaw) -> Array:
        double, second = 2 * np.maximum(centre, 0.0), law.moment(2)
        tail = 2 * double * law.moment(3) + spread * (law.moment(4) - second**2)
        return spread * np.sqrt(double**2 * second + spread * tail)

    def centre_for(self, mean: Array, spread: Array, law: ErrorLaw) -> Array:
        return np.sqrt(np.maximum(mean - spread**2 * law.moment(2), 0.0))


@stored("logarithm")
@dataclass(frozen=True)
class Logarithm:
    shift: float
    """Added first, so that zeros have a logarithm."""
    name = "log"

    def forward(self, values: Array) -> Array:
        return np.log(np.maximum(values + self.shift, np.finfo(float).tiny))

    def back(self, values: Array) -> Array:
        return np.exp(values) - self.shift

    def mean(self, centre: Array, spread: Array, law: ErrorLaw) -> Array:
        return self.back(centre + law.cumulant(spread))

    def sd(self, centre: Array, spread: Array, law: ErrorLaw) -> Array:
        first = law.cumulant(spread)
        return np.exp(centre + first) * np.sqrt(np.maximum(np.expm1(law.cumulant(2 * spread) - 2 * first), 0.0))

    def centre_for(self, mean: Array, spread: Array, law: ErrorLaw) -> Array:
        return self.forward(mean) - law.cumulant(spread)


Transform = Union[Identity, SquareRoot, Logarithm]


def candidates(name: str, values: Array, field: str) -> list[Transform]:
    """The named transform, or for ``auto`` all that suit the values."""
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
    return [each for each in (Identity(), SquareRoot(), logarithm) if name in ("auto", each.name)]
