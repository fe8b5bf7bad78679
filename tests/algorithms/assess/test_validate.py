import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import CELL, NORTH, WEST, Log, project, read_table, run, write_layer, write_raster


def errors(farm):
    columns, rows = ((farm.xy - (WEST, NORTH)) / (CELL, -CELL)).astype(int).T
    return farm.values - farm.truth[rows, columns]


def test_scores_another_tools_map_from_samples_in_another_crs(tmp_path, farm):
    results = run(
        "validate",
        PREDICTION=write_raster(tmp_path / "map.tif", farm.truth),
        INTERVAL=write_raster(tmp_path / "bounds.tif", [farm.truth - 1, farm.truth + 1]),
        INPUT=write_layer(tmp_path / "lonlat.gpkg", project(farm.xy, 4326), 4326, carbon=farm.values),
        FIELD="carbon",
        OUTPUT_REPORT=tmp_path / "report.html",
    )
    error = errors(farm)
    expected = [np.sqrt(np.mean(error**2)), error.mean(), np.mean(np.abs(error) <= 1)]
    assert [results[key] for key in ("RMSE", "ME", "PICP")] == pytest.approx(expected, abs=1e-5)
    assert "does not record which samples" in (tmp_path / "report.html").read_text("utf-8")


@pytest.fixture
def two_bands(tmp_path, farm):
    clay = 60 - farm.truth
    clay[:50] = np.nan
    return {
        "PREDICTION": write_raster(tmp_path / "two.tif", [clay, farm.truth], names=["CLAY", "carbon"]),
        "INPUT": farm.samples,
    }


def test_bands_pair_by_name_and_keep_their_own_gaps(tmp_path, farm, two_bands):
    results = run("validate", **two_bands, FIELD=["carbon", "clay"], OUTPUT_POINTS=tmp_path / "points.gpkg")
    assert results["ME"] == pytest.approx(errors(farm).mean(), abs=1e-5)
    assert results["PICP"] is None
    table = read_table(results["OUTPUT_POINTS"])
    assert (table["field"] == "carbon").sum() == 150
    assert 30 < (table["field"] == "clay").sum() < 100
    assert np.abs(table["observed"] - table["predicted"]).max() < 5
    assert run("validate", **two_bands, FIELD="carbon", BAND=1)["RMSE"] > 5


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"FIELD": "fold"}, "Set BAND"),
        ({"FIELD": ["carbon", "fold"]}, "no single band named fold"),
        ({"FIELD": ["carbon", "clay"], "BAND": 1}, "several properties"),
    ],
)
def test_unclear_pairs_are_refused(two_bands, parameters, words):
    with pytest.raises(QgsProcessingException, match=words):
        run("validate", **two_bands, **parameters)


def test_swapped_bounds_are_refused(tmp_path, farm, two_bands):
    bounds = write_raster(tmp_path / "bounds.tif", [farm.truth + 1, farm.truth - 1])
    with pytest.raises(QgsProcessingException, match="lower bound first"):
        run("validate", **two_bands, FIELD="carbon", INTERVAL=bounds)


def test_only_the_samples_behind_a_map_are_labelled_as_training_data(tmp_path, farm):
    parts = run("split", INPUT=farm.samples, OUTPUT_TRAIN=tmp_path / "a.gpkg", OUTPUT_TEST=tmp_path / "b.gpkg")
    outputs = {"OUTPUT": tmp_path / "map.tif", "OUTPUT_INTERVAL": tmp_path / "bounds.tif"}
    run("map", **{**farm.inputs, "INPUT": parts["OUTPUT_TRAIN"]}, VALIDATION="none", LEVEL=80, **outputs)
    inputs = {"PREDICTION": outputs["OUTPUT"], "INTERVAL": outputs["OUTPUT_INTERVAL"], "FIELD": "carbon"}
    for key, tests_on_training in (("OUTPUT_TRAIN", True), ("OUTPUT_TEST", False)):
        log, report = Log(), tmp_path / "report.html"
        run("validate", log, **inputs, INPUT=parts[key], OUTPUT_REPORT=report)
        page = report.read_text("utf-8")
        assert ("fit to training data" in log.text) == ("fit to training data" in page) == tests_on_training
        assert ("unseen" in page) != tests_on_training
        assert "inside the 80% interval" in page
