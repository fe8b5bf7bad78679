"""The user may fix some parts of a variogram, and they are checked here wherever they come from."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..common.allowed_range import AllowedRange
from ..common.errors import InputError, require_choice
from ..common.translation import tr
from .models import DEFAULT_FAMILY, FAMILIES, Structure, Variogram

ALLOWED = {
    "nugget": AllowedRange(0),
    "psill": AllowedRange(0),
    "range": AllowedRange(0, above=True),
    "lag_width": AllowedRange(0, above=True),
    "cutoff": AllowedRange(0, above=True),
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
    short: Structure | None = None
    """It can be given only with the nugget, the partial sill and the range."""
    structures: int | None = None
    """So many structures are fitted, 1 or 2. By default a second is kept where the evidence is clear."""
    lag_width: float | None = None
    cutoff: float | None = None
    """The empirical variogram, which least squares fits, has lags of that width up to this distance."""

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
        if self.structures not in (None, 1, 2):
            raise InputError.of_value("structures", self.structures, tr("Choose from: {codes}.").format(codes="1, 2"))
        if self.short is not None:
            self._check_short(self.short)
        elif self.structures == 2 and (self.psill, self.range) != (None, None):
            raise InputError(
                tr("Two structures cannot be fitted with a given partial sill or range."),
                tr("Leave the partial sill and the range empty, or fit one structure."),
            )

    def _check_short(self, short: Structure) -> None:
        if not isinstance(short, Structure):
            raise InputError.of_value("short", short, tr("Give it as hk.Structure(...)."))
        Given(str(short.family), psill=short.psill, range=short.range)
        fits = 0 < (short.psill or 0) <= (self.psill or 0) and 0 < (short.range or 0) <= (self.range or 0)
        if not (fits and self.is_complete) or self.structures == 1:
            raise InputError(
                tr("The short structure is not a part of a whole variogram with two structures."),
                tr("Give the nugget, the partial sill of both structures together, and the longer range."),
            )

    @classmethod
    def of(cls, variogram: Variogram) -> Given:
        """Fix every part of this variogram."""
        return cls(**vars(variogram))

    @property
    def has_sills(self) -> bool:
        return self.nugget is not None or bool(self.psill)

    @property
    def is_complete(self) -> bool:
        return None not in (self.nugget, self.psill, self.range)

    def completed(self) -> Variogram:
        """Give the variogram, which needs the nugget, the partial sill and the range to be fixed."""
        numbers = np.array([self.nugget, self.psill, self.range, self.angle or 0.0, self.ratio or 1.0], dtype=float)
        nugget, psill, reach, angle, ratio = numbers.tolist()
        return Variogram(self.family or DEFAULT_FAMILY, nugget, psill, reach, angle, ratio, self.short)
