"""Soil classes are mapped, saved, applied, scored and summed, as users do it."""

import html
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingContext, QgsProcessingException, QgsProcessingOutputLayerDefinition, QgsProject
from scipy.special import softmax
from soil_classes import drawn

from surveys import CELL, NORTH, SIDE, WEST, Log, band_names, read_raster, read_table, run, write_layer, write_raster

NAMES = np.array(["<b>Gley</b> {wet}", "Podzol", "黑土"])


def box(west, south, east, north):
    corners = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    return "POLYGON ((" + ", ".join(f"{WEST + x} {NORTH - 1000 + y}" for x, y in corners) + "))"


def loaded(path):
    return QgsProcessingOutputLayerDefinition(str(path), QgsProject.instance())


def text_of(path):
    return html.unescape(Path(path).read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def soils(farm, tmp_path_factory):
    """Gley follows wetness, and the black soil lies in the east. Two layers of samples are drawn."""
    folder, random = tmp_path_factory.mktemp("soils"), np.random.default_rng(1)
    east = np.broadcast_to(np.linspace(-1, 1, SIDE), (SIDE, SIDE))
    truth = softmax(np.array([3 * farm.grids["wet"], 0 * east + 1, 5 * east]), axis=0)
    layers = []
    for name, count in (("samples", 250), ("test", 400)):
        cells = random.random((count, 2)) * SIDE
        rows, columns = cells[:, ::-1].astype(int).T
        found, xy = drawn(random, truth[:, rows, columns].T), np.array([WEST, NORTH]) + cells * [CELL, -CELL]
        path = write_layer(folder / f"{name}.gpkg", xy, soil=NAMES[found], code=np.array([0, 7, 40])[found])
        layers.append(SimpleNamespace(path=path, xy=xy, found=found, rows=rows, columns=columns))
    inputs = {"INPUT": layers[0].path, "FIELD": "soil", "COVARIATES": [farm.raster("wet"), farm.raster("noise")]}
    return SimpleNamespace(folder=folder, truth=truth, samples=layers[0], test=layers[1], inputs=inputs)


@pytest.fixture(scope="module")
def mapped(soils):
    endings = {"PROBABILITY": "tif", "ENTROPY": "tif", "APPLICABILITY": "tif"}
    endings |= {"POINTS": "gpkg", "MODEL": "hkm", "REPORT": "html"}
    paths = {f"OUTPUT_{key}": soils.folder / f"{key.lower()}.{ending}" for key, ending in endings.items()}
    return run("mapclasses", **soils.inputs, FOLDS=5, OUTPUT=soils.folder / "classes.tif", **paths)


def test_the_maps_recover_the_planted_probabilities(soils, mapped):
    (codes,), (entropy,) = read_raster(mapped["OUTPUT"]), read_raster(mapped["OUTPUT_ENTROPY"])
    probabilities = read_raster(mapped["OUTPUT_PROBABILITY"])
    assert band_names(mapped["OUTPUT_PROBABILITY"]) == NAMES.tolist()
    assert np.abs(probabilities - soils.truth).mean() < 0.08
    np.testing.assert_allclose(probabilities.sum(axis=0), 1, atol=1e-5)
    np.testing.assert_array_equal(codes, probabilities.argmax(axis=0) + 1)
    np.testing.assert_allclose(entropy, -(probabilities * np.log(probabilities)).sum(axis=0) / np.log(3), atol=1e-5)
    assert 0 < np.mean(read_raster(mapped["OUTPUT_APPLICABILITY"]) > 1) < 0.2
    dataset = gdal.Open(mapped["OUTPUT"])
    assert float(dataset.GetMetadataItem("ACCURACY")) == pytest.approx(mapped["ACCURACY"], abs=1e-5)
    assert dataset.GetRasterBand(1).GetCategoryNames()[1:] == NAMES.tolist()


def test_the_scores_are_those_of_the_held_out_points(soils, mapped):
    held = read_table(mapped["OUTPUT_POINTS"])
    found, stated = soils.samples.found[held["source_id"] - 1], np.array([held[f"p_{name}"] for name in NAMES]).T
    np.testing.assert_array_equal(held["observed"], NAMES[found])
    assert mapped["ACCURACY"] == pytest.approx(np.mean(held["observed"] == held["predicted"]))
    assert mapped["BRIER"] == pytest.approx(np.square(stated - np.eye(3)[found]).sum(axis=1).mean())
    assert mapped["BRIER"] == pytest.approx(1 - np.square(soils.truth).sum(axis=0).mean(), abs=0.08)


def test_the_report_judges_the_map_and_keeps_names_as_text(mapped):
    page = Path(mapped["OUTPUT_REPORT"]).read_text(encoding="utf-8")
    assert f"right at {mapped['ACCURACY']:.0%} of unseen samples, better than the commonest class" in page
    for heading in ("Confusion matrix", "Accuracy by class", "Reliability of the probabilities"):
        assert heading in page
    assert "&lt;b&gt;Gley" in page
    assert "<b>Gley" not in page


def test_classes_without_a_pattern_get_a_poor_verdict(soils, tmp_path):
    shuffled = np.random.default_rng(0).permutation(NAMES[soils.samples.found])
    inputs = soils.inputs | {"INPUT": write_layer(tmp_path / "s.gpkg", soils.samples.xy, soil=shuffled)}
    log = Log()
    run("mapclasses", log, **inputs, FOLDS=3, OUTPUT=tmp_path / "m.tif")
    assert "not clearly better than the commonest class" in log.text


def test_a_saved_model_maps_the_same_and_loads_with_its_legend(mapped, tmp_path, in_background):
    context, log = QgsProcessingContext(), Log()
    outputs = {key: loaded(tmp_path / f"{key}.tif") for key in ("OUTPUT", "OUTPUT_SD", "OUTPUT_PROBABILITY")}
    succeeded, result = in_background("predict", {"MODEL": mapped["OUTPUT_MODEL"], **outputs}, log, context)
    assert succeeded, log.text
    for key in ("OUTPUT", "OUTPUT_PROBABILITY"):
        np.testing.assert_allclose(read_raster(result[key]), read_raster(mapped[key]), atol=1e-5)
    assert "OUTPUT_SD" not in result
    assert "Not written for a model of classes: OUTPUT_SD" in log.text
    layers = {layer.name(): layer for layer in map(context.getMapLayer, context.layersToLoadOnCompletion())}
    assert [each.label for each in layers.pop("soil: likeliest class (ELM-OK)").renderer().classes()] == NAMES.tolist()
    assert set(layers) == {f"{name}: probability" for name in NAMES}


def test_points_get_the_probabilities_of_their_cells(soils, mapped, tmp_path):
    xy = np.array([WEST, NORTH]) + np.array([[5.5, 20.5], [90.5, 60.5], [-30, 0]]) * [CELL, -CELL]
    points = write_layer(tmp_path / "p.gpkg", xy, p_podzol=[1, 2, 3])
    table = read_table(run("predictpoints", MODEL=mapped["OUTPUT_MODEL"], INPUT=points, OUTPUT="memory:")["OUTPUT"])
    expected = read_raster(mapped["OUTPUT_PROBABILITY"])[:, [20, 60], [5, 90]]
    np.testing.assert_allclose([table[f"p_{name}"][:2].astype(float) for name in NAMES], expected, atol=1e-3)
    assert table["predicted"].tolist() == [*NAMES[expected.argmax(axis=0)], None]
    assert table["input_p_podzol"].tolist() == [1, 2, 3]


@pytest.mark.parametrize("start", [400, 300])
def test_the_hectares_of_each_class_add_up_from_the_cells(soils, mapped, tmp_path, start):
    zones = write_layer(tmp_path / "z.gpkg", [box(0, 0, 400, 1000), box(start, 0, 1000, 1000)], name=["a", "b"])
    result = run("zonal", MODEL=mapped["OUTPUT_MODEL"], ZONES=zones, OUTPUT="memory:", OUTPUT_TOTAL="memory:")
    rows, total = read_table(result["OUTPUT"]), read_table(result["OUTPUT_TOTAL"])
    probabilities, (codes,) = read_raster(mapped["OUTPUT_PROBABILITY"]), read_raster(mapped["OUTPUT"])
    west = rows["name"] == "a"
    assert rows["class"][west].tolist() == NAMES.tolist()
    np.testing.assert_allclose(rows["hectares"][west], probabilities[..., :40].sum(axis=(1, 2)) / 100, atol=0.1)
    np.testing.assert_allclose(
        rows["likeliest_ha"][west], [(codes[:, :40] == k).sum() / 100 for k in (1, 2, 3)], atol=0.2
    )
    assert set(rows["main_class"][~west]) == {NAMES[soils.truth[..., start // 10 :].sum(axis=(1, 2)).argmax()]}
    np.testing.assert_allclose(total["hectares"], probabilities.sum(axis=(1, 2)) / 100, atol=0.2)
    np.testing.assert_allclose(total["hectares"], soils.truth.sum(axis=(1, 2)) / 100, atol=5)


def test_a_finished_map_is_scored_by_names_codes_or_probabilities(soils, mapped, tmp_path):
    test, stated = soils.test, read_raster(mapped["OUTPUT_PROBABILITY"])
    at = stated[:, test.rows, test.columns].T
    expected = np.mean(at.argmax(axis=1) == test.found), np.square(at - np.eye(3)[test.found]).sum(axis=1).mean()
    foreign = write_raster(tmp_path / "f.tif", np.array([0, 7, 40], "u1")[stated.argmax(axis=0)])
    cases = [
        ({"PREDICTION": mapped["OUTPUT"], "PROBABILITY": mapped["OUTPUT_PROBABILITY"]}, expected),
        ({"PREDICTION": mapped["OUTPUT_PROBABILITY"]}, expected),
        ({"PREDICTION": mapped["OUTPUT"], "OUTPUT_REPORT": tmp_path / "r.html"}, (expected[0], None)),
        ({"PREDICTION": foreign, "FIELD": "code", "CLASSES": True}, (expected[0], None)),
    ]
    for parameters, scores in cases:
        result = run("validate", **{"INPUT": test.path, "FIELD": "soil", **parameters})
        assert (result["ACCURACY"], result["BRIER"]) == pytest.approx(scores, abs=1e-5)
    assert "better than the commonest class" in text_of(tmp_path / "r.html")
    with pytest.raises(QgsProcessingException, match="No class of soil"):
        run("validate", INPUT=test.path, FIELD="soil", PREDICTION=foreign)
    log = Log()
    run("validate", log, INPUT=soils.samples.path, FIELD="soil", PREDICTION=mapped["OUTPUT"])
    assert "a fit to training data" in log.text


def test_probabilities_that_are_too_sharp_are_called_so(soils, mapped, tmp_path):
    percents = np.round(100 * softmax(4 * np.log(soils.truth), axis=0)).astype("u1")
    inputs = {"INPUT": soils.test.path, "FIELD": "soil", "PREDICTION": mapped["OUTPUT"]}
    sharp = write_raster(tmp_path / "p.tif", percents, names=NAMES.tolist())
    run("validate", **inputs, PROBABILITY=sharp, OUTPUT_REPORT=tmp_path / "r.html")
    assert "The probabilities are too confident" in text_of(tmp_path / "r.html")
    with pytest.raises(QgsProcessingException, match="do not add up"):
        run("validate", **inputs, PROBABILITY=write_raster(tmp_path / "q.tif", percents[:2], names=NAMES.tolist()))
    with pytest.raises(QgsProcessingException, match="have the same name"):
        run("validate", **inputs, PROBABILITY=write_raster(tmp_path / "s.tif", percents, names=["Podzol"] * 3))


def test_importance_finds_the_covariate_that_matters(soils, tmp_path):
    result = run("importance", **soils.inputs, FOLDS=3, OUTPUT="memory:", OUTPUT_REPORT=tmp_path / "r.html")
    table = read_table(result["OUTPUT"])
    assert table["covariate"].tolist() == ["wet", "noise"]
    assert table["importance"][0] > 0.2 > 10 * abs(table["importance"][1])
    assert "rise in the held-out Brier score" in text_of(tmp_path / "r.html")


def test_codes_stay_as_they_are_and_a_class_that_only_test_points_have_is_an_error(soils, tmp_path):
    test = write_layer(tmp_path / "t.gpkg", soils.test.xy[:20], code=["99", "99.0"] * 10)
    inputs = {"INPUT": soils.samples.path, "FIELD": "code", "TEST_POINTS": test, "CELL_SIZE": 50}
    result = run("mapclasses", **inputs, OUTPUT=tmp_path / "m.tif", OUTPUT_REPORT=tmp_path / "r.html")
    codes = read_raster(result["OUTPUT"])
    assert set(codes[~np.isnan(codes)]) == {0, 7, 40}
    assert result["ACCURACY"] == 0
    assert 1 + 1 / 3 < result["BRIER"] < 2


def test_a_soil_map_of_polygons_is_a_covariate_and_untidy_names_are_accounted_for(soils, tmp_path):
    xy, log = soils.samples.xy[:80], Log()
    names = np.where(xy[:, 0] < WEST + 400, "None", "Severe").astype(object)
    names[2:5] = [f" {names[2]} ", "NA", None]
    names[0] = "severe"
    units = write_layer(tmp_path / "u.gpkg", [box(0, 0, 400, 1000), box(400, 0, 1000, 1000)], unit=["flat", "steep"])
    inputs = {"INPUT": write_layer(tmp_path / "s.gpkg", xy, erosion=names), "FIELD": "erosion", "VALIDATION": "none"}
    grid = {"POLYGON_COVARIATE": units, "POLYGON_FIELDS": "unit", "TEMPLATE": soils.inputs["COVARIATES"][0]}
    result = run("mapclasses", log, **inputs, **grid, OUTPUT=tmp_path / "m.tif", OUTPUT_PROBABILITY=tmp_path / "p.tif")
    assert band_names(result["OUTPUT_PROBABILITY"]) == ["None", "Severe", "severe"]
    assert np.mean((read_raster(result["OUTPUT"])[0] == 1) == (np.arange(SIDE) < 40)) > 0.99
    for words in ("no value, left out: 2", "differ only in capital letters", "severe (1)"):
        assert words in log.text
    assert result["ACCURACY"] is None


@pytest.mark.parametrize(
    ("values", "words"),
    [(["Gley"] * 60, "of one class"), (np.arange(60) / 7, "Map a soil property"), (np.arange(60), "too many")],
)
def test_columns_that_are_not_classes_are_refused(soils, tmp_path, values, words):
    samples = write_layer(tmp_path / "s.gpkg", soils.samples.xy[:60], soil=values)
    with pytest.raises(QgsProcessingException, match=words):
        run("mapclasses", **soils.inputs | {"INPUT": samples}, OUTPUT=tmp_path / "m.tif")


@pytest.mark.parametrize("column", ["soil", "code"])
def test_map_sends_classes_to_mapclasses(soils, tmp_path, column):
    names = np.array(["Gley", "Podzol", "Peat"])[soils.samples.found]
    samples = write_layer(tmp_path / "s.gpkg", soils.samples.xy, soil=names, code=soils.samples.found)
    with pytest.raises(QgsProcessingException, match="hybridkriging:mapclasses"):
        run("map", INPUT=samples, FIELD=column, OUTPUT=tmp_path / "m.tif")


@pytest.mark.parametrize(("algorithm", "more"), [("simulate", {}), ("texture", {}), ("exceedance", {"THRESHOLD": 1})])
def test_tools_for_amounts_refuse_a_model_of_classes(mapped, tmp_path, algorithm, more):
    with pytest.raises(QgsProcessingException, match="predicts classes, and this needs a model of amounts"):
        run(algorithm, MODEL=mapped["OUTPUT_MODEL"], **more, OUTPUT=tmp_path / "m.tif")
