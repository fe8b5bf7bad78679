"""Rasters as users bring them, through the public algorithms."""

import os
import re
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingException, QgsRasterLayer, QgsRasterRange

from surveys import CELL, NORTH, SIDE, WEST, Log, band_names, project, read_raster, read_table, run, write_layer
from surveys import write_raster as write

ROWS, COLUMNS = np.mgrid[:SIDE, :SIDE]
PLANE = (100 + 0.5 * COLUMNS + 0.25 * ROWS).astype("f4")
HOLE = (abs(ROWS - 40) < 10) & (abs(COLUMNS - 60) < 10)
CELLS = tuple(np.random.default_rng(0).integers(3, SIDE - 3, (2, 150)))
XY = np.column_stack([WEST + (CELLS[1] + 0.5) * CELL, NORTH - (CELLS[0] + 0.5) * CELL])
LINEAR = {"METHOD": "MLR", "TRANSFORM": "none", "VALIDATION": "none"}
close = partial(np.testing.assert_allclose, atol=0.05)


def samples(folder, truth=PLANE, **others):
    values = truth[CELLS] + 0.01 * np.random.default_rng(1).normal(size=len(XY))
    return {"INPUT": write_layer(folder / "samples.gpkg", XY, v=values, **others), "FIELD": "v"}


def mapped(folder, truth=PLANE, log=None, **given):
    inputs = {**LINEAR, **given} if "INPUT" in given else {**samples(folder, truth), **LINEAR, **given}
    return read_raster(run("map", log, **inputs, OUTPUT=folder / "map.tif")["OUTPUT"])[0]


def held(values):
    """Within the sampled range, as a trend takes them."""
    return values.clip(values[CELLS].min(), values[CELLS].max())


def holed(fill, values=PLANE):
    return np.where(HOLE, fill, values).astype(values.dtype)


def masked(path):
    dataset = gdal.Open(write(path, holed(0)), gdal.GA_Update)
    dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
    dataset.GetRasterBand(1).GetMaskBand().WriteArray(255 * ~HOLE)
    return str(path)


def with_alpha(path):
    dataset = gdal.Open(write(path, np.float32([holed(0), 255 * ~HOLE])), gdal.GA_Update)
    dataset.GetRasterBand(2).SetColorInterpretation(gdal.GCI_AlphaBand)
    return str(path)


def scaled(path):
    dataset = gdal.Open(write(path, holed(-1, (4 * (PLANE - 90)).astype("i2")), nodata=-1), gdal.GA_Update)
    dataset.GetRasterBand(1).SetScale(0.25)
    dataset.GetRasterBand(1).SetOffset(90)
    return str(path)


def set_in_qgis(path):
    layer = QgsRasterLayer(write(path, holed(7), epsg=4326), "x")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32631"))
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(7, 7)])
    return layer


def vrt(path):
    gdal.BuildVRT(f"{path}.vrt", [write(path, holed(7), nodata=7)]).FlushCache()
    return f"{path}.vrt"


def virtual(path):
    source = write(path, holed(7, PLANE / 2), nodata=7)
    extent = f"{WEST},{NORTH - SIDE * CELL},{WEST + SIDE * CELL},{NORTH}"
    uri = f"?crs=EPSG:32631&extent={extent}&width={SIDE}&height={SIDE}&formula=%22a@1%22*2&a:uri={source}"
    return QgsRasterLayer(f"{uri}&a:provider=gdal", "x", "virtualraster")


STORED = {
    **{str(fill): partial(write, values=holed(fill)) for fill in (np.nan, np.inf, -3.4e38, -9999)},
    **{make.__name__: make for make in (masked, with_alpha, scaled, set_in_qgis, vrt, virtual)},
    "south_up": partial(write, values=holed(np.nan)[::-1], transform=(WEST, CELL, 0, NORTH - SIDE * CELL, 0, CELL)),
}


