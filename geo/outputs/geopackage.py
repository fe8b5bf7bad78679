"""This module copies a raster between GeoPackages in SQL. GDAL's own copy would decode every tile."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from osgeo import gdal, ogr, osr

# GeoPackage's tables about a raster: the column that names it, and the other columns to copy.
_REGISTERS = {
    "gpkg_contents": ("table_name", "data_type, description, min_x, min_y, max_x, max_y, srs_id"),
    "gpkg_tile_matrix_set": ("table_name", "min_x, min_y, max_x, max_y, srs_id"),
    "gpkg_tile_matrix": (
        "table_name",
        "zoom_level, matrix_width, matrix_height, tile_width, tile_height, pixel_x_size, pixel_y_size",
    ),
    "gpkg_extensions": ("table_name", "column_name, extension_name, definition, scope"),
    "gpkg_2d_gridded_coverage_ancillary": (
        "tile_matrix_set_name",
        "datatype, scale, offset, precision, data_null, grid_cell_encoding, uom, field_name, quantity_definition",
    ),
    "gpkg_2d_gridded_tile_ancillary": ("tpudt_name", "tpudt_id, scale, offset, min, max, mean, std_dev"),
}
_METADATA = ("gpkg_metadata", "gpkg_metadata_reference")
_TILES = (
    "id INTEGER PRIMARY KEY AUTOINCREMENT, zoom_level INTEGER NOT NULL, tile_column INTEGER NOT NULL, "
    "tile_row INTEGER NOT NULL, tile_data BLOB NOT NULL, UNIQUE (zoom_level, tile_column, tile_row)"
)


def tile_tables(database: gdal.Dataset) -> list[str]:
    return [name for (name,) in _sql(database, "SELECT table_name FROM gpkg_tile_matrix_set")]


def attach(database: gdal.Dataset, origin: str | Path) -> None:
    """Attach a file, before the transaction in which `copy_raster` reads from it."""
    _sql(database, "ATTACH {} AS origin", _text(str(origin)))


def copy_raster(database: gdal.Dataset, theirs: str, ours: str, crs: osr.SpatialReference | None) -> None:
    old, new, srs = _text(theirs), _text(ours), _srs_id(database, ours, crs)
    tables = dict(_sql(database, "SELECT name, sql FROM origin.sqlite_master WHERE type = 'table'"))
    present = {name for (name,) in _sql(database, "SELECT name FROM main.sqlite_master")}
    missing = sorted((tables.keys() & {*_REGISTERS, *_METADATA}) - present)
    for table in missing:
        _sql(database, "{}", tables[table])
    for table in missing if "gpkg_extensions" in tables else ():
        query = "INSERT OR IGNORE INTO main.gpkg_extensions SELECT * FROM origin.gpkg_extensions WHERE table_name = {}"
        _sql(database, query, _text(table))
    _sql(database, "CREATE TABLE main.{} ({})", _name(ours), _TILES)
    _sql(database, "INSERT INTO main.{} SELECT * FROM origin.{}", _name(ours), _name(theirs))
    for table, (key, columns) in _REGISTERS.items():
        if table in tables:
            query = "INSERT INTO main.{0} ({1}, {2}) SELECT {3}, {4} FROM origin.{0} WHERE {1} = {5}"
            _sql(database, query, table, key, columns, new, columns.replace("srs_id", srs), old)
    _sql(database, "UPDATE main.gpkg_contents SET identifier = {0} WHERE table_name = {0}", new)
    query = "SELECT md_file_id FROM origin.gpkg_metadata_reference WHERE table_name = {}"
    for (number,) in _sql(database, query, old) if _METADATA[0] in tables else ():
        query = "INSERT INTO main.gpkg_metadata ({0}) SELECT {0} FROM origin.gpkg_metadata WHERE id = {1}"
        _sql(database, query, "md_scope, md_standard_uri, mime_type, metadata", str(number))
        query = "INSERT INTO main.gpkg_metadata_reference (reference_scope, table_name, md_file_id) VALUES ({}, {}, {})"
        _sql(database, query, "'table'", new, "last_insert_rowid()")


def _srs_id(database: gdal.Dataset, unused: str, crs: osr.SpatialReference | None) -> str:
    """Return the database's number for a CRS. GDAL finds or registers one only as it makes a layer."""
    database.CreateLayer(unused, crs, ogr.wkbPoint, ["SPATIAL_INDEX=NO"]).SyncToDisk()
    ((number,),) = _sql(database, "SELECT srs_id FROM main.gpkg_contents WHERE table_name = {}", _text(unused))
    database.ExecuteSQL(f"DELLAYER:{unused}")
    return str(number)


def _sql(database: gdal.Dataset, template: str, *quoted: str) -> list[tuple[Any, ...]]:
    result = database.ExecuteSQL(template.format(*quoted))
    if result is None:
        return []
    rows = [tuple(row.items().values()) for row in result]
    database.ReleaseResultSet(result)
    return rows


def _text(value: str) -> str:
    return "'" + value.replace("'", "''") + "'"


def _name(value: str) -> str:
    return '"' + value.replace('"', '""') + '"'
