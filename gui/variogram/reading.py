"""The window reads its samples and covariates exactly as “Map a soil property” does."""

from __future__ import annotations

from dataclasses import dataclass, replace
from threading import Event, Lock
from typing import Any

from qgis.core import QgsProcessingContext, QgsProject

from ...algorithms.layers.datum_shifts import shifts_at_hand
from ...algorithms.mapping.map import Map
from ...algorithms.parameters.kind import Argument
from ...algorithms.parameters.model import read_settings
from ...algorithms.parameters.samples import INPUT
from ...algorithms.run import Run
from ...algorithms.steps.input_warnings import check_inputs
from ...algorithms.steps.pictures import ground
from ...algorithms.steps.surveying import checked_samples, field_names, read_study_area
from ...core.common.arrays import Array
from ...core.common.progress import Progress
from ...core.model.settings import Settings
from ...core.samples.samples import Samples
from ...core.validation.comparison import MapPlaces
from ...geo.mapping.map_cells import Thumbnail, read_thumbnail

_SIDE = 80
"""The small map has at most so many cells a side. More would be sharper, and follow a drag later."""


@dataclass(frozen=True)
class Data:
    samples: Samples
    settings: Settings
    ids: Array
    """Each row of the samples' table has this feature id."""
    thumbnail: Thumbnail | None
    aspect: float
    """This is the small map's width on the ground over its height."""
    notes: list[str]

    @property
    def cells(self) -> MapPlaces | None:
        return self.thumbnail.cells if self.thumbnail else None


class Reading:
    """It is made and closed on the main thread, as a run of Processing is, and reads on another."""

    def __init__(self, parameters: dict[str, Any]) -> None:
        self._context = QgsProcessingContext()
        self._context.setProject(QgsProject.instance())
        arguments = [(each, Argument(each.definition(), parameters, self._context)) for each in Map.PARAMETERS]
        self._run, self._stopped, self._in_use = Run(Map.ID, arguments), Event(), Lock()
        self.layer_id = parameters[INPUT.key]

    def read(self, progress: Progress) -> Data:
        notes: list[str] = []
        own = replace(progress, cancelled=lambda: self._stopped.is_set() or progress.cancelled(), say=notes.append)
        with self._in_use, shifts_at_hand(own):
            return self._read(own, notes)

    def close(self) -> None:
        """Let go of the layer. If it is being read, this waits the moment that the reading takes to notice."""
        self._stopped.set()
        with self._in_use:
            self._run.close()

    def _read(self, progress: Progress, notes: list[str]) -> Data:
        progress.check()
        run = self._run
        run.progress = progress
        (field,) = field_names(run)
        settings = read_settings(run, [field])
        area = read_study_area(run, run.progress, [settings.method])
        samples, survey = checked_samples(run, area, field), area.survey
        check_inputs(area, samples, settings, run.progress)
        small = read_thumbnail(area.reader, survey.projection, progress.quiet(), _SIDE)
        left, bottom, right, top = area.reader.grid.bounds
        across, up = ground(area.reader.grid, survey.projection).metres((bottom + top) / 2)
        return Data(samples, settings, survey.points.ids, small, (right - left) * across / ((top - bottom) * up), notes)
