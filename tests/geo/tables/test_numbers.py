import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.geo.tables.numbers import Column, to_numbers

NAN = float("nan")


def read(raw):
    said = []
    return to_numbers(Column("om", raw, 10 + np.arange(len(raw))), Progress(say=said.append)), " ".join(said)


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ([1, 2.5, None, float("inf"), -3.4028235e38], [1, 2.5, NAN, NAN, NAN]),
        (["12,5", " 12.5 ", "NA", "na", "-", "", None, "n.d."], [12.5, 12.5] + [NAN] * 6),
        (["\u22123,5", "1\u00a0234,5", "1'234", "1,5E-3", ".5"], [-3.5, 1234.5, 1234, 0.0015, 0.5]),
        (["1,234", "12,5"], [1.234, 12.5]),
        (["1,234", "0,234"], [1.234, 0.234]),
        (["1,234", "2,345.6"], [1234, 2345.6]),
        (["1.234", "2.345,6"], [1234, 2345.6]),
        (["1,234", "1,000,000"], [1234, 1e6]),
        (["1.234", "12"], [1.234, 12]),
        (["1.234", "12,5", "12.5"], [1.234, 12.5, 12.5]),
        ([-999, -1500, -30], [-999, -1500, -30]),
        ([], []),
    ],
)
def test_values(raw, expected):
    np.testing.assert_array_equal(read(raw)[0], expected)


@given(st.lists(st.floats(0, 1e9), min_size=1), st.sampled_from([",.", ".,", " ,", "\u202f."]))
def test_any_national_notation(values, marks):
    texts = [f"{value:,.2f}".translate(str.maketrans(",.", marks)) for value in values]
    np.testing.assert_array_equal(read(texts)[0], [round(value, 2) for value in values])


def test_detection_limits_are_halved_and_said():
    values, said = read(["3", "<0.5", "< 0,2"])
    assert values.tolist() == [3, 0.25, 0.1]
    assert "below a detection limit: 2 " in said
    assert "11, 12" in said


@pytest.mark.parametrize("raw", [[3, -9999, 0, -999.0], ["3", "-9999", "-0.2", "-999,0"]])
def test_missing_codes_are_said(raw):
    values, said = read(raw)
    assert np.isnan(values).tolist() == [False, True, False, True]
    assert "-9999" in said
    assert "features 13" in said


@pytest.mark.parametrize("value", ["1,234", "high", "12 5", "1_000", ">", "5..3", "3-5", "1,2,3", "<", "inf"])
def test_refusal_quotes_the_value_and_feature(value):
    with pytest.raises(InputError) as refusal:
        read(["7", value])
    assert f"“{value}” (feature 11)" in refusal.value.cause


def test_a_point_among_decimal_commas_is_not_guessed():
    with pytest.raises(InputError, match="decimals or thousands"):
        read(["1.234", "12,5"])


@pytest.mark.parametrize("value", [b"1", datetime.date(2020, 1, 1)])
def test_other_types_are_refused(value):
    with pytest.raises(InputError, match="not amounts"):
        read([None, value])
