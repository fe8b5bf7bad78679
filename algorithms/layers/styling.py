"""This module styles result rasters: it writes a style file beside each, and loads a layer for each band."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from pathlib import Path
from typing import Literal

import numpy as np
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsApplication,
    QgsColorRampShader,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsRasterLayer,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ...core.common.geometry import round_length
from ...core.common.ramps import BROWN_GREEN, CIVIDIS, MAGMA, VIRIDIS
from ...core.common.translation import tr
from ...core.validation.no_skill import MUTED_COLOURS
from ...geo.outputs.containers import raster_names, raster_source, row_counts
from ...geo.outputs.map_facts import read_facts
from ...geo.outputs.sidecars import namesakes
from .layer_metadata import layer_metadata, write_metadata

StyleKind = Literal["prediction", "uncertainty", "diverging", "probability", "classes", "applicability", "muted"]
# Spelled out, since the user's style database may lack a ramp or hold another under its name.
_RAMPS = {
    "prediction": VIRIDIS,
    "uncertainty": MAGMA,
    "diverging": " ".join(BROWN_GREEN.split()[1:-1]),  # Its darkest ends would hide what is drawn over a map.
    "probability": CIVIDIS,
    "muted": " ".join(MUTED_COLOURS),
}
_FEWEST_STEPS = 5
"""A ramp's ends are multiples of a round step, of which it spans this many. Fewer would waste more of its colours."""


@dataclass(frozen=True)
class Style:
    """This says how the layer made from one band looks."""

    name: str
    kind: StyleKind = "prediction"
    stretch: tuple[float, float] = (0.0, 1.0)
    """These are the values at the ends of the ramp. A diverging ramp is widened to have 0 in its middle."""
    classes: tuple[tuple[int, str, str], ...] = ()
    """Each class has a code, a label and a colour as "#rrggbb"."""


def style_output(path: str, styles: Sequence[Style], context: QgsProcessingContext) -> None:
    """Load a finished raster, if that was asked, with one style a band. Call it from `postProcessAlgorithm`.

    `path` is what `parameterAsOutputLayer` gave, which is also how the context knows that it is to be loaded.
    """
    to_load = context.layersToLoadOnCompletion()
    if path not in to_load:
        return
    asked = to_load.pop(path)
    context.setLayersToLoadOnCompletion(to_load)
    for band, style in enumerate(styles, start=1):
        details = QgsProcessingContext.LayerDetails(style.name, asked.project, asked.outputName, asked.layerTypeHint)
        if hasattr(asked, "groupName"):  # From QGIS 3.32.
            details.groupName = asked.groupName
        load_on_completion(styled_band(raster_source(path), style, band), details, context)


def title_layers(results: Iterable[object], titled: Callable[[str], str], context: QgsProcessingContext) -> None:
    """Rename those of a run's results that are to be loaded. The context may also hold those of earlier runs."""
    for result in results:
        if isinstance(result, str) and context.willLoadLayerOnCompletion(result):
            details = context.layerToLoadOnCompletionDetails(result)
            details.name, details.forceName = titled(details.name), True


def styled_band(path: str, style: Style, band: int) -> QgsRasterLayer:
    layer = QgsRasterLayer(path, "result", "gdal")
    renderer = _renderer(style, band, read_facts(path, band).unit)
    renderer.setInput(layer.dataProvider())
    layer.setRenderer(renderer)
    layer.setMetadata(layer_metadata(path, band, style.name))
    return layer


def load_on_completion(
    layer: QgsMapLayer, details: QgsProcessingContext.LayerDetails, context: QgsProcessingContext
) -> None:
    """Hand a finished layer to Processing."""
    layer.setName(details.name)
    details.forceName = True
    context.temporaryLayerStore().addMapLayer(layer)
    context.addLayerToLoadOnCompletion(layer.id(), details)


def colour_ramp(kind: StyleKind) -> QgsGradientColorRamp:
    colours = [QColor(rgb) for rgb in _RAMPS[kind].split()]
    stops = [QgsGradientStop(i / (len(colours) - 1), colour) for i, colour in enumerate(colours)]
    return QgsGradientColorRamp(colours[0], colours[-1], False, stops[1:-1])


