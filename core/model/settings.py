"""Everything that the user decides about a model. Fitting never changes it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..common.storage import stored
from ..variogram.given import Given

SEED = 1


@stored("settings")
@dataclass(frozen=True)
class Settings:
    method: str = "ELM-OK"
    """A key of ``methods.METHODS``."""
    fitting: str = "joint"
    """``joint``: trend and variogram together, by REML. ``two-step``: the trend, then a least-squares variogram."""
    selection: str = "none"
    """Of covariates: ``none``, ``correlation``, ``stepwise``, ``pca`` or ``stepwise-pca``."""
    transform: str = "auto"
    """``auto``, ``none``, ``sqrt`` or ``log``."""
    neurons: int = 0
    """Hidden nodes; 0 is automatic."""
    variogram: Given = field(default_factory=Given)
    neighbours: int = 0
    """Krige each place from only so many nearest samples; 0 is automatic."""
    mean: float | None = None
    """Of simple kriging; by default the samples' own."""
    lower_limit: float | None = None
    """By default 0 where no sample is negative."""
    upper_limit: float | None = None
    textbook: bool = False
    """Take errors as normal with the kriging variance, and set no limit by default."""
    seed: int = SEED
