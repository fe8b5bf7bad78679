import sys

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import read_table, run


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
    assert "Plain kriging" in page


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
