"""Rasters open under the names that people give them, on any system."""

import numpy as np
import pytest
from osgeo import gdal

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.geo.gdal_errors import open_raster
from hybrid_kriging.geo.outputs.containers import raster_names


@pytest.mark.parametrize("name", ["São João (2024)", "有机质", "50% clay & silt"])
def test_a_raster_opens_in_a_folder_of_any_name(tmp_path, name):
    path = tmp_path / name / f"{name}.tif"
    path.parent.mkdir()
    written = gdal.GetDriverByName("GTiff").Create(str(path), 3, 2)
    written.WriteRaster(0, 0, 3, 2, bytes(range(6)))
    del written
    assert np.array_equal(open_raster(str(path)).ReadAsArray(), [[0, 1, 2], [3, 4, 5]])


def test_a_file_that_is_refused_as_a_raster_can_be_deleted(tmp_path):
    path = tmp_path / "cut short.tif"
    path.write_bytes(b"II*\0\x08\0\0\0")
    with pytest.raises(InputError, match="could not be read"):
        open_raster(str(path))
    path.unlink()
    assert list(tmp_path.iterdir()) == []


def test_a_file_is_looked_into_on_a_gdal_that_has_no_options_for_one_thread(tmp_path, monkeypatch):
    gdal.Translate(str(tmp_path / "clay.gpkg"), gdal.GetDriverByName("MEM").Create("", 3, 2), outputBounds=[0, 2, 3, 0])
    for name in ("GetThreadLocalConfigOption", "SetThreadLocalConfigOption"):
        monkeypatch.delattr(gdal, name, raising=False)
    assert raster_names(tmp_path / "clay.gpkg") == ["clay"]
    assert gdal.GetConfigOption("GDAL_PAM_ENABLED") is None
