"""macOS lets a process have 256 files open."""

import os
from contextlib import contextmanager

import numpy as np
import pytest

from hybrid_kriging.core.common.limits import MOST_BANDS
from surveys import CELL, NORTH, WEST, read_raster, run, write_layer, write_raster

resource = pytest.importorskip("resource")


@contextmanager
def open_files_limited(most):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)


def survey(folder, count):
    """The field is twice the last covariate, and the others are constant."""
    truth = np.random.default_rng(0).random((6, 6)).astype(np.float32)
    grids = [*[np.ones_like(truth)] * (count - 1), truth]
    xy = (np.indices((6, 6)).reshape(2, -1).T[:, ::-1] + 0.5) * [CELL, -CELL] + [WEST, NORTH]
    samples = write_layer(folder / "samples.gpkg", xy, om=2 * truth.ravel())
    rasters = [write_raster(folder / f"c{number}.tif", grid) for number, grid in enumerate(grids)]
    return {"INPUT": samples, "FIELD": "om", "VALIDATION": "none", "OUTPUT": folder / "om.tif"}, rasters, 2 * truth


def test_a_script_maps_with_more_covariates_than_it_may_have_files_open(tmp_path):
    most = len(os.listdir("/dev/fd")) + 100
    parameters, rasters, truth = survey(tmp_path, min(most, MOST_BANDS))
    with open_files_limited(most):
        run("map", COVARIATES=rasters, **parameters)
    np.testing.assert_allclose(read_raster(parameters["OUTPUT"])[0], truth, atol=0.1)


@pytest.mark.slow
def test_so_does_qgis_process(tmp_path, qgis_process):
    parameters, rasters, truth = survey(tmp_path, 100)
    arguments = [f"{key}={value}" for key, value in [*parameters.items(), *(("COVARIATES", each) for each in rasters)]]
    with open_files_limited(max(100, len(os.listdir("/dev/fd")) + 20)):
        done = qgis_process("run", "hybridkriging:map", "--", *arguments)
    assert done.returncode == 0, done.stderr
    np.testing.assert_allclose(read_raster(parameters["OUTPUT"])[0], truth, atol=0.1)
