import re

import numpy as np
import pytest
from harvests import Faults, crop, harvest
from qgis.core import QgsProcessingException, QgsVectorLayer

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.geo.samples.tracks import to_seconds
from hybrid_kriging.geo.tables.numbers import Column
from surveys import NORTH, WEST, Log, project, read_table, run, write_layer

RAW = harvest(crop(0), 0, Faults(2, 2, 1, drift=0), count=12, length=150, step=3, noise=0.2)
XY = RAW.xy + np.array([WEST, NORTH])
ADVICE = "hybridkriging:cleansensor"


def box(west, south, east, north):
    corners = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    return "(" + ", ".join(f"{WEST + x} {NORTH + y}" for x, y in corners) + ")"


def clean(folder, source, **parameters):
    outputs = {"OUTPUT": folder / "kept.gpkg", "OUTPUT_REMOVED": folder / "removed.gpkg"}
    results = run("cleansensor", INPUT=source, FIELD="t", **outputs, **parameters)
    return results, *(read_table(results[key]) for key in outputs)


@pytest.fixture(scope="module")
def track(tmp_path_factory):
    folder = tmp_path_factory.mktemp("track")
    source = write_layer(folder / "raw.gpkg", XY, t=RAW.values, row=np.arange(len(XY)))
    return source, *clean(folder, source, OUTPUT_REPORT=folder / "report.html")


def test_each_reading_is_kept_at_its_true_place_or_removed_with_a_reason(track):
    _, results, kept, removed = track
    assert sorted([*kept["row"], *removed["row"]]) == list(range(len(XY)))
    assert (results["KEPT"], results["DELAY_USED"]) == (len(kept["row"]), 2)
    assert np.array_equal(kept["raw_value"], RAW.values[kept["row"]])
    assert np.array_equal(kept["pass"], RAW.number[kept["row"]] + 1)
    assert set(removed["reason"][RAW.fault[removed["row"]] == "zero"]) == {"zero"}
    points = [each.geometry().asPoint() for each in QgsVectorLayer(results["OUTPUT"]).getFeatures()]
    assert np.abs([(p.x() - WEST, p.y() - NORTH) for p in points] - RAW.origin[kept["row"]]).max() < 1
    with open(results["OUTPUT_REPORT"], encoding="utf-8") as report:
        assert f"{len(kept['row'])} of {len(XY)} readings were kept" in report.read()


def test_a_shuffled_log_in_degrees_with_text_gives_the_same(tmp_path, track):
    order = np.random.default_rng(0).permutation(len(XY))
    times = (np.datetime64("2025-07-28T23:55:00") + RAW.seconds.astype(int)).astype(str)
    columns = {"t": RAW.values.astype(str)[order], "row": order, "when": times[order]}
    source = write_layer(tmp_path / "raw.gpkg", project(XY, 4326)[order], 4326, **columns)
    kept = clean(tmp_path, source, TIME_FIELD="when")[1]
    assert np.sort(kept["t"]) == pytest.approx(np.sort(track[2]["t"]), abs=0.01)
    with pytest.raises(QgsProcessingException, match="TIME_FIELD"):
        clean(tmp_path, source)


def test_readings_outside_the_parcels_or_far_away_are_removed(tmp_path):
    xy = XY.copy()
    xy[100] = 0
    source = write_layer(tmp_path / "raw.gpkg", xy, t=RAW.values, row=np.arange(len(XY)))
    mask = write_layer(tmp_path / "mask.gpkg", [f"POLYGON ({box(-27, -99, 99, 99)}, {box(0, 0, 18, 30)})"])
    removed = clean(tmp_path, source, MASK=mask, DELAY=0)[2]
    x, y = RAW.xy.T
    is_outside = (x < -27) | ((x > 0) & (x < 18) & (y > 0) & (y < 30))
    assert set(removed["row"][removed["reason"] == "outside"]) == set(np.flatnonzero(is_outside)) - {100}
    assert removed["row"][removed["reason"] == "position"].tolist() == [100]


def test_times_of_day_run_past_midnight_and_an_unclear_date_is_refused():
    assert np.diff(to_seconds(Column("t", ["23:59:58", "23:59:59.5", "0:00:01"], np.arange(3)))).tolist() == [1.5, 1.5]
    with pytest.raises(InputError, match="no time that can be read at feature 1"):
        to_seconds(Column("t", ["1", "5/03/2024"], np.arange(2)))


def test_map_asks_for_cleaning_only_before_it_and_its_messages_fit_dense_data(tmp_path, track):
    quick = {"FIELD": "t", "TRANSFORM": "none", "CELL_SIZE": 2, "OUTPUT": tmp_path / "map.tif"}
    run("map", before := Log(), INPUT=track[0], VALIDATION="none", **quick)
    mask = write_layer(tmp_path / "mask.gpkg", [f"POLYGON ({box(-54, -75, 54, 75)})"])
    run("map", after := Log(), INPUT=track[1]["OUTPUT"], MASK=mask, FOLDS=2, **quick)
    assert ADVICE in before.text
    assert ADVICE not in after.text
    assert int(re.search(r"(\d+)% of the map of t is extrapolation", after.text)[1]) < 5
    assert "The predictions of t are accurate" in after.text
