"""Rate maps are read back from their shapefiles, and measured in an equal-area projection."""

import numpy as np
import pytest
from osgeo import gdal, ogr, osr
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsRenderContext,
)

from hybrid_kriging.geo.space.geometries import union
from surveys import EPSG, NORTH, WEST, Log, polygon, read_table, reference, run, write_layer, write_raster

EQUAL_AREA = 3035
ALONG, ACROSS = np.array([0.5, -(0.75**0.5)]), np.array([0.75**0.5, 0.5])  # The direction is 150°.


def at(*corners):
    return np.array(corners) @ [ACROSS, ALONG] + [WEST + 100, NORTH - 300]


PARCELS = {
    "Mill": polygon(at((0, 0), (240, 0), (240, 470), (0, 480))),
    "Bröok": polygon(at((240, 0), (450, 30), (330, 200), (470, 400), (240, 470)), at((270, 90), (300, 90), (280, 130))),
}


def ph_at(x):
    return 5 + (x - WEST) / 500


def placed(shape, source, target=EQUAL_AREA):
    shape = shape.Clone()
    shape.Transform(osr.CoordinateTransformation(reference(source), reference(target)))
    return shape


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rates")
    parcels = write_layer(folder / "parcels.gpkg", list(PARCELS.values()), name=list(PARCELS))
    ph = np.tile(ph_at(WEST + 5 + 10 * np.arange(100)), (100, 1))
    whole = write_raster(folder / "soil.tif", [ph, np.full(ph.shape, 20.0)], names=["pH", "clay"])
    gdal.Warp(str(folder / "maps.tif"), whole, cutlineDSName=parcels, dstNodata=-9999).FlushCache()
    return {"INPUT": [str(folder / "maps.tif")], "MASK": parcels, "PARCEL_FIELD": "name"}


def prescribe(folder, log=None, **parameters):
    result = run("prescription", log, **parameters, OUTPUT=folder / "rates.shp", OUTPUT_TOTALS=folder / "totals.csv")
    dataset = ogr.Open(result["OUTPUT"])
    assert dataset.GetLayer().GetSpatialRef().GetAuthorityCode(None) == "4326"
    shapes = [feature.GetGeometryRef().Clone() for feature in dataset.GetLayer()]
    assert all(shape.GetGeometryName() == "POLYGON" and shape.IsValid() for shape in shapes)
    return result, read_table(result["OUTPUT"]), shapes


def middles(shapes):
    return np.array([placed(shape, 4326, EPSG).Centroid().GetPoint_2D() for shape in shapes])


@pytest.mark.parametrize("layout", ["grid", "turned grid", "zones", "zones alone", "stepped zones"])
def test_the_polygons_cover_each_parcel_once_and_rate_times_area_is_the_total(tmp_path, given, layout):
    if "grid" in layout:
        options = given | {
            "WIDTH": 24,
            "FORMULA": "(6.5 - pH) * clay * 100",
            "DIRECTION": 77 if " " in layout else None,
        }
    else:
        how = {"SMOOTH": False, "PARCEL_FIELD": None} if layout == "stepped zones" else {}
        zones = run("zones", **given | how, BANDS="pH", COUNT=3, OUTPUT=tmp_path / "zones.gpkg")["OUTPUT"]
        options = {"ZONES": zones, "RATES": "1,3000,2,1500,3,0"}
        options |= {} if layout == "zones alone" else given | {"INPUT": None}
    result, table, shapes = prescribe(tmp_path, **options)
    totals, areas = read_table(result["OUTPUT_TOTALS"]), np.array([placed(each, 4326).GetArea() for each in shapes])
    assert totals["parcel"].tolist() == list(PARCELS)
    for name, total in zip(PARCELS, totals["total"].astype(float)):
        parcel, rows = placed(ogr.CreateGeometryFromWkt(PARCELS[name]), EPSG), np.flatnonzero(table["parcel"] == name)
        covered = placed(union(shapes[row] for row in rows), 4326)
        assert covered.Buffer(0.01).Contains(parcel)
        assert parcel.Buffer(0.01).Contains(covered)
        assert areas[rows].sum() == pytest.approx(covered.GetArea(), rel=1e-5)
        assert table["rate"][rows] @ areas[rows] / 1e4 == pytest.approx(total, rel=1e-4)
    assert result["TOTAL"] == pytest.approx(table["rate"] @ table["area_ha"]) == table["total"].sum()
    assert result["AREA"] == pytest.approx(areas.sum() / 1e4, rel=1e-4)
    if "grid" in layout:
        # The mean of a linear map is its value in the middle.
        np.testing.assert_allclose(table["value"], ph_at(middles(shapes)[:, 0]), atol=0.02)
        np.testing.assert_allclose(table["rate"], (6.5 - table["value"]).clip(0) * 2000, atol=0.01)
    else:
        assert set(zip(table["value"], table["rate"])) >= {(1, 3000), (2, 1500), (3, 0)}


