"""What a model file keeps of the maps behind it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ....core.errors import InputError
from ....core.limits import LARGEST_MAGNITUDE, MAX_SIDE
from ....core.model import Model
from ....core.modelfile import ModelFile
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


def has_sound_setting(content: ModelFile) -> bool:
    """Try out each part of a file's setting, if it has one. A malformed part may also raise any error."""
    setting, models = content.setting, content.models
    if setting is None:
        return True
    grid, count = setting.grid, len(models)
    try:
        middle = setting.metric.positions(np.array([grid.middle]), grid.crs)
    except InputError:  # It would send the user to a layer's CRS.
        return False
    return bool(
        all(isinstance(text, str) for text in (grid.crs, setting.metric.crs, *setting.units))
        and all(type(side) is int and 0 < side <= MAX_SIDE for side in (grid.rows, grid.columns))
        and all(map(_is_size, (grid.cell_width, grid.cell_height, setting.metric.metres_per_unit)))
        and (np.abs(grid.bounds) < LARGEST_MAGNITUDE).all()
        and np.isfinite([*(setting.metric.origin or ())]).all()
        and middle.shape[1] == models[0].samples.positions.shape[1]
        and setting.resampling in ("auto", "nearest", "bilinear")
        and len(setting.fingerprints) == len(setting.applicability) == count
        and len(setting.units) in (0, count)
        and all(isinstance(value, (int, str)) for each in setting.fingerprints for value in each.hashes)
        and all(map(_judges, setting.applicability, models))
    )


def _is_size(number: float) -> bool:
    return 1 / LARGEST_MAGNITUDE < number < LARGEST_MAGNITUDE


def _judges(area: Applicability, model: Model) -> bool:
    first = model.samples.take(np.arange(1))
    ratio = area.ratio(first.positions if area.on_ground else first.covariates)
    return bool(ratio[0] >= 0 and area.reach > 0 and area.threshold > 0)
