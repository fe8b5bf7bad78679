"""Helpers, as users give them: columns beside the samples, and other layers."""

import html
import re
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingException, QgsVectorLayer
from sensors import clay, measured, places, rmse

import hybrid_kriging as hk
from surveys import CELL, NORTH, SIDE, WEST, Log, project, read_raster, read_table, run, write_layer, write_raster

ROWS, COLUMNS = np.mgrid[:SIDE, :SIDE] + 0.5
TRUTH = clay(np.stack([WEST + CELL * COLUMNS, NORTH - CELL * ROWS], axis=-1))
XY, PROBED = places(240, 1), places(1200, 2)
CLAY, SAND, EC = measured(XY, 3)[:40], 100 - measured(XY, 4, 2.0), measured(PROBED, 5, 3.0, 1.0)
TEMPORARY = "TEMPORARY_OUTPUT"


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("helpers"), np.random.default_rng(0)
    columns = {
        "clay": [*CLAY.tolist(), *[None] * 200],
        "sand": SAND,
        "noise": random.normal(size=240),
        "soil_code": random.choice([1, 5, 14], 240).tolist(),
    }
    grid = write_raster(folder / "grid.tif", random.normal(size=(SIDE, SIDE)))
    samples = write_layer(folder / "samples.gpkg", XY, **columns)
    return {"INPUT": samples, "FIELD": "clay", "TEMPLATE": grid, "VALIDATION": "none", "OUTPUT": TEMPORARY}


@pytest.fixture(scope="module")
def sensor(tmp_path_factory):
    path = write_layer(tmp_path_factory.mktemp("sensor") / "sensor.gpkg", project(PROBED, 4326), 4326, ec=EC)
    return {"HELPER_POINTS": path, "HELPER_POINT_FIELDS": "ec"}


@pytest.fixture(scope="module")
def alone(inputs):
    return map_error(run("map", **inputs))


def map_error(results):
    return rmse(read_raster(results["OUTPUT"])[0], TRUTH)


def text_of(path):
    return html.unescape(re.sub(r"<[^>]+>", " ", Path(path).read_text(encoding="utf-8")))


def test_rows_with_a_helper_alone_count_and_the_report_says_what_each_gave(inputs, alone, tmp_path):
    log, more = Log(), {"VALIDATION": "random", "FOLDS": 4, "OUTPUT_REPORT": tmp_path / "report.html"}
    results = run("map", log, **inputs | more, HELPER_FIELDS=["SAND", "noise"])
    assert map_error(results) < 0.5 * alone
    for text in (log.text, report := text_of(tmp_path / "report.html")):
        assert re.search(r"The helper sand \(240 places\) was used. It lowered the RMSE of clay by \d\d%", text)
        assert "The helper noise was not used" in text
    assert "used by cokriging: sand (240 places)" in report
    assert "Plain ordinary kriging" in report


def test_the_properties_of_one_run_help_each_other_unless_fitted_in_two_steps(inputs, alone):
    both = inputs | {"FIELD": ["clay", "sand"]}
    assert map_error(run("map", **both)) < 0.5 * alone
    assert map_error(run("map", **both, HELPER_FIELDS="sand")) < 0.5 * alone
    assert map_error(run("map", **both, FITTING="two-step")) > 0.8 * alone