@pytest.mark.parametrize("kind", STORED)
def test_a_raster_is_read_as_qgis_shows_it(kind, tmp_path):
    raster, inputs, model = STORED[kind](tmp_path / "x.tif"), samples(tmp_path), tmp_path / "m.hkm"
    close(mapped(tmp_path, **inputs, COVARIATES=[raster], OUTPUT_MODEL=model), holed(np.nan, held(PLANE)))
    saved = {"MODEL": model, "COVARIATES": [raster]}
    close(read_raster(run("predict", **saved, OUTPUT=tmp_path / "p.tif")["OUTPUT"])[0], holed(np.nan, held(PLANE)))
    points = run("predictpoints", **saved, INPUT=inputs["INPUT"], OUTPUT="memory:")["OUTPUT"]
    close(read_table(points)["predicted"].astype(float), holed(np.nan)[CELLS])
    close(read_raster(run("derive", DEM=raster, OUTPUT=tmp_path / "d.tif")["OUTPUT"])[0], holed(np.nan))
    assert run("validate", PREDICTION=raster, **inputs)["RMSE"] < 0.02


@pytest.mark.parametrize("algorithm", ["describe", "compare", "importance", "fit", "select"])
def test_samples_on_an_untagged_fill_are_dropped(algorithm, tmp_path):
    raster, log = write(tmp_path / "x.tif", holed(-9999)), Log()
    outputs = {"OUTPUT": tmp_path / "o.tif" if algorithm == "select" else "memory:", "OUTPUT_MODEL": tmp_path / "m.hkm"}
    run(algorithm, log, **samples(tmp_path), COVARIATES=[raster], METHOD="MLR", METHODS="MLR", **outputs)
    assert any(f"{HOLE[CELLS].sum()} " in line and "nodata" in line for line in log.lines), log.text


