"""This module describes QGIS layers in plain values. Call it from `prepareAlgorithm`, on the layers' own thread."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsRasterFileWriter,
    QgsRasterLayer,
    QgsRasterPipe,
)

from ...core.common.errors import InputError
from ...core.common.limits import MOST_COPIED_CELLS
from ...core.common.translation import tr
from ...core.samples.samples import Kind
from ...geo.addresses import bare_name, bare_path
from ...geo.gdal_errors import open_raster, writing
from ...geo.rasters.mask import Mask
from ...geo.rasters.sources import RasterSource, describe
from ...geo.space.crs import defined_crs

_MOST_HELD = 16
"""Each layer that Processing loads keeps its file open, and a process may have only so many."""
_CODE = re.compile(r",\s*(AUTHORITY|ID)\[[^\[\]]*\]\]$")
_UNNAMED = "OUTPUT"
_KIND_NAMES = {"numeric": "covariate", "categorical": "classes", "angle": "angle"}


def crs_wkt(crs: QgsCoordinateReferenceSystem) -> str:
    """Return the CRS as WKT, which is empty where there is no CRS."""
    wkt = str(crs.toWkt(QgsCoordinateReferenceSystem.WktVariant.WKT_PREFERRED))
    if not crs.isValid():
        # A CRS whose code is newer than this QGIS keeps its whole definition, which serves once the code is gone.
        wkt = _CODE.sub("]", wkt)
    return defined_crs(wkt)


def source_path(layer: QgsMapLayer) -> str | None:
    """Return the file that holds the layer, if one does."""
    return QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path") or None


def layer_name(layer: QgsMapLayer) -> str:
    """Return the name to show, which holds no login."""
    return bare_name(layer.name(), layer.source())


class ManyLayers(QgsProcessingParameterMultipleLayers):
    """Processing keeps open every layer that it checks, so it is shown only the first. A run checks them all."""

    def checkValueIsAcceptable(self, value: Any, context: QgsProcessingContext | None = None) -> bool:
        return bool(super().checkValueIsAcceptable(value[:_MOST_HELD] if isinstance(value, list) else value, context))


@contextmanager
def borrowing_layers(context: QgsProcessingContext) -> Iterator[None]:
    """Close the layers that Processing loads in this ``with`` statement, if the context already holds many."""
    store = context.temporaryLayerStore()
    held = set(store.mapLayers())
    try:
        yield
    finally:
        if len(held) >= _MOST_HELD:
            store.removeMapLayers([layer for key, layer in store.mapLayers().items() if key not in held])


def describe_layers(layers: Iterable[QgsRasterLayer], kind: Kind = "numeric") -> list[RasterSource]:
    return [source for number, layer in enumerate(layers, start=1) for source in describe_layer(layer, kind, number)]


def describe_layer(layer: QgsRasterLayer, kind: Kind = "numeric", number: int = 1) -> list[RasterSource]:
    """Describe each band as QGIS shows it. `number` names a layer that has no name of its own."""
    if not layer.isValid():
        cause = tr("The raster layer “{layer}” could not be opened.").format(layer=layer_name(layer))
        raise InputError(cause, tr("Check that its file is still there."))
    provider, renderer = layer.dataProvider(), layer.renderer()
    path = absolute_source(layer) if layer.providerType() == "gdal" and "|" not in layer.source() else _copy(layer)
    sources = describe(path, kind, crs_wkt(layer.crs()))
    # Processing's temporary files are all called OUTPUT, and inside a model so are their layers.
    stem = bare_path(path).stem
    if stem == _UNNAMED:
        stem = layer_name(layer) if layer.name() not in ("", _UNNAMED) else f"{_KIND_NAMES[kind]}_{number}"
    paletted = renderer.usesBands() if isinstance(renderer, QgsPalettedRasterRenderer) and kind == "numeric" else []
    described = []
    for source in sources:
        band, name = source.band, source.column.name
        if name in (_UNNAMED, f"{_UNNAMED}_{band}"):
            name = name.replace(_UNNAMED, stem)
        untagged = provider.sourceHasNoDataValue(band) and not provider.useSourceNoDataValue(band)
        described.append(
            replace(
                source,
                path=_without_nodata(path) if untagged else path,
                column=replace(
                    source.column, name=name, kind="categorical" if band in paletted else source.column.kind
                ),
                nodata=tuple((span.min(), span.max()) for span in provider.userNoDataValues(band)),
            )
        )
    return described


def read_mask(polygons: QgsProcessingFeatureSource | None, band: RasterSource | None) -> Mask | None:
    if polygons is None:
        return None if band is None else Mask(raster=band)
    features = polygons.getFeatures(
        QgsFeatureRequest().setNoAttributes(), QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks
    )
    shapes = tuple(bytes(feature.geometry().asWkb()) for feature in features if not feature.geometry().isEmpty())
    if not shapes:
        cause = tr("The mask layer “{layer}” has no polygons.").format(layer=polygons.sourceName())
        raise InputError(cause, tr("Check its filter and “Selected features only”, or leave the mask empty."))
    return Mask(shapes, crs_wkt(polygons.sourceCrs()), band)


def absolute_source(layer: QgsMapLayer) -> str:
    """Return the layer's source in a form that also serves a cluster's workers, which start in other folders."""
    source, path = str(layer.source()), source_path(layer)
    return source.replace(path, str(Path(path).absolute()), 1) if path and os.path.exists(path) else source


def _copy(layer: QgsRasterLayer) -> str:
    """Have QGIS write a layer that GDAL cannot open, such as a virtual raster, to a temporary file."""
    provider = layer.dataProvider()
    columns, rows = provider.xSize(), provider.ySize()
    if not 0 < columns * rows <= MOST_COPIED_CELLS:
        cause = tr("The raster layer “{layer}” is not a file, and has no fixed grid or over {limit} cells.")
        remedy = tr("Save the part that you need with Export > Save As, and use that.")
        raise InputError(cause.format(layer=layer_name(layer), limit=f"{MOST_COPIED_CELLS:,}"), remedy)
    path = str(QgsProcessingUtils.generateTempFilename(f"{_UNNAMED}.tif"))
    pipe = QgsRasterPipe()
    pipe.set(provider.clone())
    writer = QgsRasterFileWriter(path)
    if writer.writeRaster(pipe, columns, rows, provider.extent(), provider.crs(), QgsCoordinateTransformContext()):
        cause = tr("The raster layer “{layer}” could not be copied to a temporary file.").format(
            layer=layer_name(layer)
        )
        raise InputError(cause, tr("Save it with Export > Save As, and use that."))
    return path


def _without_nodata(path: str) -> str:
    """Make a view of the file for a user who has unticked its nodata value."""
    view = str(QgsProcessingUtils.generateTempFilename(f"{bare_path(path).stem}.vrt"))
    with writing(view):
        gdal.Translate(view, open_raster(path), format="VRT", noData="none")
    return view
