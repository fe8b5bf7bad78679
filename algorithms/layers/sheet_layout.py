"""This module lays out a map sheet as an ordinary QGIS print layout. Lengths are in millimetres."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsDistanceArea,
    QgsFillSymbol,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemPicture,
    QgsLayoutItemScaleBar,
    QgsLayoutItemShape,
    QgsLayoutSize,
    QgsLegendRenderer,
    QgsLegendStyle,
    QgsMapLayerLegendUtils,
    QgsPointXY,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsRectangle,
    QgsTextFormat,
    QgsUnitTypes,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFont, QFontMetricsF

from ...core.common.geometry import round_length
from ...core.common.translation import tr
from .print_styles import INK

_MARGIN, _GAP = 12.0, 6.0
_LEGEND_WIDTH, _HEADING_HEIGHT, _BAR_HEIGHT = 36.0, 7.0, 12.0
_GREY = "#5a646e"
_TONES = {"good": "#e9f5f0", "fair": "#fdf5e1", "poor": "#fceee6", "neutral": "#eff3f6"}
_LEAST_SHRINK = 0.5
_MOST_DISTORTION = 0.01
"""Where a CRS stretches lengths by more than this, the sheet gets a local one, so that its scale bar is true."""


@dataclass(frozen=True)
class Sheet:
    title: str
    maps: Sequence[QgsRasterLayer]
    """Each has a frame of its own, under its name."""
    overlays: Sequence[QgsVectorLayer]
    tone: str
    verdict: str
    details: str
    footer: str
    paper: tuple[float, float]
    """These are the shorter and the longer side."""


def lay_out(sheet: Sheet, project: QgsProject) -> QgsPrintLayout:
    """Make the layout. The project must hold the sheet's layers."""
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    crs, extent = _view(sheet.maps[0], project)
    # The paper is turned so that the maps come out largest.
    paper = max((sheet.paper, sheet.paper[::-1]), key=lambda each: _frames(each, extent, len(sheet.maps))[0].width())
    layout.pageCollection().page(0).setPageSize(QgsLayoutSize(*paper))
    width = paper[0] - 2 * _MARGIN
    _label(layout, "title", sheet.title, QRectF(_MARGIN, _MARGIN - 2, width, 12), 20, bold=True)
    box = _add(layout, QgsLayoutItemShape(layout), "verdict box", QRectF(_MARGIN, _MARGIN + 11, width, 16))
    box.setSymbol(QgsFillSymbol.createSimple({"color": _TONES[sheet.tone], "outline_style": "no"}))
    height = 7 if sheet.details else 13
    _label(layout, "verdict", sheet.verdict, QRectF(_MARGIN + 4, _MARGIN + 12.5, width - 8, height), 10.5, bold=True)
    if sheet.details:
        _label(layout, "details", sheet.details, QRectF(_MARGIN + 4, _MARGIN + 19, width - 8, 6), 9)
    _label(layout, "footer", sheet.footer, QRectF(_MARGIN, paper[1] - _MARGIN - 4, width, 6), 7.5, _GREY)
    for number, (raster, frame) in enumerate(zip(sheet.maps, _frames(paper, extent, len(sheet.maps))), start=1):
        heading = QRectF(frame.left(), frame.top() - _HEADING_HEIGHT, frame.width() + _LEGEND_WIDTH, _HEADING_HEIGHT)
        _label(layout, f"heading {number}", raster.name(), heading, 11, bold=True)
        view = _add(layout, QgsLayoutItemMap(layout), f"map {number}", frame)
        view.setCrs(crs)
        view.setLayers([*sheet.overlays, raster])
        view.setKeepLayerSet(True)
        view.zoomToExtent(extent)
        view.setFrameEnabled(True)
        view.setFrameStrokeColor(QColor("#aab2ba"))
        _legend(view, f"legend {number}", frame, raster, sheet.overlays if number == 1 else ())
        if number == 1 and crs.isValid():
            layout.setReferenceMap(view)
            _scale_bar(view, frame)
    return layout


