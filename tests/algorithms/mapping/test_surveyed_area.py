import numpy as np
import pytest
from osgeo import gdal

import hybrid_kriging as hk
from planted import field
from surveys import NORTH, WEST, Log, project, read_raster, read_table, run, write_layer

CORNER = np.array([WEST, NORTH])
BOX = f"{WEST},{WEST + 1000},{NORTH},{NORTH + 1000} [EPSG:32631]"


@pytest.fixture
def ell(tmp_path):
    """An even survey of two arms, 250 m wide, along the south and the west of a square km."""
    random = np.random.default_rng(0)
    xy = random.random((200, 2)) * 1000
    xy = xy[(xy < 250).any(axis=1)] + CORNER
    values = 20 + field(random, xy, 4.0, 300.0)
    return {"INPUT": write_layer(tmp_path / "ell.gpkg", xy, z=values), "FIELD": "z", "CELL_SIZE": 20}, xy, values


def mapped_at(path, xy):
    left, width, _, top, _, height = gdal.Open(str(path)).GetGeoTransform()
    columns, rows = ((np.array(xy) - (left, top)) / (width, height)).astype(int).T
    return np.isfinite(read_raster(path)[0, rows, columns])


def test_the_map_and_its_folds_leave_out_the_empty_corner_until_an_extent_is_given(ell, tmp_path):
    inputs, xy, _ = ell
    around, box = Log(), Log()
    near = run("map", around, **inputs, OUTPUT=tmp_path / "near.tif")
    whole = run("map", box, **inputs, EXTENT=BOX, OUTPUT=tmp_path / "box.tif")
    assert mapped_at(near["OUTPUT"], xy).all()
    assert not mapped_at(near["OUTPUT"], [CORNER + 700]).any()
    assert np.isfinite(read_raster(whole["OUTPUT"])).all()
    assert "between and around the samples" in around.text
    assert "between and around the samples" not in box.text
    assert near["R2"] > whole["R2"] + 0.2


def test_every_tool_and_the_library_keep_to_the_same_area(ell, tmp_path):
    inputs, model = ell[0], tmp_path / "m.hkm"
    mapped = run("map", **inputs, FOLDS=3, OUTPUT=tmp_path / "map.tif")
    fitted = run("fit", **inputs, FOLDS=3, OUTPUT_MODEL=model)
    compared = run("compare", **inputs, FOLDS=3, METHODS="OK", OUTPUT=tmp_path / "scores.gpkg")
    assert [fitted["RMSE"], *read_table(compared["OUTPUT"])["rmse"]] == pytest.approx([mapped["RMSE"]] * 2)
    run("predict", MODEL=model, OUTPUT=tmp_path / "again.tif")
    run("exceedance", MODEL=model, THRESHOLD=20, OUTPUT=tmp_path / "risk.tif")
    hk.map_rasters(hk.fit(hk.read_samples(inputs["INPUT"], "z", cell_size=20)), [], tmp_path / "library.tif")
    for name in ("again", "risk", "library"):
        np.testing.assert_array_equal(*(np.isnan(read_raster(tmp_path / f"{each}.tif")[0]) for each in (name, "map")))
    squares = [
        "POLYGON (({0} {1}, {2} {1}, {2} {3}, {0} {3}, {0} {1}))".format(*(CORNER + start), *(CORNER + start + 100))
        for start in (100, 700)
    ]
    zones = {"MODEL": model, "ZONES": write_layer(tmp_path / "zones.gpkg", squares)}
    assert read_table(run("zonal", **zones, OUTPUT=tmp_path / "a.gpkg")["OUTPUT"])["mapped"].tolist() == [1, 0]
    assert read_table(run("zonal", **zones, EXTENT=BOX, OUTPUT=tmp_path / "b.gpkg")["OUTPUT"])["mapped"].min() == 1


def test_a_model_of_bare_arrays_maps_the_surveyed_area_too(ell, tmp_path):
    _, xy, values = ell
    hk.map_rasters(hk.fit(hk.make_samples(xy, values)), [], tmp_path / "map.tif", cell_size=20)
    assert mapped_at(tmp_path / "map.tif", [*xy, CORNER + 700]).tolist() == [True] * len(xy) + [False]


def test_textbook_kriging_and_its_model_fill_the_box(ell, tmp_path):
    run("krige", **ell[0], VALIDATION="none", OUTPUT=tmp_path / "map.tif", OUTPUT_MODEL=tmp_path / "m.hkm")
    run("predict", MODEL=tmp_path / "m.hkm", OUTPUT=tmp_path / "again.tif")
    assert np.isfinite([read_raster(tmp_path / name) for name in ("map.tif", "again.tif")]).all()


def test_the_area_is_the_same_ground_in_degrees(ell, tmp_path):
    inputs, xy, _ = ell
    grids = {"metres": {"CELL_SIZE": 10}, "degrees": {"CELL_SIZE": 0.0001, "TARGET_CRS": "EPSG:4326"}}
    for name, grid in grids.items():
        run("map", **{**inputs, **grid}, VALIDATION="none", OUTPUT=tmp_path / f"{name}.tif")
    probes = np.random.default_rng(1).uniform(xy.min(axis=0) + 50, xy.max(axis=0) - 50, (500, 2))
    agree = mapped_at(tmp_path / "metres.tif", probes) == mapped_at(tmp_path / "degrees.tif", project(probes, 4326))
    assert agree.mean() > 0.98
