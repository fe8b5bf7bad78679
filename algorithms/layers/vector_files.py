"""This module finds the file that a feature sink names, and writes its draft by way of memory."""

from __future__ import annotations

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsDataSourceUri, QgsVectorFileWriter

from ...core.common.translation import tr
from ...geo.gdal_errors import failures
from ...geo.outputs.containers import merge_layers, row_counts
from ...geo.outputs.destinations import Destination
from ...geo.outputs.files import Drafts, saving, unwritable


def vector_file(destination: str) -> Destination | None:
    """Return the file that a feature sink's destination names, or None for memory layers and database servers."""
    if destination.startswith("ogr:"):
        uri = QgsDataSourceUri(destination.removeprefix("ogr:"))
        name, layer = uri.database() or destination.removeprefix("ogr:"), uri.table()
    elif re.match(r"\w{3,}:", destination):
        return None
    else:
        name, _, layer = destination.partition("|layername=")
    path = Path(name)
    driver = QgsVectorFileWriter.driverForExtension(path.suffix) if path.suffix else ""
    if not driver:
        path, driver = Path(name + ".gpkg"), "GPKG"
    # GeoPackage refuses a layer whose name begins with a sign or with "gpkg".
    allowed = re.sub(r"^(?=\W|gpkg)", "_", layer or path.stem) if driver == "GPKG" else layer or path.stem
    return Destination(path, allowed, driver, bool(layer))


def table_destination(destination: str) -> Destination | None:
    """Do as `vector_file` does, and also find the SpatiaLite files that QGIS writes itself."""
    return vector_file(re.sub("^spatialite:", "ogr:", destination))


def layer_source(target: Destination) -> str:
    """Return the text that QGIS opens the layer by."""
    shared = target.joins and (target.layer != target.path.stem or row_counts(target.path).keys() - {target.layer})
    # SQLite shows a table without geometry only when it is named.
    return f"{target.path}|layername={target.layer}" if shared or target.driver == "SQLite" else str(target.path)


@contextmanager
def drafted_layer(target: Destination, rows: int, drafts: Drafts) -> Iterator[str]:
    """Lend a path in memory to write these many rows to. Unlike most drivers, Python then reports a full disk."""
    folder = f"/vsimem/{uuid.uuid4().hex}"
    draft = drafts.add(str(target.path))
    path = f"{folder}/{draft.name}"
    gdal.Mkdir(folder, 0o700)
    try:
        yield path
        if sum(row_counts(path).values()) < rows:
            raise unwritable(target.path, tr("it came out incomplete"))
        if target.joins:
            drafts.merges[str(target.path)] = merge_layers
        if draft.exists():  # Another of the run's tables goes to the same database.
            merge_layers(path, draft, None)
        else:
            with saving(str(target.path)):
                _save(folder, draft.parent)
    finally:
        with failures():
            gdal.RmdirRecursive(folder)


def _save(memory: str, folder: Path) -> None:
    for name in gdal.ReadDirRecursive(memory):
        if not name.endswith("/"):
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(gdal.VSIGetMemFileBuffer_unsafe(f"{memory}/{name}") or b"")
