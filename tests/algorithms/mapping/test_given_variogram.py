import html
import json
import re

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import MEUSE, Log, read_raster, read_table, run

ZINC = {"INPUT": MEUSE / "samples.gpkg", "FIELD": "zinc", "COVARIATES": [str(MEUSE / "dist.tif")], "METHOD": "MLR-OK"}
QUICK = {"FOLDS": 5, "CELL_SIZE": 120, "OUTPUT_REPORT": None}


@pytest.fixture(scope="module")
def automatic(tmp_path_factory):
    """Give the automatic map, the variogram that its report shows, and the report's text."""
    folder = tmp_path_factory.mktemp("automatic")
    results = run("map", **ZINC, **QUICK | {"OUTPUT_REPORT": folder / "r.html"}, OUTPUT=folder / "a.tif")
    text = html.unescape((folder / "r.html").read_text(encoding="utf-8"))
    found = re.search(
        r"was (\w+).*?, with nugget (\S+), partial sill (\S+) and practical range (\S+) m",
        text[text.index("Its model") :],
    )
    typed = {
        "VARIOGRAM_MODEL": found[1].lower().replace("é", "e"),
        "NUGGET": found[2],
        "PSILL": found[3],
        "RANGE": found[4],
    }
    return results, typed, text


def test_a_retyped_variogram_gives_the_same_map_and_names_its_scale(automatic, tmp_path):
    (first, typed, text), log = automatic, Log()
    assert "modelled as ln(zinc)" in text
    again = run("map", log, **ZINC, **QUICK, **typed, OUTPUT=tmp_path / "b.tif")
    assert "used on the scale of ln(zinc)" in log.text
    assert again["PICP"] == pytest.approx(first["PICP"], abs=0.04)
    assert np.nanmean(np.abs(read_raster(again["OUTPUT"]) / read_raster(first["OUTPUT"]) - 1)) < 0.04


def test_sills_in_the_units_of_the_property_stay_in_them(tmp_path):
    log, given = Log(), {**ZINC, **QUICK, "NUGGET": 20_000, "PSILL": 60_000, "RANGE": 800, "VALIDATION": "none"}
    maps = [run("map", log, **given, TRANSFORM=code, OUTPUT=tmp_path / f"{code}.tif") for code in ("auto", "none")]
    np.testing.assert_array_equal(*(read_raster(each["OUTPUT"]) for each in maps))
    assert "used on the scale of zinc. Without them, the fit would choose ln(zinc)" in log.text


def test_the_report_explains_the_lags(automatic):
    assert "a lag falls in the band" in automatic[2]
    assert "by no more than chance" in automatic[2]


def test_map_fit_and_compare_take_a_file_with_its_transform(tmp_path):
    path, common = tmp_path / "v.json", {"INPUT": ZINC["INPUT"], "FIELD": "zinc"}
    run("variogram", **common, TRANSFORM="log", ANISOTROPY_RATIO=1, STRUCTURES=1, OUTPUT=path, OUTPUT_REPORT=None)
    (saved,) = json.loads(path.read_text(encoding="utf-8"))["variograms"]
    typed = {key.upper(): saved[key] for key in ("nugget", "psill", "range")} | {"VARIOGRAM_MODEL": saved["model"]}
    common |= QUICK | {"VALIDATION": "random"}
    expected = run("fit", **common, **typed, TRANSFORM="log", OUTPUT_MODEL=tmp_path / "a.hkm")["RMSE"]
    assert run("fit", **common, VARIOGRAM=path, OUTPUT_MODEL=tmp_path / "b.hkm")["RMSE"] == pytest.approx(expected)
    assert run("map", **common, VARIOGRAM=path, OUTPUT=tmp_path / "m.tif")["RMSE"] == pytest.approx(expected)
    table = run("compare", **common, METHODS="OK", VARIOGRAM=path, OUTPUT=tmp_path / "c.gpkg")["OUTPUT"]
    assert read_table(table)["rmse"] == pytest.approx([expected])
    for clash in ({"TRANSFORM": "none"}, {"RANGE": 100}):
        with pytest.raises(QgsProcessingException, match="sets the whole variogram"):
            run("map", **common, **clash, VARIOGRAM=path, OUTPUT=tmp_path / "n.tif")
