"""This module offers the algorithms and workflows to QGIS Processing."""

from __future__ import annotations

from qgis.core import QgsApplication, QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..geo.release import version
from .assess.compare import Compare
from .assess.importance import RankCovariates
from .assess.validate import Validate
from .decide.change import Change
from .decide.design import PlanSampling
from .decide.exceedance import Exceedance
from .decide.mapchange import MapChange
from .decide.mapsheet import MapSheet
from .decide.prescription import Prescription
from .decide.texture import Texture
from .decide.zonal import Zonal
from .decide.zones import Zones
from .mapping.fit import Fit
from .mapping.krige import Krige
from .mapping.map import Map
from .mapping.mapclasses import MapClasses
from .mapping.predict import Predict
from .mapping.predictpoints import PredictPoints
from .mapping.simulate import Simulate
from .mapping.variogram import FitVariogram
from .prepare.cleansensor import CleanSensor
from .prepare.depths import Depths
from .prepare.derive import Derive
from .prepare.describe import Describe
from .prepare.example import Example
from .prepare.importsamples import ImportSamples
from .prepare.select import Select
from .prepare.split import Split
from .prepare.stock import Stock
from .resources import icon_path
from .workflow import bundled_workflows

ALGORITHMS = (
    Example,
    ImportSamples,
    CleanSensor,
    Derive,
    Depths,
    Stock,
    Split,
    Describe,
    Select,
    Compare,
    Validate,
    RankCovariates,
    Map,
    MapClasses,
    Fit,
    Predict,
    PredictPoints,
    FitVariogram,
    Krige,
    Simulate,
    Exceedance,
    Texture,
    Zones,
    Zonal,
    MapChange,
    Change,
    PlanSampling,
    MapSheet,
    Prescription,
)


class Provider(QgsProcessingProvider):
    def id(self) -> str:
        return "hybridkriging"

    def name(self) -> str:
        return "Hybrid Kriging"

    def versionInfo(self) -> str:
        return version()

    def svgIconPath(self) -> str:
        return icon_path("plugin")

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def load(self) -> bool:
        # The registry loads a provider before listing it, and until then a workflow cannot find its steps.
        QgsApplication.processingRegistry().providerAdded.connect(self._registered)
        return bool(super().load())

    def loadAlgorithms(self) -> None:
        for algorithm in ALGORITHMS:
            self.addAlgorithm(algorithm())
        if QgsApplication.processingRegistry().providerById(self.id()) is self:
            self._add_workflows()

    def _registered(self) -> None:
        QgsApplication.processingRegistry().providerAdded.disconnect(self._registered)
        self._add_workflows()
        self.algorithmsLoaded.emit()

    def _add_workflows(self) -> None:
        for workflow in bundled_workflows():
            self.addAlgorithm(workflow)
