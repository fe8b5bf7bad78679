import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import QgsProcessingException
from scipy.spatial.distance import cdist, pdist

from surveys import CELL, NORTH, WEST, Log, project, read_table, reference, run, write_layer, write_raster


def design(folder, **parameters):
    path = folder / f"design{len(list(folder.glob('design*.gpkg')))}.gpkg"
    run("design", OUTPUT=path, **parameters)
    dataset = ogr.Open(str(path))
    return np.array([each.GetGeometryRef().GetPoint_2D() for each in dataset.GetLayer()]), read_table(path)


def box(folder, left, top, side):
    x, y = WEST + left, NORTH - top
    ring = f"{x} {y}, {x + side} {y}, {x + side} {y - side}, {x} {y - side}, {x} {y}"
    return write_layer(folder / "mask.gpkg", [f"POLYGON (({ring}))"])


def at(grid, xy):
    return grid[((NORTH - xy[:, 1]) // CELL).astype(int), ((xy[:, 0] - WEST) // CELL).astype(int)]


@pytest.mark.parametrize("strategy", ["clhs", "coverage", "infill", "revisit"])
def test_every_strategy_keeps_to_mask_nodata_and_spacing(farm, tmp_path, strategy):
    wet = np.where(np.arange(100) < 30, np.nan, farm.grids["wet"])
    given = {"COVARIATES": [write_raster(tmp_path / "wet.tif", wet)], "MASK": box(tmp_path, 100, 100, 700)}
    if strategy == "infill":
        given["MODEL"] = tmp_path / "m.hkm"
        run(
            "fit",
            INPUT=farm.samples,
            FIELD="carbon",
            COVARIATES=[farm.raster("wet")],
            VALIDATION="none",
            OUTPUT_MODEL=given["MODEL"],
        )
    else:
        given.update({"MAP": farm.raster("height")} if strategy == "revisit" else {"EXISTING": farm.samples})
    xy, table = design(
        tmp_path, STRATEGY=strategy, COUNT=15, MIN_SPACING=45, OUTPUT_REPORT=tmp_path / "r.html", **given
    )
    offsets = np.abs(xy - [WEST, NORTH])
    assert len(xy) == 15
    assert (offsets > [300, 100]).all()
    assert (offsets < 800).all()
    assert pdist(xy).min() >= 45
    assert strategy == "revisit" or cdist(xy, farm.xy).min() >= 45
    assert table["wet"] == pytest.approx(at(wet, xy))
    assert "of 100 random designs" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_hypercube_beats_the_best_of_100_in_any_order_of_covariates(farm, tmp_path):
    def empty_strata(xy):
        grids = [farm.grids[name] for name in ("wet", "height", "noise")]
        return sum(30 - len(set(np.digitize(at(g, xy), np.quantile(g, np.arange(1, 30) / 30)))) for g in grids)

    xy, table = design(tmp_path, COUNT=30, **farm.covariates)
    random = np.random.default_rng(0)
    best = min(empty_strata([WEST, NORTH] + random.random((30, 2)) * [1000, -1000]) for _ in range(100))
    assert empty_strata(xy) < best / 3
    for code in (1, 5, 14):
        assert abs((table["soil"] == code).sum() - 30 * (farm.grids["soil"] == code).mean()) < 1.5
    turned = {**farm.covariates, "COVARIATES": farm.covariates["COVARIATES"][::-1]}
    assert (design(tmp_path, COUNT=30, **turned)[0] == xy).all()


def test_hypercube_and_coverage_fill_what_existing_samples_leave(tmp_path):
    east = write_raster(tmp_path / "east.tif", np.tile(np.arange(100.0), (100, 1)))
    old = write_layer(tmp_path / "old.gpkg", np.array([[WEST + 250, NORTH - 250], [WEST + 250, NORTH - 750]]))
    xy, _ = design(tmp_path, STRATEGY="coverage", COUNT=2, COVARIATES=[east], EXISTING=old)
    assert cdist([[WEST + 750, NORTH - 250], [WEST + 750, NORTH - 750]], xy).min(axis=1).max() < 30
    old = write_layer(tmp_path / "west.gpkg", np.array([[WEST + 55 + 100 * i, NORTH - 55] for i in range(5)]))
    assert sorted(design(tmp_path, COUNT=5, COVARIATES=[east], EXISTING=old)[1]["east"] // 10) == [5, 6, 7, 8, 9]


def test_infill_beats_the_best_of_100_by_textbook_kriging(farm, tmp_path):
    model = tmp_path / "m.hkm"
    run(
        "fit",
        INPUT=farm.samples,
        FIELD="carbon",
        METHOD="OK",
        VARIOGRAM_MODEL="exponential",
        NUGGET=1,
        PSILL=9,
        RANGE=400,
        VALIDATION="none",
        TEMPLATE=farm.raster("wet"),
        OUTPUT_MODEL=model,
    )
    cells = [WEST, NORTH] + (np.mgrid[:30, :30].reshape(2, -1).T + 0.5) / 30 * [1000, -1000]

    def mean_variance(new):
        xy = np.vstack([farm.xy, new])
        system = np.pad(9 * np.exp(-3 * cdist(xy, xy) / 400) + np.eye(len(xy)), (0, 1), constant_values=1)
        system[-1, -1] = 0
        links = np.vstack([9 * np.exp(-3 * cdist(xy, cells) / 400), np.ones(len(cells))])
        return 9 - (np.linalg.solve(system, links) * links).sum(axis=0).mean()

    xy, table = design(tmp_path, STRATEGY="infill", COUNT=20, MODEL=model)
    random = np.random.default_rng(0)
    best = min(mean_variance([WEST, NORTH] + random.random((20, 2)) * [1000, -1000]) for _ in range(100))
    assert mean_variance(xy) < best
    fall = mean_variance(xy) / mean_variance(xy[:1])
    assert table["variance"][-1] / table["variance"][0] == pytest.approx(fall, rel=0.03)
    later, _ = design(
        tmp_path, STRATEGY="infill", COUNT=3, MODEL=model, EXISTING=write_layer(tmp_path / "p.gpkg", xy[:5])
    )
    assert later == pytest.approx(xy[5:8], abs=25)


def test_revisit_weights_undo_the_oversampling_of_a_small_stratum(farm, tmp_path):
    zones = np.where(np.arange(100) < 2, 50.0, 10.0) * np.ones((100, 1))
    given = {"STRATEGY": "revisit", "COUNT": 10, "MAP": write_raster(tmp_path / "zones.tif", zones)}
    _, table = design(tmp_path, **given)
    assert (table["stratum"] == 2).sum() == 2
    assert table["weight"] @ table["zones"] == pytest.approx(zones.mean())
    xy, table = design(tmp_path, EXISTING=farm.samples, MASK=box(tmp_path, 0, 0, 500), **given)
    assert xy == pytest.approx(farm.xy[table["source_id"] - 1], abs=1e-6)
    assert (np.abs(xy - [WEST, NORTH]) < 500).all()


def test_the_number_said_to_fit_does(farm, tmp_path):
    given = {"COVARIATES": [farm.raster("wet")], "MIN_SPACING": 200}
    with pytest.raises(QgsProcessingException, match=r"only \d+ of the 100") as refusal:
        design(tmp_path, COUNT=100, **given)
    count = int(str(refusal.value).split("only ")[1].split()[0])
    xy, _ = design(tmp_path, COUNT=count, **given)
    assert len(xy) == count >= 25
    assert pdist(xy).min() >= 200


def test_spacing_is_in_metres_on_a_grid_in_degrees(tmp_path):
    raster = write_raster(tmp_path / "d.tif", np.arange(1e4).reshape(100, 100), (3, 2e-4, 0, 60, 0, -2e-4), 4326)
    xy, _ = design(tmp_path, COUNT=30, COVARIATES=[raster], MIN_SPACING=200)
    assert 199.8 < pdist(project(xy, 32631, 4326)).min() < 260


def test_a_small_mask_on_a_billion_cells(tmp_path):
    path = str(tmp_path / "huge.tif")
    huge = gdal.GetDriverByName("GTiff").Create(path, 32000, 32000, 1, options=["TILED=YES", "SPARSE_OK=YES"])
    huge.SetGeoTransform((WEST, 1, 0, NORTH, 0, -1))
    huge.SetSpatialRef(reference(32631))
    del huge
    xy, _ = design(
        tmp_path, STRATEGY="coverage", COUNT=25, TEMPLATE=path, COVARIATES=[path], MASK=box(tmp_path, 9000, 9000, 5)
    )
    assert len(np.unique(xy, axis=0)) == 25
    assert np.abs(xy - [WEST + 9002.5, NORTH - 9002.5]).max() == 2


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"STRATEGY": "infill"}, "needs a model"),
        ({"STRATEGY": "revisit"}, "needs a map"),
        ({}, "where to sample"),
        ({"COUNT": 2001}, "COUNT"),
    ],
)
def test_refusals(farm, tmp_path, given, words):
    with pytest.raises(QgsProcessingException, match=words):
        design(tmp_path, **given)


