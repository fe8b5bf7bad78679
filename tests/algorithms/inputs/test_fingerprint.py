"""Rasters are handed to clients, so they may say which survey made them, but nothing about any one sample."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from hybrid_kriging.geo.fingerprint import KEY, Fingerprint
from surveys import EPSG, Log, make_farm, project, reference, run, write_layer, write_raster

UTM = reference(EPSG).ExportToWkt()


def marks(path):
    dataset = gdal.Open(str(path))
    items = dataset.GetMetadata() | dataset.GetRasterBand(1).GetMetadata()
    return {key: value for key, value in items.items() if not key.startswith("STATISTICS")}


def test_a_rasters_metadata_does_not_grow_with_the_samples_or_survive_a_change_of_one(farm, tmp_path):
    found = []
    for number, rows in enumerate((slice(20), slice(149), slice(150))):
        samples = write_layer(tmp_path / f"{number}.gpkg", farm.xy[rows], carbon=farm.values[rows])
        run("krige", INPUT=samples, FIELD="carbon", CELL_SIZE=50, VALIDATION="none", OUTPUT=tmp_path / "map.tif")
        items = marks(tmp_path / "map.tif")
        # The sketch of the SD has seven numbers for the whole map, and a byte for each of 64 blocks.
        *numbers, blocks = items.pop("SURFACE_SD_SKETCH").split()
        assert (len(numbers), len(bytes.fromhex(blocks))) == (7, 64)
        found.append("".join(value for value in items.values() if len(value) > 12))
    assert len({len(text) for text in found}) == 1
    assert not any(found[1][i : i + 6] in found[2] for i in range(len(found[1]) - 5))


def test_a_set_is_recognised_in_any_order_and_crs_but_not_with_its_values_moved(farm):
    mark, order = Fingerprint.of(farm.xy, UTM, farm.values), np.random.default_rng(0).permutation(len(farm.xy))
    assert mark.saw(Fingerprint.of(project(farm.xy[order], 4326), reference(4326).ExportToWkt(), farm.values[order]))
    assert not mark.saw(Fingerprint.of(farm.xy, UTM, farm.values[order]))


def test_a_survey_is_recognised_when_covariates_dropped_some_of_it(farm, tmp_path):
    gappy = write_raster(tmp_path / "gappy.tif", np.where(np.arange(100) < 30, np.nan, farm.grids["wet"]))
    own, log = {"INPUT": farm.samples, "FIELD": "carbon"}, Log()
    run("map", **own, COVARIATES=[gappy], VALIDATION="none", OUTPUT=tmp_path / "map.tif")
    run("validate", log, **own, PREDICTION=tmp_path / "map.tif")
    assert "fit to training data" in log.text


@pytest.mark.parametrize(("shared", "labelled"), [(0, False), (20, True)])
def test_test_points_are_compared_with_the_samples_one_by_one(farm, tmp_path, shared, labelled):
    rows, log = slice(100 - shared, 140 - shared), Log()
    train = write_layer(tmp_path / "train.gpkg", farm.xy[:100], carbon=farm.values[:100])
    test = write_layer(tmp_path / "test.gpkg", project(farm.xy[rows], 4326), 4326, carbon=farm.values[rows])
    run("fit", log, INPUT=train, FIELD="carbon", TEST_POINTS=test, OUTPUT_MODEL=tmp_path / "m.hkm")
    assert ("fit to training data" in log.text) == labelled


def test_the_hashes_in_a_version_1_model_do_not_reach_its_map(tmp_path):
    farm, log = make_farm(tmp_path, count=30), Log()
    model = Path(__file__).parents[2] / "formats" / "version1" / "regression.hkm"
    run("predict", MODEL=model, **farm.covariates, OUTPUT=tmp_path / "map.tif")
    assert "SAMPLE_FINGERPRINT" not in marks(tmp_path / "map.tif")
    assert len(marks(tmp_path / "map.tif")[KEY]) == 16
    run("validate", log, INPUT=farm.samples, FIELD="carbon", PREDICTION=tmp_path / "map.tif")
    assert "fit to training data" in log.text


def test_the_hashes_in_an_older_covariate_are_not_passed_on(farm, tmp_path):
    older = gdal.Open(write_raster(tmp_path / "older.tif", farm.grids["wet"]), gdal.GA_Update)
    older.GetRasterBand(1).SetMetadataItem("SAMPLE_FINGERPRINT", "0a1b2c3d4e5f")
    del older
    run(
        "select",
        INPUT=farm.samples,
        FIELD="carbon",
        COVARIATES=[str(tmp_path / "older.tif")],
        OUTPUT=tmp_path / "k.tif",
    )
    assert b"0a1b2c" not in (tmp_path / "k.tif").read_bytes()
