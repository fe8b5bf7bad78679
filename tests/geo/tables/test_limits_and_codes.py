import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.geo.tables.as_written import companions
from hybrid_kriging.geo.tables.attributes import read_attribute
from hybrid_kriging.geo.tables.decimal_marks import table_marks
from hybrid_kriging.geo.tables.notation import bounds_as_text
from hybrid_kriging.geo.tables.numbers import Column, to_bounds

NAN, INF = float("nan"), float("inf")
PH = [4.8, 5.5, 6.1, 6.4, 7.2, 7.9]
ZINC = [12, 35, 60, 140, 410, 900]


def column(raw, **more):
    return Column("cd", raw, 10 + np.arange(len(raw)), **more)


def read(raw, **more):
    said = []
    return to_bounds(column(raw, **more), Progress(say=said.append)), " ".join(said)


def imported(texts):
    (_, numbers), (_, written) = read_attribute(column(texts), Progress())
    return numbers, written


@pytest.mark.parametrize(
    ("texts", "bounds", "words"),
    [
        (["<0.5", "≤ 0,5", "<=.5", "0.5 U", "0.5UJ", "ND (0.5)", "ND<0.5", "<LOD (0,5)"], (-INF, 0.5), "detection"),
        ([">24", "≥ 24", ">=24,0"], (24, INF), "above a limit"),
        (["0.2..0.5", "0,2 .. 0,5"], (0.2, 0.5), "between"),
        (
            ["ND", "nd", "<LOD", "< L.Q.", "BDL", "<NWG", "Not detected", "trace", "未检出"],
            (-INF, 2),
            "lowest measured",
        ),
        (["n.d.", "N.D.", "n/d"], (NAN, NAN), "not determined"),
    ],
)
def test_censored_values_are_bounds_and_said(texts, bounds, words):
    found, said = read(["7", "2", "0", "-9999", *texts])
    np.testing.assert_array_equal(found, [(7, 7), (2, 2), (0, 0), (NAN, NAN)] + [bounds] * len(texts))
    assert words in said
    assert f": {len(texts)} (features 14, 15" in said


def test_an_empty_cell_of_another_program_is_no_non_detect():
    assert np.isnan(read(["3", "<Null>", "<NA>"])[0][1:]).all()


def test_a_non_detect_needs_a_positive_value_to_be_below():
    bounds, said = read(["-26.1", "ND"])
    assert np.isnan(bounds[1]).all()
    assert "taken as missing" in said


@given(st.lists(st.tuples(st.floats(-50, 50), st.floats(0, 9), st.sampled_from("<>=.?")), min_size=1))
def test_bounds_read_back_from_text(rows):
    bounds = [
        {"<": (-INF, x), ">": (x, INF), "=": (x, x), ".": (x, x + width), "?": (NAN, NAN)}[kind]
        for x, width, kind in [(0.5, 0, "="), *rows]
    ]
    np.testing.assert_allclose(read(bounds_as_text(np.array(bounds)))[0], bounds, rtol=1e-13)


@pytest.mark.parametrize("stored", [np.float64, np.float32])
@pytest.mark.parametrize(
    "texts",
    [["3.1", "<0.3", ">24", "ND", "8"], ["3,1 mg/kg", "<0,300 mg/kg", ">24 mg/kg", "BDL", "8 mg/kg"]],
)
def test_an_imported_column_keeps_its_limits(texts, stored):
    numbers, written = imported(texts)
    bounds, said = read(numbers.astype(stored).tolist(), as_written=written)
    np.testing.assert_allclose(bounds, [(3.1, 3.1), (-INF, 0.3), (24, INF), (-INF, 3.1), (8, 8)], rtol=1e-6)
    assert "no longer" not in said


def test_edits_and_conversions_win_over_the_text():
    numbers, written = imported(["4", "<1", "<1", "ND", "ND", "8"])
    bounds, said = read([4, 0.5, 0.7, 2, 0.1, 8], as_written=written)
    assert bounds.tolist() == [[4, 4], [-INF, 1], [0.7, 0.7], [-INF, 4], [0.1, 0.1], [8, 8]]
    assert "as they are now: 2 (features 12, 14)" in said
    bounds, said = read(numbers / 10, as_written=written)
    np.testing.assert_array_equal(bounds.T, [numbers / 10] * 2)
    assert "as they are now: 4 " in said


