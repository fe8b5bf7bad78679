"""A model of the whole world is mapped where its samples are."""

import numpy as np
from osgeo import gdal

import hybrid_kriging as hk


def test_the_map_reaches_the_samples_on_the_far_side_of_the_globe(tmp_path):
    lonlat = np.random.default_rng(0).uniform((-150, -50), (150, 50), (80, 2))
    samples = hk.make_samples(lonlat, np.cos(np.radians(lonlat[:, 1])), crs="EPSG:4326")
    hk.map_rasters(hk.fit(samples, hk.Settings(method="OK", textbook=True)), [], tmp_path / "a.tif", cell_size=5)
    written = gdal.Open(str(tmp_path / "a.tif"))
    left, width, *_ = written.GetGeoTransform()
    np.testing.assert_allclose([left, left + width * written.RasterXSize], [-150, 150], atol=5)
