"""This step predicts a profile of each property that was mapped at several depths."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...core.common.arrays import Array
from ...core.common.translation import tr
from ...core.model.model import Model
from ...geo.mapping.mapper import arranged
from ...geo.outputs.summary import Written
from ...geo.space.crs import reproject
from ...report.depth_series import MappedSeries
from ...report.figures.maps import MapPicture
from ..parameters.point import Point
from ..run import Run
from .maps import LEVEL, predict_options, series_of
from .surveying import StudyArea

PROFILE_POINT = Point(
    "PROFILE_POINT",
    tr("Report: place of the depth profile"),
    tr("For a property at several depths, such as clay_0_30 and clay_30_60. By default it is the middle of the map."),
    optional=True,
    advanced=True,
)


def mapped_series(
    run: Run, study_area: StudyArea, models: Sequence[Model], written: Written, pictures: Sequence[MapPicture | None]
) -> list[MappedSeries]:
    found, options, quiet = [], predict_options(run), run.progress.quiet()
    for series in series_of(models):
        own = [models[number] for number in series.members]
        is_mapped = np.isfinite([written.bands[number].preview for number in series.members]).all(axis=0)
        if not is_mapped.any():
            continue
        xy, values = _place(run, study_area, own, written, is_mapped)
        positions, profile = study_area.survey.projection.positions(xy, study_area.reader.grid.crs), []
        for model in own:
            prediction = model.predict(positions, arranged(model, study_area.reader.columns, values), options, quiet)
            profile.append(np.concatenate([prediction.mean(), *prediction.interval(run[LEVEL])]))
        shown, counts = list(filter(None, (pictures[i] for i in series.members))), [len(each.samples) for each in own]
        found.append(MappedSeries(series, own[0].samples.unit, shown, counts, xy[0], np.array(profile), run[LEVEL]))
    return found


def _place(
    run: Run, study_area: StudyArea, models: Sequence[Model], written: Written, is_mapped: Array
) -> tuple[Array, Array]:
    """Give the (1, 2) point that was asked for, or else the mapped cell nearest the middle, with its covariates."""
    reader, grid = study_area.reader, study_area.reader.grid

    def covariates(xy: Array) -> Array:
        return reader.at(xy, run.progress.quiet()) if reader.sources else xy[:, :0]

    if asked := run.get(PROFILE_POINT, None):
        xy = grid.on_own_turn(reproject(np.array([asked.xy]), asked.crs or grid.crs, grid.crs))
        if (xy == xy.clip(grid.bounds[:2], grid.bounds[2:])).all():
            values = covariates(xy)
            if all(np.isfinite(arranged(each, reader.columns, values)[:, each.used]).all() for each in models):
                return xy, values
        run.progress.say(tr("PROFILE_POINT is not on the map, so the depth profile is that of the map's middle."))
    cells = np.argwhere(is_mapped)
    middle = cells[np.argmin(np.linalg.norm(cells - cells.mean(axis=0), axis=1))]
    # A cell of the preview shows the cell of the map that lies at its middle.
    step = round(written.preview_grid.cell_width / grid.cell_width)
    row, column = np.minimum(middle * step + step // 2, [grid.rows - 1, grid.columns - 1]) + 0.5
    xy = grid.coordinates(np.array([row]), np.array([column]))
    return xy, covariates(xy)
