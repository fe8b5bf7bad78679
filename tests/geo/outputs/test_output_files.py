import os
import sys
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from hybrid_kriging.core.common.errors import Cancelled, InputError
from hybrid_kriging.core.common.progress import SILENT, Progress
from hybrid_kriging.geo.outputs.containers import merge_layers, raster_names, raster_source
from hybrid_kriging.geo.outputs.destinations import Destination, check_destinations
from hybrid_kriging.geo.outputs.files import staged, together
from hybrid_kriging.geo.outputs.summary import Statistics
from hybrid_kriging.geo.outputs.writer import RasterOutput, RasterWriter
from hybrid_kriging.geo.space.grid import Grid, Window


def check_outputs(paths, inputs=()):
    check_destinations([Destination(Path(path)) for path in paths], map(str, inputs))


def contents(folder):
    return {path.name: path.is_file() and path.read_text() for path in folder.iterdir()}


@pytest.fixture
def older(tmp_path):
    for name in ("a.tif", "a.tif.ovr"):
        (tmp_path / name).write_text("old")
    return str(tmp_path / "a.tif")


def test_outputs_arrive_with_their_companions_and_without_stale_sidecars(tmp_path, older):
    with staged([older]) as drafts:
        Path(drafts[older]).write_text("new")
        Path(drafts[older]).with_suffix(".qml").write_text("style")
        assert Path(older).read_text() == "old"
    assert contents(tmp_path) == {"a.tif": "new", "a.qml": "style"}


def test_cancelling_changes_nothing(tmp_path, older):
    with suppress(Cancelled), staged([older]) as drafts:
        Path(drafts[older]).write_text("new")
        raise Cancelled
    assert contents(tmp_path) == {"a.tif": "old", "a.tif.ovr": "old"}


def test_one_failed_move_undoes_the_others(tmp_path, older):
    def run():
        with staged([older, str(tmp_path / "b.tif")]) as drafts:
            for draft in drafts.values():
                Path(draft).write_text("new")
            (tmp_path / "b.tif").mkdir()

    with pytest.raises(InputError, match=r"b\.tif"):
        run()
    assert contents(tmp_path) == {"a.tif": "old", "a.tif.ovr": "old", "b.tif": False}


def test_bad_destinations_are_refused(tmp_path, older):
    new = str(tmp_path / "folder" / "new.tif")
    check_outputs([new, older], [])
    with pytest.raises(InputError, match="also an input"):
        check_outputs([older], [os.path.join(tmp_path, ".", "a.tif")])
    with pytest.raises(InputError, match="Two outputs"):
        check_outputs([new, new], [])
    with pytest.raises(InputError, match="cannot be written"):
        check_outputs([os.path.join(older, "b.tif")], [])
    assert len(contents(tmp_path)) == 2


def write_map(path, progress=SILENT):
    tile = np.arange(1600, dtype=np.float32).reshape(1, 40, 40)
    with staged([str(path)]) as drafts:
        writer = RasterWriter(RasterOutput(drafts[str(path)], ["v"]), Grid("", 0, 40, 1, 1, 40, 40), 64, 1, 1)
        with closing(writer):
            writer.open()
            writer.write(Window(0, 0, 40, 40), tile, [Statistics.of(tile[0])])
            writer.finish(progress)


def test_a_raster_replaces_only_its_own_table_of_an_open_geopackage(tmp_path):
    write_map(tmp_path / "other.gpkg")
    path = (tmp_path / "other.gpkg").rename(tmp_path / "farm.gpkg")
    write_map(draft := tmp_path / "drafts" / "farm.gpkg")
    loaded = gdal.Open(str(path))
    merge_layers(draft, path, None)
    assert sorted(raster_names(path)) == ["farm", "other"]
    np.testing.assert_array_equal(gdal.Open(raster_source(str(path))).ReadAsArray(), loaded.ReadAsArray())


def test_steps_are_taken_back_together(tmp_path, older):
    with suppress(Cancelled), together():
        for path in (older, str(tmp_path / "b.tif"), older):
            with staged([path]) as drafts:
                Path(drafts[path]).write_text("new")
        assert Path(older).read_text() == "new"
        raise Cancelled
    assert contents(tmp_path) == {"a.tif": "old", "a.tif.ovr": "old"}


@pytest.mark.parametrize(("name", "driver"), [("o.gpkg", "GPKG"), ("o.asc", "AAIGrid")])
def test_cancelling_a_conversion_leaves_nothing(tmp_path, name, driver):
    if not gdal.GetDriverByName(driver):
        pytest.skip(f"This GDAL has no {driver}.")
    with pytest.raises(Cancelled):
        write_map(tmp_path / name, Progress(cancelled=lambda: True))
    assert not contents(tmp_path)


def test_the_sources_of_nested_virtual_rasters_are_inputs(tmp_path):
    write_map(source := tmp_path / "dem.tif")
    for name in ("inner.vrt", "outer.vrt"):
        gdal.BuildVRT(str(tmp_path / name), [str(source)]).FlushCache()
        source = tmp_path / name
    with pytest.raises(InputError, match=r"part of outer\.vrt"):
        check_outputs([tmp_path / "dem.tif"], [source])


@pytest.mark.skipif(not gdal.GetDriverByName("EHdr"), reason="This GDAL cannot write .bil files.")
def test_sidecars_are_not_shared(tmp_path):
    with pytest.raises(InputError, match=r"soil\.prj"):
        check_outputs([tmp_path / "soil.asc", tmp_path / "soil.bil"])
    write_map(tmp_path / "soil.bil")
    (tmp_path / "soil.html").write_text("report " * 2000)
    check_outputs([tmp_path / "soil.bil", tmp_path / "soil.tif"])
    with pytest.raises(InputError, match=r"part of soil\.bil"):
        check_outputs([tmp_path / "soil.asc"])


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows refuses to replace an open file.")
def test_an_open_raster_is_refused_before_the_work(tmp_path):
    write_map(path := tmp_path / "map.tif")
    loaded = gdal.Open(str(path))
    with pytest.raises(InputError, match="is open"):
        check_outputs([path])
    del loaded
    check_outputs([path])
