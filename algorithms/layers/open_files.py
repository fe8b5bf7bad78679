"""This module closes or refreshes the files that Processing opened for a run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingFeatureSourceDefinition
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QThread


def texts(values: Iterable[Any]) -> Iterator[str]:
    """Return the paths, layer names and other words among parameters' values."""
    for value in values:
        if isinstance(value, (list, tuple)):
            yield from texts(value)
        elif isinstance(value, QgsProcessingFeatureSourceDefinition):
            yield from texts([value.source.staticValue()])
        elif isinstance(value, str) and value:
            yield value


def release_files(values: Iterable[Any], context: QgsProcessingContext) -> None:
    """Drop the context's own layers of the files that these values name. QGIS never frees a failed run's context."""
    for layer in _own_layers(values, context):
        if not context.willLoadLayerOnCompletion(layer.id()):
            context.temporaryLayerStore().removeMapLayer(layer.id())
    # QGIS leaves the closing to the event loop, and a script has none.
    if not QThread.currentThread().loopLevel():
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def refresh_files(values: Iterable[Any], context: QgsProcessingContext) -> None:
    """Make QGIS read these files' lists of layers again. It would not find a layer that joined an open file."""
    for layer in _own_layers((text for text in texts(values) if "|layername=" in text), context):
        layer.reload()


def _own_layers(values: Iterable[Any], context: QgsProcessingContext) -> list[QgsMapLayer]:
    named = {Path(text.partition("|")[0]) for text in texts(values)}
    layers = context.temporaryLayerStore().mapLayers().values()
    return [layer for layer in layers if Path(layer.source().partition("|")[0]) in named]
