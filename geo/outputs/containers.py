"""This module lists the layers of a file that holds several, and replaces some while the others stay."""

from __future__ import annotations

import sqlite3
from collections.abc import Collection, Mapping
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from osgeo import gdal, ogr

from ...core.common.errors import InputError
from ...core.common.translation import tr
from ..gdal_errors import failures, looking
from .drafts import draft_folder
from .files import saving, unwritable
from .geopackage import attach, copy_raster, tile_tables

DATABASES = ("GPKG", "SQLite")
_LOCKED = (5, 6)
"""These are SQLite's codes for busy and locked."""
_PATIENCE = 2.0
"""A lock is awaited for this many seconds."""
_CACHE_KIB = 65_536
"""This page cache holds the spatial index of a million points. With less, building it waits on the disk."""
_SQLITE_OWN = {"geometry_columns", "spatial_ref_sys", "sqlite_sequence"}


def row_counts(path: str | Path) -> dict[str, int]:
    """Count the rows of each vector layer or sheet. A file that cannot be read has none."""
    with failures():
        if dataset := _open(path):
            layers = map(dataset.GetLayer, range(dataset.GetLayerCount()))
            return {each.GetName(): each.GetFeatureCount() for each in layers if each.GetName() not in _SQLITE_OWN}
    return {}


def raster_names(path: str | Path) -> list[str]:
    """List the rasters in a GeoPackage, or in another file that holds several."""
    names: list[str] = []
    with looking():
        if dataset := gdal.OpenEx(str(path), gdal.OF_RASTER):
            parts = [name.rpartition(":")[2] for name, _ in dataset.GetSubDatasets()]
            names = tile_tables(dataset) if dataset.GetDriver().ShortName == "GPKG" else parts
        del dataset
    return names


def raster_table(path: Path) -> str:
    """Name an output raster within its GeoPackage, where a vector layer may already have the file's name."""
    return path.stem + "_raster" * (path.stem.lower() in map(str.lower, row_counts(path)))


def raster_source(path: str) -> str:
    """Return the text that an output raster is opened by."""
    shared = path.lower().endswith(".gpkg") and len(raster_names(path)) > 1
    return f"GPKG:{path}:{raster_table(Path(path))}" if shared else path


def merge_layers(draft: str | Path, database: Path, undo: ExitStack | None) -> None:
    """Give a database the draft's layers in a single transaction, which is also safe while QGIS has the file open."""
    names = {name: name for name in row_counts(draft)} | {name: raster_table(database) for name in raster_names(draft)}
    replaced = {name.lower() for name in names.values()}
    spare = Path(draft).with_name(f"older-{Path(draft).name}")
    older = {name: name for name in (*row_counts(database), *raster_names(database)) if name.lower() in replaced}
    if undo is not None and older:
        with failures():
            driver = "GPKG" if database.suffix.lower() == ".gpkg" else "SQLite"
            gdal.GetDriverByName(driver).Create(str(spare), 0, 0, 0, gdal.GDT_Unknown)
        _edit(spare, (), database, older)
    _replace(database, replaced, draft, names)
    if raster_names(draft) and len(raster_names(database)) == 1:
        with suppress(OSError):  # It has the older raster's statistics.
            Path(f"{database}.aux.xml").unlink()
    if undo is not None:
        undo.callback(_replace, database, replaced, spare, older)


def _replace(path: Path, removed: Collection[str], origin: str | Path, added: Mapping[str, str]) -> None:
    """Edit a copy, and write that back in one transaction.

    A full disk ends SQLite's transaction, and GDAL then carries on outside it, deleting for good.
    """
    with saving(str(path)), draft_folder(path.parent) as folder:
        work = folder / path.name
        try:
            with closing(sqlite3.connect(path, timeout=_PATIENCE)) as live:
                version = live.execute("PRAGMA data_version").fetchall()
                with closing(sqlite3.connect(work)) as copy:
                    live.backup(copy, progress=_unless_locked)
                _edit(work, removed, origin, added)
                if live.execute("PRAGMA data_version").fetchall() != version:
                    raise unwritable(path, tr("another program is using it"))
                with closing(sqlite3.connect(work)) as copy:
                    copy.backup(live, progress=_unless_locked)
        except sqlite3.Error as error:
            raise unwritable(path, error) from error
        except InputError as error:
            error.cause = error.cause.replace(str(work), str(path))
            raise


def _unless_locked(status: int, _remaining: int, _total: int) -> None:
    """Give up on a locked database, where Python would wait for ever."""
    if status in _LOCKED:
        raise sqlite3.OperationalError(tr("another program is using it"))


def _edit(path: Path, removed: Collection[str], origin: str | Path, added: Mapping[str, str]) -> None:
    """Drop the layers in ``removed``, given in lower case, and copy the origin's under their names in ``added``."""
    gone = [name for name in (*row_counts(path), *raster_names(path)) if name.lower() in removed]
    rasters = added.keys() & raster_names(origin)
    source = database = None
    with looking() as reasons:
        database = _open(path, gdal.OF_UPDATE)
        database.ExecuteSQL(f"PRAGMA cache_size = -{_CACHE_KIB}")
        if rasters:
            attach(database, origin)
        database.StartTransaction()
        for name in gone:
            database.ExecuteSQL(f"DELLAYER:{name}")
        for name in added:
            if name in rasters:
                source = gdal.OpenEx(str(origin), gdal.OF_RASTER, open_options=[f"TABLE={name}"])
                copy_raster(database, name, added[name], source.GetSpatialRef())
            else:
                source = _open(origin)
                _copy_layer(source.GetLayerByName(name), database)
        database.CommitTransaction()
    with looking() as closing_reasons:
        del source, database
    if reasons or closing_reasons:
        raise unwritable(path, [*reasons, *closing_reasons][0])


def _copy_layer(layer: ogr.Layer, database: gdal.Dataset) -> None:
    """Copy a layer within the open transaction. GDAL's own CopyLayer would commit as it goes."""
    options = [f"FID={layer.GetFIDColumn()}", "LAUNDER=NO"]
    options += [f"GEOMETRY_NAME={layer.GetGeometryColumn()}"] if layer.GetGeometryColumn() else []
    copy = database.CreateLayer(layer.GetName(), layer.GetSpatialRef(), layer.GetGeomType(), options)
    copy.CreateFields(layer.schema)
    row = ogr.Feature(copy.GetLayerDefn())
    for feature in layer:
        row.SetFrom(feature)
        row.SetFID(feature.GetFID())
        copy.CreateFeature(row)
    copy.SyncToDisk()


def _open(path: str | Path, access: int = gdal.OF_READONLY) -> gdal.Dataset:
    # SQLite hides tables without geometry.
    options = ["LIST_ALL_TABLES=YES"] if Path(path).suffix.lower() == ".sqlite" else []
    return gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR | access, open_options=options)
