"""This module makes the layers of a map sheet. They are copies, so that the user's own keep their styles."""

from __future__ import annotations

import math
import textwrap

import numpy as np
from qgis.core import (
    QgsColorRampShader,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsRasterLayer,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from ...core.common.translation import tr
from ...core.validation.grading import beats_the_mean
from ...core.validation.no_skill import muted_span
from ...geo.outputs.map_facts import MapFacts
from .styling import Style, StyleKind, round_stops, styled_band

INK = "#22282e"
_LETTERS_IN_A_LINE = 17
_CELLS_PROBED = 250_000


def print_raster(layer: QgsRasterLayer, band: int, name: str, kind: StyleKind, rmse: float = 0.0) -> QgsRasterLayer:
    """Copy a band in the colours that it has, with a smooth ramp cut into classes at round values.

    ``kind`` gives the colours of a band that has none. A muted map is always muted, as far as its RMSE demands.
    """
    copy, renderer = layer.clone(), layer.renderer()
    is_coloured = isinstance(renderer, (QgsSingleBandPseudoColorRenderer, QgsPalettedRasterRenderer))
    if kind == "muted" or not is_coloured or renderer.usesBands() != [band]:
        low, high = copy.dataProvider().cumulativeCut(band, 0.01, 0.99, copy.extent(), _CELLS_PROBED)
        style = Style(name, kind, (0, 1) if kind == "probability" else (low, high))
        if kind == "muted":
            style = Style(name, kind, muted_span(low, high, rmse))
        elif isinstance(renderer, QgsPalettedRasterRenderer):
            classes = tuple((round(each.value), each.label, each.color.name()) for each in renderer.classes())
            style = Style(name, "classes", classes=classes)
        styled = styled_band(layer.source(), style, band)
        copy.setRenderer(styled.renderer().clone())
    if isinstance(copy.renderer(), QgsSingleBandPseudoColorRenderer):
        _cut_into_classes(copy.renderer().shader().rasterShaderFunction())
    else:
        for each in copy.renderer().classes():
            copy.renderer().setLabel(each.value, textwrap.fill(each.label, _LETTERS_IN_A_LINE))
    copy.setName(name)
    copy.setScaleBasedVisibility(False)
    return copy


def kind_of(facts: MapFacts) -> StyleKind:
    if facts.is_prediction and facts.r2 is not None and not beats_the_mean(facts.r2):
        return "muted"
    if "INDEX_THRESHOLD" in facts.items:
        return "applicability"
    return (
        "uncertainty"
        if facts.is_sd or facts.is_entropy
        else "probability"
        if "DIRECTION" in facts.items
        else "prediction"
    )


def _cut_into_classes(ramp: QgsColorRampShader) -> None:
    stops = [item.value for item in ramp.colorRampItemList()]
    if ramp.colorRampType() != QgsColorRampShader.Type.Interpolated or not stops or not 0 < np.ptp(stops) < math.inf:
        return
    edges = np.array(round_stops(min(stops), max(stops)))
    breaks, step = edges[1:-1], edges[2] - edges[1]
    words = [f"{value:.{max(0, -math.floor(math.log10(step) + 1e-6))}f}" for value in breaks]
    between = [tr("{low} to {high}").format(low=start, high=stop) for start, stop in zip(words, words[1:])]
    labels = [f"≤ {words[0]}", *between, f"> {words[-1]}"]
    colours = [QColor(*ramp.shade(float(middle))[1:]) for middle in (edges[1:] + edges[:-1]) / 2]
    ramp.setColorRampType(QgsColorRampShader.Type.Discrete)
    ramp.setColorRampItemList(
        list(map(QgsColorRampShader.ColorRampItem, [*breaks.tolist(), math.inf], colours, labels))
    )


def print_samples(layer: QgsVectorLayer) -> QgsVectorLayer:
    millimetres = float(np.clip(16 / math.sqrt(max(layer.featureCount(), 1)), 0.45, 1.5))
    dot = {"color": INK, "outline_color": "#ffffff", "size": f"{millimetres}", "outline_width": f"{millimetres / 8}"}
    return _plain_copy(layer, tr("Samples"), QgsMarkerSymbol.createSimple(dot))


def print_parcels(layer: QgsVectorLayer, column: str) -> QgsVectorLayer:
    """Copy the parcels as outlines, labelled from the column if one is named."""
    outline = QgsFillSymbol.createSimple({"style": "no", "outline_color": INK, "outline_width": "0.35"})
    copy = _plain_copy(layer, tr("Parcels"), outline)
    if column:
        labels, letters, halo = QgsPalLayerSettings(), QgsTextFormat(), QgsTextBufferSettings()
        halo.setEnabled(True)
        halo.setSize(0.6)
        letters.setSize(8)
        letters.setBuffer(halo)
        labels.fieldName, labels.centroidInside = column, True
        labels.setFormat(letters)
        copy.setLabeling(QgsVectorLayerSimpleLabeling(labels))
        copy.setLabelsEnabled(True)
    return copy


def _plain_copy(layer: QgsVectorLayer, name: str, symbol: QgsMarkerSymbol | QgsFillSymbol) -> QgsVectorLayer:
    copy = layer.clone()
    copy.setName(name)
    copy.setRenderer(QgsSingleSymbolRenderer(symbol))
    copy.setScaleBasedVisibility(False)
    return copy
