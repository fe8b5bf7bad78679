import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException

from surveys import NORTH, WEST, Log, band_names, project, read_raster, run, write_layer, write_raster


@pytest.fixture
def derive(tmp_path):
    def bands(**parameters):
        path = run("derive", OUTPUT=tmp_path / "out.tif", **parameters)["OUTPUT"]
        return dict(zip(band_names(path), read_raster(path)))

    return bands


def test_matches_gdaldem_across_tile_edges(tmp_path, derive):
    heights = np.random.default_rng(0).normal(100, 3, (530, 540)).astype(np.float32)
    dem = write_raster(tmp_path / "dem.tif", heights, (WEST - 270, 1, 0, NORTH, 0, -1))
    got = derive(DEM=dem, ASPECT="degrees", RELIEF_WINDOW=5)
    assert list(got) == ["elevation", "slope", "aspect", "relief"]
    assert np.array_equal(got["elevation"], heights)
    for name in ("slope", "aspect"):
        gdal.DEMProcessing(str(tmp_path / f"{name}.tif"), dem, name)
        gap = (got[name] - read_raster(tmp_path / f"{name}.tif")[0] + 180) % 360 - 180
        assert np.abs(gap[1:-1, 1:-1]).max() < (0.02 if name == "slope" else 0.5)
    windows = np.lib.stride_tricks.sliding_window_view(heights, (5, 5))
    assert np.allclose(got["relief"][2:-2, 2:-2], np.ptp(windows, axis=(2, 3)))


@pytest.mark.parametrize(
    ("epsg", "width", "height"), [(32618, 30, 12), (4326, 3e-4, 2e-4), (2263, 90, 90), (3857, 40, 40), (5070, 30, 30)]
)
def test_a_planted_plane_in_any_crs_up_to_its_edges_and_holes(tmp_path, derive, epsg, width, height):
    left, top = project(np.array([[WEST, 4_500_000.0]]), epsg, 32618)[0]
    rows, columns = np.mgrid[:20, :30] + 0.5
    xy = np.column_stack([left + columns.ravel() * width, top - rows.ravel() * height])
    east, north = (project(xy, 32618, epsg) - (WEST, 4_500_000)).T / 0.9996
    heights = (0.3 * east - 0.4 * north).reshape(20, 30)
    heights[5:8, 5:9] = np.nan
    got = derive(DEM=write_raster(tmp_path / "dem.tif", heights, (left, width, 0, top, 0, -height), epsg))
    for name, truth in {"slope": np.degrees(np.arctan(0.5)), "northness": 0.8, "eastness": -0.6}.items():
        assert np.array_equal(np.isnan(got[name]), np.isnan(heights))
        assert np.nanmax(np.abs(got[name] - truth)) < 0.002


def test_heights_in_feet_and_flat_ground(tmp_path, derive):
    dem = write_raster(tmp_path / "dem.tif", np.tile(np.maximum(np.arange(20.0), 10) * 10 / 0.3048, (9, 1)))
    got = derive(DEM=dem, HEIGHT_UNIT="feet")
    assert np.allclose(got["slope"][:, 12:], 45, atol=0.02)
    assert not any(got[name][:, :9].any() for name in ("slope", "northness", "eastness", "relief"))
    assert not derive(DEM=dem, ASPECT="degrees")["aspect"][:, :9].any()


def test_a_mask_does_not_change_the_cells_at_its_edge(tmp_path, derive, farm):
    whole = derive(DEM=farm.raster("height"))
    corners = [(WEST + x, NORTH - y) for x, y in ((100, 100), (900, 200), (400, 800), (100, 100))]
    mask = write_layer(tmp_path / "mask.gpkg", ["POLYGON ((" + ", ".join(f"{x} {y}" for x, y in corners) + "))"])
    part = derive(DEM=farm.raster("height"), MASK=mask, TEMPLATE=farm.raster("height"))["slope"]
    inside = ~np.isnan(part)
    assert 0.1 < inside.mean() < 0.5
    assert np.array_equal(part[inside], whole["slope"][inside])


@pytest.fixture
def scene(tmp_path):
    stored = np.ones((3, 10, 10), np.uint16) * np.array([2500, 3000, 6000], np.uint16)[:, None, None]
    stored[:, 0] = 0
    path = write_raster(tmp_path / "scene.tif", stored)
    return {"BLUE": path, "BLUE_BAND": 1, "RED": path, "RED_BAND": 2, "NIR": path, "NIR_BAND": 3}


def test_indices_from_scaled_bands(derive, scene):
    got = derive(**scene, SCALE=1e-4, OFFSET=-0.2)
    assert list(got) == ["NDVI", "EVI"]
    assert np.allclose(got["NDVI"][1:], 0.3 / 0.5)
    assert np.allclose(got["EVI"][1:], 0.75 / 1.625)
    assert np.isnan(got["NDVI"][0]).all()
    assert np.isnan(got["EVI"][0]).all()
    assert list(derive(**{**scene, "BLUE": None})) == ["NDVI"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({}, "SCALE and OFFSET"),
        ({"SCALE": 1e-8}, "needs reflectance"),
        ({"NIR_BAND": 2}, "same band"),
        ({"NIR_BAND": None}, "Set NIR_BAND"),
        ({"NIR_BAND": 7}, "no band 7"),
        ({"NIR": None}, "nothing to derive"),
    ],
)
def test_refusals(tmp_path, derive, scene, change, words):
    with pytest.raises(QgsProcessingException, match=words):
        derive(**{**scene, **change})
    assert not (tmp_path / "out.tif").exists()


def test_in_the_background_with_a_band_that_cannot_be_used(tmp_path, farm, in_background):
    log, inputs = Log(), {"DEM": farm.raster("height"), "RED": farm.raster("wet"), "OUTPUT": str(tmp_path / "o.tif")}
    assert in_background("derive", inputs, log)[0]
    assert "Not used: RED (wet)" in log.text
    assert (tmp_path / "o.qml").exists()
