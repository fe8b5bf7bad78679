"""Untagged fills, mislabelled degrees, longitudes from 0 to 360 and the mask's edge, as users meet them."""

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import QgsProcessingException

import hybrid_kriging as hk
from surveys import NORTH, WEST, Log, read_raster, run, write_layer, write_raster

UNIT = np.random.default_rng(3).random((30, 2))
VALUES = 5 + 2 * UNIT[:, 0] + np.sin(5 * UNIT[:, 1])
XY = [WEST, NORTH] + UNIT * [300, -300]


def polygon(corners):
    return "POLYGON((" + ",".join(f"{x} {y}" for x, y in [*corners, corners[0]]) + "))"


def krige(folder, xy, epsg=32631, **more):
    samples = write_layer(folder / "samples.gpkg", xy, epsg, v=VALUES)
    return run("krige", INPUT=samples, FIELD="v", OUTPUT=folder / "map.tif", **more)["OUTPUT"]


@pytest.fixture
def dem(tmp_path):
    heights = np.add.outer(np.arange(40), 3 * np.arange(40)).astype("int16") + 200
    heights[36, 36] = -32768
    return write_raster(tmp_path / "dem.tif", heights)


def test_a_void_that_no_sample_hits_is_empty_and_said(tmp_path, dem):
    log, model = Log(), tmp_path / "model.hkm"
    samples = write_layer(tmp_path / "samples.gpkg", XY, v=VALUES)
    fitted = run("fit", INPUT=samples, FIELD="v", COVARIATES=[dem], METHOD="MLR", OUTPUT_MODEL=model)["OUTPUT_MODEL"]
    run("predict", log, MODEL=fitted, COVARIATES=[dem], OUTPUT=tmp_path / "map.tif")
    assert np.argwhere(np.isnan(read_raster(tmp_path / "map.tif")[0])).tolist() == [[36, 36]]
    assert "-32768" in log.text
    with pytest.warns(UserWarning, match="-32768"):
        hk.map_rasters(fitted, dem, tmp_path / "library.tif")


def test_derive_leaves_a_void_empty(tmp_path, dem):
    log = Log()
    elevation, slope = read_raster(run("derive", log, DEM=dem, OUTPUT=tmp_path / "out.tif")["OUTPUT"])[:2]
    assert np.isnan(elevation[36, 36])
    assert np.nanmax(slope) < 30
    assert "-32768" in log.text


def test_design_says_that_it_met_a_fill(tmp_path, dem):
    log = Log()
    run("design", log, COVARIATES=[dem], COUNT=5, OUTPUT=tmp_path / "points.gpkg")
    assert "-32768" in log.text


@pytest.mark.parametrize(
    ("corner", "width", "epsg"),
    [((4, 51), 0.01, 32631), ((6, 47), 8, 25832), ((-93, 42), 0.5, 3857), ((-2, 52), 1, 27700), ((300, -20), 1, 32631)],
)
def test_degrees_labelled_as_projected_are_refused(tmp_path, corner, width, epsg):
    with pytest.raises(QgsProcessingException, match="look like degrees"):
        krige(tmp_path, corner + UNIT * width, epsg)


@pytest.mark.parametrize(
    ("corner", "width", "epsg"), [((0, 0), 40, 32631), ((30, 40), 10, 3857), ((0, 0), 1, 3857), ((4, 51), 1, None)]
)
def test_a_true_small_plot_is_mapped(tmp_path, corner, width, epsg):
    assert np.isfinite(read_raster(krige(tmp_path, corner + UNIT * width, epsg, CELL_SIZE=width / 10))).all()


@pytest.mark.parametrize("extra", ["", "mask", "mask to 360", "COVARIATES"])
def test_longitudes_to_360_give_the_same_map_as_those_to_180(tmp_path, extra):
    xy = [-0.004, 51] + UNIT * 0.008
    more = {"METHOD": "OK", "CELL_SIZE": 0.0005}
    if extra == "COVARIATES":
        cells = np.random.default_rng(0).random((20, 20))
        path = write_raster(tmp_path / "wet.tif", cells, (-0.005, 0.0005, 0, 51.009, 0, -0.0005), 4326)
        more = {"METHOD": "MLR-OK", extra: [path]}
    maps = []
    for name, points in (("signed", xy), ("turned", xy % 360)):
        if "mask" in extra:
            west = 359.997 if "360" in extra and name == "turned" else -0.003
            shape = polygon([(west, 51.001), (0.003, 51.001), (0.0001, 51.007)])
            more["MASK"] = write_layer(tmp_path / f"{name}_mask.gpkg", [shape], 4326)
        samples = write_layer(tmp_path / f"{name}.gpkg", points, 4326, v=VALUES)
        maps.append(run("map", INPUT=samples, FIELD="v", FOLDS=2, OUTPUT=tmp_path / f"{name}.tif", **more)["OUTPUT"])
    assert gdal.Open(maps[1]).GetGeoTransform() == pytest.approx(gdal.Open(maps[0]).GetGeoTransform())
    np.testing.assert_allclose(read_raster(maps[1]), read_raster(maps[0]), rtol=1e-3)


@pytest.mark.parametrize(
    "corners",
    [
        [(13, 22), (281, 67), (140, 101), (190, 288)],
        [(20, 20), (200, 20), (200, 100), (100, 100), (100, 200), (20, 200)],
        [(20, 20), (200, 20), (20, 200)],
        [(42, 42), (47, 43), (44, 48)],
    ],
)
def test_all_touched_keeps_exactly_the_cells_that_share_area_with_the_mask(tmp_path, corners):
    shape = polygon([(WEST + x, NORTH - y) for x, y in corners])
    path = krige(tmp_path, XY, MASK=write_layer(tmp_path / "mask.gpkg", [shape]), CELL_SIZE=20, ALL_TOUCHED=True)
    left, _, _, top, _, _ = gdal.Open(path).GetGeoTransform()
    mapped, area, covered = np.isfinite(read_raster(path)[0]), ogr.CreateGeometryFromWkt(shape), 0
    for (row, column), kept in np.ndenumerate(mapped):
        x, y = left + 20 * column, top - 20 * row
        cell = ogr.CreateGeometryFromWkt(polygon([(x, y), (x + 20, y), (x + 20, y - 20), (x, y - 20)]))
        shared = cell.Intersection(area).Area() if cell.Intersects(area) and not cell.Touches(area) else 0
        assert kept == (shared > 0)
        covered += shared
    assert covered == pytest.approx(area.Area())


def test_all_touched_keeps_the_cells_under_any_pixel_of_a_mask_raster(tmp_path):
    pixels = (np.random.default_rng(1).random((30, 30)) < 0.1).astype("uint8")
    mask = write_raster(tmp_path / "mask.tif", pixels)
    extent = f"{WEST},{WEST + 300},{NORTH - 300},{NORTH} [EPSG:32631]"
    path = krige(tmp_path, XY, MASK_RASTER=mask, EXTENT=extent, CELL_SIZE=30, ALL_TOUCHED=True)
    assert (np.isfinite(read_raster(path)[0]) == pixels.reshape(10, 3, 10, 3).any(axis=(1, 3))).all()
