from functools import reduce
from operator import getitem

import pytest
from qgis.core import QgsProcessingException

from hybrid_kriging.core.formats.model_file import read_record, write_record
from surveys import run


@pytest.fixture(scope="module")
def model(farm, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.hkm"
    run("fit", **farm.inputs, VALIDATION="none", OUTPUT_MODEL=path)
    return path


@pytest.mark.parametrize(
    ("place", "value"),
    [
        ("models.0.samples.projection", 5),
        ("models.0.samples.projection.crs", "nonsense"),
        ("models.0.samples.projection.metres_per_unit", 0),
        ("models.0.samples.projection.origin", [3, 50]),
        ("models.0.samples.extraction.corner.0", "west"),
        ("models.0.samples.extraction.cell.0", 0),
        ("models.0.samples.extraction.shape.0", 2.5),
        ("models.0.samples.extraction.resampling", "cubic"),
        ("models.0.samples.extraction.digests", [5]),
        ("models.0.samples.unit", 5),
        ("applicability.0.reach", None),
        ("applicability.0.axes.0.column", 99),
        ("models.0.parts.0.kriging.covariance.structures.0.psill", 1e300),
    ],
)
def test_an_edited_model_is_refused(farm, model, tmp_path, place, value):
    record = read_record(model)
    *steps, last = (int(step) if step.isdigit() else step for step in place.split("."))
    reduce(getitem, steps, record)[last] = value
    write_record(tmp_path / "edited.hkm", record)
    with pytest.raises(QgsProcessingException, match="is damaged"):
        run("predict", MODEL=tmp_path / "edited.hkm", **farm.covariates, OUTPUT=tmp_path / "map.tif")
