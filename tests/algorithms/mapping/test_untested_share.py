"""The verdict's share of the map that the scores do not speak for, against a count of the cells."""

import re

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from surveys import CELL, NORTH, SIDE, WEST, run, write_layer, write_raster


@pytest.mark.parametrize(("algorithm", "method"), [("fit", "MLR"), ("fit", "OK"), ("compare", "MLR")])
def test_the_verdict_counts_cells_beyond_the_covariates_or_far_from_samples(tmp_path, algorithm, method):
    """Height rises to the east. The eastern fifth and the southern third have no sample."""
    random, (rows, columns) = np.random.default_rng(0), np.mgrid[:SIDE, :SIDE]
    cells = np.column_stack([columns.ravel(), rows.ravel()])
    sampled = random.permutation(cells[(cells < [80, 67]).all(axis=1)])[:60]
    xy = np.array([WEST, NORTH]) + (sampled + 0.5) * [CELL, -CELL]
    layer = write_layer(tmp_path / "samples.gpkg", xy, z=sampled[:, 0] + random.normal(size=60), fold=np.arange(60) % 3)
    raster, page = write_raster(tmp_path / "height.tif", columns.astype(np.float32)), tmp_path / "report.html"
    inputs = {"INPUT": layer, "FIELD": "z", "COVARIATES": [raster], "FOLD_FIELD": "fold", "OUTPUT_REPORT": page}
    if algorithm == "fit":
        run("fit", **inputs, METHOD=method, OUTPUT_MODEL=tmp_path / "m.hkm")
    else:
        run("compare", **inputs, METHODS=method, OUTPUT=tmp_path / "scores.gpkg")

    same_fold = np.equal.outer(*[np.arange(60) % 3] * 2)
    untested = (
        cdist(cells, sampled).min(axis=1) > np.where(same_fold, np.inf, cdist(sampled, sampled)).min(axis=1).max()
    )
    if method != "OK":
        untested |= (cells[:, 0] < sampled[:, 0].min()) | (cells[:, 0] > sampled[:, 0].max())
    text = page.read_text("utf-8")
    assert int(re.search(r"do not speak for (\d+)% of the map", text)[1]) == pytest.approx(100 * untested.mean(), abs=4)
    assert "The 90% intervals are reliable" not in text
