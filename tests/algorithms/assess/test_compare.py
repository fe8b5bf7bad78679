import re
import sys

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from planted import field
from surveys import NORTH, WEST, read_table, run, write_layer, write_raster


def compare(farm, folder, **parameters):
    outputs = {"OUTPUT": folder / "scores.gpkg", "OUTPUT_REPORT": folder / "report.html"}
    result = run("compare", **{**farm.inputs, "FOLDS": 5, **outputs, **parameters})
    return read_table(result["OUTPUT"]), (folder / "report.html").read_text(encoding="utf-8")


def test_the_hybrid_wins_on_a_planted_trend_with_the_scores_of_its_map(farm, tmp_path):
    table, page = compare(farm, tmp_path, METHODS="OK,MLR-OK,ELM-OK", FOLDS=10)
    assert " ".join(table).endswith("field method n me mae rmse r r2 ccc rpd picp seconds")
    assert table["method"][np.argmin(table["rmse"])] == "ELM-OK"
    assert "ELM-OK predicts carbon best, and its advantage is more than chance" in page
    assert page.count("<img") == 2 * len(table["method"]) + 2
    mapped = run("map", **farm.inputs, OUTPUT=tmp_path / "map.tif")
    assert table["rmse"].min() == pytest.approx(mapped["RMSE"])


def test_like_methods_tie_and_repeats_show_their_spread(farm, tmp_path):
    table, page = compare(farm, tmp_path, METHODS="OK,SK", FIELD=["carbon", "clay"], VALIDATION="holdout", REPEATS=3)
    assert table["field"].tolist() == ["carbon", "carbon", "clay", "clay"]
    assert table["n"][0] == 45
    assert "mean ± SD of 3 repeats" in page
    assert "its advantage is more than chance" not in page


def test_testing_on_the_samples_themselves_names_no_winner(farm, tmp_path):
    _, page = compare(farm, tmp_path, METHODS="MLR-OK,MLR", TEST_POINTS=farm.samples)
    assert "cannot say which method is best" in page
    assert "Plain ordinary kriging" in page


def row(page, name):
    return re.findall(r"<t[dh][^>]*>(.*?)</t[dh]>", re.search(rf">{name}</t[dh]>(.*?)</tr>", page, re.S)[1])


@pytest.mark.parametrize(
    "options", [{"TRANSFORM": "none"}, {"FITTING": "two-step", "VALIDATION": "holdout", "REPEATS": 3}]
)
def test_plain_kriging_has_one_score_and_one_grade_in_map_and_compare(farm, tmp_path, options):
    inputs = {"INPUT": farm.samples, "FIELD": "carbon", "FOLDS": 3, **options}
    pages = {name: tmp_path / f"{name}.html" for name in ("map", "compare", "krige")}
    mapped = run("map", **inputs, CELL_SIZE=50, OUTPUT=tmp_path / "m.tif", OUTPUT_REPORT=pages["map"])
    scores = tmp_path / "scores.gpkg"
    run("compare", **inputs, CELL_SIZE=50, METHODS="OK,SK", OUTPUT=scores, OUTPUT_REPORT=pages["compare"])
    plain = {**inputs, "FITTING": "joint", "VARIOGRAM_MODEL": "exponential", "ANISOTROPY_RATIO": 1}
    kriged = run("krige", **plain, CELL_SIZE=50, OUTPUT=tmp_path / "k.tif", OUTPUT_REPORT=pages["krige"])
    pages = {name: path.read_text("utf-8") for name, path in pages.items()}
    in_map, in_compare = (row(pages[name], "Plain ordinary kriging") for name in ("map", "compare"))
    assert [float(in_map[0]), float(in_compare[0])] == pytest.approx([kriged["RMSE"]] * 2, abs=0.006)
    assert in_map[3] == in_compare[3] == f"{kriged['R2']:.2f}".replace("-", "\u2212")
    assert in_compare[7] in re.search(r"The predictions of carbon[^<]*", pages["krige"])[0]
    assert read_table(scores)["r2"][0] == pytest.approx(mapped["R2"])
    assert ("fitted by least squares, as in the published" in pages["compare"]) == ("FITTING" in options)


def test_a_winner_that_only_beats_weak_rivals_is_not_praised(tmp_path):
    random = np.random.default_rng(0)
    xy = np.array([WEST, NORTH]) + random.random((80, 2)) * (1000, -1000)
    east = np.tile(np.arange(100, dtype=np.float32), (100, 1))
    values = field(random, xy, 4.0, 500.0) + (xy[:, 0] - WEST) / 150
    inputs = {"INPUT": write_layer(tmp_path / "s.gpkg", xy, z=values), "FIELD": "z", "FOLDS": 5}
    outputs = {"OUTPUT": tmp_path / "scores.gpkg", "OUTPUT_REPORT": tmp_path / "report.html"}
    run("compare", **inputs, COVARIATES=[write_raster(tmp_path / "east.tif", east)], METHODS="MLR,ELM", **outputs)
    assert "but no better than plain ordinary kriging" in outputs["OUTPUT_REPORT"].read_text("utf-8")


def test_no_validation_is_refused(farm, tmp_path):
    with pytest.raises(QgsProcessingException, match="needs held-out samples"):
        compare(farm, tmp_path, VALIDATION="none")


def test_a_missing_library_is_named_before_any_work(farm, tmp_path, monkeypatch):
    for name in ["sklearn", *(name for name in sys.modules if name.startswith("sklearn."))]:
        monkeypatch.setitem(sys.modules, name, None)
    with pytest.raises(QgsProcessingException, match="scikit-learn"):
        compare(farm, tmp_path, METHODS="OK,MLP-OK", VALIDATION="none")


def test_it_runs_in_the_background(farm, tmp_path, in_background):
    outputs = {"OUTPUT": str(tmp_path / "scores.csv"), "OUTPUT_REPORT": str(tmp_path / "report.html")}
    succeeded, results = in_background("compare", {**farm.inputs, "FOLDS": 2, **outputs})
    assert succeeded
    assert read_table(results["OUTPUT"])["method"].tolist() == ["ELM-OK", "MLR-OK", "OK", "ELM", "MLR"]
