from dataclasses import replace

import numpy as np
import pytest
from osgeo import gdal, osr

from hybrid_kriging.algorithms.steps.sample_account import dropped
from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.progress import Progress
from hybrid_kriging.geo.rasters.grid_reader import GridReader
from hybrid_kriging.geo.rasters.sources import describe
from hybrid_kriging.geo.samples.placement import find_strays
from hybrid_kriging.geo.samples.points import Points
from hybrid_kriging.geo.samples.survey import build_survey
from hybrid_kriging.geo.space.crs import reproject
from hybrid_kriging.geo.space.grid import Grid


def wkt(code):
    reference = osr.SpatialReference()
    reference.ImportFromEPSG(code)
    return reference.ExportToWkt()


UTM, LONLAT = wkt(32632), wkt(4326)
GRID = Grid(UTM, 500_000, 5_700_000, 100, 100, 10, 10)
XY = GRID.centres(GRID.whole)
DEGREES = reproject(XY, UTM, LONLAT)
CELLS = np.arange(100.0) + 0.5


@pytest.fixture
def reader(tmp_path):
    def make(**rasters):
        sources = []
        for name, values in rasters.items():
            path = str(tmp_path / f"{name}.tif")
            dataset = gdal.GetDriverByName("GTiff").Create(path, 10, 10, 1, gdal.GDT_Float32)
            dataset.SetGeoTransform(GRID.geotransform)
            dataset.GetRasterBand(1).WriteArray(values.reshape(10, 10))
            del dataset
            sources += describe(path, crs=UTM)
        return GridReader(GRID, sources)

    return make


def points(xy=XY, crs=UTM, **columns):
    return Points("plots", crs, xy, np.arange(len(xy)) + 1, {"om": list(range(len(xy))), **columns})


def build(points, reader, fields=("om",)):
    said = []
    return build_survey(points, fields, reader, Progress(say=said.append)), " ".join(said)


def test_lonlat_points_get_their_cells_and_metres(reader):
    survey, said = build(points(DEGREES, LONLAT), reader(dem=CELLS))
    samples = survey.samples("om")
    np.testing.assert_allclose(samples.positions, XY, atol=1e-3, rtol=0)
    assert samples.covariates[:, 0].tolist() == CELLS.tolist()
    assert not said


def test_rows_are_dropped_by_field_and_counted(reader):
    layer = replace(points(np.r_[XY, [[0, 0]]], pH=["NA"] * 10 + ["6,5"] * 91), unplaced=2)
    rasters = reader(dem=np.where(CELLS < 3, np.nan, CELLS), ndvi=np.where(CELLS < 5, np.nan, CELLS))
    survey, said = build(layer, rasters, ["om", "pH"])
    assert survey.samples("om").rows.tolist() == list(range(5, 100))
    assert survey.samples("pH").rows.tolist() == list(range(10, 100))
    lost = {each.reason: each.count for each in dropped(survey, "pH")}
    assert lost == {"no position": 2, "far from all the others": 1, "off the rasters or on nodata": 5, "no value": 5}
    assert "ndvi: 5; dem: 3" in said
    assert "features 101" in said


@pytest.mark.parametrize("stray", [[0, 0], [5_000_000, 5_700_000]])
def test_a_stray_does_not_change_the_metric(reader, stray):
    layer = points(np.r_[XY, [stray]])
    survey, said = build(layer, reader())
    assert survey.samples("om").positions.tolist() == XY.tolist()
    assert "stray points far from all the others, left out: 1 " in said
    assert build(layer, reader(), [])[0].usable.all()


@pytest.mark.parametrize(
    ("xy", "crs"),
    [
        (XY - XY[0], ""),
        (np.r_[XY, XY[:10] + 1e6], UTM),
        (np.r_[np.tile(XY[0], (200, 1)), XY[1:2]], UTM),
        (np.c_[[*np.linspace(179.9, 180, 50), -179.99], np.full(51, -17)], LONLAT),
    ],
    ids=["local origin", "two farms", "replicates", "across 180"],
)
def test_what_is_not_a_stray(xy, crs):
    assert not find_strays(points(xy, crs)).any()


@pytest.mark.parametrize(
    ("xy", "crs", "words"),
    [
        (XY[:, ::-1], UTM, "swapped"),
        (DEGREES[:, ::-1], LONLAT, "swapped"),
        (XY, LONLAT, "seem to be in WGS 84 / UTM zone 32N"),
        (XY, wkt(32633), "seem to be in WGS 84 / UTM zone 32N"),
        (DEGREES, UTM, "EPSG:4326"),
        (XY, "", "Set its CRS"),
        (XY + 50_000, UTM, "same place"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
@pytest.mark.parametrize("rasters", [{"dem": CELLS}, {}])
def test_misplaced_points(reader, xy, crs, words, rasters):
    with pytest.raises(InputError) as refusal:
        build(points(xy, crs), reader(**rasters))
    assert "plots: x" in refusal.value.cause
    if not rasters and xy is DEGREES:
        assert "look like degrees" in refusal.value.cause
    elif rasters or xy is not XY or crs != LONLAT:
        assert "x 500000 to 501000" in refusal.value.cause
        assert words in refusal.value.remedy


def test_covariates_that_leave_no_points(reader):
    with pytest.raises(InputError, match="void has no data"):
        build(points(), reader(dem=CELLS, void=CELLS * np.nan))
    with pytest.raises(InputError, match="north, south: 50"):
        build(points(), reader(north=np.where(CELLS < 50, 1, np.nan), south=np.where(CELLS > 50, 1, np.nan)))


def test_no_crs_anywhere():
    survey, _ = build(points(crs=""), GridReader(replace(GRID, crs=""), []))
    assert survey.positions.tolist() == XY.tolist()


def test_many_unknown_positions_in_a_wide_survey():
    xy = np.r_[np.zeros((30, 2)), np.random.default_rng(0).uniform((0, 40), (15, 55), (70, 2))]
    assert np.flatnonzero(find_strays(points(xy, LONLAT))).tolist() == list(range(30))


def test_hint_at_class_codes(reader):
    said = build(points(), reader(dem=CELLS - 0.5, landuse=np.resize([1, 5, 14], 100)))[1]
    assert "“landuse”" in said
    assert "dem" not in said
