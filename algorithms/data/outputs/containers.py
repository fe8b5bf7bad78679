"""Files that hold several layers: what is in them, and replacing some layers while the others stay."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from osgeo import gdal, ogr

from ..gdalcalls import failures
from .files import unwritable
from .geopackage import attach, copy_raster, tile_tables

DATABASES = ("GPKG", "SQLite")
_SQLITE_OWN = {"geometry_columns", "spatial_ref_sys", "sqlite_sequence"}


def row_counts(path: str | Path) -> dict[str, int]:
    """By vector layer or sheet. Empty for a file that cannot be read."""
    with failures():
        if dataset := _open(path):
            layers = map(dataset.GetLayer, range(dataset.GetLayerCount()))
            return {each.GetName(): each.GetFeatureCount() for each in layers if each.GetName() not in _SQLITE_OWN}
    return {}


def raster_names(path: str | Path) -> list[str]:
    """Of the rasters in a GeoPackage, or in another file that holds several."""
    with failures():
        if dataset := gdal.OpenEx(str(path), gdal.OF_RASTER):
            if dataset.GetDriver().ShortName == "GPKG":
                return tile_tables(dataset)
            return [name.rpartition(":")[2] for name, _ in dataset.GetSubDatasets()]
    return []


def raster_table(path: Path) -> str:
    """The name of an output raster within its GeoPackage, where a vector layer may already have the file's name."""
    return path.stem + "_raster" * (path.stem.lower() in map(str.lower, row_counts(path)))


def raster_source(path: str) -> str:
    """What an output raster is opened by."""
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
        _replace(spare, (), database, older)
    _replace(database, replaced, draft, names)
    if undo is not None:
        undo.callback(_replace, database, replaced, spare, older)


def _replace(path: Path, removed: Collection[str], origin: str | Path, added: Mapping[str, str]) -> None:
    """``removed`` is in lower case. ``added`` has the new name for each of the origin's layers to copy."""
    gone = [name for name in (*row_counts(path), *raster_names(path)) if name.lower() in removed]
    rasters = added.keys() & raster_names(origin)
    source = database = None
    with failures() as reasons:
        database = _open(path, gdal.OF_UPDATE)
        if rasters:
            attach(database, origin)
        database.StartTransaction()
        for name in gone:
            if not reasons:
                database.ExecuteSQL(f"DELLAYER:{name}")
        for name in [] if reasons else added:
            if name in rasters:
                source = gdal.OpenEx(str(origin), gdal.OF_RASTER, open_options=[f"TABLE={name}"])
                copy_raster(database, name, added[name], source.GetSpatialRef())
            elif not reasons:
                source = _open(origin)
                _copy_layer(source.GetLayerByName(name), database, reasons)
        if not reasons:
            database.CommitTransaction()
    if reasons and database is not None:
        with failures():
            database.RollbackTransaction()
    with failures():
        del source, database
    if reasons:
        raise unwritable(path, reasons[0])


def _copy_layer(layer: ogr.Layer, database: gdal.Dataset, reasons: Sequence[str]) -> None:
    """GDAL's own CopyLayer would commit as it goes."""
    options = [f"FID={layer.GetFIDColumn()}", "LAUNDER=NO"]
    options += [f"GEOMETRY_NAME={layer.GetGeometryColumn()}"] if layer.GetGeometryColumn() else []
    copy = database.CreateLayer(layer.GetName(), layer.GetSpatialRef(), layer.GetGeomType(), options)
    copy.CreateFields(layer.schema)
    for feature in layer:
        if reasons:  # SQLite may have ended the transaction, and would keep what followed.
            return
        row = ogr.Feature(copy.GetLayerDefn())
        row.SetFrom(feature)
        row.SetFID(feature.GetFID())
        copy.CreateFeature(row)
    if not reasons:
        copy.SyncToDisk()


def _open(path: str | Path, access: int = gdal.OF_READONLY) -> gdal.Dataset:
    # SQLite hides tables without geometry.
    options = ["LIST_ALL_TABLES=YES"] if Path(path).suffix.lower() == ".sqlite" else []
    return gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR | access, open_options=options)
