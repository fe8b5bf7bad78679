import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hybrid_kriging.core.samples.surveyed_area import cells_over
from hybrid_kriging.geo.rasters.grid_reader import GridReader
from hybrid_kriging.geo.rasters.surveyed_area import as_mask, surveyed_area
from hybrid_kriging.geo.space.grid import Grid

GRID = Grid("", -100.0, 1100.0, 10.0, 10.0, 120, 120)
EVEN, ALONG = np.random.default_rng(0).random((6000, 2)) * 1000, np.linspace(0, 1000, 400)
TURN = np.linspace(0, 2 * np.pi, 60)
# Each survey has places that must be mapped, and places that must not.
SURVEYS = {
    "few": (EVEN[:25], [(500, 500), (300, 700), (700, 300)], []),
    "clusters": (np.repeat(EVEN[:12], 8, axis=0) * 0.98 + EVEN[:96] / 50, [(500, 500), (300, 700)], []),
    "dense L": (EVEN[(EVEN < 250).any(axis=1)], [(100, 900), (900, 100)], [(600, 600)]),
    "one transect": (np.column_stack([ALONG, ALONG])[::20], [(525, 525), (520, 535)], [(400, 600)]),
    "level transect": (np.column_stack([ALONG, 0 * ALONG + 500]), [(500, 510)], [(500, 600)]),
    "three transects": (np.array([(x, y) for x in ALONG[::10] for y in (0, 300, 600)]), [(500, 150)], [(500, 800)]),
    "tracks": (np.array([(x, x / 2 + y) for x in ALONG for y in range(0, 500, 60)]), [(500, 280)], [(100, 900)]),
    "two farms": (np.vstack([EVEN[:40] / 8, EVEN[40:80] / 8 + 870]), [(60, 60), (930, 930)], [(500, 500), (200, 200)]),
    "ring": (500 + 500 * np.column_stack([np.cos(TURN), np.sin(TURN)]), [(500, 500)], [(20, 20)]),
}


def inside(xy, tile=120):
    cells = np.zeros(GRID.whole.shape, dtype=bool)
    with GridReader(GRID, (), as_mask(surveyed_area(xy, GRID), "")) as reader:
        for each in GRID.windows(tile):
            cells[each.row : each.row + each.rows, each.column : each.column + each.columns] = reader.read(each).inside
    return cells


def at(cells, xy):
    return cells[tuple(np.array(GRID.indices(np.reshape(xy, (-1, 2))), dtype=int))]


@pytest.mark.parametrize("name", SURVEYS)
def test_the_area_suits_the_survey_in_any_order_and_tiling(name):
    xy, mapped, empty = SURVEYS[name]
    cells = inside(xy)
    assert at(cells, [*xy, *mapped]).all()
    assert not at(cells, empty).any()
    np.testing.assert_array_equal(inside(xy[::-1], tile=37), cells)


@pytest.mark.parametrize("name", SURVEYS)
def test_the_library_matches_its_folds_to_the_same_area(name):
    xy, mapped, _ = SURVEYS[name]
    cells = cells_over(xy)
    assert at(inside(xy), cells).mean() > 0.99
    assert np.hypot(*(cells - mapped[0]).T).min() < 10


def test_an_even_survey_gets_its_whole_box():
    assert surveyed_area(EVEN[:100], Grid("", 0.0, 1000.0, 10.0, 10.0, 100, 100)) is None


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.floats(0, 1000), st.floats(0, 1000)), min_size=1, max_size=30))
def test_every_sample_is_inside(points):
    assert at(inside(np.array(points)), points).all()