def _view(raster: QgsRasterLayer, project: QgsProject) -> tuple[QgsCoordinateReferenceSystem, QgsRectangle]:
    """Choose a CRS whose lengths are those on the ground, and give the map's extent in it, with a margin."""
    crs, extent = raster.crs(), raster.extent()
    if crs.isValid() and (crs.isGeographic() or _is_distorted(crs, extent, project)):
        lonlat = QgsCoordinateReferenceSystem("EPSG:4326")
        centre = QgsCoordinateTransform(crs, lonlat, project).transform(extent.center())
        crs = QgsCoordinateReferenceSystem.fromProj(f"+proj=aeqd +lat_0={centre.y()} +lon_0={centre.x()} +datum=WGS84")
        extent = QgsCoordinateTransform(raster.crs(), crs, project).transformBoundingBox(extent)
    return crs, extent.buffered(0.02 * max(extent.width(), extent.height()))


def _is_distorted(crs: QgsCoordinateReferenceSystem, extent: QgsRectangle, project: QgsProject) -> bool:
    ruler, centre, step = QgsDistanceArea(), extent.center(), extent.width() / 100
    ruler.setSourceCrs(crs, project.transformContext())
    ruler.setEllipsoid(crs.ellipsoidAcronym())
    on_ground = ruler.measureLine(centre, QgsPointXY(centre.x() + step, centre.y()))
    return bool(ruler.willUseEllipsoid() and abs(on_ground / (step * _metres(crs)) - 1) > _MOST_DISTORTION)


def _metres(crs: QgsCoordinateReferenceSystem) -> float:
    return float(QgsUnitTypes.fromUnitToUnitFactor(crs.mapUnits(), QgsUnitTypes.DistanceUnit.DistanceMeters))


def _frames(paper: Sequence[float], extent: QgsRectangle, count: int) -> list[QRectF]:
    """Place the maps side by side on wide paper, and one above the other on tall paper."""
    across, down = (count, 1) if paper[0] > paper[1] else (1, count)
    top = _MARGIN + 31
    cell_width = (paper[0] - 2 * _MARGIN + _GAP) / across
    cell_height = (paper[1] - top - _MARGIN - 4 - _BAR_HEIGHT + _GAP) / down
    most_width, most_height = cell_width - _GAP - _LEGEND_WIDTH, cell_height - _GAP - _HEADING_HEIGHT
    scale = min(most_width / extent.width(), most_height / extent.height())
    width, height = max(scale * extent.width(), most_width / 2), max(scale * extent.height(), most_height / 2)
    return [
        QRectF(_MARGIN + column * cell_width, top + _HEADING_HEIGHT + row * cell_height, width, height)
        for row in range(down)
        for column in range(across)
    ]


def _add(layout: QgsPrintLayout, item: Any, name: str, place: QRectF) -> Any:
    layout.addLayoutItem(item)
    item.setId(name)
    item.attemptSetSceneRect(place)
    return item


def _letters(points: float, colour: str = INK, bold: bool = False) -> QgsTextFormat:
    font = QFont()
    font.setPointSizeF(points)
    font.setBold(bold)
    letters = QgsTextFormat.fromQFont(font)
    letters.setColor(QColor(colour))
    return letters


def _label(
    layout: QgsPrintLayout, name: str, text: str, place: QRectF, points: float, colour: str = INK, bold: bool = False
) -> None:
    """Write a line of text, smaller if it would not fit. One that is longer still takes two lines."""
    ruler = _letters(points, colour, bold).font()
    ruler.setPixelSize(100)
    length = QFontMetricsF(ruler).horizontalAdvance(text) / 100 * points * 25.4 / 72
    letters = _letters(points * min(1.0, max(_LEAST_SHRINK, 0.96 * place.width() / (length or 1))), colour, bold)
    label = QgsLayoutItemLabel(layout)
    # A label would evaluate [% … %] and replace $CURRENT_DATE.
    label.setText(re.sub(r"\[(?=%)", "[% '[' %]", text).replace("$CURRENT_DATE", "$\N{WORD JOINER}CURRENT_DATE"))
    label.setVAlign(Qt.AlignmentFlag.AlignVCenter)
    label.setHAlign(Qt.AlignmentFlag.AlignLeft)
    if hasattr(label, "setTextFormat"):  # From QGIS 3.24.
        label.setTextFormat(letters)
    else:
        label.setFont(letters.toQFont())
        label.setFontColor(letters.color())
    _add(layout, label, name, place)


