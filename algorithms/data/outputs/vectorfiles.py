"""Vector files that appear only when complete, and leave a GeoPackage's other layers alone."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal, ogr
from qgis.core import QgsDataSourceUri, QgsVectorFileWriter

from ....core.errors import InputError
from ....core.text import tr
from ..gdalcalls import failures
from .files import check_outputs, staged

_DATABASES = ("GPKG", "SQLite")
# An older shapefile's indexes and CRS would be taken for the new one's.
_SHAPEFILE_EXTRAS = (".prj", ".qpj", ".qix", ".sbn", ".sbx")


@dataclass(frozen=True)
class VectorFile:
    path: Path
    layer: str
    driver: str
    shared: bool
    """Whether the layer goes into a database file that may hold others."""

    def identifier(self) -> str:
        """What QGIS opens the layer by."""
        return f"{self.path}|layername={self.layer}" if self.shared else str(self.path)


def vector_file(destination: str) -> VectorFile | None:
    """The file that a feature sink's destination names. None for memory layers and database servers."""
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
    layer = layer or path.stem
    shared = driver in _DATABASES and (layer != path.stem or bool(_row_counts(path).keys() - {layer}))
    return VectorFile(path, layer, driver, shared)


def unwritable(path: str | Path, reason: object) -> InputError:
    cause = tr("The table could not be written to “{path}” ({reason}).").format(path=path, reason=reason)
    return InputError(cause, tr("Choose a folder with free space that you may write to, and close the file elsewhere."))


@contextmanager
def staged_layer(target: VectorFile, rows: int) -> Iterator[Path]:
    """A path to write these many rows to. What is there at the end takes the target layer's place."""
    with staged([str(target.path)]) as drafts:
        draft = Path(drafts[str(target.path)])
        yield draft
        # QGIS reports no failure in closing a file, which is when a full disk shows.
        if sum(_row_counts(draft).values()) < rows:
            raise unwritable(target.path, tr("it came out incomplete"))
        written = {path.suffix for path in draft.parent.iterdir()}
        if target.driver in _DATABASES and target.path.exists() and target.path.stat().st_size:
            _copy_layer(draft, target)
            draft.unlink()
    if target.path.suffix.lower() == ".shp":
        for suffix in set(_SHAPEFILE_EXTRAS) - written:
            target.path.with_suffix(suffix).unlink(missing_ok=True)


def _open(path: Path, access: int = gdal.OF_READONLY) -> gdal.Dataset:
    # SQLite hides tables without geometry.
    options = ["LIST_ALL_TABLES=YES"] if path.suffix.lower() == ".sqlite" else []
    return gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR | access, open_options=options)


def _row_counts(path: Path) -> dict[str, int]:
    """By layer. Empty for a file that cannot be read."""
    with failures():
        if path.exists() and (dataset := _open(path)):
            layers = map(dataset.GetLayer, range(dataset.GetLayerCount()))
            return {layer.GetName(): layer.GetFeatureCount() for layer in layers}
    return {}


def _copy_layer(draft: Path, target: VectorFile) -> None:
    """Replace one layer in a single transaction, which is also safe while QGIS has the file open."""
    source = database = None
    with failures() as reasons:
        source = _open(draft)
        database = _open(target.path, gdal.OF_UPDATE)
        database.StartTransaction()
        # CopyLayer would commit as it goes.
        layer = source.GetLayerByName(target.layer)
        options = ["OVERWRITE=YES", f"FID={layer.GetFIDColumn()}"]
        copy = database.CreateLayer(target.layer, layer.GetSpatialRef(), layer.GetGeomType(), options)
        copy.CreateFields(layer.schema)
        for feature in layer:
            row = ogr.Feature(copy.GetLayerDefn())
            row.SetFrom(feature)
            copy.CreateFeature(row)
        copy.SyncToDisk()
        if not reasons:
            database.CommitTransaction()
    if reasons and database is not None:
        with failures():
            database.RollbackTransaction()
    del source, database
    if reasons:
        raise unwritable(target.path, reasons[0])


def check_tables(destinations: Sequence[str], files: Sequence[str], inputs: Sequence[str]) -> None:
    """Refuse tables that would replace an input, another table or one of the other output files.

    ``inputs`` are layer sources. A table given a layer of its own may share a database file with them.
    """
    whole, layers = list(files), {}
    for destination in destinations:
        named = destination.startswith(("ogr:", "spatialite:")) or "|layername=" in destination
        if (target := vector_file(re.sub("^spatialite:", "ogr:", destination))) is None:
            continue
        key = os.path.realpath(target.path), target.layer.lower()
        if not named or target.driver not in _DATABASES or _holds_input(target, inputs):
            whole.append(str(target.path))
        elif key in layers:
            cause = tr("Two outputs are the layer {layer} of {path}.").format(layer=target.layer, path=target.path)
            raise InputError(cause, tr("Choose another name for the output."))
        else:
            layers[key] = str(target.path)
    check_outputs(whole, [part for source in inputs for part in _parts(source.split("|")[0])])
    for path in set(layers.values()):
        check_outputs([*whole, path])


def _parts(path: str) -> list[str]:
    """A shapefile's attributes are in a file that is also a format of its own."""
    return [path, str(Path(path).with_suffix(".dbf"))] if path.lower().endswith(".shp") else [path]


def _holds_input(target: VectorFile, inputs: Sequence[str]) -> bool:
    for path, *options in (source.split("|") for source in inputs):
        if os.path.realpath(path) == os.path.realpath(target.path):
            named = {option.removeprefix("layername=") for option in options if option.startswith("layername=")}
            # An SQL query may read any of the file's layers.
            if any(re.match(r"subset=\s*select\b", option, re.IGNORECASE) for option in options):
                named = set()
            if target.layer.lower() in {name.lower() for name in named or _row_counts(target.path)}:
                return True
    return False