def test_the_passes_start_from_the_longest_edge_and_rates_keep_within_their_limits(tmp_path, given):
    rule = {"RATES": [0, 9, 5.6, 4, 5.9, 0], "MIN_RATE": 1, "MAX_RATE": 6}
    _, table, shapes = prescribe(tmp_path, **given, **rule, WIDTH=24, LENGTH=60)
    across = (middles(shapes) - at((0, 0)))[table["parcel"] == "Mill"] @ ACROSS
    np.testing.assert_allclose(np.sort(across), np.repeat(12 + 24 * np.arange(10), 8), atol=0.2)
    np.testing.assert_array_equal(table["rate"], np.select([table["value"] < 5.6, table["value"] < 5.9], [6, 4], 1))
    assert set(table["rate"]) == {1, 4, 6}


def test_a_quantile_moves_the_value_by_its_share_of_the_sd(tmp_path, given):
    sd = write_raster(tmp_path / "sd.tif", np.full((2, 100, 100), [[[3.0]], [[0.25]]]), names=["clay", "pH"])
    _, table, shapes = prescribe(tmp_path, **given, WIDTH=60, FORMULA="7 - pH", INPUT_SD=sd, QUANTILE=20)
    np.testing.assert_allclose(table["rate"], 7 - ph_at(middles(shapes)[:, 0]) + 0.8416 * 0.25, atol=0.02)


def test_the_quantile_of_a_skewed_property_is_that_of_its_model(tmp_path, given):
    random, files = (
        np.random.default_rng(0),
        {key: tmp_path / f"{key}.tif" for key in ("OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL")},
    )
    xy = [WEST, NORTH] + random.random((300, 2)) * [1000, -1000]
    samples = write_layer(tmp_path / "lab.gpkg", xy, P=np.exp(2 + np.sin(xy[:, 0] / 150) + random.normal(size=300)))
    run("map", INPUT=samples, FIELD="P", METHOD="OK", VALIDATION="none", CELL_SIZE=25, LEVEL=80, **files)
    mean, sd, interval = map(str, files.values())
    options = given | {"WIDTH": 60, "FORMULA": "value"}
    _, cautious, _ = prescribe(tmp_path, **options | {"INPUT": [mean]}, INPUT_SD=sd, QUANTILE=10)
    _, exact, _ = prescribe(tmp_path, **options | {"INPUT": [interval]}, FIELD="P_lower")
    np.testing.assert_allclose(cautious["value"], exact["value"], rtol=0.05, atol=0.15)
    with pytest.raises(QgsProcessingException, match="and not the map itself"):
        prescribe(tmp_path, **options | {"INPUT": [sd]})
    for wrong in (mean, interval):
        with pytest.raises(QgsProcessingException, match=r"not the standard deviation of P|no band “P”"):
            prescribe(tmp_path, **options | {"INPUT": [mean]}, INPUT_SD=wrong, QUANTILE=10)


@pytest.mark.parametrize(("default", "expected"), [(None, 5), (2, 2)])
def test_ground_with_no_value_gets_a_stated_rate(tmp_path, given, default, expected):
    values, log = np.full((100, 100), 6.1, dtype=np.float32), Log()
    values[:, 45:] = np.nan
    options = given | {"INPUT": [write_raster(tmp_path / "half.tif", values)], "DEFAULT_RATE": default}
    _, table, shapes = prescribe(tmp_path, log, **options, WIDTH=30, RATES="0,9,6.1,5")
    east = middles(shapes)[:, 0] - WEST
    assert (set(table["rate"][east < 450]), set(table["rate"][east > 490])) == ({5}, {expected})
    assert f"have no value, and get a rate of {expected}" in log.text


