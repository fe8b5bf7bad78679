import os

import numpy as np
import pytest
from osgeo import gdal, ogr

from hybrid_kriging.core.common.errors import Cancelled, InputError
from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.geo.mapping.tiles import write_tiles
from hybrid_kriging.geo.outputs.files import staged
from hybrid_kriging.geo.outputs.writer import RasterOutput
from hybrid_kriging.geo.rasters.grid_choice import GridRequest, choose_grid
from hybrid_kriging.geo.rasters.grid_reader import GridReader
from hybrid_kriging.geo.rasters.mask import Mask
from hybrid_kriging.geo.space.grid import Grid

VALUES = np.random.default_rng(0).normal(100, 1, (1100, 2101)).astype("f4")


def copy(window, block):
    return [block.values]


def stack_of(source):
    return GridReader(choose_grid(GridRequest(), [source]), [source])


def box(left, bottom, right, top):
    ring = f"{left} {bottom},{right} {bottom},{right} {top},{left} {top},{left} {bottom}"
    return Mask((bytes(ogr.CreateGeometryFromWkt(f"POLYGON(({ring}))").ExportToWkb()),))


@pytest.mark.parametrize("threads", [1, 2])
def test_values_statistics_overviews_and_preview(geotiff, tmp_path, threads):
    source = geotiff(VALUES, (0, 1, 0, 0, 0, -1))
    reader = GridReader(stack_of(source).grid, [source], box(600, -2000, 3000, 0))
    output = RasterOutput(str(tmp_path / "out.tif"), ["argile é"], {"UNCERTAINTY": "sample"})
    (written,) = write_tiles(reader, [output], copy, Progress(threads=threads))
    dataset = gdal.Open(output.path)
    band = dataset.GetRasterBand(1)
    expected = VALUES.copy()
    expected[:, :600] = band.GetNoDataValue()
    np.testing.assert_array_equal(band.ReadAsArray(), expected)
    np.testing.assert_array_equal(band.GetOverview(0).ReadAsArray()[:, :-1], expected[2::4, 2::4])
    np.testing.assert_array_equal(written.bands[0].preview[:, 150:-1], expected[2::4, 602::4])
    kept = VALUES[:, 600:].astype(float)
    assert band.GetStatistics(False, False) == pytest.approx([kept.min(), kept.max(), kept.mean(), kept.std()], 1e-10)
    assert written.bands[0].count == kept.size
    assert (band.GetDescription(), dataset.GetMetadataItem("UNCERTAINTY")) == ("argile é", "sample")
    assert dataset.GetGeoTransform() == (0, 1, 0, 0, 0, -1)
    assert sorted(os.listdir(tmp_path)) == ["a.tif", "out.tif"]


@pytest.mark.parametrize(
    ("name", "dtype"),
    [("o.asc", "Float32"), ("o.img", "Int16"), ("o.sdat", "Float32"), ("o.gpkg", "Float32"), ("o.tif", "Byte")],
)
def test_other_formats_and_types(geotiff, tmp_path, name, dtype, either_error_mode):
    path = str(tmp_path / name)
    with staged([path]) as drafts:
        write_tiles(stack_of(geotiff([[1, np.nan], [3, 4]])), [RasterOutput(drafts[path], ["v"], dtype=dtype)], copy)
    dataset = gdal.Open(path)
    assert dataset.ReadAsArray()[1].tolist() == [3, 4]
    assert dataset.GetRasterBand(1).GetMaskBand().ReadAsArray()[0].tolist() == [255, 0]
    assert {file.name for file in tmp_path.glob("*.tif")} <= {"a.tif", name}


@pytest.mark.parametrize("name", ["o.nonsense", "o", "o.png", "o.vrt", "o.asc", "o.shp"])
def test_formats_that_cannot_hold_the_map_are_refused(tmp_path, name, either_error_mode):
    with pytest.raises(InputError, match=r"\.tif"):
        write_tiles(GridReader(Grid("", 0, 0, 1, 1, 2, 2), []), [RasterOutput(str(tmp_path / name), ["a", "b"])], copy)


def test_an_empty_map_is_refused_with_the_reason(geotiff, tmp_path):
    outputs = [RasterOutput(str(tmp_path / "out.tif"), ["v"])]
    with pytest.raises(InputError, match="no values of void"):
        write_tiles(stack_of(geotiff([[np.nan]], name="void")), outputs, copy)
    with pytest.raises(InputError, match="within the mask"):
        write_tiles(GridReader(Grid("", 0, 2, 1, 1, 2, 2), [], box(0, 0, 0.2, 0.2)), outputs, copy)


def test_cancelling_leaves_nothing(geotiff, tmp_path):
    shown, path = [], str(tmp_path / "out.tif")
    progress = Progress(show=shown.append, cancelled=lambda: len(shown) > 2)
    with pytest.raises(Cancelled), staged([path]) as drafts:
        write_tiles(stack_of(geotiff(VALUES)), [RasterOutput(drafts[path], ["v"])], copy, progress)
    assert os.listdir(tmp_path) == ["a.tif"]


# With exceptions on, GDAL before 3.7 raises from the destructor of a file that it cannot finish.
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("short_by", [10, 5000, 400_000])
@pytest.mark.parametrize("threads", [1, 2])
def test_a_full_disk_leaves_the_older_map(geotiff, tmp_path, short_by, threads, either_error_mode):
    resource = pytest.importorskip("resource")
    reader, path, progress = stack_of(geotiff(VALUES[:100])), tmp_path / "out.tif", Progress(threads=threads)
    write_tiles(reader, [RasterOutput(str(path), ["v"])], copy, progress)
    older, limits = path.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(older) - short_by, limits[1]))
    try:
        with pytest.raises(InputError, match="has room") as refusal, staged([str(path)]) as drafts:
            write_tiles(reader, [RasterOutput(drafts[str(path)], ["v"])], copy, progress)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == older
    assert sorted(os.listdir(tmp_path)) == ["a.tif", "out.tif"]


def test_many_bands_take_smaller_tiles(geotiff, tmp_path):
    source, shapes = geotiff(VALUES[:150]), set()

    def first(window, block):
        shapes.add(window.shape)
        return [block.values[:1]]

    output = RasterOutput(str(tmp_path / "out.tif"), ["v"])
    write_tiles(GridReader(stack_of(source).grid, [source] * 200), [output], first)
    assert max(shapes) == (128, 128)
    np.testing.assert_array_equal(gdal.Open(output.path).ReadAsArray(), VALUES[:150])
