"""The library measures ground metres in any CRS. The truth is a survey in UTM, converted by pyproj."""

import sys

import numpy as np
import pytest
from clustered import in_clusters
from geopandas import GeoDataFrame, points_from_xy

import hybrid_kriging as hk

RANDOM = np.random.default_rng(0)
XY = RANDOM.uniform(0, 1000, (60, 2))
CLAY = 20 + 3 * np.sin(XY[:, 0] / 150) + 2 * np.cos(XY[:, 1] / 200) + RANDOM.normal(0, 0.2, 60)
UTM, FEET, LONLAT, MERCATOR = 26918, 2263, 4269, 3857
OPTIONS = {"method": "OK", "variogram": hk.Given("exponential", 0.5, 5, 400), "textbook": True}


def frame(xy, crs=UTM):
    return GeoDataFrame(geometry=points_from_xy(*(xy + np.array([590_000, 4_510_000])).T), crs=UTM).to_crs(crs)


def pairs(points):
    return np.column_stack([points.geometry.x, points.geometry.y])


@pytest.fixture(scope="module")
def expected():
    return hk.HybridKrigingRegressor(**OPTIONS).fit(XY, CLAY).predict(XY + 40, return_std=True)


@pytest.mark.parametrize(
    ("crs", "has_gdal"), [(FEET, True), (LONLAT, True), (MERCATOR, True), (UTM, False), (FEET, False)]
)
def test_any_crs_gives_the_map_that_metres_give(expected, crs, has_gdal, monkeypatch):
    if not has_gdal:
        monkeypatch.setitem(sys.modules, "osgeo", None)
    regressor = hk.HybridKrigingRegressor(**OPTIONS).fit(frame(XY, crs), CLAY)
    np.testing.assert_allclose(regressor.predict(frame(XY + 40, LONLAT), return_std=True), expected, atol=0.01)
    model = hk.fit(hk.make_samples(pairs(frame(XY, crs)), CLAY, crs=crs), hk.Settings(**OPTIONS))
    np.testing.assert_allclose(hk.predict(model, pairs(frame(XY + 40, crs))).mean(), expected[0], atol=0.01)


@pytest.mark.parametrize("crs", [LONLAT, MERCATOR])
def test_without_gdal_a_crs_that_stretches_distances_is_refused(crs, monkeypatch):
    monkeypatch.setitem(sys.modules, "osgeo", None)
    with pytest.raises(hk.InputError, match="without GDAL"):
        hk.HybridKrigingRegressor().fit(frame(XY, crs), CLAY)


def test_a_grid_in_degrees_equals_its_points():
    lonlat = pairs(frame(XY, LONLAT))
    model, corner = hk.fit(hk.make_samples(lonlat, CLAY, crs="EPSG:4269")), (lonlat[:, 0].min(), lonlat[:, 1].max())
    rows, columns = np.mgrid[:90, :100].reshape(2, -1) + 0.5
    points = hk.predict(model, np.column_stack([columns, -rows]) * 1e-4 + corner)
    grid = np.reshape(hk.predict_grid(model, corner, 1e-4, (90, 100)), (2, -1))
    np.testing.assert_allclose(grid, [points.mean(), points.sd()], atol=0.01)


def test_clusters_in_degrees_are_tested_far_from_their_neighbours():
    xy = in_clusters(np.random.default_rng(0), spread=2.0)
    folds = hk.MatchedFolds(5).split(frame(xy, LONLAT))
    gaps = [np.linalg.norm(xy[test, None] - xy[train], axis=2).min(axis=1) for train, test in folds]
    assert np.median(np.concatenate(gaps)) > 40


def test_copies_of_the_coordinates_are_no_covariates():
    regressor = hk.HybridKrigingRegressor().fit(frame(XY).assign(x=XY[:, 0], y=XY[:, 1], depth=CLAY), CLAY)
    assert [column.name for column in regressor.model_.columns] == ["depth"]


def test_mistakes_are_named():
    with pytest.raises(hk.InputError, match="not a single point"):
        hk.HybridKrigingRegressor().fit(GeoDataFrame(geometry=frame(XY).buffer(5)), CLAY)
    with pytest.raises(hk.InputError, match="no place on the Earth"):
        hk.make_samples(pairs(frame(XY)), CLAY, crs=4326)
    with pytest.raises(hk.InputError, match="in degrees"):
        hk.HybridKrigingRegressor(**OPTIONS).fit(GeoDataFrame(geometry=points_from_xy(*XY.T)), CLAY).predict(
            frame(XY, LONLAT)
        )
    with pytest.raises(hk.InputError, match="crs cannot be"):
        hk.make_samples(XY, CLAY, crs="EPSG:nonsense")