def test_a_table_that_does_not_suit_the_values_is_pointed_out(tmp_path, given):
    zones = write_layer(tmp_path / "zones.gpkg", list(PARCELS.values()), zone=[1, 3])
    prescribe(tmp_path, log := Log(), ZONES=zones, RATES="1,120,2,160")
    assert "get the rate of the row before: 3." in log.text
    prescribe(tmp_path, log := Log(), ZONES=zones, INPUT=given["INPUT"], RATES="1,120,3,160")
    assert "Every value of pH falls in one row" in log.text
    prescribe(tmp_path, log := Log(), ZONES=zones, RATES="1,120,2,140,3,160")
    assert "row" not in log.text


def test_the_value_is_by_default_the_band_that_the_formula_uses(tmp_path, given):
    assert set(prescribe(tmp_path, **given, WIDTH=200, FORMULA="2 * clay")[1]["value"]) == {20}


def test_overlapping_parcels_are_treated_once(tmp_path, given):
    squares, log = [polygon(at((x, 0), (x + 100, 0), (x + 100, 100), (x, 100))) for x in (0, 60)], Log()
    mask = write_layer(tmp_path / "two.gpkg", squares, name=["A", "B"])
    result, _, _ = prescribe(tmp_path, log, **given | {"MASK": mask}, WIDTH=20, FORMULA="if(parcel = 'A', 10, 100)")
    assert result["TOTAL"] == pytest.approx(70 / 0.9996**2, rel=1e-4)
    assert "keeps the shared ground: B" in log.text


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"FORMULA": None}, "either a table or a formula"),
        ({"FORMULA": "7 - silt"}, "“silt”, which is no band"),
        ({"FORMULA": "7 - ("}, "cannot be worked out"),
        ({"FORMULA": "CASE WHEN value < 5.6 THEN 3 END"}, "no number for value"),
        ({"FORMULA": None, "RATES": "5,5.5,3,5.5,6,2"}, "rising values"),
        ({"FORMULA": None, "RATES": "5.8,3"}, "starts at 5.8"),
        ({"MIN_RATE": 3, "MAX_RATE": 2}, "above the maximum rate"),
        ({"WIDTH": None}, "either zones or"),
        ({"WIDTH": 1, "MASK": "large"}, "The limit is 200,000"),
        ({"QUANTILE": 20}, "A quantile needs"),
    ],
)
def test_refusals(tmp_path, given, change, message):
    if "MASK" in change:
        change = change | {
            "MASK": write_layer(tmp_path / "a.gpkg", [polygon(at((0, 0), (900, 0), (0, 900)))], name=["a"])
        }
    with pytest.raises(QgsProcessingException, match=message):
        prescribe(tmp_path, **given | {"WIDTH": 100, "FORMULA": "7 - value"} | change)
    assert not list(tmp_path.glob("rates.*"))


@pytest.mark.parametrize(("rule", "classes"), [({"RATES": "0,2.5,5.8,1"}, 2), ({"FORMULA": "7 - value"}, 5)])
def test_the_loaded_layer_is_coloured_by_rate(tmp_path, given, in_background, rule, classes):
    context, output = (
        QgsProcessingContext(),
        QgsProcessingOutputLayerDefinition(str(tmp_path / "a.shp"), QgsProject.instance()),
    )
    assert in_background("prescription", given | rule | {"WIDTH": 60, "OUTPUT": output}, context=context)[0]
    (identifier,) = context.layersToLoadOnCompletion()
    layer, drawing = QgsProcessingUtils.mapLayerFromString(identifier, context), QgsRenderContext()
    renderer = layer.renderer()
    renderer.startRender(drawing, layer.fields())
    colours = {renderer.symbolForFeature(feature, drawing).color().name() for feature in layer.getFeatures()}
    renderer.stopRender(drawing)
    assert len(colours) == classes
