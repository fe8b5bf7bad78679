"""The parts of a variogram that the user fixes."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.storage import stored
from .models import DEFAULT_FAMILY, Variogram


@stored("given-variogram")
@dataclass(frozen=True)
class Given:
    """What the user fixes of a variogram. The rest is fitted."""

    family: str | None = None
    nugget: float | None = None
    psill: float | None = None
    range: float | None = None
    angle: float | None = None
    ratio: float | None = None

    @property
    def has_sills(self) -> bool:
        return self.nugget is not None or bool(self.psill)

    @property
    def is_complete(self) -> bool:
        return None not in (self.nugget, self.psill, self.range)

    def completed(self) -> Variogram:
        """For one that is complete."""
        numbers = np.array([self.nugget, self.psill, self.range, self.angle or 0.0, self.ratio or 1.0], dtype=float)
        return Variogram(self.family or DEFAULT_FAMILY, *numbers.tolist())
