"""No run destroys what it was not asked to replace, and one that fails changes nothing."""

import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
import pytest
from fulldisk import files_no_larger_than
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsVectorLayer

from surveys import Log, read_raster, read_table, run, write_layer

linux = pytest.mark.skipif(sys.platform != "linux", reason="Uses Linux's resource limits and /proc.")


def snapshot(folder):
    """A database may change its bytes and keep its content."""

    def content(path):
        if path.suffix not in (".gpkg", ".sqlite"):
            return path.read_bytes()
        with closing(sqlite3.connect(path)) as database:
            return list(database.iterdump())

    return {path.name: content(path) for path in folder.iterdir() if not path.name.endswith(("-wal", "-shm"))}


def kriged(farm, output, **more):
    return run(
        "krige",
        INPUT=farm.samples,
        FIELD="carbon",
        OUTPUT=output,
        **{"CELL_SIZE": 25, "VARIOGRAM_MODEL": "exponential", "TRANSFORM": "none"} | more,
    )["OUTPUT"]


def split(farm, train, test, log=None, **more):
    return run("split", log, INPUT=farm.samples, OUTPUT_TRAIN=train, OUTPUT_TEST=test, **more)


@pytest.mark.parametrize("name", ["farm", "samples", "o'hara 土"])
def test_a_raster_joins_a_geopackage(farm, tmp_path, name):
    path = shutil.copy(farm.samples, tmp_path / f"{name}.gpkg")
    gdal.Translate(str(path), farm.raster("wet"), creationOptions=["APPEND_SUBDATASET=YES", "RASTER_TABLE=wet"])
    loaded = QgsVectorLayer(f"{path}|layername=samples")
    kriged(farm, path, CELL_SIZE=50)
    source, plain = kriged(farm, path), kriged(farm, tmp_path / "plain.tif")
    np.testing.assert_array_equal(read_raster(source), read_raster(plain))
    joined, alone = gdal.Open(source), gdal.Open(plain)
    assert joined.GetGeoTransform() == pytest.approx(alone.GetGeoTransform())
    assert joined.GetSpatialRef().IsSame(alone.GetSpatialRef())
    assert alone.GetMetadata().keys() - {"AREA_OR_POINT"} <= joined.GetMetadata().keys()
    np.testing.assert_array_equal(read_raster(f"GPKG:{path}:wet")[0], farm.grids["wet"])
    np.testing.assert_array_equal(read_table(loaded)["carbon"], farm.values)


def test_a_raster_joins_a_geopackage_of_points(farm, tmp_path):
    path = shutil.copy(farm.samples, tmp_path / "farm.gpkg")
    np.testing.assert_array_equal(read_raster(kriged(farm, path)), read_raster(kriged(farm, tmp_path / "plain.tif")))
    np.testing.assert_array_equal(read_table(path)["carbon"], farm.values)


@pytest.mark.parametrize("output", ["lab.xlsx|layername=stats", "lab.xlsx", "lab.ods", "lab.gml|layername=stats"])
def test_other_sheets_are_not_lost(farm, tmp_path, output):
    gdal.VectorTranslate(str(tmp_path / output.partition("|")[0]), farm.samples)
    before = snapshot(tmp_path)
    with pytest.raises(QgsProcessingException, match=r"other layers or sheets \(samples\)"):
        run("describe", INPUT=farm.samples, FIELD="carbon", OUTPUT=tmp_path / output)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("is_input", [True, False])
def test_a_shapefile_keeps_its_crs(farm, tmp_path, is_input):
    gdal.VectorTranslate(shapefile := str(tmp_path / "soil.shp"), farm.samples)
    before = snapshot(tmp_path)
    with pytest.raises(QgsProcessingException, match=r"soil\.prj, which is a part of soil\.shp"):
        run("krige", INPUT=shapefile if is_input else farm.samples, FIELD="carbon", OUTPUT=tmp_path / "soil.asc")
    assert snapshot(tmp_path) == before


