import numpy as np
import pytest
from qgis.core import QgsProcessingException, QgsRasterLayer

from planted import field
from surveys import NORTH, WEST, band_names, read_raster, run, write_layer, write_raster


@pytest.fixture(scope="module")
def saved(farm, tmp_path_factory):
    path = tmp_path_factory.mktemp("exceedance") / "m.hkm"
    run("fit", **{**farm.inputs, "FIELD": "clay,carbon"}, TRANSFORM="log", VALIDATION="none", OUTPUT_MODEL=path)
    return {"MODEL": path, **farm.covariates}


@pytest.mark.parametrize("uncertainty", ["sample", "surface"])
def test_probabilities_agree_with_the_interval_bounds(saved, tmp_path, uncertainty):
    common = {**saved, "UNCERTAINTY": uncertainty}
    run("predict", **common, LEVEL=80, OUTPUT=tmp_path / "p.tif", OUTPUT_INTERVAL=tmp_path / "i.tif")
    for direction, bound in zip(("below", "above"), read_raster(tmp_path / "i.tif")[2:]):
        threshold, path = float(bound[40, 60]), tmp_path / f"{direction}.tif"
        run("exceedance", **common, FIELD="carbon", THRESHOLD=threshold, DIRECTION=direction, OUTPUT=path)
        probability, clear = read_raster(path)[0], np.abs(bound - threshold) > 0.02
        assert probability[40, 60] == pytest.approx(0.1, abs=0.002)
        assert np.array_equal((probability > 0.1)[clear], ((bound > threshold) == (direction == "above"))[clear])
    layer = QgsRasterLayer(str(path))
    assert (layer.renderer().classificationMin(), layer.renderer().classificationMax()) == (0, 1)
    assert band_names(path) == ["carbon"]


def test_probabilities_are_calibrated_on_a_planted_skewed_field(tmp_path):
    random = np.random.default_rng(0)
    rows, columns = np.indices((45, 45)).reshape(2, -1)
    xy, wet = np.column_stack([WEST + 10 * columns + 5.0, NORTH - 10 * rows - 5.0]), random.normal(size=45 * 45)
    truth = np.exp(0.5 * wet + field(random, xy, 0.2, 100.0) + 0.2 * random.normal(size=len(xy)))
    sampled = random.random(len(xy)) < 0.15
    covariates = {"COVARIATES": [write_raster(tmp_path / "wet.tif", wet.reshape(45, 45))]}
    samples, model = write_layer(tmp_path / "s.gpkg", xy[sampled], zinc=truth[sampled]), tmp_path / "m.hkm"
    run("fit", INPUT=samples, FIELD="zinc", **covariates, VALIDATION="none", OUTPUT_MODEL=model)
    run("exceedance", MODEL=model, **covariates, THRESHOLD=1.2, OUTPUT=tmp_path / "e.tif")
    probability, passed = read_raster(tmp_path / "e.tif").ravel()[~sampled], truth[~sampled] > 1.2
    for group in np.array_split(np.argsort(probability), 5):
        assert passed[group].mean() == pytest.approx(probability[group].mean(), abs=0.07)
    assert np.mean((probability - passed) ** 2) < 0.65 * passed.var()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"THRESHOLD": 1}, "several properties"),
        ({"THRESHOLD": 1, "FIELD": "pH"}, "clay, carbon"),
        ({"FIELD": "clay"}, "THRESHOLD"),
    ],
)
def test_an_unclear_question_is_refused(saved, tmp_path, given, message):
    with pytest.raises(QgsProcessingException, match=message):
        run("exceedance", **saved, **given, OUTPUT=tmp_path / "e.tif")
