"""Fixtures for small rasters, shared by the tests with and without QGIS."""

import numpy as np
import pytest
from osgeo import gdal, gdal_array, osr

from hybrid_kriging.geo.rasters.sources import describe


def _wkt(code):
    if not code:
        return ""
    reference = osr.SpatialReference()
    reference.ImportFromEPSG(code)
    return reference.ExportToWkt()


@pytest.fixture
def wkt():
    return _wkt


@pytest.fixture
def geotiff(tmp_path):
    """Writes values as a GeoTIFF and gives its first source. ``edit`` may change the dataset first."""

    def write(values, at=(500000, 10, 0, 5600000, 0, -10), epsg=32631, name="a", kind="numeric", edit=None):
        values = np.array(values, ndmin=3)
        path = str(tmp_path / f"{name}.tif")
        dtype = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype.type)
        dataset = gdal.GetDriverByName("GTiff").Create(path, *values.shape[::-1], dtype)
        dataset.SetGeoTransform(at)
        dataset.SetProjection(_wkt(epsg))
        if edit:
            edit(dataset)
        for number, band in enumerate(values):
            dataset.GetRasterBand(number + 1).WriteArray(band)
        dataset = None
        return describe(path, kind)[0]

    return write


@pytest.fixture(params=[False, True], ids=["return-codes", "exceptions"])
def either_error_mode(request):
    before = gdal.GetUseExceptions()
    (gdal.UseExceptions if request.param else gdal.DontUseExceptions)()
    yield
    (gdal.UseExceptions if before else gdal.DontUseExceptions)()
