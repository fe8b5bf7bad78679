"""These are the variogram models. ``range`` is always the practical range, and u is distance over range."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..common.arrays import Array
from ..common.translation import tr
from .covariance import RadialCovariance

DEFAULT_FAMILY = "exponential"
STRONG_UP_TO, MODERATE_UP_TO = 0.25, 0.75
"""These shares of nugget in the sill divide the classes of spatial dependence."""
_MATERN_REACH = 4.743864518390579  # (1 + x) exp(-x) = 0.05


def _exponential(u: Array) -> Array:
    """The correlation is exp(-3u)."""
    rho = u * -3.0
    return np.exp(rho, out=rho)


def _spherical(u: Array) -> Array:
    """The correlation is 1 - 1.5u + 0.5u³ up to u = 1, then 0."""
    inside = np.minimum(u, 1.0)
    rho = inside * inside
    rho -= 3.0
    rho *= inside
    rho *= 0.5
    rho += 1.0
    return rho


def _gaussian(u: Array) -> Array:
    """The correlation is exp(-3u²)."""
    # Capped because far smaller results are subnormal numbers, which slow matrix products manyfold.
    return _exponential(np.minimum(u * u, 10.0 if u.dtype == np.float32 else 30.0))


def _matern(u: Array) -> Array:
    """The correlation is (1 + x) exp(-x) with x = 4.74u, for the smoothness 1.5."""
    x = u * -_MATERN_REACH
    rho = np.exp(x)
    x -= 1.0
    rho *= x
    return np.negative(rho, out=rho)


@dataclass(frozen=True)
class Family:
    label: str
    correlation: Callable[[Array], Array]
    growth: Callable[[Array, Array], Array]
    """It gives the derivative of the correlation by the logarithm of the range, from u and the correlation."""
    reach: float
    """This is the practical range over gstat's scale parameter."""
    smooth: bool = False
    """A smooth family is flat at the origin, so that close samples make the system ill-conditioned."""
    kinked: bool = False
    """A kinked family has a kink at the range."""


FAMILIES = {
    "exponential": Family(tr("Exponential"), _exponential, lambda u, rho: 3.0 * u * rho, 3.0),
    "spherical": Family(
        tr("Spherical"), _spherical, lambda u, _: 1.5 * u * np.maximum(1.0 - u * u, 0.0), 1.0, kinked=True
    ),
    "gaussian": Family(tr("Gaussian"), _gaussian, lambda u, rho: 6.0 * u * u * rho, math.sqrt(3.0), smooth=True),
    "matern": Family(
        tr("Matérn (smoothness 1.5)"),
        _matern,
        lambda u, rho: _MATERN_REACH * u * u * rho / (1.0 / _MATERN_REACH + u),
        _MATERN_REACH,
        smooth=True,
    ),
}


def to_isotropic(positions: Array, angle: float, ratio: float) -> Array:
    """Return positions between which an anisotropic process is isotropic. Distances along the major axis are kept."""
    sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
    matrix = np.eye(positions.shape[1])
    matrix[:2, :2] = [[sine, cosine / ratio], [cosine, -sine / ratio]]
    return positions @ matrix


@dataclass(frozen=True)
class Structure:
    """A structure is the variation at one spatial scale: its model, its partial sill and its practical range."""

    family: str
    psill: float
    range: float

    @property
    def scale(self) -> float:
        """This is what gstat calls the range."""
        return self.range / FAMILIES[self.family].reach


@dataclass(frozen=True)
class Variogram(RadialCovariance):
    """The semivariance is γ(h) = nugget + psill · (1 - correlation(h / range)).

    A nested variogram has two structures. Then ``psill`` is their sum, and ``family`` and ``range`` are the longer's.
    """

    family: str
    nugget: float
    psill: float
    range: float
    angle: float = 0.0
    """This is the direction of the major axis, in degrees clockwise from north."""
    ratio: float = 1.0
    """This is the minor range over the major."""
    short: Structure | None = None
    """This part of the partial sill has a shorter range, with the same anisotropy."""

    @classmethod
    def of(cls, nugget: float, structures: Sequence[Structure], angle: float = 0.0, ratio: float = 1.0) -> Variogram:
        """Add up a nugget and one or two structures, in any order."""
        *shorter, longest = sorted(structures, key=lambda each: each.range)
        psill = sum(each.psill for each in structures)
        return cls(longest.family, nugget, psill, longest.range, angle, ratio, *(shorter if psill else ()))

    @property
    def structures(self) -> list[Structure]:
        """These are the one or two structures, the shorter first."""
        if self.short is None:
            return [Structure(self.family, self.psill, self.range)]
        return [self.short, Structure(self.family, self.psill - self.short.psill, self.range)]

    @property
    def smooth(self) -> bool:
        return all(FAMILIES[each.family].smooth for each in self.structures)

    @property
    def kinks(self) -> list[float]:
        return [each.range / self.range for each in self.structures if FAMILIES[each.family].kinked]

    @property
    def scale(self) -> float:
        """This is what gstat calls the range."""
        return self.structures[-1].scale

    @property
    def dependence(self) -> str:
        """This is the class of the nugget's share of the sill, in words."""
        if self.nugget <= STRONG_UP_TO * self.sill:
            return tr("strong")
        return tr("moderate") if self.nugget <= MODERATE_UP_TO * self.sill else tr("weak")

    def reduce(self, positions: Array) -> Array:
        return to_isotropic(positions, self.angle, self.ratio) / self.range

    def correlation(self, u: Array) -> Array:
        rho = FAMILIES[self.family].correlation(u)
        if self.short:
            # Capped because the far smaller results beyond are subnormal numbers in single precision, and slow.
            gain = FAMILIES[self.short.family].correlation(np.minimum(u * (self.range / self.short.range), 12.0))
            gain -= rho
            gain *= self.short.psill / self.psill
            rho += gain
        return rho

    def semivariance(self, distance: Array, direction: float | None = None) -> Array:
        """Return γ at distances along a compass direction, by default the major axis."""
        turn = 0.0 if direction is None else math.radians(direction - self.angle)
        u = distance * (math.hypot(math.cos(turn), math.sin(turn) / self.ratio) / self.range)
        return self.nugget + self.psill * (1.0 - self.correlation(u))