def _renderer(style: Style, band: int, unit: str) -> QgsRasterRenderer:
    if style.kind == "classes":
        classes = [QgsPalettedRasterRenderer.Class(code, QColor(rgb), label) for code, label, rgb in style.classes]
        return QgsPalettedRasterRenderer(None, band, classes)
    if style.kind == "applicability":
        return _shaded(band, _applicability_ramp())
    low, high = _ends(style)
    colours, suffix = colour_ramp(style.kind), f" {unit}" if unit else ""
    ramp = QgsColorRampShader(low, high, colours.clone())
    decimals = max(0, 2 - floor(log10(high - low)))
    # Older QGIS labels a continuous ramp in black, even in a dark theme. There the legend lists the stops.
    is_continuous = Qgis.versionInt() >= 32800 or QgsApplication.themeName() in ("", "default")
    stops = np.linspace(low, high, colours.count()).tolist() if is_continuous else round_stops(low, high)
    ramp.setColorRampItemList(
        [
            QgsColorRampShader.ColorRampItem(v, colours.color((v - low) / (high - low)), f"{v:.{decimals}f}{suffix}")
            for v in stops
        ]
    )
    ramp.setLabelPrecision(decimals)
    legend = ramp.legendSettings()
    number_format = legend.numericFormat().clone()
    number_format.setNumberDecimalPlaces(decimals)
    legend.setNumericFormat(number_format)
    if style.kind != "probability":  # Cells beyond the stretch take the colours of its ends.
        legend.setMinimumLabel(f"{'' if low == 0 else '≤ '}{low:.10g}")
        legend.setMaximumLabel(f"≥ {high:.10g}")
    legend.setSuffix(suffix)
    legend.setUseContinuousLegend(is_continuous)
    return _shaded(band, ramp)


def round_stops(low: float, high: float) -> list[float]:
    """Give the ends, with evenly spaced round values between them. More colours could not be told apart on paper."""
    step = round_length((high - low) / _FEWEST_STEPS * (1 + 1e-9))
    return [low, *(step * each for each in range(floor(low / step + 0.25) + 1, ceil(high / step - 0.25))), high]


def _applicability_ramp() -> QgsColorRampShader:
    steps = [
        (0.5, "#e3eff7", tr("Inside (up to 0.5)")),
        (1.0, "#a9cde4", tr("Inside (0.5 to 1)")),
        (2.0, "#d55e00", tr("Outside (1 to 2)")),
        (np.inf, "#6b1d00", tr("Far outside (over 2)")),
    ]
    ramp = QgsColorRampShader(0, 2)
    ramp.setColorRampType(QgsColorRampShader.Type.Discrete)
    ramp.setColorRampItemList([QgsColorRampShader.ColorRampItem(top, QColor(rgb), label) for top, rgb, label in steps])
    return ramp


def _shaded(band: int, ramp: QgsColorRampShader) -> QgsRasterRenderer:
    low, high = ramp.minimumValue(), ramp.maximumValue()
    renderer = QgsSingleBandPseudoColorRenderer(None, band)
    # Before the shader is set, or these would classify it anew.
    renderer.setClassificationMin(low)
    renderer.setClassificationMax(high)
    shader = QgsRasterShader(low, high)
    shader.setRasterShaderFunction(ramp)
    renderer.setShader(shader)
    return renderer


def _ends(style: Style) -> tuple[float, float]:
    """Widen the stretch to round values."""
    low, high = map(float, style.stretch) if np.isfinite(style.stretch).all() else (0.0, 0.0)
    if style.kind == "diverging":
        high = max(abs(low), abs(high))
        low = -high
    margin = 0.0 if high > low else abs(low) / 100 or 1.0
    low, high = low - margin, max(low, high) + margin
    low, high = rounded([low, high], (high - low) / _FEWEST_STEPS)
    return low, high


def rounded(edges: Sequence[float], coarsest: float) -> list[float]:
    """Round rising edges to a step of 1, 2 or 5 times a power of ten. The first and the last move outwards."""
    step = round_length(coarsest)
    first, *inner, last = (round(edge / step, 9) for edge in edges)
    return [float(f"{steps * step:.15g}") for steps in (floor(first), *map(round, inner), ceil(last))]


def write_style(draft: str, path: str, style: Style) -> None:
    """Put the first band's style beside the draft of the raster at `path`, unless the file's name is another's."""
    raster = Path(path).resolve()
    older = raster.with_suffix(".qml")
    # soil.qml may be the style of soil.gpkg, or of soil.asc.
    if (older.exists() and b"<rasterrenderer" not in older.read_bytes()) or namesakes(raster, gdal.OF_RASTER):
        return
    if raster.suffix.lower() == ".gpkg" and (row_counts(raster) or set(raster_names(raster)) - {raster.stem}):
        return
    document = QDomDocument("qgis")
    root, pipe = document.createElement("qgis"), document.createElement("pipe")
    root.setAttribute("version", Qgis.version())
    _renderer(style, 1, read_facts(draft, 1).unit).writeXml(document, pipe)
    root.appendChild(pipe)
    document.appendChild(root)
    Path(draft).with_suffix(".qml").write_text(document.toString(2), encoding="utf-8")
    write_metadata(draft, raster, style.name)
