import os
import pickle
from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal, ogr

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.geo.rasters.grid_choice import GridRequest, choose_grid
from hybrid_kriging.geo.rasters.grid_reader import GridReader
from hybrid_kriging.geo.rasters.mask import Mask
from hybrid_kriging.geo.rasters.sources import describe
from hybrid_kriging.geo.space.crs import reproject
from hybrid_kriging.geo.space.grid import Grid

NOISE = np.random.default_rng(0).normal(size=(120, 120)).astype("f4")


def aligned(source, **request):
    grid = choose_grid(GridRequest(**request), [source])
    return GridReader(grid, [source]).read(grid.whole).values[0]


def test_every_kind_of_fill_is_nodata(geotiff):
    source = geotiff(np.float32([[1, np.nan, np.inf, -3.4e38, -9999, 0.1]]))
    np.testing.assert_array_equal(aligned(replace(source, nodata=((0.1, 0.1),))), [[1] + [np.nan] * 5])


def test_user_nodata_is_matched_after_scaling(geotiff):
    def edit(dataset):
        band = dataset.GetRasterBand(1)
        band.SetScale(0.5), band.SetOffset(10), band.SetNoDataValue(7)

    source = replace(geotiff(np.int16([[2, 4, 7, 12]]), edit=edit), nodata=((12, 12),))
    np.testing.assert_array_equal(aligned(source), [[11, np.nan, np.nan, 16]])


def test_an_alpha_band_is_a_mask(geotiff):
    alpha = gdal.GCI_AlphaBand
    source = geotiff(
        np.float32([[[1, 2]], [[0, 255]]]), edit=lambda d: d.GetRasterBand(2).SetColorInterpretation(alpha)
    )
    assert len(describe(source.path)) == 1
    np.testing.assert_array_equal(aligned(source), [[np.nan, 2]])


def test_south_up_and_rotated_rasters_come_north_up(geotiff):
    np.testing.assert_array_equal(aligned(geotiff(NOISE[::-1], (0, 31, 0, 0, 0, 30))), NOISE)
    np.testing.assert_array_equal(aligned(geotiff(NOISE.T, (0, 0, 10, 0, -10, 0))), NOISE)


def test_averages_leave_out_nodata(geotiff):
    values = NOISE.copy()
    values[::3, ::6] = np.nan
    expected = np.nanmean(values.reshape(40, 3, 40, 3), axis=(1, 3))
    np.testing.assert_allclose(aligned(geotiff(np.nan_to_num(values, nan=-9999)), cell_size=30), expected, atol=1e-6)


def test_classes_take_the_mode_and_keep_large_codes(geotiff):
    big = 2**24 + 1
    source = geotiff(np.int32([[big, big, 5], [big, 1, 5], [big, 14, 5]]), kind="categorical")
    assert aligned(source, cell_size=30).tolist() == [[big]]
    assert set(aligned(source, cell_size=4)[:7, :7].ravel()) == {1, 5, 14, big}


def test_angles_average_across_north(geotiff):
    assert aligned(geotiff(np.float32([[359, 3], [359, 3]]), kind="angle"), cell_size=20) == pytest.approx(1)


def test_bilinear_matches_an_exact_gdal_warp(geotiff, wkt):
    source = geotiff(NOISE)
    grid = Grid(wkt(4326), 3.002, 50.55, 5e-5, 5e-5, 90, 80)
    options = {"outputBounds": grid.bounds, "width": 90, "height": 80, "resampleAlg": "bilinear", "errorThreshold": 0}
    warped = gdal.Warp("", source.path, format="MEM", dstSRS=grid.crs, **options)
    np.testing.assert_allclose(GridReader(grid, [source]).read(grid.whole).values[0], warped.ReadAsArray(), atol=1e-5)


@pytest.mark.parametrize("request_", [{}, {"cell_size": 7}, {"cell_size": 37}, {"crs": 4326}])
def test_any_tiling_and_the_samples_see_the_same_values(geotiff, wkt, request_):
    sources = [geotiff(np.where(NOISE > 2, np.nan, NOISE)), geotiff(NOISE.round(), name="b", kind="categorical")]
    grid = choose_grid(GridRequest(cell_size=request_.get("cell_size"), crs=wkt(request_.get("crs"))), sources)
    reader = GridReader(grid, sources)
    whole = reader.read(grid.whole).values
    for w in grid.windows(29):
        part = whole[:, w.row : w.row + w.rows, w.column : w.column + w.columns]
        np.testing.assert_array_equal(reader.read(w).values, part)
    corner = pickle.loads(pickle.dumps(reader)) if request_ else GridReader(replace(grid, rows=2, columns=2), sources)
    xy = grid.centres(grid.whole)[::17] + 0.4 * grid.cell_height
    np.testing.assert_array_equal(corner.at(xy), whole.reshape(2, -1).T[::17])


def test_longitudes_wrap(geotiff, wkt):
    source = geotiff(np.float32([[1, 2]]), (179, 1, 0, 0, 0, -1), 4326)
    reader = GridReader(choose_grid(GridRequest(), [source]), [source])
    np.testing.assert_array_equal(
        reader.at(np.array([[179.5, -0.5], [-179.5, -0.5], [np.nan, 0]])), [[1], [2], [np.nan]]
    )


def test_a_truncated_file_is_refused(geotiff, either_error_mode):
    source = geotiff(np.ones((300, 300)), name="cut")
    os.truncate(source.path, 400_000)
    with pytest.raises(InputError, match=r"cut\.tif"):
        aligned(source)


def test_a_slanted_mask_in_another_crs_is_covered(wkt):
    mask = Mask((bytes(ogr.CreateGeometryFromWkt("POLYGON((0 50,6 50,3 53,0 50))").ExportToWkb()),), wkt(4326))
    grid = choose_grid(GridRequest(cell_size=2000, crs=wkt(32631), mask=mask), [])
    x, y = reproject(grid.centres(grid.whole), grid.crs, mask.crs).T
    inside = GridReader(grid, [], mask).read(grid.whole).inside.ravel()
    assert (inside != ((y > 50) & (y - 50 < 3 - abs(x - 3)))).sum() <= 2
    assert reproject(np.array([[3.0, 50]]), mask.crs, grid.crs)[0, 1] >= grid.bounds[1]


def test_a_mask_raster_is_outside_at_zero_and_nodata(geotiff):
    mask = Mask(raster=geotiff(np.float32([[0, np.nan, 2, -1]])))
    grid = choose_grid(GridRequest(mask=mask, cell_size=10), [])
    assert GridReader(grid, [], mask).read(grid.whole).inside.tolist() == [[False, False, True, True]]


def test_a_mask_with_a_hole_and_parts_on_both_sides_of_180_degrees(wkt):
    west = "(177 0,180 0,180 3,177 3,177 0),(178 1,179 1,179 2,178 2,178 1)"
    parts = ogr.CreateGeometryFromWkt(f"MULTIPOLYGON(({west}),((-180 0,-179 0,-179 1,-180 1,-180 0)))")
    mask = Mask((bytes(parts.ExportToWkb()),), wkt(4326))
    grid = choose_grid(GridRequest(cell_size=1, mask=mask), [])
    assert GridReader(grid, [], mask).read(grid.whole).inside.tolist() == [[1, 1, 1, 0], [1, 0, 1, 0], [1, 1, 1, 1]]