def test_other_crs_cell_size_and_extent_are_aligned(tmp_path):
    west, north = project(np.array([[WEST - 300, NORTH + 300]]), 4326)[0]
    rows, columns = np.mgrid[:50, :70] + 0.5
    x, y = project(np.column_stack([west + 4e-4 * columns.ravel(), north - 4e-4 * rows.ravel()]), 32631, 4326).T
    plane = 100 + 0.5 * ((x - WEST) / CELL - 0.5) + 0.25 * ((NORTH - y) / CELL - 0.5)
    coarse = write(tmp_path / "coarse.tif", plane.reshape(50, 70), (west, 4e-4, 0, north, 0, -4e-4), 4326)
    speckle = np.random.default_rng(2).normal(size=(2 * SIDE, 2 * SIDE))
    fine = write(tmp_path / "fine.tif", speckle, (WEST, 5, 0, NORTH, 0, -5))
    codes = np.where(COLUMNS // 10 % 2, 14, 1).astype("u1")
    speckled = np.kron(codes, np.ones((2, 2), "u1"))
    speckled[1::2, 1::2] = 5
    classes = write(tmp_path / "classes.tif", speckled, (WEST, 5, 0, NORTH, 0, -5))
    truth = held(PLANE) + 3 * held(speckle.reshape(SIDE, 2, SIDE, 2).mean(axis=(1, 3))) + 4 * (codes == 14)
    template = write(tmp_path / "template.tif", PLANE)
    close(mapped(tmp_path, truth, COVARIATES=[coarse, fine], CATEGORICAL=[classes], TEMPLATE=template), truth)


def test_oblong_cells_and_rounding_keep_the_grid(tmp_path):
    transform, noise = (WEST, 31, 0, NORTH, 0, -30), np.random.default_rng(3).integers(4, size=(34, 33)) / 2
    first = write(tmp_path / "a.tif", noise, transform)
    second = write(tmp_path / "b.tif", noise**2, (WEST, 31 + 1e-12, 0, NORTH, 0, -30 - 1e-12))
    truth = 10 + noise + noise**2
    at_cells = truth[((ROWS + 0.5) * CELL // 30).astype(int), ((COLUMNS + 0.5) * CELL // 31).astype(int)]
    close(mapped(tmp_path, at_cells, COVARIATES=[first, second]), truth)
    assert gdal.Open(str(tmp_path / "map.tif")).GetGeoTransform() == pytest.approx(transform, abs=1e-6)


def test_unsampled_classes_get_the_average_effect_and_are_flagged(tmp_path, monkeypatch):
    monkeypatch.setattr("hybrid_kriging.geo.mapping.tiles.TILE", 64)
    codes = np.array([1, 5, 14], "u1")[COLUMNS // 7 % 3]
    codes[:2], codes[-1] = 3, 99
    truth, log, report = 10.0 + 6 * (codes == 5) + (codes == 14), Log(), tmp_path / "r.html"
    classes = [write(tmp_path / "use.tif", codes)]
    result = mapped(tmp_path, truth, log, CATEGORICAL=classes, OUTPUT_REPORT=report, OUTPUT_MODEL=tmp_path / "m.hkm")
    close(result, np.where(np.isin(codes, [3, 99]), truth[CELLS].mean(), truth))
    again = Log()
    run("predict", again, MODEL=tmp_path / "m.hkm", CATEGORICAL=classes, OUTPUT=tmp_path / "p.tif")
    for text in (log.text, again.text, report.read_text(encoding="utf-8")):
        assert "3.0% of the predictions of v (300) are in classes of “use” that have no sample (codes 3, 99)" in text


def test_cells_beyond_the_sampled_range_are_counted(tmp_path):
    log = Log()
    mapped(tmp_path, log=log, COVARIATES=[write(tmp_path / "x.tif", PLANE)])
    share = np.mean(held(PLANE) != PLANE)
    assert f"outside the range of the samples: x {share:.1%}." in log.text


def test_hundreds_of_rare_classes_are_pooled(tmp_path):
    codes = np.where(COLUMNS < 50, 1 + ROWS // 50, 1000 + ROWS * 7 + COLUMNS % 7).astype("i2")
    truth, log = np.minimum(codes, 3) * 5.0, Log()
    result = mapped(tmp_path, truth, log, CATEGORICAL=[write(tmp_path / "x.tif", codes)])
    sampled = np.isin(codes, codes[CELLS])
    close(result[sampled], truth[sampled])
    assert f"({(~sampled).sum():,}) are in classes" in log.text
    assert ", …)" in log.text


@pytest.mark.parametrize("mark", ["palette", "table", None])
def test_land_use_among_the_numbers(mark, tmp_path):
    codes = np.array([1, 5, 14], "u1")[COLUMNS // 7 % 3]
    path, truth, log = write(tmp_path / "use.tif", codes), 10.0 + 6 * (codes == 5), Log()
    dataset, palette, table = gdal.Open(path, gdal.GA_Update), gdal.ColorTable(), gdal.RasterAttributeTable()
    palette.SetColorEntry(14, (9, 9, 9, 255))
    table.CreateColumn("use", gdal.GFT_String, gdal.GFU_Name)
    table.SetValueAsString(0, 0, "forest")
    if mark == "palette":
        dataset.GetRasterBand(1).SetColorTable(palette)
    elif mark:
        dataset.GetRasterBand(1).SetDefaultRAT(table)
    del dataset
    result = mapped(tmp_path, truth, log, COVARIATES=[path])
    assert np.allclose(result, truth, atol=0.05) == bool(mark)
    assert any("use" in line and "categorical" in line.lower() for line in log.lines) == (not mark), log.text


def test_north_is_no_break_in_an_angle(tmp_path):
    aspect = (ROWS * 37.0 + COLUMNS * 11) % 360
    truth = 10 + 2 * np.cos(np.radians(aspect))
    close(mapped(tmp_path, truth, ANGLES=[write(tmp_path / "aspect.tif", aspect)]), truth)
    for tilt in (-0.01, 0.01):
        dem = write(tmp_path / f"dem{tilt}.tif", ROWS + tilt * COLUMNS)
        path = run("derive", DEM=dem, OUTPUT=tmp_path / f"d{tilt}.tif")["OUTPUT"]
        close(read_raster(path)[band_names(path).index("northness"), 1:-1, 1:-1], 1)


@pytest.mark.parametrize("names", [("a/x.tif", "b/x.tif"), ("a/x.1.tif", "a/x.2.tif")])
def test_like_names_are_kept_apart(names, tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
    rasters = [write(tmp_path / name, grid) for name, grid in zip(names, (ROWS % 5.0, COLUMNS % 7.0))]
    truth = 10.0 + ROWS % 5 - COLUMNS % 7
    inputs = samples(tmp_path, truth, **{Path(names[0]).stem: np.arange(len(XY))})
    run("fit", **inputs, **LINEAR, COVARIATES=rasters, OUTPUT_MODEL=tmp_path / "m.hkm")
    result = run("predict", MODEL=tmp_path / "m.hkm", COVARIATES=rasters[::-1], OUTPUT=tmp_path / "p.tif")
    close(read_raster(result["OUTPUT"])[0], truth)


@pytest.mark.parametrize("name", ["cut.tif", "cut.dat"])
@pytest.mark.parametrize(
    "algorithm", ["map", "fit", "select", "describe", "derive", "validate", "compare", "importance"]
)
def test_a_truncated_file_is_refused_though_no_sample_lies_in_the_lost_part(algorithm, name, tmp_path):
    whole, path = write(tmp_path / "whole.tif", np.tile(PLANE, (5, 1))), str(tmp_path / name)
    gdal.Translate(path, whole, format="GTiff" if name.endswith("tif") else "ENVI").FlushCache()
    os.truncate(path, os.path.getsize(path) * 3 // 4)
    output = tmp_path / "o.tif" if algorithm in ("map", "select", "derive") else "memory:"
    rasters = {"COVARIATES": [path], "DEM": path, "PREDICTION": path}
    with pytest.raises(QgsProcessingException, match=f"{name} (could not be read|is shorter)"):
        run(algorithm, **samples(tmp_path), **rasters, OUTPUT=output, OUTPUT_MODEL=tmp_path / "m.hkm")
    assert not (tmp_path / "o.tif").exists()


def test_a_missing_datum_grid_is_named_as_the_cause(tmp_path, qgis_process):
    """In a process of its own, since QGIS 3.22 can crash on exit once it has met such a CRS."""
    path = tmp_path / "x.vrt"
    gdal.Translate(str(path), write(tmp_path / "x.tif", PLANE, epsg=None)).FlushCache()
    crs = f"<SRS>+proj=utm +zone=31 +ellps=intl +nadgrids={tmp_path}/absent.gsb</SRS>"
    path.write_text(path.read_text().replace("<GeoTransform>", f"{crs}<GeoTransform>"))
    given = {**samples(tmp_path), "COVARIATES": path, "OUTPUT": tmp_path / "map.tif"}
    done = qgis_process("run", "hybridkriging:map", "--", *(f"{key}={value}" for key, value in given.items()))
    # Older GDAL already fails on opening the file.
    assert re.search(r"needs a datum shift grid.*absent\.gsb|x\.vrt could not be read.*required grid", done.stderr)
    assert not given["OUTPUT"].exists()


def test_a_slanted_mask_in_another_crs_is_covered(tmp_path):
    corners = np.array([[500, -97], [903, -500], [500, -903], [97, -500], [500, -97]]) + np.array([WEST, NORTH])
    ring = ", ".join(f"{x!r} {y!r}" for x, y in project(corners, 4326).tolist())
    mask = write_layer(tmp_path / "mask.gpkg", [f"POLYGON (({ring}))"], 4326)
    result = mapped(tmp_path, COVARIATES=[write(tmp_path / "x.tif", PLANE)], MASK=mask)
    close(result[np.isfinite(result)], PLANE[abs(ROWS - 49.5) + abs(COLUMNS - 49.5) < 40.3])
