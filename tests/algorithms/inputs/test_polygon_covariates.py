"""A soil map of polygons is a covariate as it is, in a fit and wherever its model is applied."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

from surveys import NORTH, WEST, Log, project, read_raster, read_table, run, write_layer, write_raster

EDGES = WEST + np.array([0, 130, 310, 420, 590, 730, 870, 1000])
NAMES = ["Peat", "Loess <b>", "Sand", "Peat", "Sand", "Loess <b>", "Marl"]
LEVELS = {"Peat": 30.0, "Loess <b>": 20.0, "Sand": 10.0, "Marl": 20.0}
TRUTH = np.array([LEVELS[name] for name in NAMES])


def strips(path, which=range(7), epsg=4326, **columns):
    shapes = []
    for i in which:
        corners = np.array(
            [[EDGES[i + east], NORTH - 1000 * south] for east, south in [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]]
        )
        shapes.append("POLYGON((" + ",".join(f"{x!r} {y!r}" for x, y in project(corners, epsg).tolist()) + "))")
    return write_layer(path, shapes, epsg, **{name: [values[i] for i in which] for name, values in columns.items()})


def truth_at(x):
    return TRUTH[np.searchsorted(EDGES, x) - 1]


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    """Half the samples lie within a metre of a border, where a cell of 40 m often belongs to the other side."""
    folder, random = tmp_path_factory.mktemp("soil"), np.random.default_rng(0)
    x = np.r_[WEST + random.uniform(1, 869, 40), np.repeat(EDGES[1:6], 8) + np.tile([-0.5, 0.5], 20), WEST - 30]
    xy = np.column_stack([x, NORTH - random.uniform(1, 999, len(x))])
    samples = write_layer(folder / "samples.gpkg", xy, carbon=truth_at(x) + 0.3 * random.normal(size=len(x)))
    soil = strips(folder / "soil.gpkg", unit=NAMES, code=[int(v) for v in TRUTH], clay=(TRUTH + 0.5).tolist())
    inputs, log = {"INPUT": samples, "FIELD": "carbon", "POLYGON_COVARIATE": soil}, Log()
    outputs = {"OUTPUT": folder / "map.tif", "OUTPUT_MODEL": folder / "model.hkm"}
    results = run("map", log, **inputs, POLYGON_FIELDS="unit", CELL_SIZE=40, VALIDATION="random", FOLDS=3, **outputs)
    return inputs, results, log.text


def saved(fitted):
    return {"MODEL": fitted[1]["OUTPUT_MODEL"], "POLYGON_COVARIATE": fitted[0]["POLYGON_COVARIATE"]}


def test_samples_take_their_own_polygon_and_the_map_steps_at_the_borders(fitted):
    _, results, log = fitted
    assert results["RMSE"] < 0.45
    (cells,), (left, size, *_) = read_raster(results["OUTPUT"]), gdal.Open(results["OUTPUT"]).GetGeoTransform()
    x, row = left + size * (np.arange(cells.shape[1]) + 0.5), cells[len(cells) // 2]
    sampled = (x > WEST) & (x < EDGES[6])
    np.testing.assert_allclose(row[sampled], truth_at(x[sampled]), atol=0.6)
    np.testing.assert_array_equal(np.isfinite(row), (x > WEST) & (x < EDGES[7]))
    assert "no polygon or no value, left out: 1 (features 81)" in log
    assert "that have no sample (Marl)" in log


def test_a_saved_model_finds_its_column_and_gives_the_same_map(fitted, tmp_path):
    again = run("predict", **saved(fitted), OUTPUT=tmp_path / "again.tif")["OUTPUT"]
    np.testing.assert_allclose(read_raster(again), read_raster(fitted[1]["OUTPUT"]), rtol=1e-5)


def test_classes_are_matched_by_name_in_another_layer(fitted, tmp_path):
    other = strips(tmp_path / "other.gpkg", [6, 4, 3], 3857, Kind=[*NAMES[:6], "Alluvium"])
    x = EDGES[[4, 4, 7]] + [-0.2, 0.2, -5]
    points, log = write_layer(tmp_path / "points.gpkg", np.column_stack([x, np.full(3, NORTH - 500)])), Log()
    inputs = saved(fitted) | {"POLYGON_COVARIATE": other, "COVARIATE_MAP": "unit=Kind", "INPUT": points}
    table = read_table(run("predictpoints", log, **inputs, OUTPUT=tmp_path / "at.gpkg")["OUTPUT"])
    np.testing.assert_allclose(table["predicted"][:2], [30, 10], atol=0.6)
    assert table["sd"][2] > 5 * table["sd"][0]
    assert "(Alluvium)" in log.text


def test_area_means_hectares_and_realisations_follow_the_polygons(fitted, tmp_path):
    inputs = saved(fitted)
    means = read_table(run("zonal", **inputs, ZONES=inputs["POLYGON_COVARIATE"], OUTPUT=tmp_path / "z.gpkg")["OUTPUT"])
    np.testing.assert_allclose(means["mean"][:6], TRUTH[:6], atol=0.4)
    inputs |= {"EXTENT": f"{WEST},{WEST + 870},{NORTH - 1000},{NORTH} [EPSG:32631]", "CELL_SIZE": 10}
    peat = run("exceedance", **inputs, THRESHOLD=25, OUTPUT=tmp_path / "p.tif")["AREA"]
    assert peat == pytest.approx(13 + 17, rel=0.02)
    drawn = read_raster(run("simulate", **inputs, COUNT=2, OUTPUT=tmp_path / "s.tif")["OUTPUT"])
    assert np.abs(drawn - truth_at(WEST + 5 + 10 * np.arange(87))).mean() < 0.5


def test_a_report_names_the_classes(fitted, tmp_path):
    outputs = {"OUTPUT": tmp_path / "d.csv", "OUTPUT_REPORT": tmp_path / "d.html"}
    run("importance", **fitted[0], POLYGON_FIELDS="unit", VALIDATION="random", FOLDS=2, **outputs)
    assert "unit: 1 = Loess &lt;b&gt;; 2 = Peat; 3 = Sand" in (tmp_path / "d.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ({"POLYGON_FIELDS": "code"}, "class codes: 3"),
        ({"POLYGON_FIELDS": "clay"}, "as amounts"),
        ({"POLYGON_AMOUNTS": "code"}, "as amounts"),
    ],
)
def test_codes_and_amounts_work_beside_a_raster_of_the_same_name(fitted, tmp_path, columns, said):
    noise = np.random.default_rng(0).normal(size=(100, 100))
    raster, log = write_raster(tmp_path / "code.tif", noise), Log()
    model = run(
        "fit", log, **fitted[0], **columns, COVARIATES=[raster], VALIDATION="none", OUTPUT_MODEL=tmp_path / "m.hkm"
    )
    inputs = saved(fitted) | {"MODEL": model["OUTPUT_MODEL"], "COVARIATES": [raster]}
    (cells,) = read_raster(run("predict", **inputs, OUTPUT=tmp_path / "m.tif")["OUTPUT"])
    assert np.abs(cells - truth_at(WEST + 5 + 10 * np.arange(100))).mean() < 0.3
    assert said in log.text


def test_mistakes_are_refused(fitted, tmp_path):
    inputs, output = fitted[0], {"OUTPUT": tmp_path / "no.tif"}
    far = write_layer(tmp_path / "far.gpkg", ["POLYGON((9 9,9.1 9,9 9.1,9 9))"], 4326, unit=["Till"])
    raster = {"POLYGON_COVARIATE": None, "COVARIATES": write_raster(tmp_path / "unit.tif", np.ones((100, 100)))}
    for algorithm, given, message in [
        ("map", inputs, "Choose from: fid, unit, code, clay"),
        ("map", inputs | {"POLYGON_AMOUNTS": "unit"}, "Peat"),
        ("map", inputs | {"POLYGON_COVARIATE": None, "POLYGON_FIELDS": "unit"}, "POLYGON_COVARIATE is missing"),
        ("map", inputs | {"POLYGON_COVARIATE": far, "POLYGON_FIELDS": "unit"}, "CRS"),
        ("predict", saved(fitted) | raster, "Give that layer as POLYGON_COVARIATE"),
        ("predict", saved(fitted) | {"POLYGON_COVARIATE": far}, "none of the model's classes"),
    ]:
        with pytest.raises(QgsProcessingException, match=message):
            run(algorithm, **given, **output)
