"""A raster of SDs states the shape of its errors, so that a quantile can be found from a mean and an SD alone."""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..common.arrays import Array
from .error_distribution import ErrorDistribution
from .transforms import Identity, Logarithm, SquareRoot, Transform

_MOST_POINTS = 100
"""The distribution is stated by so many points. More would follow a long tail better, and lengthen the metadata."""
_HALVINGS = 30
_WIDEST_LOGARITHM = 5.0
"""The search for the SD of a logarithm ends here, far beyond that of any real property."""


@dataclass(frozen=True)
class StatedShape:
    """The errors have this distribution after the transform, and no value lies beyond the limits."""

    transform: Transform
    errors: ErrorDistribution = field(default_factory=ErrorDistribution.normal)
    limits: tuple[float, float] = (-math.inf, math.inf)

    @property
    def items(self) -> dict[str, str]:
        """Give the metadata that ``read`` takes."""
        shift = {"SHIFT": self.transform.shift} if isinstance(self.transform, Logarithm) else {}
        numbers = shift | dict(zip(("LOWER_LIMIT", "UPPER_LIMIT"), self.limits))
        finite = {key: f"{value:.6g}" for key, value in numbers.items() if math.isfinite(value)}
        count = min(len(self.errors.points), _MOST_POINTS)
        points = np.repeat(np.sort(self.errors.points), count).reshape(count, -1).mean(axis=1)
        errors = " ".join(f"{each:.3g}" for each in (self.errors.width, *points))
        return {"TRANSFORM": self.transform.name, "ERROR_SHAPE": errors, **finite}

    @classmethod
    def read(cls, items: Mapping[str, str], means: Array) -> StatedShape:
        """Read a band's metadata. A map that states none is lognormal, unless it has a negative value.

        That keeps an amount above 0, and hardly differs from the normal where the SD is small beside the mean.
        """
        try:
            shift = float(items.get("SHIFT", 0))
            transforms: list[Transform] = [Identity(), SquareRoot(), Logarithm(shift)]
            transform = {each.name: each for each in transforms}[items["TRANSFORM"]]
            limits = float(items.get("LOWER_LIMIT", "-inf")), float(items.get("UPPER_LIMIT", "inf"))
            width, *points = map(float, items["ERROR_SHAPE"].split())
            return cls(transform, ErrorDistribution(np.array(points), width), limits)
        except (KeyError, ValueError):
            return cls(Identity() if (means < 0).any() else Logarithm(0.0))

    def quantile(self, means: Array, sds: Array, probability: float) -> Array:
        """Give the quantiles of the distributions that have these means and SDs, or NaN where either is missing."""
        known, result = np.isfinite(means + sds), np.full(len(means), np.nan)
        means, sds, transform, errors = means[known], sds[known], self.transform, self.errors
        low = np.zeros(len(means))
        high = low + _WIDEST_LOGARITHM if isinstance(transform, Logarithm) else 2 * transform.forward(sds)
        high /= math.sqrt(errors.moment(2))
        for _ in range(_HALVINGS):
            scale = (low + high) / 2
            centre = transform.centre_for(means, scale, errors)
            too_wide = transform.sd(centre, scale, errors) > sds
            low, high = np.where(too_wide, low, scale), np.where(too_wide, scale, high)
        result[known] = np.clip(transform.back(centre + scale * errors.quantile(probability)), *self.limits)
        return result
