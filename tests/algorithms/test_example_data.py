from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import read_raster, run

pytestmark = pytest.mark.usefixtures("provider")


def test_the_example_can_be_copied_twice_to_one_folder(tmp_path):
    for _ in range(2):
        results = run("example", OUTPUT=str(tmp_path / "new"))
    paths = {Path(results[key]) for key in ("SAMPLES", "DISTANCE", "FLOODING", "SOIL")}
    assert paths == set((tmp_path / "new").iterdir())


def test_a_file_of_the_users_is_not_replaced(tmp_path):
    (tmp_path / "soil.tif").write_text("mine")
    with pytest.raises(QgsProcessingException, match="differs from the example"):
        run("example", OUTPUT=str(tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_model_saved_by_krige_gives_its_map_again(tmp_path):
    samples = run("example", OUTPUT=str(tmp_path))["SAMPLES"]
    first, again, model = (str(tmp_path / name) for name in ("first.tif", "again.tif", "om.hkm"))
    run("krige", INPUT=samples, FIELD="om", VALIDATION="none", CELL_SIZE=100, OUTPUT=first, OUTPUT_MODEL=model)
    run("predict", MODEL=model, OUTPUT=again)
    np.testing.assert_allclose(read_raster(again), read_raster(first), rtol=1e-5)


def test_the_one_click_workflow_maps_organic_matter(tmp_path):
    path = str(tmp_path / "om.tif")
    run("examplemap", **{"map:prediction": path})
    assert 5 < np.nanmean(read_raster(path)) < 9  # The samples' mean is 7.5%.


def test_krige_saves_no_model_of_residuals_alone(tmp_path):
    data = run("example", OUTPUT=str(tmp_path))
    outputs = {"OUTPUT": str(tmp_path / "om.tif"), "OUTPUT_MODEL": str(tmp_path / "om.hkm")}
    with pytest.raises(QgsProcessingException, match="with a trend raster"):
        run("krige", INPUT=data["SAMPLES"], FIELD="om", TREND=data["DISTANCE"], **outputs)
