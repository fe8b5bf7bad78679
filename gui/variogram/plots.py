"""These tabs hold the four plots, each with a line on how to read and use it."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QLabel, QTabWidget, QVBoxLayout, QWidget

from ...core.common.translation import tr
from ...report.methods import scale_name
from .curves import DirectionPlot, LagPlot
from .pair_plots import CloudPlot, SurfacePlot
from .session import Session


class Plots(QTabWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.lags, self.directions, self.surface, self.cloud = LagPlot(), DirectionPlot(), SurfacePlot(), CloudPlot()
        for plot, title, hint in (
            (
                self.lags,
                tr("Lags"),
                tr(
                    "Drag a handle, or use Space and the arrow keys. Numbers count the pairs. The band shows how far "
                    "the lags stray by chance, and the dashed curve is the automatic fit."
                ),
            ),
            (
                self.directions,
                tr("Directions"),
                tr("The variogram in four directions, clockwise from north, with the model's curve for each."),
            ),
            (
                self.surface,
                tr("Variogram map"),
                tr("Turn and narrow the ellipse to match the dark middle, in which samples are most alike."),
            ),
            (self.cloud, tr("Cloud"), tr("Each dot is a pair of samples. Click one to select them on the map.")),
        ):
            page, label = QWidget(), QLabel(hint, wordWrap=True)
            plot.setAccessibleName(title)
            layout = QVBoxLayout(page)
            layout.addWidget(plot, 1)
            layout.addWidget(label)
            self.addTab(page, title)
        self.lags.edited.connect(session.edit)
        self.surface.edited.connect(session.edit)
        session.started.connect(self._start)
        session.edited.connect(self._show_variogram)
        session.viewed.connect(self._show_views)

    def _start(self) -> None:
        tuning = self._session.tuning
        if tuning:
            label = (
                tr("Semivariance of the residuals of {subject}")
                if tuning.has_trend
                else tr("Semivariance of {subject}")
            )
            label = label.format(subject=scale_name(tuning.samples.field, tuning.transform))
            self.lags.axis_label = self.directions.axis_label = self.surface.axis_label = self.cloud.axis_label = label
            self.lags.automatic = tuning.start.variogram
        self._show_variogram()
        self._show_views()

    def _show_variogram(self) -> None:
        for plot in (self.lags, self.directions, self.surface):
            plot.show_variogram(self._session.variogram)

    def _show_views(self) -> None:
        views = self._session.views
        if views is None or views.lags is not self.lags.lags:
            self.lags.show_lags(views.lags if views else None)
            self.directions.show_directions(views.directions if views else {})
        if views is None or views.pairs is not self.cloud.views:
            self.surface.show_views(views.pairs if views else None)
            self.cloud.show_views(views.pairs if views else None)
        self.lags.show_band(views.band if views else None)