def test_non_detects_keep_their_limit_when_the_lowest_value_is_filtered_out():
    numbers, written = imported(["1", "ND", "ND", "6", "8"])
    assert read(numbers[1:], as_written=written[1:])[0][:2].tolist() == [[-INF, 1]] * 2


@pytest.mark.parametrize("name", ["Cd", "Cadmium", "Potassium", "Phosphorus", "Organic_carbon"])
def test_the_companion_is_found_in_a_shapefile(tmp_path, name):
    source = ogr.GetDriverByName("ESRI Shapefile").CreateDataSource(str(tmp_path / "a.shp"))
    layer = source.CreateLayer("a")
    for each in (name, "pH", name + "_text"):
        layer.CreateField(ogr.FieldDefn(each))
    names = [each.name for each in layer.schema]
    assert [companions(each, names) for each in names[:2]] == [[names[2]], []]


@pytest.mark.parametrize(
    ("others", "code"),
    [(PH, code) for code in (-99, -99.9, -999.25, -999.9999, float(np.float32(-999.9)), 99, 99.99, 999, 9999.9999)]
    + [(ZINC, 9999), (ZINC, -99), ([-28, -27, -26, -24, -22], -999), ([-4, 0, 3, 9, 14], -99)],
)
def test_a_far_run_of_nines_is_missing(others, code):
    bounds, said = read([*others, code])
    np.testing.assert_array_equal(bounds[:, 0], [*others, NAN])
    assert "taken to mean missing" in said


@pytest.mark.parametrize(
    ("others", "value"),
    [
        (ZINC, 999),
        (ZINC, 9990),
        (PH, 9.9),
        ([0, 0, 1, 2, 5, 12], 99),
        ([0.1, 0.3, 0.4, 2, 8], 99),
        ([-20, 5, 80, 300, 600], -99),
        ([-10, -33, -100, -300, -500], -999),
        ([3, 4], 999),
    ],
)
def test_a_value_that_may_be_real_is_kept(others, value):
    assert read([*others, value])[0][-1, 0] == value


def last_column(*columns):
    marks = table_marks(columns, (0, 1))
    return read(columns[-1], table_marks=marks[-1])[0][:, 0].tolist()


GPS = ["8.51234", "8.5", "8.6", "8.7"]
POINTS, COMMAS = ["6.1", "5.25", "7", "7"], ["6,1", "5,25", "7", "7"]


@pytest.mark.parametrize(
    ("lab", "texts", "expected"),
    [
        (COMMAS, ["640", "2.050", "980", "1.200"], [640, 2050, 980, 1200]),
        (POINTS, ["640", "2,050", "980", "1,200"], [640, 2050, 980, 1200]),
        (COMMAS, ["3.640", "2.050", "1.980", "1.200"], [3640, 2050, 1980, 1200]),
        (COMMAS, ["1,640", "1,050", "1", "1,200"], [1.64, 1.05, 1, 1.2]),
        (POINTS, ["1.640", "1.050", "999", "1.200"], [1.64, 1.05, 999, 1.2]),
    ],
)
def test_the_table_settles_thousands(lab, texts, expected):
    assert last_column(GPS, GPS, lab, texts) == expected


def test_one_coordinate_settles_the_other():
    north, east = ["6.100.250", "6.100.300", "6.100.350"], ["412.500", "412.750", "413.000"]
    assert last_column(north, east) == [412500, 412750, 413000]


@pytest.mark.parametrize("texts", [["640", "870", "980", "1.200"], ["1,640", "1,050", "1,310", "1,200"]])
def test_gps_points_settle_nothing(texts):
    with pytest.raises(InputError, match="decimals or thousands"):
        last_column(GPS, GPS, texts)


def test_yes_and_no_are_one_and_zero():
    np.testing.assert_array_equal(read([True, False, None])[0][:, 0], [1, 0, NAN])


@pytest.mark.parametrize(
    ("name", "texts", "expected"),
    [
        ("Roots per sample", ["1.5", "2.25"], [1.5, 2.25]),
        ("Soil sample", ["1.1", "1.10"], ["1.1", "1.10"]),
        ("Plot", ["1.1", "1.2"], ["1.1", "1.2"]),
        ("state", ["ND", "ND"], ["ND", "ND"]),
    ],
)
def test_labels_stay_text_and_measurements_do_not(name, texts, expected):
    assert list(read_attribute(Column(name, texts, np.arange(2)), Progress())[0][1]) == expected
