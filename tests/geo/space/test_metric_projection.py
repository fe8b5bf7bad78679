import json

import numpy as np
import pytest

from hybrid_kriging.core.formats.schema import SCHEMA
from hybrid_kriging.geo.space.crs import reproject
from hybrid_kriging.geo.space.grid import Grid, Window
from hybrid_kriging.geo.space.metric_projection import MetricProjection


@pytest.mark.parametrize(
    ("epsg", "longitude", "latitude", "dimensions"),
    [(4326, 5, 50, 3), (4326, 179.995, -17, 3), (3857, 5, 50, 3), (31467, 9, 51, 2), (2263, -74, 40.7, 2)],
)
def test_distances_are_ground_metres(wkt, epsg, longitude, latitude, dimensions):
    east = (longitude + 0.01 + 180) % 360 - 180
    lonlat = np.array([[longitude, latitude], [east, latitude], [longitude, latitude + 0.01]])
    datum = wkt({31467: 4314, 2263: 4269}.get(epsg, 4326))  # Its own, so that PROJ needs no shift grids.
    projection = MetricProjection.choose(wkt(epsg), reproject(lonlat, datum, wkt(epsg)))
    positions = projection.positions(lonlat, datum)
    phi = np.radians(latitude)  # The usual series for the length of a degree on WGS 84.
    along, up = 1114.1284 * np.cos(phi) - 0.935 * np.cos(3 * phi), 1111.3292 - 5.5982 * np.cos(2 * phi)
    assert positions.shape == (3, dimensions)
    np.testing.assert_allclose((positions[1:] - positions[0])[:, :2], [[along, 0], [0, up]], atol=0.4)
    assert MetricProjection.of(SCHEMA.build(json.loads(json.dumps(SCHEMA.record(projection))))) == projection


def test_points_without_a_place_are_nan(wkt, either_error_mode):
    moved = reproject(np.array([[3, 0], [500000, 5600000], [np.nan, 1]]), wkt(4326), wkt(32631))
    np.testing.assert_allclose(moved, [[500000, 0], [np.nan] * 2, [np.nan] * 2], atol=1e-6)


def test_a_lattice_locates_cells_of_a_grid_in_another_crs(wkt):
    grid = Grid(wkt(4326), 2.65, 0.25, 0.1, 0.1, 9, 9)
    lattice = MetricProjection(wkt(32631)).lattice(grid, Window(2, 3, 1, 1), np.ones((1, 1), bool))
    np.testing.assert_allclose(lattice.centres(), [[500000, 0]], atol=1e-6)


@pytest.mark.parametrize("epsg", [4326, 3857, 4807])
def test_positions_turn_back_into_coordinates_all_round_the_globe(wkt, epsg):
    lonlat = np.random.default_rng(0).uniform((-180, -80), (180, 80), (50, 2))
    xy = reproject(lonlat, wkt(4326), wkt(epsg)) if epsg == 3857 else lonlat
    projection = MetricProjection.choose(wkt(epsg), xy)
    np.testing.assert_allclose(projection.coordinates(projection.positions(xy, wkt(epsg))), xy, rtol=1e-9)
