"""Samples as users bring them, through the public algorithm ids."""

import sqlite3
from contextlib import closing
from functools import partial

import numpy as np
import pytest
from osgeo import gdal, ogr, osr
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)

from hybrid_kriging.core.model.methods import METHODS
from surveys import EPSG, NORTH, WEST, Log, project, read_raster, read_table, run, write_layer, write_raster

WITH_RASTERS = ("map", "fit", "compare", "importance", "select", "describe", "validate")
FITTERS = ("map", "krige", "fit", "variogram", "compare", "importance", "select")
READERS = (*FITTERS, "describe", "validate")
SQUARE = f"{WEST},{WEST + 1000},{NORTH - 1000},{NORTH} [EPSG:{EPSG}]"
COUNT = 40


class Bench:
    """Runs any algorithm on a few samples, as cheaply as it can be run."""

    def __init__(self, farm, folder):
        self.farm, self.folder, self.made = farm, folder, 0
        self.xy, self.values = farm.xy[:COUNT].copy(), farm.values[:COUNT].copy()

    def path(self, suffix):
        self.made += 1
        return self.folder / f"file{self.made}{suffix}"

    def layer(self, shapes=None, values=None, epsg=EPSG):
        shapes, values = self.xy if shapes is None else shapes, self.values if values is None else values
        return write_layer(self.path(".gpkg"), shapes, epsg, carbon=values)

    def run(self, name, layer, **given):
        wet = {"COVARIATES": [self.farm.raster("wet")]}
        quick = {"METHOD": "MLR-OK", "VALIDATION": "none", "VARIOGRAM_MODEL": "exponential", "CELL_SIZE": 50, **wet}
        output, usual = {
            "map": (".tif", quick),
            "krige": (".tif", {"VALIDATION": "none", "VARIOGRAM_MODEL": "exponential", "CELL_SIZE": 50}),
            "fit": ("", {**quick, "OUTPUT_MODEL": self.path(".hkm"), "VALIDATION": "random", "FOLDS": 2}),
            "variogram": (".json", {}),
            "compare": (".csv", {"METHODS": "MLR", "FOLDS": 2, **wet}),
            "importance": (".csv", {"METHOD": "MLR", "FOLDS": 2, **wet}),
            "select": (".tif", {"SELECTION": "pca", "COVARIATES": self.farm.covariates["COVARIATES"]}),
            "describe": (".csv", wet),
            "validate": ("", {"PREDICTION": self.farm.raster("wet")}),
        }[name]
        usual = {"INPUT": layer, "FIELD": "carbon", **usual, **({"OUTPUT": self.path(output)} if output else {})}
        self.log = Log()
        self.results = run(name, self.log, **usual | given)
        if output == ".tif":
            return read_raster(self.results["OUTPUT"])
        if output == ".csv":
            column = {"compare": "rmse", "describe": "mean"}.get(name)
            table = read_table(self.results["OUTPUT"])
            return table[column].astype(float) if column else np.array([str(list(map(list, table.values())))])
        return np.array([self.results["PSILL" if name == "variogram" else "RMSE"]])

    def refusal(self, name, layer, **given):
        with pytest.raises(QgsProcessingException) as caught:
            self.run(name, layer, **given)
        assert "Traceback" not in str(caught.value)
        assert not [*self.folder.glob("file*.tif"), *self.folder.glob(".incomplete*")]
        return str(caught.value)


@pytest.fixture
def bench(farm, tmp_path):
    return Bench(farm, tmp_path)


def points(xy, form="POINT ({!r} {!r})"):
    return [form.format(x, y) for x, y in xy.tolist()]


@pytest.mark.parametrize("name", READERS)
def test_a_messy_layer_gives_the_clean_layers_result_and_says_what_was_done(bench, name):
    forms = (lambda v: str(v).replace(".", ","), " {} ".format, str)
    texts = [forms[i % 3](round(v, 2)) for i, v in enumerate(bench.values.tolist())]
    gaps = ["NA", "na", "-", "", None, "-9999", "-999"]
    shapes = points(np.r_[bench.xy, bench.xy[: len(gaps)] + 1], "MULTIPOINT ZM (({!r} {!r} 12 7))")
    messy = bench.layer([*shapes, None, "MULTIPOINT ZM EMPTY"], [*texts, *gaps, "1", "2"])
    grid = {"EXTENT": SQUARE} if name == "krige" else {}
    clean = bench.run(name, bench.layer(values=[round(v, 2) for v in bench.values.tolist()]), **grid)
    np.testing.assert_array_equal(bench.run(name, messy, FIELD="CARBON", **grid), clean)
    for words in ("no position, left out: 2 ", "no value, left out: 7 ", "-9999 was", "-999 was"):
        assert words in bench.log.text


