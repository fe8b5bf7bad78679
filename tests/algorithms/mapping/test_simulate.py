"""Realisations against the rasters of ``predict``, against each other, and against the library."""

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsProcessingException

import hybrid_kriging as hk
from hybrid_kriging.geo.mapping import tiles
from surveys import CELL, NORTH, SIDE, WEST, band_names, read_raster, run


@pytest.fixture(scope="module")
def saved(farm, tmp_path_factory):
    path = tmp_path_factory.mktemp("simulate") / "m.hkm"
    run("fit", **{**farm.inputs, "FIELD": "clay,carbon"}, TRANSFORM="log", VALIDATION="none", OUTPUT_MODEL=path)
    return {"MODEL": path, **farm.covariates}


def simulated(saved, path, **parameters):
    return read_raster(run("simulate", **saved, FIELD="carbon", OUTPUT=path, **parameters)["OUTPUT"])


@pytest.mark.parametrize("uncertainty", ["sample", "surface"])
def test_cells_have_the_mean_sd_and_bounds_of_the_rasters(saved, tmp_path, uncertainty):
    values = simulated(saved, tmp_path / "r.tif", COUNT=200, UNCERTAINTY=uncertainty)
    paths = {key: tmp_path / f"{key}.tif" for key in ("OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL")}
    run("predict", **saved, UNCERTAINTY=uncertainty, **paths)
    (_, mean), (_, sd), (_, _, lower, upper) = map(read_raster, paths.values())
    assert np.std((values.mean(axis=0) - mean) / sd) == pytest.approx(200**-0.5, rel=0.15)
    assert np.mean(values.std(axis=0) / sd) == pytest.approx(1, abs=0.03)
    assert [np.mean(values < lower), np.mean(values > upper)] == pytest.approx([0.05, 0.05], abs=0.007)
    assert band_names(tmp_path / "r.tif")[::199] == ["carbon_1", "carbon_200"]


def test_the_seed_alone_decides_a_realisation(saved, tmp_path, monkeypatch):
    whole = simulated(saved, tmp_path / "whole.tif", COUNT=3, SEED=7)
    other = simulated(saved, tmp_path / "other.tif", COUNT=3, SEED=8)
    monkeypatch.setattr(tiles, "TILE", 32)
    threads = QgsApplication.maxThreads()
    QgsApplication.setMaxThreads(1)
    try:
        tiled = simulated(saved, tmp_path / "tiled.tif", COUNT=2, SEED=7)
    finally:
        QgsApplication.setMaxThreads(threads)
    np.testing.assert_allclose(tiled, whole[:2], atol=0.002)
    assert np.std(other - whole) > 0.5


def test_the_library_draws_the_same_realisations(saved, farm, tmp_path):
    rows, columns = np.indices((SIDE, SIDE)).reshape(2, -1) + 0.5
    xy = np.column_stack([WEST + CELL * columns, NORTH - CELL * rows])
    covariates = {name: grid.ravel() for name, grid in farm.grids.items()}
    values = hk.simulate(hk.load(saved["MODEL"])[1], xy, covariates, count=2, seed=5)
    np.testing.assert_allclose(values, simulated(saved, tmp_path / "r.tif", COUNT=2, SEED=5).reshape(2, -1), atol=0.01)


def test_too_many_realisations_are_refused(saved, tmp_path):
    with pytest.raises(QgsProcessingException, match="COUNT"):
        simulated(saved, tmp_path / "r.tif", COUNT=2001)
