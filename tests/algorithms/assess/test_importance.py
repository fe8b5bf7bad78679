import pytest
from qgis.core import QgsProcessingException

from surveys import read_table, run


def test_the_planted_covariates_rank_first(farm, tmp_path):
    report = tmp_path / "report.html"
    run("importance", **farm.inputs, FOLDS=3, TRENDS="MLR", OUTPUT=tmp_path / "ranks.gpkg", OUTPUT_REPORT=report)
    table, page = read_table(tmp_path / "ranks.gpkg"), report.read_text(encoding="utf-8")
    assert (table["covariate"][0], table["covariate"][-1]) == ("wet", "noise")
    assert table["rank"].tolist() == [1, 2, 3, 4]
    assert table["share"].sum() == pytest.approx(1)
    assert table["share"][-1] < 0.02
    assert "wet matters most for carbon" in page
    assert page.count("<img") == 1 + 2 + 4


def test_test_points_that_are_the_samples_are_called_out(farm, tmp_path, in_background):
    outputs = {"OUTPUT": str(tmp_path / "ranks.gpkg"), "OUTPUT_REPORT": str(tmp_path / "report.html")}
    parameters = {**farm.inputs, "FIELD": ["carbon", "clay"], "METHOD": "MLR", "TEST_POINTS": farm.samples}
    assert in_background("importance", {**parameters, **outputs})[0]
    assert read_table(outputs["OUTPUT"])["sd"].tolist() == [None] * 8
    assert "the ranking for clay may mislead" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"METHOD": "OK"}, "OK uses no covariates"),
        ({"COVARIATES": None, "CATEGORICAL": None}, "no covariates to rank"),
        ({"VALIDATION": "none"}, "needs held-out samples"),
    ],
)
def test_refusals(farm, tmp_path, change, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("importance", **{**farm.inputs, **change}, OUTPUT=tmp_path / "ranks.gpkg")
