import json

import numpy as np
import pytest
from qgis.core import QgsProcessingException
from scipy.spatial.distance import pdist

from planted import waves
from surveys import NORTH, WEST, read_raster, run, write_layer


@pytest.fixture
def two_scales(tmp_path):
    random = np.random.default_rng(0)
    xy = random.random((400, 2)) * 1000
    logs = waves(random, xy, 0.2, 90.0) + waves(random, xy, 0.6, 700.0) + 0.05 * random.normal(size=400)
    layer = write_layer(tmp_path / "s.gpkg", xy + np.array([WEST, NORTH]), z=np.exp(logs))
    return {"INPUT": layer, "FIELD": "z"}, xy


def test_krige_takes_both_structures_and_the_transform_from_the_file(two_scales, tmp_path):
    common, path, report = two_scales[0], tmp_path / "v.json", tmp_path / "v.html"
    numbers = run("variogram", **common, TRANSFORM="log", OUTPUT=path, OUTPUT_REPORT=report)
    (saved,) = json.loads(path.read_text(encoding="utf-8"))["variograms"]
    assert 50 < saved["short"]["range"] < 250 < saved["range"] == numbers["RANGE"]
    assert "two nested structures" in report.read_text(encoding="utf-8")
    assert "ln(z)" in report.read_text(encoding="utf-8")
    from_file = run("krige", **common, VARIOGRAM=path, CELL_SIZE=40, OUTPUT=tmp_path / "a.tif")
    at_once = run("krige", **common, TRANSFORM="log", CELL_SIZE=40, OUTPUT=tmp_path / "b.tif")
    np.testing.assert_allclose(read_raster(from_file["OUTPUT"]), read_raster(at_once["OUTPUT"]), rtol=1e-4)
    with pytest.raises(QgsProcessingException, match="transform"):
        run("krige", **common, VARIOGRAM=path, TRANSFORM="sqrt", OUTPUT=tmp_path / "c.tif")


@pytest.mark.parametrize("fitting", ["joint", "two-step"])
@pytest.mark.parametrize("structures", [1, 2])
def test_the_structures_and_lags_are_those_asked_for(two_scales, tmp_path, fitting, structures):
    (common, xy), path, report = two_scales, tmp_path / "v.json", tmp_path / "v.html"
    options = {"FITTING": fitting, "STRUCTURES": structures, "LAG_WIDTH": 25, "CUTOFF": 510, "ANISOTROPY_RATIO": 1}
    run("variogram", **common, **options, TRANSFORM="log", OUTPUT=path, OUTPUT_REPORT=report)
    (saved,) = json.loads(path.read_text(encoding="utf-8"))["variograms"]
    assert ("short" in saved) == (structures == 2)
    last = np.count_nonzero((pdist(xy) > 500) & (pdist(xy) <= 510))
    assert f">{last}<" in report.read_text(encoding="utf-8").replace(",", "")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"LAG_WIDTH": 0.01}, "larger width"),
        ({"CUTOFF": 0.5, "FITTING": "two-step"}, "longer CUTOFF"),
        ({"STRUCTURES": 2, "RANGE": 100}, "Two structures"),
    ],
)
def test_options_that_cannot_work_are_refused(two_scales, tmp_path, options, words):
    with pytest.raises(QgsProcessingException, match=words):
        run("variogram", **two_scales[0], **options, OUTPUT=tmp_path / "v.json", OUTPUT_REPORT=tmp_path / "v.html")
