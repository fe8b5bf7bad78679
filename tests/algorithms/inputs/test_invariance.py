"""The same survey, brought in another way, gives the same maps."""

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from qgis.core import QgsApplication

from surveys import CELL, EPSG, NORTH, WEST, project, read_raster, run, write_layer, write_raster

few = settings(max_examples=2, phases=[Phase.generate])
FOOT = 1200 / 3937
UTM_FEET = 32667


@pytest.fixture(scope="module", params=["ELM-OK", "MLR-OK", "OK"])
def maps(request, farm, tmp_path_factory):
    """Maps the farm, with some things changed. Gives the mean, SD and bounds, having checked that they are sound."""

    def make(xy=farm.xy, values=farm.values, grids=farm.grids, epsg=EPSG, frame=(WEST, NORTH, CELL, EPSG)):
        folder, (west, north, cell, grid_epsg) = tmp_path_factory.mktemp("invariance"), frame
        transform = (west, np.ravel(cell)[0], 0, north, 0, -np.ravel(cell)[-1])
        rasters = {name: write_raster(folder / f"{name}.tif", grids[name], transform, grid_epsg) for name in grids}
        outputs = {key: folder / f"{key}.tif" for key in ("OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL")}
        samples = {"INPUT": write_layer(folder / "samples.gpkg", xy, epsg, v=values), "FIELD": "v"}
        covariates = {"CATEGORICAL": [rasters.pop("soil")], "COVARIATES": list(rasters.values())}
        run("map", **samples, **covariates, METHOD=request.param, VALIDATION="none", **outputs)
        _, sd, lower, upper = bands = np.concatenate([read_raster(path) for path in outputs.values()])
        assert np.isfinite(bands).all()
        assert (sd >= 0).all()
        assert (lower <= upper).all()
        return bands

    make.plain = make()
    return make


def assert_alike(actual, expected):
    """To within a twentieth of the map's own uncertainty."""
    assert np.abs((actual - expected) / expected[1]).max() < 0.05


@few
@given(seed=st.integers(0, 10_000), threads=st.sampled_from([1, 3]))
def test_order_and_threads_change_nothing(maps, farm, seed, threads):
    random, before = np.random.default_rng(seed), QgsApplication.maxThreads()
    order, grids = random.permutation(len(farm.xy)), {n: farm.grids[n] for n in random.permutation(list(farm.grids))}
    QgsApplication.setMaxThreads(threads)
    try:
        np.testing.assert_array_equal(maps(farm.xy[order], farm.values[order], grids), maps.plain)
    finally:
        QgsApplication.setMaxThreads(before)


@few
@given(east=st.integers(1, 50_000), north=st.integers(-4_000_000, -1))
@pytest.mark.slow
def test_the_origin_does_not_matter(maps, farm, east, north):
    assert_alike(maps(farm.xy + np.array([east, north]), frame=(WEST + east, NORTH + north, CELL, EPSG)), maps.plain)


@few
@given(factor=st.sampled_from([1e-3, 10, 1e4]), scale=st.sampled_from([1 / FOOT, 1e-3, 1e4]))
def test_units_of_the_field_and_covariates_do_not_matter(maps, farm, factor, scale):
    grids = {name: grid if name == "soil" else (grid + 32) * scale for name, grid in farm.grids.items()}
    assert_alike(maps(values=farm.values * factor, grids=grids) / factor, maps.plain)


@pytest.mark.parametrize("epsg", [4326, 3857])
def test_the_samples_crs_does_not_matter(maps, farm, epsg):
    assert_alike(maps(project(farm.xy, epsg), epsg=epsg), maps.plain)


def test_feet_give_the_same_as_metres(maps, farm):
    frame = (WEST / FOOT, NORTH / FOOT, CELL / FOOT, UTM_FEET)
    assert_alike(maps(farm.xy / FOOT, epsg=UTM_FEET, frame=frame), maps.plain)


@pytest.mark.parametrize(("epsg", "metres"), [(4326, (111_319.49, 110_574.28)), (3857, (1, 0.9933056))])
def test_a_grid_on_the_globe_gives_the_same_as_a_local_one(maps, farm, epsg, metres):
    """``metres`` are the ground lengths of a unit east and north at the equator."""
    xy = (farm.xy - np.array([WEST, NORTH])) / metres
    assert_alike(maps(xy, epsg=epsg, frame=(0, 0, CELL / np.array(metres), epsg)), maps.plain)


def test_the_tile_size_does_not_matter(maps, monkeypatch):
    monkeypatch.setattr("hybrid_kriging.geo.mapping.tiles.TILE", 48)
    assert_alike(maps(), maps.plain)