@pytest.mark.parametrize("name", READERS)
def test_unreadable_fields_are_refused(bench, name):
    assert "“1,234”" in bench.refusal(name, bench.layer(values=["1,234"] + ["7"] * (COUNT - 1)))
    assert "Choose from: fid, carbon." in bench.refusal(name, bench.layer(), FIELD="zinc")


def test_a_null_costs_only_its_own_field(bench):
    bench.run("describe", bench.farm.samples, FIELD=["carbon", "clay"])
    assert read_table(bench.results["OUTPUT"])["n"][:2].astype(int).tolist() == [150, 135]


@pytest.mark.parametrize("name", ["map", "krige", "describe", "validate"])
def test_a_selection_and_a_filter_are_honoured(bench, name):
    expected = bench.run(name, bench.layer())
    np.testing.assert_array_equal(bench.run(name, f"{bench.farm.samples}|subset=fid <= {COUNT}"), expected)
    layer = QgsProject.instance().addMapLayer(QgsVectorLayer(bench.farm.samples, "all"))
    layer.selectByIds(list(range(1, COUNT + 1)))
    try:
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        selected = QgsProcessingFeatureSourceDefinition(layer.id(), True)
        np.testing.assert_array_equal(bench.run(name, selected, context=context), expected)
    finally:
        QgsProject.instance().removeMapLayer(layer.id())


@pytest.mark.parametrize("name", ["map", "krige"])
@pytest.mark.parametrize("fixes", [2, 200])
def test_samples_at_one_place_are_replicates(bench, name, fixes):
    values = (bench.values[:, None] + np.linspace(-1, 1, fixes)).ravel()
    cells = bench.run(name, bench.layer(np.repeat(bench.xy, fixes, axis=0), values))
    assert values.min() < cells.min() <= cells.max() < values.max() + 3
    assert f"{COUNT * fixes} samples share their place with another (places: {COUNT})" in bench.log.text


@pytest.mark.parametrize("name", ["map", "krige"])
@pytest.mark.parametrize("epsg", [4326, 3857, 31466], ids=["lonlat", "mercator", "northing first"])
def test_the_samples_crs_does_not_change_the_map(bench, name, epsg):
    grid = {"TEMPLATE": bench.farm.raster("wet")}
    moved = bench.run(name, bench.layer(project(bench.xy, epsg), epsg=epsg), **grid)
    np.testing.assert_allclose(moved, bench.run(name, bench.layer(), **grid), atol=0.02)


@pytest.mark.parametrize(
    ("home", "shift", "epsg"),
    [(EPSG, (0, 0), 4326), (EPSG, (0, 0), 3857), (32618, (85e3, -11e5), 2263), (32660, (212e3, 0), 4326)],
    ids=["lonlat", "mercator", "feet", "across 180"],
)
def test_distances_are_ground_metres(bench, home, shift, epsg):
    xy = bench.xy + shift
    moved = project(xy, epsg, home)
    assert home != 32660 or np.ptp(moved[:, 0]) > 359
    given = {"NUGGET": 0.1, "PSILL": 5, "RANGE": 400, "VALIDATION": "leave-one-out", "CELL_SIZE": None}
    bench.run("krige", bench.layer(xy, epsg=home), **given | {"CELL_SIZE": 100})
    expected = bench.results["RMSE"]
    cells = bench.run("krige", bench.layer(moved, epsg=epsg), **given | {"CELL_SIZE": 1e-3 if epsg == 4326 else 200})
    assert bench.results["RMSE"] == pytest.approx(expected, rel=1e-3)
    assert np.isfinite(cells).all()
    assert cells.size < 1000


def edit(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)
    return path


def test_a_crs_newer_than_qgis_is_read_from_its_definition(bench):
    expected, layer = bench.run("map", bench.layer()), bench.layer()
    edit(
        layer,
        "UPDATE gpkg_spatial_ref_sys SET organization_coordsys_id = 32599, "
        f"definition = replace(replace(definition, '{EPSG}', '32599'), 'UTM zone 31N', 'New') WHERE srs_id = {EPSG}",
    )
    held = bench.path(".gpkg")
    np.testing.assert_allclose(bench.run("map", layer, VALIDATION="holdout", OUTPUT_POINTS=held), expected, rtol=1e-6)
    written = ogr.Open(str(held))
    assert written.GetLayer().GetSpatialRef().GetProjParm(osr.SRS_PP_CENTRAL_MERIDIAN) == 3


