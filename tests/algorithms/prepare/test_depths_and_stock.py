import numpy as np
import pytest
from qgis.core import QgsProcessingException

from surveys import NORTH, WEST, Log, read_table, run, write_layer

KEYS = {"ID_FIELD": "pit", "TOP_FIELD": "top", "BOTTOM_FIELD": "bottom", "FIELD": "soc"}
PLAIN = [("a", 0, 10, 30), ("a", 10, 30, 15), ("a", 30, 60, 5)]
NAN = np.nan


def horizons(folder, rows, east=0):
    pit, top, bottom, soc = zip(*rows)
    xy = np.column_stack([WEST + np.zeros(len(rows)) + east, np.full(len(rows), NORTH)])
    return {"INPUT": write_layer(folder / "in.gpkg", xy, pit=pit, top=top, bottom=bottom, soc=soc), **KEYS}


def outcome(name, folder, **given):
    log = Log()
    results = run(name, log, **{"DEPTHS": "0,30,60", "OUTPUT": folder / "out.gpkg", **given})
    return read_table(results["OUTPUT"]), log.text, results


@pytest.mark.parametrize(("unit", "cm"), [("cm", 1), ("m", 100), ("mm", 0.1), ("in", 2.54)])
def test_the_worked_example_in_any_unit(tmp_path, unit, cm):
    given = horizons(tmp_path, [(pit, top / cm, bottom / cm, soc) for pit, top, bottom, soc in PLAIN[::-1]])
    table, _, results = outcome("depths", tmp_path, **given, DEPTH_UNIT=unit, DEPTHS="0,10,30,60")
    values = [table[name][0] for name in results["FIELDS"].split(";")]
    np.testing.assert_allclose(values, [29.6054, 15.2902, 5.1044], atol=5e-5)


@pytest.mark.parametrize(
    ("rows", "expected", "said"),
    [
        ([*PLAIN, ("a", 30, 60, 7)], [20, 6], "overlap or repeat"),
        ([("a", 0, 40, 20), ("a", 30, 60, 14)], [20, 15], "overlap or repeat"),
        ([("a", 10, 0, 30), *PLAIN[1:]], [20, 5], "swapped"),
        ([("a", -5, 0, 400), *PLAIN], [20, 5], "above depth 0"),
        ([("a", 5, 0, 400), *PLAIN], [20, 5], "litter"),
        ([*PLAIN, ("a", 60, None, 1), ("a", 5, 5, 90)], [20, 5], "missing depth or no thickness, left out: 2 "),
        ([*PLAIN, (None, 0, 30, 90)], [20, 5], "no profile id"),
        ([("a", 0, 30, "12,5"), ("a", 30, 60, "NA")], [12.5, NAN], "one layer"),
        ([*PLAIN[:2], ("a", 30, 50, 9)], [20, NAN], "left empty"),
        ([*PLAIN[:2], ("a", 30, 58, 9)], [20, 9], "as far as they go"),
        ([("a", 0, 20, 80), ("a", 20, 40, 5), ("a", 40, 60, 1)], [55, 7 / 3], "too sharp for"),
    ],
)
def test_awkward_profiles(tmp_path, rows, expected, said):
    table, log, _ = outcome("depths", tmp_path, **horizons(tmp_path, rows), LAMBDA=0)
    np.testing.assert_allclose(np.array([*table["soc_0_30"], *table["soc_30_60"]], dtype=float), expected)
    assert said in log


def test_litter_can_be_asked_for(tmp_path):
    given = horizons(tmp_path, [("a", -5, 0, 400), *PLAIN])
    table, _, _ = outcome("depths", tmp_path, **given, DEPTHS="-5,0,2.5", METHOD="mean")
    assert (table["soc_m5_0"], table["soc_0_2p5"]) == (400, 30)


@pytest.mark.parametrize(("east", "expected", "said"), [(3, [20], "a little apart"), (900, [10, 30], "far apart")])
def test_rows_that_disagree_on_position(tmp_path, east, expected, said):
    given = horizons(tmp_path, [("a", 0, 30, 10), ("a", 0, 30, 30)], np.array([0, east]))
    table, log, _ = outcome("depths", tmp_path, **given)
    assert table["soc_0_30"].tolist() == expected
    assert said in log


@pytest.mark.parametrize(
    ("change", "words"),
    [
        *(({"DEPTHS": text}, "DEPTHS cannot be") for text in ("30", "0,60,30", "0-30", "0,nan", "0;2,5;10")),
        ({"DEPTH_UNIT": "mm"}, "from 0 to 6 cm"),
        ({"BOTTOM_FIELD": "top"}, "not a range of depths"),
        ({"FIELD": "clay"}, "no column “clay”"),
    ],
)
def test_depths_refuses(tmp_path, change, words):
    with pytest.raises(QgsProcessingException, match=words):
        outcome("depths", tmp_path, **horizons(tmp_path, PLAIN) | change)


def test_a_shapefile_may_not_cut_the_names(tmp_path):
    with pytest.raises(QgsProcessingException, match="bottom_0_30"):
        outcome("depths", tmp_path, **horizons(tmp_path, PLAIN) | {"FIELD": "bottom"}, OUTPUT=tmp_path / "out.shp")


