import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

from surveys import CELL, NORTH, WEST, Log, read_raster, read_table, run, write_layer, write_raster


@pytest.fixture(scope="module")
def model(farm, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "m.hkm"
    return run("fit", **farm.inputs, VALIDATION="none", OUTPUT_MODEL=path)["OUTPUT_MODEL"]


def rasters(folder, name, *keys):
    return {key: folder / f"{name}_{key}.tif" for key in ("OUTPUT", *keys)}


@pytest.mark.parametrize(
    "settings",
    [{}, {"METHOD": "RBF-OK", "FITTING": "two-step", "SELECTION": "stepwise-pca"}, {"CELL_SIZE": 25}, {"METHOD": "OK"}],
    ids=str,
)
def test_fit_and_predict_give_what_map_gives(farm, tmp_path, settings):
    common = {**farm.inputs, "FIELD": "carbon,clay", "VALIDATION": "none", **settings}
    at_once, in_steps = (rasters(tmp_path, name, "OUTPUT_SD", "OUTPUT_INTERVAL") for name in "ab")
    run("map", **common, **at_once)
    run("fit", **common, OUTPUT_MODEL=tmp_path / "m.hkm")
    shuffled = [farm.raster(name) for name in ("soil", "noise", "height", "wet")]
    run("predict", MODEL=tmp_path / "m.hkm", COVARIATES=shuffled, **in_steps)
    for key in at_once:
        np.testing.assert_allclose(read_raster(in_steps[key]), read_raster(at_once[key]), rtol=1e-6)


def test_the_chain_of_steps_gives_what_two_step_map_gives(farm, tmp_path):
    train, test, kept, trend = (tmp_path / name for name in ("train.gpkg", "test.gpkg", "kept.tif", "trend.tif"))
    run("split", INPUT=farm.samples, OUTPUT_TRAIN=train, OUTPUT_TEST=test)
    own = {"INPUT": train, "FIELD": "carbon"}
    run("select", **own, **farm.covariates, SELECTION="stepwise-pca", OUTPUT=kept)
    run(
        "fit",
        **own,
        COVARIATES=kept,
        METHOD="ELM",
        FITTING="two-step",
        VALIDATION="none",
        OUTPUT_MODEL=tmp_path / "m.hkm",
    )
    run("predict", MODEL=tmp_path / "m.hkm", COVARIATES=kept, OUTPUT=trend)
    run("variogram", **own, TREND=trend, FITTING="two-step", OUTPUT=tmp_path / "v.json")
    chain = run(
        "krige", **own, TREND=trend, VARIOGRAM=tmp_path / "v.json", TEST_POINTS=test, OUTPUT=tmp_path / "chain.tif"
    )
    at_once = run(
        "map",
        **own,
        **farm.covariates,
        FITTING="two-step",
        SELECTION="stepwise-pca",
        TEST_POINTS=test,
        OUTPUT=tmp_path / "map.tif",
    )
    np.testing.assert_allclose(read_raster(chain["OUTPUT"]), read_raster(at_once["OUTPUT"]), rtol=1e-5)
    assert chain["RMSE"] == pytest.approx(at_once["RMSE"], rel=1e-5)
    assert run("validate", PREDICTION=chain["OUTPUT"], INPUT=test, FIELD="carbon")["RMSE"] == pytest.approx(
        chain["RMSE"], rel=0.05
    )


def test_scores_that_would_flatter_are_withheld_or_labelled(farm, model, tmp_path):
    own, trend = {"INPUT": farm.samples, "FIELD": "carbon"}, tmp_path / "trend.tif"
    run("predict", MODEL=model, **farm.covariates, RESIDUALS="omit", OUTPUT=trend)
    log = Log()
    result = run("krige", log, **own, TREND=trend, **rasters(tmp_path, "k", "OUTPUT_SD"))
    assert result["RMSE"] is None
    assert "no scores" in log.text
    assert "residual alone" in gdal.Open(result["OUTPUT_SD"]).GetMetadataItem("UNCERTAINTY")
    for leak in ({"COVARIATES": trend}, {"TEST_POINTS": farm.samples}):
        run("fit", **own, **leak, FOLDS=2, OUTPUT_MODEL=tmp_path / "m.hkm", OUTPUT_REPORT=tmp_path / "r.html")
        assert "fit to training data, not a test" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_trend_and_kriged_part_add_up_and_match_the_residuals(farm, tmp_path):
    fitted = run(
        "fit",
        **farm.inputs,
        TRANSFORM="log",
        VALIDATION="none",
        OUTPUT_MODEL=tmp_path / "m.hkm",
        OUTPUT_RESIDUALS="memory:",
    )
    whole, bare = (
        rasters(tmp_path, "w", "OUTPUT_TREND", "OUTPUT_KRIGED", "OUTPUT_SD"),
        rasters(tmp_path, "b", "OUTPUT_SD"),
    )
    run("predict", MODEL=tmp_path / "m.hkm", **farm.covariates, **whole)
    run("predict", MODEL=tmp_path / "m.hkm", **farm.covariates, RESIDUALS="omit", **bare)
    (mean,), (trend,), (kriged,), (sd,) = map(read_raster, whole.values())
    np.testing.assert_allclose(trend + kriged, mean, rtol=1e-6)
    np.testing.assert_array_equal(read_raster(bare["OUTPUT"])[0], trend)
    assert read_raster(bare["OUTPUT_SD"]).mean() > 1.2 * sd.mean()
    table = read_table(fitted["OUTPUT_RESIDUALS"])
    columns, rows = ((farm.xy - (WEST, NORTH)) / (CELL, -CELL)).astype(int).T
    np.testing.assert_allclose(table["residual"], farm.values - trend[rows, columns], atol=1e-4)


def test_points_get_what_their_cells_get(farm, model, tmp_path):
    centres = np.array([[WEST + 15, NORTH - 25], [WEST + 505, NORTH - 705], [WEST - 500, NORTH]])
    points = write_layer(tmp_path / "p.gpkg", centres, name=["a", "b", "off"], sd=[1, 2, 3])
    table = read_table(
        run("predictpoints", MODEL=model, **farm.covariates, INPUT=points, OUTPUT=tmp_path / "o.gpkg")["OUTPUT"]
    )
    maps = run("predict", MODEL=model, **farm.covariates, **rasters(tmp_path, "m", "OUTPUT_SD"))
    for column, key in (("predicted", "OUTPUT"), ("sd", "OUTPUT_SD")):
        assert table[column].tolist() == pytest.approx([*read_raster(maps[key])[0, [2, 70], [1, 50]], None], abs=1e-3)
    assert (table["name"].tolist(), table["input_sd"].tolist()) == (["a", "b", "off"], [1, 2, 3])


def test_a_model_applies_to_another_years_finer_covariates(farm, model, tmp_path):
    finer = write_raster(
        tmp_path / "wet_2030.tif", np.kron(-farm.grids["wet"], np.ones((2, 2))), (WEST, 5, 0, NORTH, 0, -5)
    )
    others = [finer, *map(farm.raster, ("height", "noise", "soil"))]
    later = run(
        "predict",
        MODEL=model,
        COVARIATES=others,
        COVARIATE_MAP="wet=wet_2030",
        RESIDUALS="omit",
        OUTPUT=tmp_path / "l.tif",
    )
    expected = np.kron(farm.truth - 6 * np.tanh(2 * farm.grids["wet"]), np.ones((2, 2)))
    assert np.corrcoef(read_raster(later["OUTPUT"]).ravel(), expected.ravel())[0, 1] > 0.95


def test_a_model_without_covariates_remembers_its_grid(farm, tmp_path):
    mapped = run(
        "map",
        INPUT=farm.samples,
        FIELD="carbon",
        VALIDATION="none",
        OUTPUT=tmp_path / "a.tif",
        OUTPUT_MODEL=tmp_path / "m.hkm",
    )
    again = run("predict", MODEL=mapped["OUTPUT_MODEL"], OUTPUT=tmp_path / "b.tif")
    np.testing.assert_allclose(read_raster(again["OUTPUT"]), read_raster(mapped["OUTPUT"]), rtol=1e-6)


@pytest.mark.parametrize(
    ("factor", "message"), [(None, "needs the covariate “height”"), (1e-3, "same units"), (100, "same units")]
)
def test_missing_or_rescaled_covariates_are_refused(farm, model, tmp_path, factor, message):
    given = [farm.raster(name) for name in ("wet", "noise", "soil")]
    given.append(write_raster(tmp_path / ("height.tif" if factor else "dem.tif"), farm.grids["height"] * (factor or 1)))
    with pytest.raises(QgsProcessingException, match=message):
        run("predict", MODEL=model, COVARIATES=given, OUTPUT=tmp_path / "m.tif")


def test_components_with_other_loadings_are_refused(farm, tmp_path):
    for field in ("carbon", "clay"):
        run("select", **{**farm.inputs, "FIELD": field}, SELECTION="pca", OUTPUT=tmp_path / f"{field}.tif")
    own = {"INPUT": farm.samples, "FIELD": "carbon", "VALIDATION": "none"}
    run("fit", **own, COVARIATES=tmp_path / "carbon.tif", OUTPUT_MODEL=tmp_path / "m.hkm")
    with pytest.raises(QgsProcessingException, match="loadings differ"):
        run("predict", MODEL=tmp_path / "m.hkm", COVARIATES=tmp_path / "clay.tif", OUTPUT=tmp_path / "m.tif")


@pytest.mark.parametrize(
    ("validation", "rows", "folds"),
    [
        ({"VALIDATION": "holdout", "REPEATS": 3}, 135, 3),
        ({"VALIDATION": "leave-one-out"}, 150, 150),
        ({"FOLDS": 4}, 150, 4),
    ],
)
def test_ways_to_validate(farm, tmp_path, validation, rows, folds):
    outputs = {"OUTPUT_MODEL": tmp_path / "m.hkm", "OUTPUT_POINTS": "memory:", "OUTPUT_REPORT": tmp_path / "r.html"}
    result = run("fit", **farm.inputs, METHOD="MLR", FITTING="two-step", **validation, **outputs)
    held, page = read_table(result["OUTPUT_POINTS"]), (tmp_path / "r.html").read_text(encoding="utf-8")
    assert (len(held["fold"]), len(set(held["fold"]))) == (rows, folds)
    assert ("Mean ± SD" in page) == ("REPEATS" in validation)
    assert "Durbin–Watson" in page
