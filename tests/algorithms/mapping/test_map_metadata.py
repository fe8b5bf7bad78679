"""A map says how it was made and how well it predicts, also when it comes from a saved model."""

import re

import numpy as np
import pytest
from osgeo import gdal

from hybrid_kriging.geo.release import version
from surveys import read_table, run, write_layer


def items(path, band=None):
    dataset = gdal.Open(str(path))
    found = (dataset.GetRasterBand(band) if band else dataset).GetMetadata()
    return {key: value for key, value in found.items() if not key.startswith("STATISTICS")}


def test_each_band_has_its_own_scores_and_a_saved_model_keeps_them(farm, tmp_path):
    noise = np.random.default_rng(0).normal(6, 0.3, 60)
    noise[:5] = np.nan
    points = write_layer(tmp_path / "points.gpkg", farm.xy[:60], carbon=farm.values[:60], ph=noise)
    given = {"COVARIATES": [farm.raster("wet")], "CELL_SIZE": 100}
    outputs = {"OUTPUT": tmp_path / "a.tif", "OUTPUT_MODEL": tmp_path / "a.hkm", "OUTPUT_POINTS": "memory:"}
    result = run("map", INPUT=points, FIELD="carbon,ph", UNITS="g/kg,pH", METHOD="MLR-OK", **given, **outputs)
    held = read_table(result["OUTPUT_POINTS"])
    for band, (name, unit, count) in enumerate([("carbon", "g/kg", "60"), ("ph", "pH", "55")], start=1):
        own, rows = items(result["OUTPUT"], band), held["field"] == name
        squares = np.mean((held["observed"] - held["predicted"])[rows] ** 2)
        assert (own["METHOD"], own["UNITS"], own["SAMPLES"]) == ("MLR-OK", unit, count)
        expected = [squares**0.5, 1 - squares / held["observed"][rows].var()]
        assert [float(own["RMSE"]), float(own["R2"])] == pytest.approx(expected, rel=1e-4)
    whole = items(result["OUTPUT"])
    assert re.fullmatch(r"\d{4}-\d\d-\d\d", whole.pop("DATE"))
    assert whole == {"AREA_OR_POINT": "Area", "METHOD": "MLR-OK", "PLUGIN_VERSION": version()}

    run("predict", MODEL=tmp_path / "a.hkm", **given, OUTPUT=tmp_path / "b.tif", OUTPUT_TREND=tmp_path / "trend.tif")
    run("predict", MODEL=tmp_path / "a.hkm", **given, OUTPUT=tmp_path / "alone.tif", RESIDUALS="omit")
    assert items(tmp_path / "b.tif", 2) == items(tmp_path / "a.tif", 2)
    assert not {"RMSE", "R2"} & {*items(tmp_path / "trend.tif", 1), *items(tmp_path / "alone.tif", 1)}
