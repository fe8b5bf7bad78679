import re

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsRasterLayer

from surveys import CELL, NORTH, WEST, Log, band_names, read_raster, run, write_layer, write_raster


class Warnings(Log):
    def pushInfo(self, text):
        pass


def share(text):
    return int(re.search(r"(\d+)% of the map of carbon is extrapolation", text)[1]) / 100


def test_fit_and_predict_give_the_applicability_that_map_gives(farm, tmp_path):
    common, log = {**farm.inputs, "FIELD": "carbon,clay", "METHOD": "MLR-OK", "FOLD_FIELD": "fold"}, Warnings()
    a, b, model = (tmp_path / name for name in ("a.tif", "b.tif", "m.hkm"))
    run("map", log, **common, OUTPUT=tmp_path / "p.tif", OUTPUT_APPLICABILITY=a)
    run("fit", **common, OUTPUT_MODEL=model)
    run("predict", MODEL=model, **farm.covariates, OUTPUT=tmp_path / "q.tif", OUTPUT_APPLICABILITY=b)
    np.testing.assert_allclose(read_raster(a), read_raster(b), atol=1e-5)
    assert band_names(a) == ["carbon", "clay"]
    assert "extrapolat" not in log.text
    dataset, layer = gdal.Open(str(a)), QgsRasterLayer(str(a))
    assert dataset.GetMetadataItem("THRESHOLD") == "1"
    assert 0 < float(dataset.GetRasterBand(2).GetMetadataItem("INDEX_THRESHOLD")) < 1
    inside, outside, far = (layer.renderer().shader().shade(value) for value in (0.99, 1.01, 50))
    assert inside[3] > inside[1]
    assert outside[1] > 2 * outside[3]
    assert far[0]


@pytest.mark.parametrize("method", ["MLR-OK", "OK"])
def test_the_unsampled_east_is_outside_and_its_share_is_reported_without_the_raster(farm, tmp_path, method):
    west = farm.xy[:, 0] < WEST + 500
    samples = write_layer(tmp_path / "s.gpkg", farm.xy[west], carbon=(farm.values + farm.xy[:, 0] / 20 - 25_000)[west])
    east = write_raster(
        tmp_path / "east.tif", np.tile(np.arange(200.0), (200, 1)), (WEST, CELL / 2, 0, NORTH, 0, -CELL / 2)
    )
    common = {
        "INPUT": samples,
        "FIELD": "carbon",
        "COVARIATES": [east],
        "METHOD": method,
        "VALIDATION": "random",
        "FOLDS": 3,
    }
    log = Warnings()
    run("map", **common, OUTPUT=tmp_path / "p.tif", OUTPUT_APPLICABILITY=tmp_path / "a.tif")
    run("map", log, **common, OUTPUT=tmp_path / "p.tif", OUTPUT_REPORT=tmp_path / "r.html")
    outside = read_raster(tmp_path / "a.tif")[0] > 1
    assert outside[:, 140:].all()
    assert outside[:, :100].mean() < 0.15
    for text in (log.text, (tmp_path / "r.html").read_text(encoding="utf-8")):
        assert share(text) == pytest.approx(outside.mean(), abs=0.02)


def test_a_mistyped_sample_is_listed_and_kept(farm, tmp_path):
    values, log = farm.values.copy(), Log()
    values[41] = 234.5
    inputs = {**farm.inputs, "INPUT": write_layer(tmp_path / "s.gpkg", farm.xy, carbon=values)}
    run(
        "fit",
        log,
        **inputs,
        METHOD="MLR-OK",
        FOLDS=5,
        OUTLIERS="keep",
        OUTPUT_MODEL=tmp_path / "m.hkm",
        OUTPUT_REPORT=tmp_path / "r.html",
    )
    text = " ".join(re.sub("<[^>]*>", " ", (tmp_path / "r.html").read_text(encoding="utf-8")).split())
    assert re.search(r"suspect samples.*\(ids 42\b", log.text)
    for expected in (
        "Standardised error 42 234.5 ",
        "All 150 samples were used",
        "Inside Below Above",
        "Interval score",
    ):
        assert expected in text