@pytest.mark.parametrize("undefined", [0, -1], ids=["geographic", "cartesian"])
def test_no_crs_anywhere_is_plain_units(bench, undefined):
    expected = bench.run("krige", bench.layer())
    layer = edit(bench.layer(epsg=None), f"UPDATE gpkg_geometry_columns SET srs_id = {undefined}")
    np.testing.assert_allclose(bench.run("krige", layer), expected, rtol=1e-5)
    assert "plain map units" in bench.log.text
    assert not gdal.Open(bench.results["OUTPUT"]).GetProjection()


@pytest.mark.parametrize("name", WITH_RASTERS)
def test_misplaced_samples_are_refused_with_both_extents(bench, name):
    for layer, cause in (
        (bench.layer(epsg=None), "no CRS"),
        (bench.layer(bench.xy[:, ::-1]), "swapped"),
        (bench.layer(epsg=32633), "wrong CRS"),
    ):
        message = bench.refusal(name, layer)
        assert cause in message
        assert ".tif" in message
        assert "sample layer" in message


@pytest.mark.parametrize("name", ["map", "krige", "variogram", "describe"])
def test_a_stray_at_the_origin_changes_nothing(bench, name):
    expected = bench.run(name, bench.layer())
    stray = bench.layer(np.r_[bench.xy, [[0, 0]]], np.r_[bench.values, 99])
    np.testing.assert_array_equal(bench.run(name, stray), expected)
    assert "stray points far from all the others, left out: 1 " in bench.log.text


@pytest.mark.parametrize("name", ["map", "fit", "compare", "importance", "select", "describe"])
def test_the_cost_of_each_covariate_is_said(bench, name):
    holed = np.where(np.arange(100) < 30, np.nan, bench.farm.grids["height"])
    bench.xy[0] = WEST + 1100, NORTH
    lost = 1 + (bench.xy[:, 0] < WEST + 300).sum()
    rasters = [bench.farm.raster("wet"), write_raster(bench.folder / "holed.tif", holed)]
    bench.run(name, bench.layer(), COVARIATES=rasters, **({"CELL_SIZE": None} if name in ("map", "fit") else {}))
    assert f"holed: {lost}; wet: 1." in bench.log.text


@pytest.mark.parametrize("name", FITTERS)
def test_hopeless_samples_are_refused_by_cause(bench, name):
    assert "Too few samples" in bench.refusal(name, bench.layer(bench.xy[:4], bench.values[:4]))
    assert "at one place" in bench.refusal(name, bench.layer(bench.xy[[0] * COUNT]))
    assert "are equal" in bench.refusal(name, bench.layer(values=[3.5] * COUNT))


@pytest.mark.parametrize("name", ["map", "krige"])
def test_poor_samples_give_a_finite_map(bench, name):
    line = np.column_stack([bench.xy[:, 0], np.full(COUNT, NORTH - 500)])
    assert np.isfinite(bench.run(name, bench.layer(line))).all()
    assert np.isfinite(bench.run(name, bench.layer(bench.xy[:30], [2.0, 5.0] + [0.0] * 28))).all()
    assert np.isfinite(bench.run(name, bench.layer(values=np.random.default_rng(1).normal(size=COUNT)))).all()
    assert "No spatial structure found" in bench.log.text


@pytest.mark.parametrize("method", ["MLR-OK", "MLR", "OK"])
@pytest.mark.parametrize("fitting", ["joint", "two-step"])
def test_one_value_among_zeros_can_be_validated(bench, method, fitting):
    layer = bench.layer(values=[5.0] + [0.0] * (COUNT - 1))
    assert bench.run("map", layer, METHOD=method, FITTING=fitting, VALIDATION="random", FOLDS=3).min() >= 0
    assert 0.7 < bench.results["RMSE"] < 2


def method_run(bench, method):
    if "RF" in method:
        pytest.importorskip("sklearn")
    return partial(bench.run, "map", METHOD=method)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_takes_zeros_and_negative_values(bench, method):
    mapped, interval = method_run(bench, method), bench.path(".tif")
    skewed = np.where(np.arange(COUNT) % 2, 0.0, np.exp(bench.values - 20))
    assert mapped(bench.layer(values=skewed), OUTPUT_INTERVAL=interval).min() >= 0
    lower, upper = read_raster(interval)
    assert ((lower >= 0) & (lower <= upper)).all()
    assert mapped(bench.layer(values=bench.values - 50)).mean() == pytest.approx(bench.values.mean() - 50, abs=1.5)