def _legend(
    view: QgsLayoutItemMap, name: str, frame: QRectF, raster: QgsRasterLayer, overlays: Sequence[QgsVectorLayer]
) -> None:
    legend = QgsLayoutItemLegend(view.layout())
    legend.setLinkedMap(view)
    legend.setAutoUpdateModel(False)
    model = legend.model()
    model.rootGroup().clear()
    node = model.rootGroup().addLayer(raster)
    QgsLegendRenderer.setNodeLegendStyle(node, QgsLegendStyle.Style.Hidden)
    labels = [label for label, _ in raster.renderer().legendSymbologyItems()]
    rows, classes = len(model.layerOriginalLegendNodes(node)), len(labels)
    order = list(range(max(rows - classes, 0), rows))  # The rows before the classes name the band.
    is_ramp = raster.renderer().type() != "paletted"
    QgsMapLayerLegendUtils.setLegendNodeOrder(node, order[::-1] if is_ramp else order)
    model.refreshLayerLegend(node)
    for overlay in overlays:
        model.rootGroup().addLayer(overlay)
    # Many classes get smaller rows, so that the legend stays about as high as the map.
    lines = sum(label.count("\n") + 1 for label in labels)
    row = min(4.6, max(2.4, max(frame.height(), 60) / (lines + len(overlays) + 1)))
    legend.setSymbolWidth(6)
    legend.setSymbolHeight(0.8 * row)
    legend.setBoxSpace(0)
    legend.setBackgroundEnabled(False)
    legend.rstyle(QgsLegendStyle.Style.Symbol).setMargin(QgsLegendStyle.Side.Top, 0.2 * row)
    style, letters = legend.rstyle(QgsLegendStyle.Style.SymbolLabel), _letters(1.75 * row)
    if hasattr(style, "setTextFormat"):  # From QGIS 3.30.
        style.setTextFormat(letters)
    else:
        style.setFont(letters.toQFont())
    _add(view.layout(), legend, name, QRectF(frame.right() + 3, frame.top(), _LEGEND_WIDTH - 3, frame.height()))


def _scale_bar(view: QgsLayoutItemMap, frame: QRectF) -> None:
    """Put a scale bar and a north arrow at the foot of the page. They serve every map."""
    layout = view.layout()
    top = layout.pageCollection().page(0).pageSize().height() - _MARGIN - 3 - _BAR_HEIGHT
    arrow = QgsLayoutItemPicture(layout)
    arrow.setPicturePath(":/images/north_arrows/layout_default_north_arrow.svg")
    arrow.setLinkedMap(view)
    arrow.setNorthMode(QgsLayoutItemPicture.NorthMode.TrueNorth)
    _add(layout, arrow, "north arrow", QRectF(_MARGIN, top + 1, 7, 9))
    metres = round_length(60 / frame.width() * view.extent().width() * _metres(view.crs()))
    bar, units = QgsLayoutItemScaleBar(layout), QgsUnitTypes.DistanceUnit
    bar.setLinkedMap(view)
    bar.applyDefaultSettings()
    bar.setUnits(units.DistanceKilometers if metres >= 2000 else units.DistanceMeters)
    bar.setUnitLabel((tr("{value} km") if metres >= 2000 else tr("{value} m")).format(value="").strip())
    bar.setUnitsPerSegment(metres / (2000 if metres >= 2000 else 2))
    bar.setNumberOfSegments(2)
    bar.setNumberOfSegmentsLeft(0)
    bar.setHeight(1.5)
    bar.setLabelBarSpace(1.5)
    bar.setTextFormat(_letters(8))
    _add(layout, bar, "scale bar", QRectF(_MARGIN + 11, top + 2, 70, 8))
    bar.resizeToMinimumWidth()
