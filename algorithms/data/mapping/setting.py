"""What a model file keeps of the maps behind it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ....core.model import Model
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

    def with_safe_fingerprints(self, models: Sequence[Model]) -> Setting:
        """Replace the hashes of single samples, which older files hold, so that they cannot reach a raster."""
        prints = tuple(
            mark if all(isinstance(each, str) for each in mark.hashes) else self._fingerprint(model)
            for mark, model in zip(self.fingerprints, models)
        )
        return replace(self, fingerprints=prints)

    def _fingerprint(self, model: Model) -> Fingerprint:
        metric, samples = self.metric, model.samples
        crs = metric.crs if metric.origin is None else ""
        return Fingerprint.of(samples.positions / metric.metres_per_unit, crs, samples.values)

    def of_fields(self, which: slice) -> Setting:
        return replace(
            self,
            fingerprints=self.fingerprints[which],
            applicability=self.applicability[which],
            units=self.units[which],
        )
