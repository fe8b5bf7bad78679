"""This algorithm copies the example data to a folder."""

from __future__ import annotations

import filecmp
import shutil
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsMarkerSymbol,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.outputs.files import staged
from ..base import Algorithm
from ..layers.result_groups import SAMPLES
from ..layers.styling import Style, load_on_completion, styled_band
from ..mapping.map import Map
from ..parameters import covariates, samples
from ..parameters.outputs import Folder
from ..resources import ROOT
from ..run import Run

OUTPUT = Folder("OUTPUT", tr("Folder for the example"), tr("Choose one to keep the files after QGIS closes."))
_SOURCE = ROOT / "examples" / "meuse"
_FILES = {"SAMPLES": "samples.gpkg", "DISTANCE": "dist.tif", "FLOODING": "ffreq.tif", "SOIL": "soil.tif"}
_SAMPLES = tr("Meuse samples")
_FLOODS = (
    (1, tr("Once in 2 years"), "#2171b5"),
    (2, tr("Once in 10 years"), "#9ecae1"),
    (3, tr("Once in 50 years"), "#deebf7"),
)
_SOILS = (
    (1, tr("Calcareous meadow soil"), "#e6cf9a"),
    (2, tr("Non-calcareous meadow soil"), "#c08a4e"),
    (3, tr("Red brick soil"), "#74492a"),
)
_RASTERS = {
    "DISTANCE": Style(tr("Distance to the river"), "probability"),
    "FLOODING": Style(tr("Flooding class"), "classes", classes=_FLOODS),
    "SOIL": Style(tr("Soil class"), "classes", classes=_SOILS),
}


class Example(Algorithm):
    ID = "example"
    GROUP = "prepare"
    TITLE = tr("Load the example data")
    HELP = (
        tr("Loads a small real survey to try the tools on: 155 topsoil samples and three covariates."),
        tr("Press Run. The log then says what to choose for your first map."),
        tr(
            "The samples are from a flood plain of the river Meuse, in the Netherlands. The column om is organic "
            "matter in %, and the metals are in mg/kg. Ruud van Rijn and Mathieu Rikken collected them, and the R "
            "package sp publishes them."
        ),
    )
    TAGS = tr("example, demo, sample data, tutorial, start, Meuse")
    PARAMETERS = (OUTPUT,)

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputVectorLayer("SAMPLES", _SAMPLES))
        for key, style in _RASTERS.items():
            self.addOutput(QgsProcessingOutputRasterLayer(key, style.name))

    def execute(self, run: Run) -> None:
        folder = Path(run[OUTPUT])
        _copy_to(folder)
        run.results |= {OUTPUT.key: str(folder)} | {key: str(folder / name) for key, name in _FILES.items()}
        run.log(tr("For a map of organic matter, open “{tool}” in the toolbox and choose:").format(tool=Map.TITLE))
        for parameter, choice in (
            (samples.INPUT, _SAMPLES),
            (samples.FIELD, "om"),
            (covariates.COVARIATES, _RASTERS["DISTANCE"].name),
            (covariates.CATEGORICAL, f"{_RASTERS['FLOODING'].name}, {_RASTERS['SOIL'].name}"),
        ):
            run.log(f"• {parameter.label}: {choice}")
        run.log(tr("Leave the rest as it is, and press Run. The report is then in Processing > Results Viewer."))

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if self._refusal or context.project() is None or not (paths := self._run.results):
            return {}
        points = QgsVectorLayer(paths["SAMPLES"], "samples", "ogr")
        dot = QgsMarkerSymbol.createSimple({"color": "#ffffff", "outline_color": "#22262b", "size": "1.8"})
        points.setRenderer(QgsSingleSymbolRenderer(dot))
        for key, style in _RASTERS.items():
            details = QgsProcessingContext.LayerDetails(style.name, context.project(), key)
            load_on_completion(styled_band(paths[key], style, 1), details, context)
        details = QgsProcessingContext.LayerDetails(_SAMPLES, context.project(), SAMPLES)
        load_on_completion(points, details, context)
        self._loading.name = tr("Example data")
        self._loading.arrange(context)
        return {}


def _copy_to(folder: Path) -> None:
    """Copy the files without replacing any, since names such as samples.gpkg may well be the user's own."""
    copies = [folder / name for name in _FILES.values()]
    for copy in copies:
        if copy.exists() and not filecmp.cmp(_SOURCE / copy.name, copy, shallow=False):
            cause = tr("{path} exists, and differs from the example's file.").format(path=copy)
            raise InputError(cause, tr("Choose an empty folder."))
    with staged(str(copy) for copy in copies if not copy.exists()) as drafts:
        for path, draft in drafts.items():
            shutil.copyfile(_SOURCE / Path(path).name, draft)
