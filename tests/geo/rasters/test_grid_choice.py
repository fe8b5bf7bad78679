from itertools import permutations

import numpy as np
import pytest

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.geo.rasters.grid_choice import GridRequest, choose_grid
from hybrid_kriging.geo.space.grid import Grid

XY = np.random.default_rng(0).uniform(0, 1000, (30, 2)) + np.array([500000, 5599000])


def test_the_finest_grid_is_cut_to_the_overlap_in_any_order(geotiff):
    fine = geotiff(np.ones((100, 100)), (500003, 10, 0, 5600007, 0, -11))
    coarse = geotiff(np.ones((90, 90)), (500203, 30, 0, 5599897, 0, -30), name="b")
    world = geotiff(np.ones((180, 360)), (-180, 1, 0, 90, 0, -1), 4326, name="c")
    for order in permutations([fine, coarse, world]):
        assert choose_grid(GridRequest(), order) == Grid(fine.crs, 500203, 5599897, 10, 11, 80, 90)


def test_a_template_and_an_extent_are_kept(geotiff, wkt):
    source = geotiff(np.ones((9, 9)))
    template = geotiff(np.ones((7, 50)), (499990.5, 31, 0, 5600001, 0, -30), name="t")
    assert choose_grid(GridRequest(template), [source]) == Grid(source.crs, 499990.5, 5600001, 31, 30, 50, 7)
    request = GridRequest(extent=((500001, 5599001, 500301, 5599201), ""), cell_size=100)
    assert choose_grid(request, [], XY, wkt(32631)) == Grid(wkt(32631), 500001, 5599201, 100, 100, 3, 2)


def test_a_stray_point_is_left_off_the_map_and_said(wkt):
    said = []
    grid = choose_grid(GridRequest(), [], np.vstack([XY, [0, 0]]), wkt(32631), Progress(say=said.append))
    assert grid == choose_grid(GridRequest(), [], XY, wkt(32631))
    assert grid.cell_width == 2
    assert "0, 0" in said[0]


def test_samples_across_180_degrees_get_a_small_grid(wkt):
    grid = choose_grid(GridRequest(), [], np.array([[179.5, -17], [-179.5, -16]]), wkt(4326))
    assert grid.bounds == pytest.approx((179.5, -17, 180.5, -16))


def test_too_many_cells_are_refused_with_the_count():
    with pytest.raises(InputError, match="1,000,000,000,000 cells"):
        choose_grid(GridRequest(extent=((0, 0, 1000, 1000), ""), cell_size=0.001), [])


@pytest.mark.parametrize(
    ("xy", "epsg", "words"), [(XY, 0, "no CRS"), (XY[:, ::-1], 32631, "swapped"), (XY, 4326, "wrong CRS")]
)
def test_samples_that_miss_are_refused_with_both_extents(geotiff, wkt, xy, epsg, words):
    with pytest.raises(InputError, match=words) as refusal:
        choose_grid(GridRequest(), [geotiff(np.ones((100, 100)))], xy, wkt(epsg))
    assert "x 500000 to 501000" in str(refusal.value)
    assert "sample layer: x" in str(refusal.value)


def test_rasters_that_do_not_overlap_are_refused(geotiff):
    with pytest.raises(InputError, match="no area in common"):
        choose_grid(GridRequest(), [geotiff(np.ones((2, 2))), geotiff(np.ones((2, 2)), epsg=32633, name="b")])
