"""No column is lost to another of the same name."""

from hybrid_kriging.geo.tables.column_names import beside_results
from hybrid_kriging.geo.tables.headers import field_names


def test_only_the_inputs_that_clash_with_a_result_are_renamed():
    assert beside_results(["SD", "input_sd", "clay"], ["sd"]) == ["input_input_SD", "input_sd", "clay"]


def test_a_made_up_name_never_takes_one_that_the_header_has():
    cells = ["pH", "PH", "ph_2", "", "column_4", "geom"]
    assert field_names(cells) == ["pH", "PH_3", "ph_2", "column_4_2", "column_4", "geom_2"]
