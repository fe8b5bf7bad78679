import numpy as np
import pytest
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source

from surveys import Log, band_names, read_raster, read_table, run, write_layer, write_raster


def test_describe_gives_each_field_its_own_samples(farm, tmp_path):
    inputs = {**farm.inputs, "FIELD": ["carbon", "clay"], "ANGLES": [farm.raster("height")]}
    result = run("describe", **inputs, OUTPUT=tmp_path / "table.gpkg", OUTPUT_REPORT=tmp_path / "report.html")
    table = read_table(result["OUTPUT"])
    assert table["name"].tolist() == ["carbon", "clay", "wet", "noise", "sin(height)", "cos(height)"]
    assert table["n"].tolist() == [150, 135, 150, 150, 150, 150]
    assert (table["mean"][0], table["sd"][0]) == pytest.approx((farm.values.mean(), farm.values.std(ddof=1)))
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "−1.00**" in page
    assert "correlates most with carbon is wet" in page


@pytest.mark.parametrize("count", [2, 9])
def test_describe_takes_a_constant_field_without_covariates(farm, tmp_path, count):
    layer = write_layer(tmp_path / "flat.gpkg", farm.xy[:count], ph=[7.0] * count)
    run("describe", INPUT=layer, FIELD="ph", OUTPUT=tmp_path / "table.csv", OUTPUT_REPORT=tmp_path / "report.html")
    assert "too few different values" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_stepwise_writes_the_planted_covariates_unchanged(farm, tmp_path, in_background):
    path, report = str(tmp_path / "kept.tif"), tmp_path / "report.html"
    succeeded, _ = in_background("select", {**farm.inputs, "OUTPUT": path, "OUTPUT_REPORT": str(report)})
    assert succeeded
    assert band_names(path) == ["soil", "wet"]
    assert np.array_equal(read_raster(path), [farm.grids["soil"], farm.grids["wet"]])
    assert "[soil = 5]" in report.read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ["none", "correlation", "stepwise", "pca", "stepwise-pca"])
def test_mapping_the_selection_equals_selecting_inside_map(farm, tmp_path, kind):
    kept = run("select", **farm.inputs, SELECTION=kind, OUTPUT=tmp_path / "s.tif", OUTPUT_REPORT=tmp_path / "s.html")
    common = {"INPUT": farm.samples, "FIELD": "carbon", "METHOD": "MLR-OK", "VALIDATION": "none"}
    run("map", **common, COVARIATES=[kept["OUTPUT"]], OUTPUT=tmp_path / "chained.tif")
    run("map", **common, **farm.covariates, SELECTION=kind, OUTPUT=tmp_path / "inside.tif")
    assert read_raster(tmp_path / "chained.tif") == pytest.approx(read_raster(tmp_path / "inside.tif"), abs=1e-4)


def test_select_feeds_fit_in_a_model(farm, tmp_path):
    model = QgsProcessingModelAlgorithm()
    fitting = {"INPUT": farm.samples, "FIELD": "carbon", "OUTPUT_MODEL": str(tmp_path / "model.hkm")}
    for name, values in {"select": {**farm.inputs, "SELECTION": 4}, "fit": fitting}.items():
        child = QgsProcessingModelChildAlgorithm(f"hybridkriging:{name}")
        child.setChildId(name)
        for key, value in values.items():
            child.addParameterSources(key, [Source.fromStaticValue(value)])
        if name == "fit":
            child.addParameterSources("COVARIATES", [Source.fromChildOutput("select", "OUTPUT")])
        model.addChildAlgorithm(child)
    results, succeeded = model.run({}, QgsProcessingContext(), Log())
    assert succeeded
    assert results["CHILD_RESULTS"]["fit"]["R2"] > 0.5


def test_scores_on_the_samples_that_selected_are_labelled(farm, tmp_path):
    kept, log = run("select", **farm.inputs, OUTPUT=tmp_path / "kept.tif")["OUTPUT"], Log()
    run("map", log, INPUT=farm.samples, FIELD="carbon", COVARIATES=[kept], METHOD="MLR", OUTPUT=tmp_path / "map.tif")
    assert "fit to training data" in log.text


def test_select_refuses_what_it_cannot_write(farm, tmp_path):
    common = {"INPUT": farm.samples, "FIELD": "carbon", "OUTPUT": tmp_path / "kept.tif"}
    codes = write_raster(tmp_path / "codes.tif", farm.grids["soil"].astype(np.int32) + 2**25)
    for message, inputs in {
        "no covariates": {},
        "kept no covariate": {"COVARIATES": [farm.raster("noise")]},
        "class codes of codes": {"CATEGORICAL": [codes]},
    }.items():
        with pytest.raises(QgsProcessingException, match=message):
            run("select", **common, **inputs)
    assert not common["OUTPUT"].exists()