def sweep(folder, write):
    """Wherever the writing stops, the run says so and changes nothing."""
    write()
    sizes = {name: (folder / name).stat().st_size for name in snapshot(folder)}
    before, largest = snapshot(folder), max(sizes.values())
    for limit in (0, 100, largest // 2, largest - 3000, largest - 20, largest - 3):
        with pytest.raises(QgsProcessingException, match="written") as caught, files_no_larger_than(max(limit, 0)):
            write()
        assert "Traceback" not in str(caught.value)
        assert snapshot(folder) == before


@linux
@pytest.mark.parametrize("ending", ["shp", "fgb", "csv", "geojson", "gml", "kml", "tab", "xlsx", "gpkg", "sqlite"])
def test_a_table_that_does_not_fit(farm, tmp_path, ending):
    sweep(tmp_path, lambda: split(farm, tmp_path / f"a.{ending}", tmp_path / f"b.{ending}"))


@linux
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("ending", ["asc", "bil", "sdat", "img", "xyz", "gpkg"])
def test_a_raster_that_does_not_fit(farm, tmp_path, ending):
    # With this many cells the copy is larger than the compressed GeoTIFF that it is made from.
    sweep(tmp_path, lambda: kriged(farm, tmp_path / f"a.{ending}", CELL_SIZE=10))


@pytest.mark.parametrize(
    "names", [("a.csv", "b.csv"), ("a.gpkg", "b.gpkg"), ("a.gpkg|layername=a", "a.gpkg|layername=b")]
)
def test_a_split_cancelled_at_any_moment_gives_both_sets_or_neither(farm, tmp_path, names, monkeypatch):
    from hybrid_kriging.algorithms import run as module

    paths, log, write = [tmp_path / name for name in names], Log(), module.write_table
    older = split(farm, *paths, SEED=1)
    assert sum(len(read_table(older[key])["carbon"]) for key in ("OUTPUT_TRAIN", "OUTPUT_TEST")) == len(farm.xy)
    before = snapshot(tmp_path)
    monkeypatch.setattr(module, "write_table", lambda *arguments: (write(*arguments), log.cancel())[0])
    split(farm, *paths, log, SEED=2)
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("ending", ["gpkg", "sqlite"])
def test_a_locked_database_takes_back_the_other_table(farm, tmp_path, ending):
    paths = tmp_path / f"a.{ending}", tmp_path / f"b.{ending}"
    split(farm, *paths, SEED=1)
    before = [read_table(path)["carbon"].tolist() for path in paths]
    with closing(sqlite3.connect(paths[1])) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(QgsProcessingException, match="cannot be written"):
            split(farm, *paths, SEED=2)
    assert [read_table(path)["carbon"].tolist() for path in paths] == before


@pytest.mark.parametrize("name", ["% carbon.gpkg", "a.sqlite"])
def test_awkward_names_in_a_database(farm, tmp_path, name):
    (table := tmp_path / "lab.csv").write_text(
        "x,y,% organic carbon,fid,note,ogc_fid\n5e5,5e6,3.5,7,a,7\n6e5,5e6,4.5,7,b,7\n"
    )
    for _ in range(2):
        result = run("importsamples", INPUT=table, CRS="EPSG:32631", OUTPUT=tmp_path / name)["OUTPUT"]
        columns = read_table(result)
        assert [columns[key].tolist() for key in ("% organic carbon", "fid", "note")] == [
            [3.5, 4.5],
            [7, 7],
            ["a", "b"],
        ]


@linux
def test_a_refused_run_closes_its_inputs(farm, tmp_path):
    samples = write_layer(tmp_path / "few.gpkg", farm.xy[:2], carbon=[1.0, 2.0])
    with pytest.raises(QgsProcessingException):
        run(
            "map",
            INPUT=samples,
            FIELD="carbon",
            COVARIATES=[shutil.copy(farm.raster("wet"), str(tmp_path))],
            OUTPUT=tmp_path / "m.tif",
        )
    assert not [file for file in map(Path.resolve, Path("/proc/self/fd").iterdir()) if tmp_path in file.parents]


@pytest.mark.parametrize("ending", ["tif", "gpkg"])
def test_a_workflow_that_stops_takes_back_its_earlier_steps(farm, tmp_path, ending):
    class Cancelling(Log):
        def pushInfo(self, text):
            if np.shape(read_raster(path)) != older.shape:
                self.cancel()

        pushDebugInfo = pushInfo

    path, log = tmp_path / f"map.{ending}", Cancelling()
    older = read_raster(kriged(farm, path))
    outputs = {"krige:prediction": path, "validate:test_predictions": tmp_path / "points.csv"}
    with suppress(QgsProcessingException):
        run("hybridsteps", log, **farm.inputs, **outputs)
    assert log.isCanceled()
    np.testing.assert_array_equal(read_raster(path), older)
    assert {file.name.partition(".")[0] for file in tmp_path.iterdir()} == {"map"}


def test_a_workflow_refuses_to_replace_the_input_of_another_step(farm, tmp_path):
    samples = shutil.copy(farm.samples, tmp_path / "samples.gpkg")
    outputs = {"krige:prediction": tmp_path / "map.tif", "validate:test_predictions": samples}
    with pytest.raises(QgsProcessingException, match="also an input") as caught:
        run("hybridsteps", **farm.inputs | {"INPUT": samples}, **outputs)
    assert "Traceback" not in str(caught.value)
