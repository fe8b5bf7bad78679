"""GeoTIFFs are Cloud Optimized, as GDAL's own validator judges them."""

import os

import numpy as np
import pytest
from osgeo import gdal

from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.geo.outputs.cloud_layout import rearrange
from hybrid_kriging.geo.outputs.own_files import copy_bands, file_stems
from hybrid_kriging.geo.outputs.summary import Statistics
from hybrid_kriging.geo.outputs.writer import RasterOutput, RasterWriter, creation_options
from hybrid_kriging.geo.space.grid import Grid, Window


def complaints(path):
    validator = pytest.importorskip("osgeo_utils.samples.validate_cloud_optimized_geotiff", reason="Not on Windows.")
    warnings, errors, _ = validator.validate(str(path), full_check=True)
    return warnings + errors


@pytest.mark.parametrize(
    ("shape", "tile", "dtype", "overviews"),
    [((1, 3, 5), 512, "Float32", 0), ((3, 130, 513), 64, "Float32", 1), ((1, 2100, 300), 512, "Byte", 3)],
)
def test_a_written_raster_is_valid_and_whole(tmp_path, shape, tile, dtype, overviews):
    bands, rows, columns = shape
    values = np.random.default_rng(0).integers(200, size=shape).astype("f4")
    values[:, tile : 2 * tile] = np.nan
    output = RasterOutput(str(tmp_path / "map.tif"), ["pH"] * bands, {"METHOD": "OK"}, dtype)
    writer = RasterWriter(output, Grid("", 0, 0, 1, 1, columns=columns, rows=rows), tile, 2, bands)
    writer.open()
    for row in sorted(set(range(0, rows, tile)) - {tile}):
        for column in range(0, columns, tile):
            part = values[:, row : row + tile, column : column + tile]
            writer.write(Window(row, column, *part.shape[1:]), part, [Statistics.of(band) for band in part])
    writer.mark(bands - 1, {"LATE": "yes"})
    writer.finish(SILENT)
    assert complaints(output.path) == []
    dataset = gdal.Open(output.path)
    band = dataset.GetRasterBand(bands)
    expected = np.nan_to_num(values, nan=band.GetNoDataValue())
    np.testing.assert_array_equal(dataset.ReadAsArray().reshape(shape), expected)
    assert band.GetOverviewCount() == overviews
    for level in range(overviews):
        middles = expected[-1, 2 << level :: 4 << level, 2 << level :: 4 << level]
        np.testing.assert_array_equal(band.GetOverview(level).ReadAsArray(0, 0, *middles.shape[::-1]), middles)
    assert (dataset.GetMetadataItem("METHOD"), band.GetMetadataItem("LATE")) == ("OK", "yes")
    assert os.listdir(tmp_path) == ["map.tif"]

    copy_bands(output.path, [bands - 1], own := str(tmp_path / "own.tif"), SILENT)
    assert complaints(own) == []
    np.testing.assert_array_equal(gdal.Open(own).ReadAsArray(), expected[-1])


def plain(path, values, *options):
    options = [*options, *creation_options("Float32", 1)]
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), *values.shape[::-1], 1, gdal.GDT_Float32, options)
    dataset.SetGeoTransform((5, 1, 0, 7, 0, -1))
    dataset.BuildOverviews("NONE", [4])
    dataset.GetRasterBand(1).WriteArray(values)
    dataset.GetRasterBand(1).GetOverview(0).WriteArray(values[::4, ::4])
    dataset.FlushCache()
    return str(path)


def test_a_bigtiff_is_rearranged_too(tmp_path):
    values = np.random.default_rng(0).random((40, 600), dtype="f4")
    path = plain(tmp_path / "big.tif", values, "BIGTIFF=YES")
    assert complaints(path)
    rearrange(path, path + ".spare", SILENT)
    assert (tmp_path / "big.tif").read_bytes()[:3] == b"II+"
    assert complaints(path) == []
    np.testing.assert_array_equal(gdal.Open(path).ReadAsArray(), values)
    assert gdal.Open(path).GetGeoTransform() == (5, 1, 0, 7, 0, -1)


def test_a_file_that_was_cut_short_is_noticed(tmp_path):
    path = plain(tmp_path / "short.tif", np.random.default_rng(0).random((40, 600), dtype="f4"))
    os.truncate(path, os.path.getsize(path) - 10)
    with pytest.raises(OSError, match="cut short"):
        rearrange(path, path + ".spare", SILENT)


def test_names_become_distinct_files_inside_the_folder():
    assert file_stems(["../pH", "Ca", "CA", "aux", "黏土 <2 µm"]) == ["___pH", "Ca", "CA_", "aux_", "黏土 _2 µm"]
