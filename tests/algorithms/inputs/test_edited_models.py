import json
from functools import reduce
from operator import getitem

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import run


@pytest.fixture(scope="module")
def model(farm, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.hkm"
    run("fit", **farm.inputs, VALIDATION="none", OUTPUT_MODEL=path)
    return path


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("setting", 5),
        ("setting.metric", None),
        ("setting.metric.crs", "nonsense"),
        ("setting.metric.metres_per_unit", 0),
        ("setting.metric.origin", [3, 50]),
        ("setting.grid.crs", 5),
        ("setting.grid.left", "west"),
        ("setting.grid.cell_width", 0),
        ("setting.grid.rows", 2.5),
        ("setting.resampling", "cubic"),
        ("setting.fingerprints", [5]),
        ("setting.applicability", []),
        ("setting.applicability.0.reach", None),
        ("setting.applicability.0.axes.0.column", 99),
        ("setting.units", [5]),
        ("models.0.parts.0.kriging.variogram.psill", 1e300),
    ],
)
def test_an_edited_model_is_refused(farm, model, tmp_path, place, value):
    with np.load(model) as archive:
        arrays = dict(archive)
    header = json.loads(arrays.pop("header").tobytes())
    *steps, last = (int(step) if step.isdigit() else step for step in place.split("."))
    reduce(getitem, steps, header)[last] = value
    with open(tmp_path / "edited.hkm", "wb") as file:
        np.savez(file, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **arrays)
    with pytest.raises(QgsProcessingException, match="is damaged"):
        run("predict", MODEL=tmp_path / "edited.hkm", **farm.covariates, OUTPUT=tmp_path / "map.tif")
