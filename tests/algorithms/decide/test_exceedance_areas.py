from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from qgis.core import QgsProcessingException

from hybrid_kriging.report.digits import number
from planted import waves
from surveys import NORTH, WEST, Log, read_raster, read_table, run, write_layer, write_raster

LIMIT = 2.0


def box(left, right, top=0, bottom=600):
    x, y = (WEST + left, WEST + right), (NORTH - top, NORTH - bottom)
    return f"POLYGON(({x[0]} {y[0]}, {x[1]} {y[0]}, {x[1]} {y[1]}, {x[0]} {y[1]}, {x[0]} {y[0]}))"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A skewed field of 60 by 60 cells of 10 m, whose last ten columns have no covariate."""
    folder, random = tmp_path_factory.mktemp("hectares"), np.random.default_rng(1)
    rows, columns = np.indices((60, 60)).reshape(2, -1)
    xy, wet = np.column_stack([WEST + 10 * columns + 5.0, NORTH - 10 * rows - 5.0]), random.normal(size=3600)
    truth = np.exp(0.4 * wet + waves(random, xy - xy[0], 0.2, 150.0) + 0.4 * random.normal(size=3600))
    sampled, wet = random.choice(np.flatnonzero(columns < 50), 120, replace=False), np.where(columns < 50, wet, np.nan)
    covariates, model = [write_raster(folder / "wet.tif", wet.reshape(60, 60))], folder / "m.hkm"
    samples = write_layer(folder / "s.gpkg", xy[sampled], zinc=truth[sampled])
    run("fit", INPUT=samples, FIELD="zinc", COVARIATES=covariates, VALIDATION="none", OUTPUT_MODEL=model)
    zones = write_layer(
        folder / "z.gpkg", [box(0, 205), box(205, 600), box(900, 950), None], name=["<b>west", "east", "far", "none"]
    )
    inputs, log = {"MODEL": model, "COVARIATES": covariates, "THRESHOLD": LIMIT, "OUTPUT": "TEMPORARY_OUTPUT"}, Log()
    found = run(
        "exceedance", log, **inputs, ZONES=zones, OUTPUT_AREAS=folder / "a.gpkg", OUTPUT_REPORT=folder / "r.html"
    )
    passed = (truth > LIMIT).reshape(60, 60)[:, :50]
    return SimpleNamespace(inputs=inputs, found=found, log=log, passed=passed, chance=read_raster(found["OUTPUT"])[0])


def test_the_area_is_the_sum_of_the_probabilities_and_its_interval_holds_the_truth(site):
    assert site.found["AREA"] == pytest.approx(np.nansum(site.chance) / 100, rel=2e-3)
    assert np.sum(site.chance > 0.5) / 100 < site.found["AREA_LOW"] < site.passed.sum() / 100 < site.found["AREA_HIGH"]


def test_zones_count_their_share_of_each_mapped_cell(site):
    table, columns = read_table(site.found["OUTPUT_AREAS"]), site.chance[:, :50].sum(axis=0) / 100
    west = columns[:20].sum() + columns[20] / 2
    past, low, high = (table[name][:2].astype(float) for name in ("past_ha", "past_low", "past_high"))
    assert past == pytest.approx([west, columns.sum() - west], rel=0.01)
    assert table["mapped"] == pytest.approx([1, 295 / 395, 0, 0], abs=0.005)
    assert table["past_share"][:2].astype(float) == pytest.approx(past / [12.3, 17.7], rel=0.01)
    assert np.all((low < past) & (past < high))
    assert 1 < np.sum(high - low) / (site.found["AREA_HIGH"] - site.found["AREA_LOW"]) < 1.5
    assert np.isnan(table["past_ha"][2:].astype(float)).all()
    assert "not wholly on the map: 3" in site.log.text


def test_the_report_sets_the_area_beside_the_counts_of_cells(site):
    page = Path(site.found["OUTPUT_REPORT"]).read_text(encoding="utf-8")
    assert f"{number(site.found['AREA_LOW'])} to {number(site.found['AREA_HIGH'])} ha" in page
    for least in (0.1, 0.5):
        assert (
            f">{number(np.sum(site.chance > least) / 100 * site.found['AREA'] / (np.nansum(site.chance) / 100))}<"
            in page
        )
    assert "&lt;b&gt;west" in page


def test_the_other_direction_is_the_rest_of_the_map(site):
    below = run("exceedance", **site.inputs, DIRECTION="below", OUTPUT_AREAS="TEMPORARY_OUTPUT")
    table = read_table(below["OUTPUT_AREAS"])
    assert table["area_ha"] == pytest.approx([30], rel=2e-3)
    rest = [table["area_ha"][0] - site.found[key] for key in ("AREA", "AREA_HIGH", "AREA_LOW")]
    assert [table[name][0] for name in ("past_ha", "past_low", "past_high")] == pytest.approx(rest, abs=0.1)


def test_a_map_of_many_tiles_gives_the_same_area_and_a_lower_level_a_narrower_interval(site):
    fine = run("exceedance", **site.inputs, CELL_SIZE=1, RESAMPLING="nearest", LEVEL=50)
    assert fine["AREA"] == pytest.approx(site.found["AREA"], rel=0.01)
    ratio = (fine["AREA_HIGH"] - fine["AREA_LOW"]) / (site.found["AREA_HIGH"] - site.found["AREA_LOW"])
    assert ratio == pytest.approx(0.674 / 1.645, rel=0.25)


@pytest.mark.parametrize(("threshold", "area"), [(-1, 30), (1e9, 0)])
def test_a_threshold_beyond_every_value_leaves_no_doubt(site, threshold, area):
    found = run("exceedance", **{**site.inputs, "THRESHOLD": threshold})
    assert [found["AREA_LOW"], found["AREA"], found["AREA_HIGH"]] == pytest.approx([area] * 3, abs=0.05)


def test_without_residuals_there_is_no_interval(site):
    found = run("exceedance", log := Log(), **site.inputs, RESIDUALS="omit")
    assert found["AREA"] > 0
    assert found["AREA_LOW"] is None
    assert "There is no interval" in log.text


def test_zones_that_miss_the_map_are_refused(site, tmp_path):
    with pytest.raises(QgsProcessingException, match="lies on the map"):
        run("exceedance", **site.inputs, ZONES=write_layer(tmp_path / "z.gpkg", [box(900, 950)], name=["far"]))
