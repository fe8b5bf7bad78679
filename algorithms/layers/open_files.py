"""This module closes the files that Processing opened for a run that failed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeatureSourceDefinition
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
    named = {Path(text.partition("|")[0]) for text in texts(values)}
    store = context.temporaryLayerStore()
    for identifier, layer in store.mapLayers().items():
        if Path(layer.source().partition("|")[0]) in named and not context.willLoadLayerOnCompletion(identifier):
            store.removeMapLayer(identifier)
    # QGIS leaves the closing to the event loop, and a script has none.
    if not QThread.currentThread().loopLevel():
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
