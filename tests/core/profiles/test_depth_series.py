"""The depths of one property are found by their names."""

import pytest

from hybrid_kriging.core.profiles.series import DepthSeries, depth_series


@pytest.mark.parametrize(
    ("names", "stem"),
    [
        (["PHIHO5_7p5_30", "PHIHO5_0_7p5"], "PHIHO5"),
        (["pH7.5-30cm", "pH0-7.5cm"], "pH"),
        (["organic C 7.5-30 cm", "organic C 0-7.5 cm"], "organic C"),
    ],
)
def test_depths_are_read_and_put_in_order(names, stem):
    assert depth_series(["clay_0_30", *names], [""] * 3) == [DepthSeries(stem, (2, 1), ((0, 7.5), (7.5, 30)))]


def test_years_running_totals_and_other_units_are_no_series():
    assert not depth_series(["yield_2019_2020", "yield_2020_2021", "stock_0_30", "stock_0_100"], [""] * 4)
    assert not depth_series(["c_0_30", "c_30_60"], ["%", "g/kg"])
