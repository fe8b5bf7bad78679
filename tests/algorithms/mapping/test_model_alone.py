"""A saved model finds its covariates and its area again."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException, QgsRasterLayer, QgsRasterRange

import hybrid_kriging as hk
from surveys import NORTH, WEST, Log, read_raster, read_table, run, write_layer, write_raster

QUICK = {"FIELD": "carbon", "METHOD": "MLR-OK", "VALIDATION": "none", "TRANSFORM": "none", "SELECTION": "none"}


def box(left, top, right, bottom):
    corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
    return "POLYGON ((" + ", ".join(f"{WEST + x} {NORTH - y}" for x, y in corners) + "))"


def fit(farm, folder, **inputs):
    (folder / "results").mkdir(exist_ok=True)
    outputs = {"OUTPUT": folder / "results" / "map.tif", "OUTPUT_MODEL": folder / "results" / "model.hkm"}
    return read_raster(run("map", INPUT=farm.samples, **QUICK, **inputs, **outputs)["OUTPUT"])


def predict(folder, log=None, **given):
    given = {"MODEL": folder / "results" / "model.hkm", "OUTPUT": folder / "again.tif", **given}
    return read_raster(run("predict", log, **given)["OUTPUT"])


@pytest.fixture(scope="module")
def fitted(farm, tmp_path_factory):
    folder = tmp_path_factory.mktemp("fitted")
    wet, height, soil = (shutil.copy(farm.raster(name), folder) for name in ("wet", "height", "soil"))
    mask = write_layer(folder / "mask.gpkg", [box(100, 100, 400, 300), box(600, 500, 800, 900)])
    inputs = {"COVARIATES": [wet, height], "CATEGORICAL": [soil], "MASK": mask, "CELL_SIZE": 20}
    mapped = fit(farm, folder, **inputs)
    return folder.rename(folder.with_name("moved")), mapped


@pytest.fixture
def folder(fitted, tmp_path):
    return Path(shutil.copytree(fitted[0], tmp_path / "copy"))


def test_a_moved_folder_gives_the_same_map_and_hectares(fitted, folder):
    np.testing.assert_allclose(predict(folder), fitted[1], rtol=1e-5)
    model = folder / "results" / "model.hkm"
    assert run("exceedance", MODEL=model, THRESHOLD=-100, OUTPUT=folder / "p.tif")["AREA"] == pytest.approx(
        14, rel=0.01
    )
    means = run("zonal", MODEL=model, ZONES=folder / "mask.gpkg", OUTPUT="memory:")["OUTPUT"]
    assert np.average(read_table(means)["mean"], weights=[6, 8]) == pytest.approx(np.nanmean(fitted[1]), rel=0.02)
    hk.map_rasters(model, [], folder / "python.tif")
    np.testing.assert_allclose(read_raster(folder / "python.tif"), fitted[1], rtol=1e-5)


def test_another_area_can_be_asked_for(folder):
    assert not np.isnan(predict(folder, EXTENT=f"{WEST},{WEST + 1000},{NORTH - 1000},{NORTH}")).any()


def test_a_raster_that_is_gone_or_changed_is_named(farm, folder):
    edited = farm.grids["wet"].copy()
    edited[3, 4] += 1
    write_raster(folder / "wet.tif", edited)
    with pytest.raises(QgsProcessingException, match=r"“wet” has changed .*copy.wet\.tif"):
        predict(folder)
    gdal.Translate(str(folder / "wet.tif"), farm.raster("wet"), creationOptions=["COMPRESS=LZW", "TILED=YES"])
    (folder / "height.tif").unlink()
    with pytest.raises(QgsProcessingException, match=r"“height”, which is no longer at .*copy.height\.tif"):
        predict(folder)


def test_a_given_raster_wins_and_a_stranger_is_not_passed_over(farm, fitted, folder):
    log, later = Log(), write_raster(folder / "later.tif", farm.grids["wet"] + 0.5)
    with pytest.raises(QgsProcessingException, match="COVARIATE_MAP"):
        predict(folder, COVARIATES=[later])
    mapped = predict(folder, log, COVARIATES=[later], COVARIATE_MAP="wet=later", MASK=folder / "mask.gpkg")
    assert np.nanmean(mapped - fitted[1]) > 0.5
    assert "the model's own are used: height, soil" in log.text


def test_a_covariate_that_was_found_is_not_overwritten(farm, folder):
    with pytest.raises(QgsProcessingException, match="also an input"):
        predict(folder, OUTPUT=folder / "wet.tif")
    np.testing.assert_array_equal(read_raster(folder / "wet.tif")[0], farm.grids["wet"])


def test_polygons_and_the_settings_of_layers_come_back(farm, tmp_path):
    bare = write_raster(tmp_path / "bare.tif", farm.grids["wet"], epsg=None)
    layer = QgsRasterLayer(bare)
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(1.8, float("nan"))])
    gdal.Translate(str(tmp_path / "all.gpkg"), farm.raster("height"), creationOptions=["RASTER_TABLE=height"])
    strips = [box(x, 0, x + 200, 1000) for x in range(0, 1000, 200)]
    soils = write_layer(tmp_path / "soils.gpkg", strips, unit=list("abcab"), lime=[0.5, 1.5, 0.25, None, 2.5])
    rasters = [layer, QgsRasterLayer(f"GPKG:{tmp_path / 'all.gpkg'}:height")]
    mapped = fit(farm, tmp_path, COVARIATES=rasters, POLYGON_COVARIATE=soils, POLYGON_FIELDS=["unit", "lime"])
    assert np.isnan(mapped[0][farm.grids["wet"] > 1.8]).all()
    np.testing.assert_allclose(predict(tmp_path), mapped, rtol=1e-5)


def test_a_large_raster_is_checked_at_the_samples(farm, tmp_path):
    wide = np.pad(farm.grids["wet"], ((0, 1000), (0, 1000)))
    fit(farm, tmp_path, COVARIATES=[write_raster(tmp_path / "wide.tif", wide)], CELL_SIZE=200)
    predict(tmp_path)
    wide[:100, :100] *= 1.01
    write_raster(tmp_path / "wide.tif", wide)
    with pytest.raises(QgsProcessingException, match="has changed"):
        predict(tmp_path)


def test_the_next_dialog_offers_the_temporary_model(farm, provider):
    assert provider.algorithm("map").parameterDefinition("OUTPUT_MODEL").createByDefault()
    model = run("fit", INPUT=farm.samples, **QUICK, OUTPUT_MODEL="TEMPORARY_OUTPUT")["OUTPUT_MODEL"]
    assert Path(model).name == "carbon_model.hkm"
    exceedance = provider.algorithm("exceedance").create()
    assert exceedance.parameterDefinition("MODEL").defaultValueForGui() == model
    with pytest.raises(QgsProcessingException, match="MODEL"):
        run("predict", OUTPUT="TEMPORARY_OUTPUT")
