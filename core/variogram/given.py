"""The user may fix some parts of a variogram, and they are checked here wherever they come from."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.allowed_range import AllowedRange
from ..common.errors import InputError, require_choice
from ..common.translation import tr
from .models import DEFAULT_FAMILY, FAMILIES, Variogram

ALLOWED = {
    "nugget": AllowedRange(0),
    "psill": AllowedRange(0),
    "range": AllowedRange(0, above=True),
    "angle": AllowedRange(),
    "ratio": AllowedRange(0, 1, above=True),
}


@dataclass(frozen=True)
class Given:
    """These parts of a variogram are fixed, and those that are None are fitted. ``Variogram`` explains each."""

    family: str | None = None
    nugget: float | None = None
    psill: float | None = None
    range: float | None = None
    angle: float | None = None
    ratio: float | None = None

    def __post_init__(self) -> None:
        if self.family is not None:
            require_choice("family", self.family, FAMILIES)
        for name, allowed in ALLOWED.items():
            if getattr(self, name) is not None:
                allowed.require(name, getattr(self, name))
        if self.nugget == 0 and self.psill == 0:
            raise InputError(
                tr("The nugget and the partial sill are both 0."),
                tr("Give one of them a value, or leave it empty to fit it."),
            )

    @property
    def has_sills(self) -> bool:
        return self.nugget is not None or bool(self.psill)

    @property
    def is_complete(self) -> bool:
        return None not in (self.nugget, self.psill, self.range)

    def completed(self) -> Variogram:
        """Give the variogram, which needs the nugget, the partial sill and the range to be fixed."""
        numbers = np.array([self.nugget, self.psill, self.range, self.angle or 0.0, self.ratio or 1.0], dtype=float)
        return Variogram(self.family or DEFAULT_FAMILY, *numbers.tolist())