def test_a_saved_model_with_a_sensor_in_another_crs_serves_every_algorithm(inputs, sensor, alone, tmp_path):
    model = str(tmp_path / "model.hkm")
    results = run("map", **inputs, **sensor, OUTPUT_MODEL=model)
    mapped = read_raster(results["OUTPUT"])[0]
    assert rmse(mapped, TRUTH) < 0.25 * alone
    assert np.allclose(read_raster(run("predict", MODEL=model, OUTPUT=TEMPORARY)["OUTPUT"])[0], mapped, atol=1e-3)

    chance = read_raster(run("exceedance", MODEL=model, THRESHOLD=30, OUTPUT=TEMPORARY)["OUTPUT"])[0]
    assert np.mean((chance > 0.5) == (TRUTH > 30)) > 0.93

    points = write_layer(tmp_path / "points.gpkg", xy := places(50, 9), number=range(50))
    table = read_table(run("predictpoints", MODEL=model, INPUT=points, OUTPUT=TEMPORARY)["OUTPUT"])
    assert rmse(table["predicted"], clay(xy)) < 0.25 * alone

    corners = [(WEST + x, NORTH - y) for x, y in ((400, 400), (500, 400), (500, 500), (400, 500), (400, 400))]
    parcel = write_layer(tmp_path / "parcel.gpkg", [f"POLYGON (({', '.join(f'{x} {y}' for x, y in corners)}))"], n=[1])
    means = read_table(run("zonal", MODEL=model, ZONES=parcel, OUTPUT=TEMPORARY)["OUTPUT"])
    assert abs(means["mean"][0] - TRUTH[40:50, 40:50].mean()) < min(1.0, 3 * means["mean_sd"][0])


def test_the_default_area_takes_in_a_helper_of_the_same_ground_but_not_a_regional_one(tmp_path):
    def hectares(**parameters):
        results = run("map", FIELD="clay", CELL_SIZE=20, VALIDATION="none", OUTPUT=TEMPORARY, **parameters)
        return np.isfinite(read_raster(results["OUTPUT"])).sum() * 0.04

    west = XY[XY[:, 0] < WEST + 600][:40]
    samples = write_layer(tmp_path / "west.gpkg", west, clay=measured(west, 3))
    farm, region = PROBED[:200], (PROBED[:200] - [WEST, NORTH]) * 4 + [WEST, NORTH]
    layers = [write_layer(tmp_path / f"{i}.gpkg", xy, ec=measured(xy, 4, 3.0)) for i, xy in enumerate([farm, region])]
    columns = {"clay": [*measured(west, 3).tolist(), *[None] * 200], "ec": [*[None] * 40, *EC[:200].tolist()]}
    together = write_layer(tmp_path / "together.gpkg", np.vstack([west, farm]), **columns)
    assert hectares(INPUT=samples, HELPER_POINTS=layers[0], HELPER_POINT_FIELDS="ec") > 95
    assert hectares(INPUT=together, HELPER_FIELDS="ec") > 95
    assert hectares(INPUT=samples, HELPER_POINTS=layers[1], HELPER_POINT_FIELDS="ec") == hectares(INPUT=samples) < 75


def test_a_helper_is_read_as_a_property_is(inputs, tmp_path):
    """Text, a missing-value code, a copy, a lost decimal point and a failed fix leave the map as it was."""
    xy, ec = PROBED[:200], EC[:200]
    untidy = [*(str(value).replace(".", ",") for value in ec), str(ec[0]).replace(".", ","), "-9999", "9000", "80"]
    spoilt = write_layer(tmp_path / "untidy.gpkg", np.vstack([xy, xy[:1], PROBED[-2:], [[0, 0]]]), ec=untidy)
    log, layers = Log(), [write_layer(tmp_path / "clean.gpkg", xy, ec=ec), spoilt]
    maps = [run("map", log, **inputs, HELPER_POINTS=each, HELPER_POINT_FIELDS="ec")["OUTPUT"] for each in layers]
    assert np.array_equal(*map(read_raster, maps))
    assert "gross errors in the helper ec of layer “untidy”: feature 203 with 9000" in log.text
    assert "too far from the map to help, left out: 1 (features 204)" in log.text


def test_a_filtered_older_survey_of_the_same_property_with_limits(inputs, alone, tmp_path):
    older = ["<25" if value < 25 else str(value) for value in measured(PROBED[:300], 6)]
    path = write_layer(tmp_path / "older.gpkg", PROBED[:300], clay=older, year=[1990] * 250 + [1970] * 50)
    layer, log = QgsVectorLayer(path, "older"), Log()
    layer.setSubsetString("year = 1990")
    assert map_error(run("map", log, **inputs, HELPER_POINTS=layer, HELPER_POINT_FIELDS="clay")) < 0.6 * alone
    assert "The helper clay (older) (250 places) was used" in log.text