@pytest.mark.parametrize("transform", ["log", "sqrt"])
def test_a_transform_that_cannot_take_the_values_is_refused(bench, transform):
    assert "negative" in bench.refusal("map", bench.layer(values=bench.values - 21), TRANSFORM=transform)


@pytest.mark.parametrize("method", ["ELM-OK", "RBF-OK", "MLP-OK", "MLR-OK", "OK", "MLR"])
@pytest.mark.parametrize("fitting", ["joint", "two-step"])
def test_a_training_fold_with_no_spread_predicts_its_one_value(bench, method, fitting):
    layer = write_layer(
        bench.path(".gpkg"), bench.xy[:33], carbon=[4.0] * 3 + list(bench.values[:30]), k=[1] * 3 + [2] * 30
    )
    held = bench.path(".csv")
    assert np.isfinite(method_run(bench, method)(layer, FOLD_FIELD="k", FITTING=fitting, OUTPUT_POINTS=held)).all()
    table = read_table(held)
    np.testing.assert_allclose(table["predicted"][table["fold"].astype(int) == 2].astype(float), 4, atol=0.01)


@pytest.mark.parametrize("method", ["ELM-OK", "MLP-OK", "OK"])
def test_huge_and_tiny_values_scale_the_map(bench, method):
    mapped, sd, maps = method_run(bench, method), bench.path(".tif"), []
    # A logarithm rounds differently at each scale, and training a perceptron magnifies that.
    transform = "none" if method == "MLP-OK" else "auto"
    for scale in (1.0, 2.0**-95, 2.0**90):
        cells = mapped(bench.layer(values=bench.values * scale), OUTPUT_SD=sd, TRANSFORM=transform)
        maps.append(np.r_[cells, read_raster(sd)] / scale)
        np.testing.assert_allclose(maps[-1], maps[0], rtol=1e-3)


@pytest.mark.parametrize("scale", [1e-50, 1e35])
def test_values_that_a_map_cannot_hold_are_refused(bench, scale):
    assert "other units" in bench.refusal("map", bench.layer(values=bench.values * scale))


def test_a_gaussian_model_without_nugget_stays_tame(bench):
    layer = bench.layer(np.r_[bench.xy, bench.xy[:5] + np.array([0.1, 0])], np.r_[bench.values, bench.values[:5] + 2])
    cells = bench.run("krige", layer, VARIOGRAM_MODEL="gaussian", NUGGET=0, PSILL=6, RANGE=300)
    assert np.abs(cells - bench.values.mean()).max() < 1.5 * np.ptp(bench.values)
    assert "A small nugget was added" in bench.log.text


@pytest.mark.parametrize("method", ["ELM-OK", "MLR-OK"])
def test_surplus_covariates_are_left_out(bench, method):
    many = np.random.default_rng(0).normal(size=(20, 100, 100)).astype(np.float32)
    grids = {"many": many, "flat": np.ones((100, 100)), "wet2": bench.farm.grids["wet"]}
    rasters = [bench.farm.raster("wet"), *(write_raster(bench.folder / f"{k}.tif", v) for k, v in grids.items())]
    cells = bench.run("map", bench.layer(bench.xy[:12], bench.values[:12]), COVARIATES=rasters, METHOD=method)
    assert np.abs(cells - bench.values.mean()).max() < 2 * np.ptp(bench.values)
    assert "repeat another covariate: flat, wet" in bench.log.text


@pytest.mark.parametrize("name", ["map", "describe"])
def test_odd_names_stay_text(bench, name):
    folder, field = bench.folder / "São João's 土壤 & co", "=1+<script>é土"
    folder.mkdir()
    layer = write_layer(folder / "échantillons 土.gpkg", bench.xy, **{field: bench.values})
    table, report = folder / "表.csv", folder / "报告.html"
    outputs = {"OUTPUT_POINTS": table, "VALIDATION": "holdout"} if name == "map" else {"OUTPUT": table}
    bench.run(name, layer, FIELD=[field], OUTPUT_REPORT=report, **outputs)
    page = report.read_text(encoding="utf-8")
    assert "&lt;script&gt;é土" in page
    assert "<script>é" not in page
    assert f"'{field}" in table.read_text(encoding="utf-8")
