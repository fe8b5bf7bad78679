"""What a model file keeps of the maps behind it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ...core.common.errors import InputError
from ...core.common.limits import LARGEST_MAGNITUDE, MAX_SIDE
from ...core.common.storage import stored
from ...core.formats.model_file import ModelFile
from ...core.model.model import Model
from ...core.validation.applicability import Applicability
from ..fingerprint import Fingerprint
from ..space.grid import Grid
from ..space.metric_projection import MetricProjection


@stored("setting")
@dataclass(frozen=True)
class Georeference:
    projection: MetricProjection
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

    def with_safe_fingerprints(self, models: Sequence[Model]) -> Georeference:
        """Replace the hashes of single samples, which older files hold, so that they cannot reach a raster."""
        prints = tuple(
            mark if all(isinstance(each, str) for each in mark.hashes) else self._fingerprint(model)
            for mark, model in zip(self.fingerprints, models)
        )
        return replace(self, fingerprints=prints)

    def _fingerprint(self, model: Model) -> Fingerprint:
        projection, samples = self.projection, model.samples
        crs = projection.crs if projection.origin is None else ""
        return Fingerprint.of(samples.positions / projection.metres_per_unit, crs, samples.values)

    def of_fields(self, which: slice) -> Georeference:
        return replace(
            self,
            fingerprints=self.fingerprints[which],
            applicability=self.applicability[which],
            units=self.units[which],
        )


def has_sound_setting(content: ModelFile) -> bool:
    """Try out each part of a file's setting, if it has one. A malformed part may also raise any error."""
    georeference, models = content.georeference, content.models
    if georeference is None:
        return True
    grid, count = georeference.grid, len(models)
    try:
        middle = georeference.projection.positions(np.array([grid.middle]), grid.crs)
    except InputError:  # It would send the user to a layer's CRS.
        return False
    return bool(
        all(isinstance(text, str) for text in (grid.crs, georeference.projection.crs, *georeference.units))
        and all(type(side) is int and 0 < side <= MAX_SIDE for side in (grid.rows, grid.columns))
        and all(map(_is_size, (grid.cell_width, grid.cell_height, georeference.projection.metres_per_unit)))
        and (np.abs(grid.bounds) < LARGEST_MAGNITUDE).all()
        and np.isfinite([*(georeference.projection.origin or ())]).all()
        and middle.shape[1] == models[0].samples.positions.shape[1]
        and georeference.resampling in ("auto", "nearest", "bilinear")
        and len(georeference.fingerprints) == len(georeference.applicability) == count
        and len(georeference.units) in (0, count)
        and all(isinstance(value, (int, str)) for each in georeference.fingerprints for value in each.hashes)
        and all(map(_judges, georeference.applicability, models))
    )


def _is_size(number: float) -> bool:
    return 1 / LARGEST_MAGNITUDE < number < LARGEST_MAGNITUDE


def _judges(area: Applicability, model: Model) -> bool:
    first = model.samples.take(np.arange(1))
    ratio = area.ratio(first.positions if area.on_ground else first.covariates)
    return bool(ratio[0] >= 0 and area.reach > 0 and area.threshold > 0)