def test_the_report_has_few_plots_and_keeps_ids_as_text(tmp_path, in_background):
    given = horizons(tmp_path, [(f"<b>{{{i}}}", *row[1:]) for i in range(40) for row in PLAIN])
    outputs = {"OUTPUT": str(tmp_path / "out.gpkg"), "OUTPUT_REPORT": str(tmp_path / "report.html")}
    assert in_background("depths", given | outputs)[0]
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page.count("<img") == 6
    assert "&lt;b&gt;{0}" in page


@pytest.mark.parametrize("name", ["depths", "stock"])
def test_cancelling_leaves_nothing(tmp_path, name):
    given, log = horizons(tmp_path, PLAIN), Log()
    log.pushWarning = lambda _: log.cancel()  # At the note on an unknown parameter, once the run has begun.
    run(name, log, **given, DEPTHS="0,30", CARBON_UNIT=1, BULK_DENSITY="1", UNKNOWN=1, OUTPUT=tmp_path / "out.gpkg")
    assert "Cancelled" in log.text
    assert not (tmp_path / "out.gpkg").exists()


@pytest.fixture
def profiles(tmp_path):
    columns = {"c_0_30": [20.0, 120.0], "c_30_60": [10.0, None], "bd": [1.2, 1.0], "stones": [0.25, 0.0]}
    layer = write_layer(tmp_path / "in.gpkg", np.array([[WEST, NORTH]] * 2), **columns, kgm3=[1200, 900])
    return {"INPUT": layer, "FIELD": ["c_0_30", "c_30_60"], "CARBON_UNIT": "carbon-gkg", "BULK_DENSITY": "1.2,1.5"}


@pytest.mark.parametrize(
    ("change", "upper", "lower"),
    [
        ({}, 72, 45),
        ({"FIELD": ["c_30_60", "c_0_30"]}, 72, 45),
        ({"FIELD": "C"}, 72, 45),
        ({"CARBON_UNIT": "matter-gkg"}, 72 / 1.724, 45 / 1.724),
        ({"COARSE_FRACTION": "0, 0.2"}, 72, 36),
        ({"BULK_DENSITY": None, "BULK_DENSITY_FIELD": "bd", "COARSE_FIELD": "stones"}, 54, 27),
    ],
)
def test_stocks_worked_by_hand(tmp_path, profiles, change, upper, lower):
    table, log, results = outcome("stock", tmp_path, **profiles | change)
    got = [table[name][0] for name in ("stock_0_30", "stock_30_60", results["TOTAL_FIELD"], "bd")]
    assert got == pytest.approx([upper, lower, upper + lower, 1.2])
    assert table["stock_0_30"][1] > 0
    assert table["stock_0_60"][1] is None
    assert "and so a summed stock: 1" in log


@pytest.mark.parametrize(
    ("columns", "expected"),
    [("topsoil,subsoil,subsoil", [30, 30, 15]), (["topsoil", "topsoil", "subsoil"], [30, 20, 15])],
)
def test_one_column_of_bulk_density_may_serve_two_of_three_intervals(tmp_path, columns, expected):
    measured = {"a": [30], "b": [20], "c": [10], "topsoil": [1.0], "subsoil": [1.5]}
    layer = write_layer(tmp_path / "in.gpkg", np.array([[WEST, NORTH]]), **measured)
    given = {"FIELD": "a,b,c", "DEPTHS": "0,10,20,30", "CARBON_UNIT": "carbon-gkg", "BULK_DENSITY_FIELD": columns}
    table, _, _ = outcome("stock", tmp_path, INPUT=layer, **given)
    assert [table[f"stock_{top}_{top + 10}"][0] for top in (0, 10, 20)] == pytest.approx(expected)


@pytest.mark.parametrize(("unit", "expected"), [("carbon-percent", 36), ("matter-percent", 36 / 1.724)])
def test_percentages_and_a_single_depth(tmp_path, profiles, unit, expected):
    change = {"FIELD": "bd", "DEPTHS": "0,30", "CARBON_UNIT": unit, "BULK_DENSITY": 1}
    table, _, results = outcome("stock", tmp_path, **profiles | change)
    assert table[results["TOTAL_FIELD"]][0] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"CARBON_UNIT": None}, "CARBON_UNIT is missing"),
        ({"CARBON_UNIT": "carbon-percent"}, "holds 120.*CARBON_UNIT"),
        ({"BULK_DENSITY": None}, "needs the bulk density"),
        ({"BULK_DENSITY": "1,2"}, "point for decimals"),
        ({"BULK_DENSITY": "1.2,1.3,1.4"}, "BULK_DENSITY is 3"),
        ({"BULK_DENSITY": "0.01"}, "0.02 to 2.7"),
        ({"BULK_DENSITY_FIELD": "bd"}, "Both"),
        ({"BULK_DENSITY": None, "BULK_DENSITY_FIELD": "kgm3"}, "holds 1200"),
        ({"COARSE_FRACTION": "15"}, "divide a percentage"),
        ({"FIELD": "c_0_30"}, "FIELD is 1"),
        ({"DEPTHS": "0,20,60"}, "other depths"),
    ],
)
def test_stock_refuses(tmp_path, profiles, change, words):
    with pytest.raises(QgsProcessingException, match=words):
        outcome("stock", tmp_path, **profiles | change)
