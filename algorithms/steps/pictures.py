"""This step gives a report what it needs to draw the maps of a run."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.model.model import Model
from ...geo.outputs.summary import Written
from ...geo.space.crs import full_turn
from ...geo.space.grid import Grid
from ...geo.space.metric_projection import MetricProjection
from ...report.figures.maps import Ground, MapPicture
from .maps import shared_stretches


def pictures(written: Written | None, models: Sequence[Model]) -> list[MapPicture | None]:
    spans = shared_stretches(written.bands, models) if written else {}
    return [picture(written, band, spans.get(band)) for band in range(len(models))]


def picture(written: Written | None, band: int, span: tuple[float, float] | None = None) -> MapPicture | None:
    return MapPicture(written.bands[band].preview, written.preview_grid.bounds, span) if written else None


def ground(grid: Grid, projection: MetricProjection) -> Ground:
    if full_turn(grid.crs):
        return Ground(geographic=True)
    here, east = projection.positions(np.array(grid.middle) + np.array([[0, 0], [grid.cell_width, 0]]), grid.crs)
    return Ground(metres_per_unit=float(np.linalg.norm(east - here)) / grid.cell_width)
