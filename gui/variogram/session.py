"""A session holds what the window shows, and asks the core for whatever a change has made out of date."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core.common.errors import InputError
from ...core.common.progress import Progress
from ...core.formats.variogram_file import VariogramFile, load_variograms, save_variograms
from ...core.validation.lag_band import LagBand
from ...core.validation.tuning import Attempt, PairViews, Tuning
from ...core.variogram.empirical import LAGS, EmpiricalVariogram
from ...core.variogram.models import Variogram
from ...geo.outputs.files import staged
from ..worker import Worker
from .reading import Data, Reading


@dataclass(frozen=True)
class Views:
    """These are the plots' data. The first three say what they were made for."""

    cutoff: float
    width: float
    anisotropy: tuple[float, float]
    lags: EmpiricalVariogram
    directions: dict[float, EmpiricalVariogram]
    pairs: PairViews
    band: LagBand | None


class Session(QObject):
    started = pyqtSignal()
    """There are other samples or there is another scale, or there is nothing."""
    edited = pyqtSignal()
    scored = pyqtSignal()
    viewed = pyqtSignal()
    refused = pyqtSignal(str)
    working = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._reader, self._fitter, self._scorer, self._viewer = self._workers = [Worker(self) for _ in range(4)]
        for worker in self._workers:
            worker.refused.connect(self.refused)
            worker.changed.connect(self.working)
        self._reader.changed.connect(self._close_readings)
        self._readings: list[Reading] = []
        self.data: Data | None = None
        self.automatic: tuple[Tuning, Attempt] | None = None
        self.tuning: Tuning | None = None
        self.variogram: Variogram | None = None
        self.attempt: Attempt | None = None
        self.views: Views | None = None
        self.cutoff = self.width = 1.0
        self.is_current = False
        """This is true if the attempt is of the variogram as it now is."""

    @property
    def is_busy(self) -> bool:
        return any(worker.is_busy for worker in self._workers)

    @property
    def is_fitting(self) -> bool:
        return self._reader.is_busy or self._fitter.is_busy

    def read(self, parameters: dict[str, Any] | None, keep: bool = False) -> None:
        """Start again with these inputs, or with none. ``keep`` holds on to a variogram that the user has changed."""
        tuning, variogram = self.tuning, self.variogram
        is_kept = keep and self.automatic and variogram != self.automatic[0].start.variogram
        self._cancel()
        self.data = self.automatic = self.tuning = self.variogram = self.attempt = self.views = None
        self.started.emit()
        if parameters is None:
            return
        try:
            reading = Reading(parameters)
        except InputError as error:
            self.refused.emit(str(error))
            return

        def work(progress: Progress) -> tuple[Data, Tuning, Attempt]:
            data = reading.read(progress)
            fitted = Tuning.fitted(data.samples, data.settings, progress)
            return (
                data,
                fitted,
                fitted.attempt(fitted.start.variogram, data.cells, progress),
            )

        def take(result: tuple[Data, Tuning, Attempt]) -> None:
            self.data, self.automatic = result[0], result[1:]
            self.cutoff = result[1].usual_cutoff
            self.width = self.cutoff / LAGS
            self.reset()
            if is_kept and tuning:
                self.rescale(tuning.settings.transform, tuning.settings.shift, variogram)

        self._readings.append(reading)
        self._reader.submit(work, take)

    def reset(self) -> None:
        if self.automatic:
            self._start(self.automatic[0], self.automatic[0].start.variogram)

    def rescale(self, transform: str, shift: float | None = None, variogram: Variogram | None = None) -> None:
        """Fit on another scale, and go on from that fit or from this variogram."""
        if data := self.data:
            settings = replace(data.settings, transform=transform, shift=shift)
            self._fitter.cancel()
            self._fitter.submit(
                lambda progress: Tuning.fitted(data.samples, settings, progress),
                lambda tuning: self._start(tuning, variogram or tuning.start.variogram),
            )

    def edit(self, variogram: Variogram) -> None:
        """Take the variogram at once. Its scores and map follow."""
        if not (self.data and self.tuning):
            return
        tuning, cells = self.tuning, self.data.cells
        self.variogram, self.is_current = variogram, False
        self.edited.emit()

        def take(attempt: Attempt) -> None:
            self.attempt, self.is_current = attempt, variogram is self.variogram
            self.scored.emit()
            if self.is_current or self.views is None:
                self._view()

        self._scorer.submit(lambda progress: tuning.attempt(variogram, cells, progress), take)

    def set_lags(self, cutoff: float, width: float) -> None:
        self.cutoff, self.width = cutoff, width
        self.edited.emit()
        self._view()

    def fit_likelihood(self) -> None:
        self._refit(Tuning.by_likelihood)

    def fit_lags(self) -> None:
        cutoff, width = self.cutoff, self.width
        self._refit(lambda tuning, like, _: tuning.by_least_squares(like, cutoff, width))

    def save(self, path: str) -> None:
        if not (self.tuning and self.variogram):
            return
        field, code, shift = self.tuning.samples.field, self.tuning.settings.transform, self.tuning.settings.shift
        transforms, shifts = {} if code == "none" else {field: code}, {} if shift is None else {field: shift}
        with staged([path]) as drafts:
            content = VariogramFile({field: self.variogram}, self.tuning.has_trend, transforms, shifts)
            save_variograms(drafts[path], content)

    def load(self, path: str | Path) -> None:
        if self.data:
            content, field = load_variograms(path), self.data.samples.field
            self.rescale(content.transform_of(field), content.shift_of(field), content.of(field))

    def let_go(self, layer_ids: list[str]) -> None:
        """Stop reading these layers, since they are about to be deleted."""
        for reading in self._readings:
            if reading.layer_id in layer_ids:
                reading.close()

    def dispose(self) -> None:
        self._cancel()
        for worker in self._workers:
            worker.dispose()
        for reading in self._readings:
            reading.close()

    def _cancel(self) -> None:
        for worker in self._workers:
            worker.cancel()

    def _close_readings(self) -> None:
        while self._readings and not self._reader.is_busy:
            self._readings.pop().close()

    def _start(self, tuning: Tuning, variogram: Variogram) -> None:
        for worker in (self._fitter, self._scorer, self._viewer):
            worker.cancel()
        self.tuning, self.variogram, self.attempt, self.views = tuning, variogram, None, None
        self.started.emit()
        self.edit(variogram)

    def _refit(self, fit: Callable[[Tuning, Variogram, Progress], Variogram]) -> None:
        tuning, like = self.tuning, self.variogram
        if tuning and like:
            self._fitter.submit(lambda progress: fit(tuning, like, progress), self.edit)

    def _view(self) -> None:
        tuning, attempt, old, cutoff, width = self.tuning, self.attempt, self.views, self.cutoff, self.width
        if not (tuning and attempt):
            return
        variogram = attempt.model.variogram
        anisotropy = variogram.angle, variogram.ratio

        def work(_: Progress) -> Views:
            # Data that stay the same objects are not drawn again.
            same = old if old and old.cutoff == cutoff else None
            if same and (same.width, same.anisotropy) == (width, anisotropy):
                lags, directions = same.lags, same.directions
            else:
                lags, directions = tuning.lags(variogram, cutoff, width), tuning.directions(variogram.angle, cutoff)
            pairs, band = same.pairs if same else tuning.pair_views(cutoff), tuning.band(attempt, lags, cutoff, width)
            return Views(cutoff, width, anisotropy, lags, directions, pairs, band)

        def take(views: Views) -> None:
            self.views = views
            self.viewed.emit()

        self._viewer.submit(work, take)
