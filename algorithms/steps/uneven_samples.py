"""This step warns where a map's samples crowd on high or low values."""

from __future__ import annotations

import numpy as np

from ...core.areas.declustering import Declustered, points_for
from ...geo.mapping.applied_models import AppliedModels
from ...geo.outputs.summary import Written
from ..run import Run


def warn_of_uneven_samples(run: Run, applied: AppliedModels, prediction: Written) -> None:
    """Caution where the samples misrepresent the mapped area, for which the cells of the preview stand."""
    grid = prediction.preview_grid
    for model, band in zip(applied.models, prediction.bands):
        mapped = ~np.isnan(band.preview)
        step = max(int(np.sqrt(mapped.sum() / points_for(model.samples))), 1)
        rows, columns = step * np.argwhere(mapped[::step, ::step]).T + 0.5
        positions = applied.projection.positions(grid.coordinates(rows, columns), grid.crs) if len(rows) else rows
        if len(positions) and np.isfinite(positions).all():
            weighed = Declustered.of(model.samples, positions)
            if weighed.is_uneven:
                run.caution(model.field, weighed.warning(model.field, band.mean))