def test_cancelling_writes_nothing(farm, tmp_path):
    log = Log()
    log.progressChanged.connect(lambda percent: log.cancel() if percent > 40 else None)
    run("design", log, OUTPUT=tmp_path / "o.gpkg", **farm.covariates)
    assert "Cancelled" in log.text
    assert not (tmp_path / "o.gpkg").exists()


@pytest.mark.parametrize("method", ["RF-OK", "Stack", "SK", "MLR", "RF"])
def test_infill_works_for_every_kind_of_model(farm, tmp_path, method):
    run("fit", METHOD=method, VALIDATION="none", OUTPUT_MODEL=tmp_path / "m.hkm", **farm.inputs)
    _, table = design(tmp_path, STRATEGY="infill", COUNT=5, MODEL=tmp_path / "m.hkm", **farm.covariates)
    assert (np.diff(table["variance"]) < 0).all()
    assert table["variance"][-1] > 0


def test_infill_chooses_the_same_points_in_batches(farm, tmp_path, monkeypatch):
    run("fit", METHOD="OK", VALIDATION="none", OUTPUT_MODEL=tmp_path / "m.hkm", **farm.inputs)
    asked = {"STRATEGY": "infill", "COUNT": 8, "MODEL": tmp_path / "m.hkm"}
    xy, table = design(tmp_path, **asked)
    monkeypatch.setattr("hybrid_kriging.core.sampling.infill._BATCH", 3)
    batched_xy, batched = design(tmp_path, **asked)
    assert batched_xy == pytest.approx(xy, abs=1e-6)
    assert batched["variance"] == pytest.approx(table["variance"])