def test_a_helper_keeps_its_points_off_the_rasters(inputs, alone, tmp_path):
    xy = np.vstack([PROBED[:250], PROBED[250:350] * [0.5, 1] + [WEST / 2 + 1000, 0]])
    wider, log = write_layer(tmp_path / "wider.gpkg", xy, ec=measured(xy, 7, 3.0)), Log()
    results = run("map", log, **inputs, COVARIATES=[inputs["TEMPLATE"]], HELPER_POINTS=wider, HELPER_POINT_FIELDS="ec")
    assert map_error(results) < 0.5 * alone
    assert "without covariates, as 100 of its points are off the rasters" in log.text


def test_compare_gives_every_method_the_helper_and_keeps_plain_kriging_without(inputs, tmp_path):
    shared = inputs | {"VALIDATION": "random", "FOLDS": 4, "METHODS": ["OK", "SK"]}
    plain = read_table(run("compare", **shared)["OUTPUT"])
    helped = read_table(run("compare", **shared, HELPER_FIELDS="sand", OUTPUT_REPORT=tmp_path / "r.html")["OUTPUT"])
    assert (helped["rmse"] < 0.6 * plain["rmse"]).all()
    report = text_of(tmp_path / "r.html")
    assert re.search(r"OK\s+sand\s+Yes\s+\d\d%", report)
    assert re.search(r"better than plain ordinary kriging .*: its error is [4-8]\d% smaller", report)


def test_test_points_that_are_also_a_helper_are_no_test(inputs, tmp_path):
    other, log = write_layer(tmp_path / "other.gpkg", PROBED[:100], clay=measured(PROBED[:100], 8)), Log()
    run("map", log, **inputs, TEST_POINTS=other, HELPER_POINTS=other, HELPER_POINT_FIELDS="clay")
    assert "the test samples are also a helper" in log.text


def test_the_library_reads_helpers_as_the_algorithm_does(inputs, sensor):
    mapped = read_raster(run("map", **inputs, **sensor)["OUTPUT"])[0]
    with pytest.warns(UserWarning, match="no value"):
        samples = hk.read_samples(inputs["INPUT"], "clay", helper_columns="EC", helper_points=sensor["HELPER_POINTS"])
    assert np.allclose(hk.predict_grid(hk.fit(samples), (WEST, NORTH), CELL, (SIDE, SIDE))[0], mapped, atol=1e-3)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ({"HELPER_FIELDS": "clay"}, "both the measured property and a helper"),
        ({"HELPER_FIELDS": "silt"}, "no column “silt”"),
        ({"HELPER_FIELDS": "soil_code"}, "A helper must be an amount"),
        ({"HELPER_FIELDS": "sand", "FITTING": "two-step"}, "Helpers need the joint fit"),
        ({"HELPER_POINT_FIELDS": "sand"}, "no layer in HELPER_POINTS"),
        ({"HELPER_POINTS": "INPUT"}, "without a column.*sand"),
        ({"HELPER_POINTS": "INPUT", "HELPER_POINT_FIELDS": "clay"}, "holds the samples of clay themselves"),
    ],
)
def test_mistakes_are_named(inputs, mistake, words):
    with pytest.raises(QgsProcessingException, match=words):
        run("map", **inputs, **{key: inputs.get(value, value) for key, value in mistake.items()})


def test_a_helper_of_another_place_is_refused_with_the_likely_cause(inputs, tmp_path):
    swapped = write_layer(tmp_path / "swapped.gpkg", PROBED[:50, ::-1], ec=EC[:50])
    with pytest.raises(QgsProcessingException, match="X and Y seem to be swapped"):
        run("map", **inputs, HELPER_POINTS=swapped, HELPER_POINT_FIELDS="ec")
