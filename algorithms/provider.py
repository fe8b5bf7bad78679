"""The Processing provider."""

from __future__ import annotations

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .assess.compare import Compare
from .assess.importance import RankCovariates
from .assess.validate import Validate
from .mapping.fit import Fit
from .mapping.krige import Krige
from .mapping.map import Map
from .mapping.predict import Predict
from .mapping.predictpoints import PredictPoints
from .mapping.variogram import FitVariogram
from .prepare.derive import Derive
from .prepare.describe import Describe
from .prepare.select import Select
from .prepare.split import Split
from .provenance import ROOT, plugin_version

ALGORITHMS = (
    Derive,
    Split,
    Describe,
    Select,
    Compare,
    Validate,
    RankCovariates,
    Map,
    Fit,
    Predict,
    PredictPoints,
    FitVariogram,
    Krige,
)


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "hybridkriging"

    def name(self) -> str:
        return "Hybrid Kriging"

    def versionInfo(self) -> str:
        return plugin_version()

    def svgIconPath(self) -> str:
        return str(ROOT / "icons" / "plugin.svg")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
