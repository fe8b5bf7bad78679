"""An allowed range says which numbers a setting may take."""

from __future__ import annotations

import math
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any

from .errors import InputError
from .translation import tr


@dataclass(frozen=True)
class AllowedRange:
    """It holds the finite numbers from ``least`` to ``most``."""

    least: float = -math.inf
    most: float = math.inf
    whole: bool = False
    above: bool = False
    """If this is true, ``least`` itself is not allowed."""

    def require(self, name: str, value: Any) -> None:
        """Refuse a value that is not a number within the bounds."""
        number = float(value) if isinstance(value, Real) else math.nan
        is_inside = math.isfinite(number) and self.least <= number <= self.most
        if not is_inside or (self.above and number == self.least) or (self.whole and not isinstance(value, Integral)):
            raise InputError.of_value(name, value, self._remedy().format(least=self.least, most=self.most))

    def _remedy(self) -> str:
        has_most = math.isfinite(self.most)
        if self.whole:
            if has_most:
                return tr("Give a whole number from {least:g} to {most:g}.")
            return tr("Give a whole number of {least:g} or more.")
        if self.above:
            if has_most:
                return tr("Give a number that is more than {least:g} and at most {most:g}.")
            return tr("Give a number that is more than {least:g}.")
        if has_most:
            return tr("Give a number from {least:g} to {most:g}, with a point for decimals.")
        if math.isfinite(self.least):
            return tr("Give a number of {least:g} or more, with a point for decimals.")
        return tr("Give a number, with a point for decimals.")