def test_infill_finds_the_gap_in_a_survey_that_is_kriged_in_patches(farm, tmp_path):
    offsets = np.random.default_rng(0).random((4000, 2)) * [1000, -1000]
    offsets = offsets[np.hypot(*(offsets - [700, -300]).T) > 120]
    samples = write_layer(tmp_path / "s.gpkg", np.add(offsets, [WEST, NORTH]), z=np.sin(offsets / 60).sum(axis=1))
    given = {"METHOD": "OK", "VARIOGRAM_MODEL": "exponential", "NUGGET": 0.05, "PSILL": 1, "RANGE": 300}
    run("fit", INPUT=samples, FIELD="z", VALIDATION="none", OUTPUT_MODEL=tmp_path / "m.hkm", **given)
    xy, _ = design(tmp_path, STRATEGY="infill", COUNT=3, MODEL=tmp_path / "m.hkm")
    assert cdist(xy, [[WEST + 700, NORTH - 300]]).max() < 100
    assert pdist(xy).min() > 40


def test_revisit_stratifies_on_a_map_that_is_also_a_covariate(farm, tmp_path):
    _, table = design(tmp_path, STRATEGY="revisit", COUNT=20, MAP=farm.raster("wet"), **farm.covariates)
    assert (np.diff(table["stratum"][np.argsort(table["wet"])]) >= 0).all()
