"""A raster of classes keeps its names and colours."""

import shutil
from contextlib import closing

import numpy as np
import pytest
from osgeo import gdal

from hybrid_kriging.core.common.progress import SILENT
from hybrid_kriging.geo.outputs.files import staged
from hybrid_kriging.geo.outputs.legend import legend_of, read_legend
from hybrid_kriging.geo.outputs.summary import Statistics
from hybrid_kriging.geo.outputs.writer import RasterOutput, RasterWriter
from hybrid_kriging.geo.space.grid import Grid, Window

NAMES = ["Gley <wet>", "Braunerde", "黑土"]


def written(path, bands=1):
    codes = np.tile(np.array([[1, 2], [3, np.nan]], dtype="f4"), (bands, 1, 1))
    with staged([str(path)]) as drafts:
        output = RasterOutput(drafts[str(path)], ["soil"] * bands, dtype="Byte", legend=legend_of(NAMES))
        with closing(RasterWriter(output, Grid("", 0, 2, 1, 1, 2, 2), 64, 1, bands)) as writer:
            writer.open()
            writer.write(Window(0, 0, 2, 2), codes, [Statistics.of(band) for band in codes])
            writer.finish(SILENT)
    return gdal.Open(str(path))


@pytest.mark.parametrize(("name", "bands"), [("soil.tif", 1), ("soil.tif", 2), ("soil.img", 1)])
def test_every_band_has_the_codes_and_their_names(tmp_path, name, bands):
    if name.endswith(".img") and not gdal.GetDriverByName("HFA"):
        pytest.skip("This GDAL cannot write .img files.")
    dataset = written(tmp_path / name, bands)
    band = dataset.GetRasterBand(bands)
    assert band.ReadAsArray().tolist() == [[1, 2], [3, band.GetNoDataValue()]]
    assert [band.GetMetadataItem(f"CLASS_{code}") for code in (1, 2, 3)] == NAMES
    assert name.endswith(".img") or band.GetCategoryNames()[1:] == NAMES


def test_a_geotiff_that_travels_alone_keeps_its_legend(tmp_path):
    written(tmp_path / "soil.tif")
    dataset = gdal.Open(str(shutil.copy(tmp_path / "soil.tif", tmp_path / "sent.tif")))
    band = dataset.GetRasterBand(1)
    assert band.GetMetadataItem("CLASS_3") == "黑土"
    assert band.GetColorTable().GetColorEntry(2) == (0x88, 0xCC, 0xEE, 255)


def test_a_geopackage_keeps_the_names(tmp_path):
    assert read_legend(written(tmp_path / "soil.gpkg"), 1) == dict(enumerate(NAMES, 1))


def test_codes_that_fit_a_byte_stay_and_others_are_numbered():
    assert [code for code, _, _ in legend_of(["0", "7", "254"])] == [0, 7, 254]
    assert [code for code, _, _ in legend_of(["0", "7", "255"])] == [1, 2, 3]


def test_many_classes_have_different_colours():
    assert len({colour for _, _, colour in legend_of(["soil"] * 100)}) == 100
