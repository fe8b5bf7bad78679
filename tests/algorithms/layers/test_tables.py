import csv
import sqlite3
import zipfile
from contextlib import closing

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)

from hybrid_kriging.algorithms.layers.tables import FeatureTable, write_table
from hybrid_kriging.core.common.errors import Cancelled, InputError
from hybrid_kriging.core.common.progress import SILENT, Progress
from hybrid_kriging.geo.outputs.files import staged

pytestmark = pytest.mark.usefixtures("qgis_app")


def table(**more):
    columns = {"n": np.array([1, 2]), "sd": np.array([-0.5, np.nan]), "field": ["=1+1", "土壤é"], **more}
    return FeatureTable(columns, np.array([[1.0, 2], [3, 4]]), crs=QgsCoordinateReferenceSystem("EPSG:28992").toWkt())


def write(destination, what=None, context=None, progress=SILENT):
    output = QgsProcessingParameterFeatureSink("OUTPUT", "Scores", optional=True)
    with staged() as drafts:
        return write_table(
            what or table(), output, {"OUTPUT": destination}, context or QgsProcessingContext(), drafts, progress
        )


@pytest.mark.parametrize("name", ["memory:", "TEMPORARY_OUTPUT", "é 土.gpkg", "a.shp", "a.geojson", "new/plain"])
def test_round_trip_and_loading(name, tmp_path):
    context, project = QgsProcessingContext(), QgsProject()
    destination = name if name in ("memory:", "TEMPORARY_OUTPUT") else str(tmp_path / name)
    identifier = write(QgsProcessingOutputLayerDefinition(destination, project), context=context)
    assert list(context.layersToLoadOnCompletion()) == [identifier]
    layer = QgsProcessingUtils.mapLayerFromString(identifier, context)
    rows = [(f["n"], f["sd"], f["field"], f.geometry().asWkt()) for f in layer.getFeatures()]
    assert rows == [(1, -0.5, "=1+1", "Point (1 2)"), (2, NULL, "土壤é", "Point (3 4)")]
    assert layer.crs().authid() == "EPSG:28992"
    assert not list(tmp_path.rglob(".*"))


@pytest.mark.parametrize("blank", [None, "", QgsProcessingOutputLayerDefinition("")])
def test_not_asked_for(blank):
    assert write(blank) is None


def test_no_formulas(tmp_path):
    with open(write(str(tmp_path / "a.csv"), table(**{"@x": ["-1.5", "-A1"]})), encoding="utf-8") as file:
        assert list(csv.reader(file)) == [
            ["X", "Y", "n", "sd", "field", "'@x"],
            ["1", "2", "1", "-0.5", "'=1+1", "-1.5"],
            ["3", "4", "2", "", "土壤é", "'-A1"],
        ]
    with zipfile.ZipFile(write(str(tmp_path / "a.xlsx"))) as workbook:
        assert b"<f" not in workbook.read("xl/worksheets/sheet1.xml")
        assert b"=1+1" in workbook.read("xl/sharedStrings.xml")


def test_other_layers_of_an_open_geopackage_survive(tmp_path):
    path = tmp_path / "farm.gpkg"
    other = write(f"ogr:dbname='{path}' table=\"plots\" (geom)")
    kept_open = QgsVectorLayer(other)
    write(str(path))
    again = QgsVectorLayer(write(str(path), table(fid=[7, 7])))
    assert [f["fid"] for f in again.getFeatures()] == [7, 7]
    assert [f["n"] for f in kept_open.getFeatures()] == [1, 2]
    assert ogr.Open(str(path)).GetLayerCount() == 2


@pytest.mark.parametrize("name", ["a.gpkg", "a.sqlite"])
def test_a_long_table_keeps_its_order_and_gaps_in_a_new_database_and_in_an_old_one(name, tmp_path):
    values = [None if row % 3 else float(row) for row in range(9000)]
    shapes = [QgsGeometry.fromWkt(f"LineString (0 0, {row + 1} 0)") for row in range(9000)]
    for _ in range(2):
        layer = QgsVectorLayer(write(str(tmp_path / name), FeatureTable({"om": values}, geometries=shapes)))
        rows = [(None if f["om"] == NULL else f["om"], f.geometry().length()) for f in layer.getFeatures()]
        assert rows == [(value, row + 1) for row, value in enumerate(values)]
        del layer


def test_a_geopackage_has_a_spatial_index_whether_it_is_new_or_old(tmp_path):
    for _ in range(2):
        with closing(sqlite3.connect(write(str(tmp_path / "a.gpkg")))) as database:
            assert database.execute("SELECT id, minx, miny FROM rtree_a_geom").fetchall() == [(1, 1, 2), (2, 3, 4)]


@pytest.mark.parametrize("name", ["a.gpkg", "a.csv", "a.shp"])
def test_cancel_leaves_the_older_file(name, tmp_path):
    write(str(tmp_path / name))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(Cancelled):
        write(str(tmp_path / name), table(more=[1, 2]), progress=Progress(cancelled=lambda: True))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_shapes(tmp_path):
    shapes = ["Polygon ((0 0, 1 0, 1 1, 0 0))", "MultiPolygon (((0 0, 2 0, 2 2, 0 0)))"]
    zones = FeatureTable({"mean": [1, 2.5]}, geometries=[QgsGeometry.fromWkt(wkt) for wkt in shapes])
    layer = QgsVectorLayer(write(str(tmp_path / "zones.gpkg"), zones))
    assert [(f["mean"], f.geometry().area()) for f in layer.getFeatures()] == [(1, 0.5), (2.5, 2)]


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "xlsx", "ods", "sqlite"])
def test_plain_table_written_twice(suffix, tmp_path):
    for rmse in (1.5, 2.5):
        identifier = write(str(tmp_path / f"scores.{suffix}"), FeatureTable({"field": ["om"], "rmse": [rmse]}))
    assert [feature["rmse"] for feature in QgsVectorLayer(identifier).getFeatures()] == [2.5]


def test_unwritable(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match="be written"):
        write(str(tmp_path / "file" / "a.gpkg"))


@pytest.mark.parametrize("name", ["a.gpkg", "a.sqlite"])
def test_columns_named_like_a_databases_own_or_like_each_other(name, tmp_path):
    for _ in range(2):
        identifier = write(str(tmp_path / name), table(geom=[1, 2], geometry=[3, 4], pH=[5, 6], PH=[7, 8]))
    rows = [(f["geom"], f["geometry"], f["pH"], f["PH_2"]) for f in QgsVectorLayer(identifier).getFeatures()]
    assert rows == [(1, 3, 5, 7), (2, 4, 6, 8)]
