import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import NORTH, WEST, Log, project, read_raster, read_table, run, write_layer


def strip(west, east):
    corners = [(west, 0), (east, 0), (east, 1000), (west, 1000), (west, 0)]
    return f"POLYGON (({', '.join(f'{WEST + x} {NORTH - y}' for x, y in corners)}))"


def compare(farm, folder, xy, values, log=None, epsg=32631, **more):
    later = write_layer(folder / "later.gpkg", xy, epsg, soc=values)
    given = {"INPUT": farm.samples, "FIELD": "carbon", "LATER_INPUT": later, "LATER_FIELD": "soc", "CELL_SIZE": 25}
    return run("mapchange", log, **given | more, OUTPUT=folder / "change.tif")


@pytest.fixture(scope="module")
def resurvey(farm, tmp_path_factory):
    """The western half loses 2. The sites are found again by GPS, and recorded in longitude and latitude."""
    folder, random = tmp_path_factory.mktemp("resurvey"), np.random.default_rng(0)
    values = random.normal(farm.values - 2 * (farm.xy[:, 0] < WEST + 500), 0.4)
    shapes = [strip(0, 500), strip(500, 1000), strip(3000, 4000)]
    zones = write_layer(folder / "zones.gpkg", shapes, name=["<b>West", "East", "Away"])
    rasters = {f"OUTPUT_{key}": folder / f"{key}.tif" for key in ("SD", "PROBABILITY", "CLASSES")}
    others = {"ZONES": zones, "OUTPUT_AREAS": folder / "areas.gpkg", "OUTPUT_REPORT": folder / "report.html"}
    xy = project(random.normal(farm.xy, 1), 4326)
    given = {**farm.covariates, **rasters, **others, "UNITS": "g/kg", "CHANGE_TO_DETECT": -0.3, "PER_HECTARE": True}
    return compare(farm, folder, xy, values, epsg=4326, **given)


def test_the_mean_change_is_that_of_the_map_and_near_the_truth(resurvey):
    mean, low, high = (resurvey[f"MEAN_CHANGE{end}"] for end in ("", "_LOW", "_HIGH"))
    assert mean == pytest.approx(-1, abs=0.12)
    assert mean - 0.2 < low < mean < high < mean + 0.2
    assert read_raster(resurvey["OUTPUT"]).mean() == pytest.approx(mean, abs=0.01)


def test_the_maps_show_where(resurvey):
    change, sd, loss, classes = (
        read_raster(resurvey[f"OUTPUT{end}"])[0] for end in ("", "_SD", "_PROBABILITY", "_CLASSES")
    )
    west, east = np.hsplit(classes, 2)
    assert (change[:, 20] - change[:, 19]).mean() == pytest.approx(2, abs=0.3), "It steps at the zones' border."
    assert (west == -1).mean() > 0.95
    assert (east != 0).mean() < 0.1
    assert np.mean((loss > 0.95) == (change < -1.645 * sd)) > 0.999


def test_each_zone_has_its_own_change(resurvey):
    zones = read_table(resurvey["OUTPUT_AREAS"])
    np.testing.assert_allclose(zones["mean"][:2].astype(float), [-2, 0], atol=0.12)
    assert zones["class"].tolist() == [-1, 0, None]
    assert zones["mapped"].tolist() == [1, 1, 0]
    assert zones["total"][0] == pytest.approx(50 * zones["mean"][0], rel=0.01)


def test_the_report_says_how_much_then_where_then_how_many(resurvey):
    with open(resurvey["OUTPUT_REPORT"], encoding="utf-8") as file:
        page = file.read()
    parts = ["carbon fell by", "&lt;b&gt;West", "Where it differs", "Sites needed", ">0.3<", "Revisited sites: 150."]
    assert sorted(parts, key=page.index) == parts


def test_two_columns_of_one_layer_with_rounded_values(farm, tmp_path):
    random, limed = np.random.default_rng(1), farm.xy[:, 0] < WEST + 200
    soil = random.normal(5.8, 0.4, len(limed))
    before, after = (np.round(random.normal(soil + 0.6 * limed * year, 0.03), 1) for year in (0, 1))
    layer = write_layer(tmp_path / "ph.gpkg", farm.xy, before=before, after=after)
    given = {"INPUT": layer, "FIELD": "before", "LATER_INPUT": layer, "CELL_SIZE": 25, "OUTPUT": tmp_path / "a.tif"}
    found = run("mapchange", **given, LATER_FIELD="after", OUTPUT_AREAS=tmp_path / "whole.csv")
    assert found["MEAN_CHANGE"] == pytest.approx(0.12, abs=0.02)
    assert float(read_table(found["OUTPUT_AREAS"])["lower"][0]) == pytest.approx(found["MEAN_CHANGE_LOW"])
    with pytest.raises(QgsProcessingException, match="same value at each of their 150"):
        run("mapchange", **given, LATER_FIELD="before")


def test_the_same_change_at_every_site(farm, tmp_path, capfd):
    zones = write_layer(tmp_path / "zones.gpkg", [strip(0, 500)])
    found = compare(farm, tmp_path, farm.xy, farm.values + 2, ZONES=zones, OUTPUT_REPORT=tmp_path / "report.html")
    assert "Traceback" not in capfd.readouterr().err
    assert [found["MEAN_CHANGE_LOW"], found["MEAN_CHANGE_HIGH"]] == pytest.approx([2, 2], abs=1e-3)


def test_only_the_ground_of_both_surveys_is_compared(farm, tmp_path):
    west, log = farm.xy[:, 0] < WEST + 400, Log()
    values = np.random.default_rng(2).normal(farm.values[west] - 1, 0.3)
    change = read_raster(compare(farm, tmp_path, farm.xy[west], values, log)["OUTPUT"])[0]
    assert np.isnan(change[:, 22:]).all()
    assert "far from the samples" not in log.text
    compare(farm, tmp_path, farm.xy[west], 10 * values, log, MASK=write_layer(tmp_path / "all.gpkg", [strip(0, 1000)]))
    assert "far from the samples" in log.text
    assert "Check their units" in log.text


def test_zones_off_the_map_are_refused(farm, tmp_path):
    zones = write_layer(tmp_path / "zones.gpkg", [strip(3000, 4000)])
    with pytest.raises(QgsProcessingException, match="No polygon"):
        compare(farm, tmp_path, farm.xy, 0.9 * farm.values, ZONES=zones)
    assert not (tmp_path / "change.tif").exists()
