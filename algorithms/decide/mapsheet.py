"""This algorithm puts a map and its uncertainty on a page to print."""

from __future__ import annotations

from typing import Any

from qgis.core import (
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
    QgsRasterLayer,
)

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ...geo.outputs.map_facts import MapFacts, rasters_beside, read_facts, uncertainty_band
from ...report.digits import with_unit
from ...report.sheet import class_sheet_verdict, sheet_verdict
from ..base import Algorithm
from ..layers.layer_metadata import made_with, stated_facts
from ..layers.print_styles import kind_of, print_parcels, print_raster, print_samples
from ..layers.rasters import describe_layer, layer_name
from ..layers.sheet_export import keep_sheet, save_sheet
from ..layers.sheet_layout import Sheet
from ..parameters.bands import Band
from ..parameters.map_layers import MapLayer
from ..parameters.outputs import FileOut
from ..parameters.values import Choice, Fields, Text
from ..run import Run

_PAPERS = {"A4": (210.0, 297.0), "A3": (297.0, 420.0), "Letter": (215.9, 279.4)}

INPUT = MapLayer("INPUT", tr("Raster to show"), tr("A raster that this plugin made, such as a prediction."))
BAND = Band("BAND", tr("Band"), tr("Left empty, it is the band that the layer shows."))
INPUT_SD = MapLayer(
    "INPUT_SD",
    tr("Standard deviation"),
    tr(
        "For a map of classes, it is the entropy. Left empty, the map's own is looked for in the project and in the "
        "map's folder."
    ),
    optional=True,
)
SAMPLES = MapLayer(
    "SAMPLES", tr("Samples"), tr("They are drawn as dots."), True, geometry=QgsProcessing.SourceType.TypeVectorPoint
)
PARCELS = MapLayer(
    "PARCELS",
    tr("Parcels"),
    tr("They are drawn as outlines."),
    optional=True,
    geometry=QgsProcessing.SourceType.TypeVectorPolygon,
)
PARCEL_FIELD = Fields(
    "PARCEL_FIELD", tr("Names of the parcels"), tr("The column whose values label them."), True, layer=PARCELS.key
)
SHEET_TITLE = Text("TITLE", tr("Title"), tr("Left empty, it names the property."), optional=True)
PAPER = Choice(
    "PAPER",
    tr("Paper"),
    tr("It is turned so that the maps come out largest."),
    options={"A4": "A4", "A3": "A3", "Letter": tr("US Letter")},
)
OUTPUT = FileOut("OUTPUT", tr("Map sheet"), tr("A PDF, or a PNG of 300 dpi."), filter="PDF (*.pdf);;PNG (*.png)")


class MapSheet(Algorithm):
    ID = "mapsheet"
    GROUP = "decide"
    TITLE = tr("Make a map sheet")
    HELP = (
        tr("Puts a map on one page to print or send, with its uncertainty, a legend, a scale bar and its verdict."),
        tr("The sheet also stays in the project. To change it or add a logo, open it from Project > Layouts."),
    )
    TAGS = tr("print, layout, PDF, PNG, export, client, page, legend")
    PARAMETERS = (INPUT, BAND, INPUT_SD, SAMPLES, PARCELS, PARCEL_FIELD, SHEET_TITLE, PAPER, OUTPUT)

    def flags(self) -> Any:
        return super().flags() | QgsProcessingAlgorithm.Flag.FlagNoThreading  # Layouts work only on the main thread.

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        self._project: QgsProject | None = context.project()
        self._sheet: Sheet | None = None
        return super().prepareAlgorithm(parameters, context, feedback)

    def execute(self, run: Run) -> None:
        sheet = _sheet(run, self._project)
        save_sheet(sheet, run[OUTPUT], self._project)
        run.progress.check()
        self._sheet = sheet

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if self._sheet and self._project is not None:
            name = keep_sheet(self._sheet, self._project)
            feedback.pushInfo(tr("To edit the sheet, open “{name}” from Project > Layouts.").format(name=name))
        self._sheet = None
        return super().postProcessAlgorithm(context, feedback)


