from itertools import permutations

import numpy as np
import pytest
from osgeo import gdal

from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.samples.samples import Covariate
from hybrid_kriging.geo.addresses import bare_path
from hybrid_kriging.geo.rasters.sources import RasterSource, describe, distinct_names


@pytest.mark.parametrize(
    ("path", "stem"),
    [
        ("/vsicurl/https://example.org/dem.tif?token=secret.1", "dem"),
        ("/vsicurl/https://user:secret@example.org/dem.tif", "dem"),
        ("PG:dbname=soil user=me password=secret table=dem", "PG"),
        ('NETCDF:"/data/year=2020/rain.nc":total', "rain"),
        ("/data/year=2020/why?.tif", "why?"),
    ],
)
def test_names_hold_no_password(path, stem):
    assert bare_path(path).stem == stem
    assert "secret" not in str(bare_path(path))


def test_names_come_from_the_description_or_the_whole_stem(geotiff):
    assert geotiff(np.ones((2, 2)), name="NDRE.M").column.name == "NDRE.M"
    several = geotiff(np.ones((2, 2, 2)), name="黄土", edit=lambda d: d.GetRasterBand(1).SetDescription("red"))
    assert [source.column.name for source in describe(several.path)] == ["red", "黄土_2"]


def test_a_palette_means_classes(geotiff):
    palette = gdal.ColorTable()
    palette.SetColorEntry(1, (9, 9, 9, 255))
    source = geotiff(np.ones((2, 2), "u1"), edit=lambda d: d.GetRasterBand(1).SetColorTable(palette))
    assert source.column.kind == "categorical"


def test_clashing_names_are_kept_apart_in_any_order():
    paths = ["/a/x.tif", "/b/x.tif", "/a/y.tif", "/c/a/y.tif"]
    sources = [RasterSource(path, 1, Covariate("dem")) for path in paths] + [RasterSource("z", 1, Covariate("dem_x"))]
    namings = {frozenset((s.path, s.column.name) for s in distinct_names(order)) for order in permutations(sources)}
    assert len(namings) == 1
    assert len({name for _, name in namings.pop()}) == 5
    assert len({source.column.name for source in distinct_names(sources[:1] * 2)}) == 2


def test_a_missing_file_is_refused_by_name(tmp_path, either_error_mode):
    with pytest.raises(InputError, match="gone"):
        describe(str(tmp_path / "gone.tif"))
