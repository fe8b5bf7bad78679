"""Points and cells take the polygon that GEOS finds them in."""

import pickle

import numpy as np
import pytest
from osgeo import ogr, osr

from hybrid_kriging.geo.rasters.grid_reader import GridReader
from hybrid_kriging.geo.rasters.mask import Mask
from hybrid_kriging.geo.rasters.polygon_layer import PolygonLayer
from hybrid_kriging.geo.rasters.polygon_sources import PolygonSource, covariate_of
from hybrid_kriging.geo.space.crs import reproject
from hybrid_kriging.geo.space.grid import Grid
from hybrid_kriging.geo.tables.class_names import class_names

UTM, LONLAT = (osr.GetUserInputAsWKT(f"EPSG:{code}") for code in (32631, 4326))
GRID = Grid(UTM, 500_000, 5_601_000, 20, 20, 50, 50)


def ring(xy):
    return "(" + ",".join(f"{x!r} {y!r}" for x, y in np.vstack([xy, xy[:1]]).tolist()) + ")"


def stars(crs):
    """Overlapping jagged polygons with a hole each, from the largest to the smallest."""
    random, turn = np.random.default_rng(1), np.linspace(0, 2 * np.pi, 30, endpoint=False)
    outline = np.column_stack([np.cos(turn), np.sin(turn)]) * random.uniform(0.4, 1, (30, 1))
    middles = np.array([500_000, 5_600_000]) + 1000 * random.random((12, 2))
    return [
        ogr.CreateGeometryFromWkt(
            "POLYGON("
            + ",".join(ring(reproject(middle + share * size * outline, UTM, crs)) for share in (1, 0.3))
            + ")"
        )
        for middle, size in zip(middles, np.linspace(450, 100, 12))
    ]


def source_of(shapes, crs, cells=None):
    cells = cells or tuple(range(len(shapes)))
    layer = PolygonLayer([bytes(each.ExportToWkb()) for each in shapes], crs)
    return PolygonSource("map", 1, covariate_of("unit", cells), crs, layer=layer, cells=cells)


@pytest.mark.parametrize("crs", [UTM, LONLAT], ids=["same", "lonlat"])
def test_points_and_cells_take_the_smallest_polygon_that_holds_them(crs):
    shapes, xy = stars(crs), np.array([499_900, 5_599_900]) + 1200 * np.random.default_rng(2).random((500, 2))
    points = [ogr.CreateGeometryFromWkt(f"POINT({x!r} {y!r})") for x, y in reproject(xy, UTM, crs).tolist()]
    truth = [max((i for i, shape in enumerate(shapes) if shape.Contains(p)), default=np.nan) for p in points]
    reader = pickle.loads(pickle.dumps(GridReader(GRID, [source_of(shapes, crs)])))
    np.testing.assert_array_equal(reader.at(xy)[:, 0], truth)
    for window in GRID.windows(16):
        np.testing.assert_array_equal(reader.read(window).values.ravel(), reader.at(GRID.centres(window)).ravel())


def test_a_point_on_an_edge_or_a_corner_is_inside():
    square = ogr.CreateGeometryFromWkt("POLYGON((0 0,10 0,10 10,0 10,0 0))")
    xy = np.array([[0, 0], [10, 10], [0, 10], [10, 0], [5, 10], [10, 5], [10.001, 5], [np.nan, 5]])
    assert source_of([square], "").layer.features_at(xy, "").tolist() == [0] * 6 + [-1] * 2


def test_every_cell_that_the_mask_touches_has_a_polygon():
    shapes = stars(UTM)
    mask = Mask(tuple(bytes(each.ExportToWkb()) for each in shapes), UTM, all_touched=True)
    reader = GridReader(GRID, [source_of(shapes, UTM)], mask)
    block = reader.read(GRID.whole)
    np.testing.assert_array_equal(np.isfinite(block.values[0]), block.inside)
    np.testing.assert_array_equal(block.values.ravel(), reader.at(GRID.centres(GRID.whole)).ravel())


def test_long_codes_stay_apart():
    codes = tuple(range(123_456_780, 123_456_792))
    values = GridReader(GRID, [source_of(stars(UTM), UTM, codes)]).read(GRID.whole).values
    assert set(values[np.isfinite(values)].tolist()) == set(codes)


def test_a_columns_values_say_what_it_is():
    assert covariate_of("a", (1, 2.0, None)).kind == "categorical"
    assert covariate_of("a", (1, 2.5, None)).kind == "numeric"
    assert covariate_of("a", ("3.1", "Loam", " ")).labels == ("3.1", "Loam")
    assert class_names(("P10", "p2", " p2", 7, 7.0, None)) == ("7", "p2", "P10")