def _sheet(run: Run, project: QgsProject | None) -> Sheet:
    layer = _with_style(run[INPUT], project)
    sources = describe_layer(layer)
    source = BAND.pick(sources, run[BAND] or (layer.renderer().usesBands() or [1])[0])
    facts, field = read_facts(source.path, source.band), source.column.name
    if len(sources) > 1:
        run.log(tr("The sheet shows band {number} ({name}).").format(number=source.band, name=field))
    label = with_unit(field, facts.unit)
    own_name = layer_name(layer) if _is_in(project, layer) else layer.metadata().title()
    heading = _heading(facts, label) or (own_name if [source.band] == layer.renderer().usesBands() else "") or label
    maps = [
        print_raster(layer, source.band, heading, kind_of(facts), facts.rmse or 0.0),
        *_uncertainty(run, layer, facts, project, label),
    ]
    overlays = [print_samples(run[SAMPLES])] if run[SAMPLES] is not None else []
    if (parcels := run[PARCELS]) is not None:
        column = "".join(run[PARCEL_FIELD])
        if column and parcels.fields().lookupField(column) < 0:
            raise InputError.of_value(PARCEL_FIELD.key, column, tr("Choose a column."))
        overlays.append(print_parcels(parcels, column))
    verdict = sheet_verdict(field, facts.unit, facts.r2, facts.rmse, facts.samples or 0)
    if facts.accuracy is not None:
        verdict = class_sheet_verdict(field, facts.accuracy)
    footer = [*stated_facts(facts)[:2], layer.crs().description(), made_with(facts) if facts.version else ""]
    return Sheet(
        " ".join(run[SHEET_TITLE].split()) or tr("Map of {field}").format(field=field),
        maps,
        overlays,
        verdict.tone,
        verdict.headline,
        " ".join(verdict.details),
        " · ".join(filter(None, footer)),
        _PAPERS[run[PAPER]],
    )


def _heading(facts: MapFacts, label: str) -> str:
    """Name a prediction or its uncertainty. Other rasters give no heading."""
    if facts.is_entropy:
        return tr("Uncertainty of the class, from 0 to 1 (entropy)")
    if facts.is_sd:
        return tr("Standard deviation of {field}").format(field=label)
    return tr("Predicted {field}").format(field=label) if facts.is_prediction else ""


def _is_in(project: QgsProject | None, layer: QgsRasterLayer) -> bool:
    return project is not None and project.mapLayer(layer.id()) is not None


def _with_style(layer: QgsRasterLayer, project: QgsProject | None) -> QgsRasterLayer:
    """Give a layer the style and metadata that lie beside its file, which Processing does not read."""
    if not _is_in(project, layer):
        layer = layer.clone()
        layer.loadDefaultStyle()
        layer.loadDefaultMetadata()
    return layer


def _uncertainty(
    run: Run, layer: QgsRasterLayer, facts: MapFacts, project: QgsProject | None, label: str
) -> list[QgsRasterLayer]:
    """Give the map of the uncertainty that the user chose, or else the one that belongs to the prediction."""
    if run[INPUT_SD] is not None:
        sd = _with_style(run[INPUT_SD], project)
        path, band = _chosen_band(sd, facts.name, label)
    elif facts.is_prediction:
        loaded = project.mapLayers().values() if project is not None else ()
        paths = [each.source() for each in loaded if each.providerType() == "gdal" and each.extent() == layer.extent()]
        candidates = dict.fromkeys([*rasters_beside(layer.source()), *paths])
        path, band = next(((each, band) for each in candidates if (band := uncertainty_band(facts, each))), ("", 0))
        if not band:
            run.progress.say(tr("The map's uncertainty was not found. To show it, choose it in the dialog."))
            return []
        sd = QgsRasterLayer(path, "", "gdal")
    else:
        return []
    own = read_facts(path, band)
    heading = _heading(own, label) if own.is_entropy else tr("Standard deviation of {field}").format(field=label)
    return [print_raster(sd, band, heading, "uncertainty")]


def _chosen_band(sd: QgsRasterLayer, name: str, label: str) -> tuple[str, int]:
    """Find the property's band. A raster of one band from elsewhere is taken at the user's word."""
    sources = describe_layer(sd)
    for source in sources:
        own = read_facts(source.path, source.band)
        if (own.name == name and not own.is_prediction) or (len(sources) == 1 and not own.method):
            return source.path, source.band
    cause = tr("{key} has no uncertainty of {name}.").format(key=INPUT_SD.key, name=label)
    raise InputError(cause, tr("Choose the standard deviation that was made with the map."))
