"""Files of every released format must open, whole, in every later release."""

import json
from pathlib import Path

import numpy as np
import pytest

from hybrid_kriging.core.formats import model_file, variogram_file
from surveys import make_farm, read_raster, run

FORMATS = Path(__file__).parents[1] / "formats"


@pytest.fixture(scope="module")
def small_farm(tmp_path_factory):
    return make_farm(tmp_path_factory.mktemp("small"), count=30)


def test_released_formats_have_stored_files():
    assert all((FORMATS / f"version{each + 1}" / "default.hkm").exists() for each in range(model_file.VERSION))
    versions = [json.loads(path.read_text(encoding="utf-8"))["version"] for path in FORMATS.glob("*/variogram.json")]
    assert variogram_file.VERSION in versions


@pytest.mark.parametrize("path", sorted(FORMATS.glob("*/*.hkm")), ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_stored_model_gives_the_map_that_it_gave(path, small_farm, tmp_path):
    expected = json.loads(path.with_name("maps.json").read_text())[path.stem]
    outputs = {key: tmp_path / f"{key}.tif" for key in expected}
    run("predict", MODEL=path, **small_farm.covariates, **outputs)
    for key, values in expected.items():
        tolerance = 1e-4 if key == "OUTPUT_APPLICABILITY" else 0.01 * np.nanmin(expected.get("OUTPUT_SD", 0.1))
        np.testing.assert_allclose(read_raster(outputs[key])[:, 10::35, 10::35], values, atol=tolerance, err_msg=key)
    first = json.loads((FORMATS / "version1" / "expected.json").read_text()).get(path.stem)
    if first and path.parent.name == "version1":
        found = [read_raster(outputs[key])[:, ::40, ::40] for key in ("OUTPUT", "OUTPUT_SD")]
        np.testing.assert_allclose(found, first, atol=5e-3)


def test_a_stored_nested_variogram_gives_the_map_that_it_gave(small_farm, tmp_path):
    path, expected = (
        FORMATS / "version2" / "variogram.json",
        json.loads((FORMATS / "version2" / "maps.json").read_text()),
    )
    run(
        "krige",
        INPUT=small_farm.samples,
        FIELD="carbon,clay",
        VARIOGRAM=path,
        VALIDATION="none",
        OUTPUT=tmp_path / "a.tif",
    )
    np.testing.assert_allclose(read_raster(tmp_path / "a.tif")[:, 10::35, 10::35], expected["variogram"], atol=0.01)


def test_a_stored_variogram_kriges_as_its_numbers_do(small_farm, tmp_path):
    path = FORMATS / "version1" / "variogram.json"
    entry = json.loads(path.read_text(encoding="utf-8"))["variograms"][1]
    common = {"INPUT": small_farm.samples, "FIELD": entry.pop("field"), "CELL_SIZE": 50, "VALIDATION": "none"}
    numbers = {"VARIOGRAM_MODEL": entry.pop("model"), **{key.upper(): value for key, value in entry.items()}}
    from_file = run("krige", **common, VARIOGRAM=path, OUTPUT=tmp_path / "a.tif")["OUTPUT"]
    typed = run("krige", **common, **numbers, OUTPUT=tmp_path / "b.tif")["OUTPUT"]
    np.testing.assert_array_equal(read_raster(from_file), read_raster(typed))
