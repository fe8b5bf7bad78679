"""Settings hold all that the user decides about a model. They are checked here for dialogs, files and Python."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ..common.allowed_range import AllowedRange
from ..common.errors import InputError, require_choice
from ..common.translation import tr
from ..covariates.selection import SELECTIONS
from ..samples.screening import OUTLIERS
from ..uncertainty.transforms import TRANSFORMS, Logarithm, Transform
from ..variogram.given import Given
from .methods import METHODS

SEED = 1
FITTINGS = {"joint": tr("Trend and variogram jointly"), "two-step": tr("Two steps, as published")}
TRANSFORM_CHOICES = {"auto": tr("Automatic"), **TRANSFORMS}
ALLOWED = {
    "neurons": AllowedRange(0, 2000, whole=True),
    "neighbours": AllowedRange(0, 1000, whole=True),
    "seed": AllowedRange(0, whole=True),
}
_CHOICES: dict[str, Collection[str]] = {
    "method": METHODS,
    "fitting": FITTINGS,
    "selection": SELECTIONS,
    "transform": TRANSFORM_CHOICES,
    "outliers": OUTLIERS,
}


@dataclass(frozen=True)
class Settings:
    """These choices define a model. A value that no samples could make right is refused at once."""

    method: str = "ELM-OK"
    """This is a key of ``methods.METHODS``."""
    fitting: str = "joint"
    """``joint`` fits trend and variogram together by REML. ``two-step`` fits the trend, and then its residuals."""
    selection: str = "none"
    """Covariates are selected by ``none``, ``correlation``, ``stepwise``, ``pca`` or ``stepwise-pca``."""
    transform: str = "auto"
    """The values are transformed by ``auto``, ``none``, ``sqrt`` or ``log``."""
    neurons: int = 0
    """A network has this many hidden nodes, and 0 is automatic."""
    variogram: Given = field(default_factory=Given)
    neighbours: int = 0
    """Each place is kriged from only this many nearest samples, and 0 is automatic."""
    mean: float | None = None
    """Simple kriging takes this mean, or by default that of the samples."""
    lower_limit: float | None = None
    """Nothing lower is predicted. By default it is 0 where no sample is negative."""
    upper_limit: float | None = None
    textbook: bool = False
    """If this is true, errors are taken as normal with the kriging variance, and there is no limit by default."""
    seed: int = SEED
    outliers: str = "auto"
    """``auto`` sets gross errors aside before a survey is fitted or validated, and ``keep`` keeps them."""
    shift: float | None = None
    """This is added to the values before their logarithm is taken. By default it is chosen from them."""

    def on_scale(self, transform: Transform) -> Settings:
        """Give these settings with exactly that transform."""
        shift = transform.shift if isinstance(transform, Logarithm) else None
        return replace(self, transform=transform.name, shift=shift)

    @property
    def takes_helpers(self) -> bool:
        return self.fitting == "joint" and not self.textbook

    def __post_init__(self) -> None:
        for name, codes in _CHOICES.items():
            require_choice(name, getattr(self, name), codes)
        for name, allowed in ALLOWED.items():
            allowed.require(name, getattr(self, name))
        for name, no_limit in (("mean", None), ("lower_limit", -math.inf), ("upper_limit", math.inf)):
            if getattr(self, name) not in (None, no_limit):
                AllowedRange().require(name, getattr(self, name))
        if self.shift is not None:
            AllowedRange(0).require("shift", self.shift)
        if not isinstance(self.variogram, Given):
            raise InputError.of_value("variogram", self.variogram, tr("Give it as hk.Given(...)."))
        if self.textbook not in (True, False):
            raise InputError.of_value(
                "textbook", self.textbook, tr("Choose from: {codes}.").format(codes="True, False")
            )
        if self.mean is not None and self.method != "SK":
            raise InputError(
                tr("A mean is given, but only simple kriging takes one."), tr("Choose SK, or leave MEAN empty.")
            )
        if self.lower_limit is not None and self.upper_limit is not None and self.lower_limit >= self.upper_limit:
            cause = tr("The limits {low:g} and {high:g} leave no room for a prediction.")
            raise InputError(
                cause.format(low=self.lower_limit, high=self.upper_limit),
                tr("Give a lower limit that is less than the upper limit."),
            )
