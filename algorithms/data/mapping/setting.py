"""What a model file keeps of the maps behind it."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ....core.storage import stored
from ....core.validation.applicability import Applicability
from ..fingerprint import Fingerprint
from ..space.grid import Grid
from ..space.metric import Metric


@stored("setting")
@dataclass(frozen=True)
class Setting:
    metric: Metric
    grid: Grid
    """On which the samples took their covariates."""
    grid_was_chosen: bool
    """Whether the user set its cells, rather than the covariates."""
    resampling: str
    fingerprints: tuple[Fingerprint, ...]
    """Of each field's samples."""
    applicability: tuple[Applicability, ...]
    """Of each field's model, with the threshold from its folds."""
    units: tuple[str, ...] = ()
    """Of each field, blank where it is not known. May be empty."""

    def of_fields(self, which: slice) -> Setting:
        return replace(
            self,
            fingerprints=self.fingerprints[which],
            applicability=self.applicability[which],
            units=self.units[which],
        )
