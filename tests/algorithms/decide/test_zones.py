import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
)
from scipy.ndimage import gaussian_filter
from scipy.spatial.distance import cdist

from hybrid_kriging.core.zones.clustering import silhouette
from surveys import NORTH, WEST, Log, polygon, read_table, run, write_layer, write_raster


def zones(rasters, log=None, **options):
    layer = run("zones", log, INPUT=rasters, OUTPUT="memory:", **options)["OUTPUT"]
    return read_table(layer), [feature.geometry() for feature in layer.getFeatures()]


@pytest.fixture
def planted(tmp_path):
    """Three strips of 60, 120 and 180 ha, across two tiles."""
    random = np.random.default_rng(0)
    strip = np.tile(np.repeat([0, 1, 2], [100, 200, 300]), (60, 1))
    clay = np.array([30, 10, 20])[strip] + random.normal(0, 2, strip.shape)
    ph = np.array([5, 6, 7])[strip] + random.normal(0, 0.2, strip.shape)
    return [write_raster(tmp_path / f"{name}.tif", values) for name, values in (("clay", clay), ("ph", ph))]


def test_planted_zones_are_found_and_numbered_by_the_first_raster(tmp_path, planted):
    table, _ = zones(planted, OUTPUT_REPORT=tmp_path / "report.html")
    assert table["zone"].tolist() == [1, 2, 3]
    assert table["patches"].tolist() == [1, 1, 1]
    np.testing.assert_allclose(table["area_ha"], [120, 180, 60], atol=0.1)
    np.testing.assert_allclose([table["clay"], table["ph"]], [[10, 20, 30], [6, 7, 5]], atol=0.1)
    assert "The recommended number is 3" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_order_and_units_do_not_matter(tmp_path, farm):
    feet = write_raster(tmp_path / "feet.tif", 1000 - farm.grids["height"] / 0.3048)
    first = zones([farm.raster("wet"), farm.raster("height")], COUNT=4)[1]
    second = zones([feet, farm.raster("wet")], COUNT=4)[1]
    assert sorted(shape.asWkt() for shape in first) == sorted(shape.asWkt() for shape in second)


@pytest.mark.parametrize("hectares", [0, 0.05, 1, 30, 1000])
@pytest.mark.parametrize(("pattern", "smooth"), [("noise", False), ("chessboard", False), ("noise", True)])
def test_polygons_are_valid_fill_the_area_and_leave_no_small_patch_with_a_neighbour(
    tmp_path, hectares, pattern, smooth
):
    random = np.random.default_rng(1)
    values = random.normal(size=(50, 50)) if pattern == "noise" else np.indices((50, 50)).sum(axis=0) % 2.0
    values[random.random(values.shape) < 0.2] = values[:, 3] = np.nan
    table, shapes = zones([write_raster(tmp_path / "zone.tif", values)], COUNT=3, MIN_AREA=hectares, SMOOTH=smooth)
    assert all(shape.isGeosValid() for shape in shapes)
    np.testing.assert_allclose(table["area_ha"], [shape.area() / 1e4 for shape in shapes])
    whole = QgsGeometry.unaryUnion(shapes)
    assert whole.area() == pytest.approx(100 * np.isfinite(values).sum()) == 1e4 * table["area_ha"].sum()
    mean = np.average(table["zone_mean"], weights=table["area_ha"])
    assert mean == pytest.approx(np.nanmean(values), abs=0.002 if smooth else 1e-6)

    def small(geometries):
        return sorted(p.area() for each in geometries for p in each.asGeometryCollection() if p.area() < 1e4 * hectares)

    assert small(shapes) == small([whole])


def test_mask_other_crs_and_classes(tmp_path, farm):
    gdal.Warp(str(tmp_path / "wet.tif"), farm.raster("wet"), dstSRS="EPSG:4326", dstNodata=-9999).FlushCache()
    soil = gdal.Translate(str(tmp_path / "soil.tif"), farm.raster("soil"))
    soil.GetRasterBand(1).SetMetadataItem("COVARIATE_KIND", "categorical")
    del soil
    square = QgsGeometry.fromWkt(f"POINT ({WEST + 500} {NORTH - 500})").buffer(300, 4).boundingBox().asWktPolygon()
    mask = write_layer(tmp_path / "mask.gpkg", [square])
    table, _ = zones([str(tmp_path / "soil.tif"), str(tmp_path / "wet.tif")], MASK=mask, COUNT=4, MIN_AREA=0.1)
    assert table["area_ha"].sum() == pytest.approx(36, rel=0.03)
    assert set(table["soil"]) <= {1, 5, 14}


def test_zones_fill_each_parcel_to_its_edge_and_carry_its_name(tmp_path, farm):
    rings = [[(52, 47), (533, 81), (478, 611), (71, 590)], [(533, 81), (917, 133), (890, 540), (478, 611)]]
    rings += [[(100, 700), (300, 720), (180, 930)], [(2000, 0), (2100, 0), (2000, 100)]]
    plots = [polygon(np.array(ring) * [1, -1] + [WEST, NORTH]) for ring in rings]
    names, log = ["Mill", "Brook", "Mill", "Far"], Log()
    mask = write_layer(tmp_path / "parcels.gpkg", plots, name=names)
    clipped = gdal.Warp(str(tmp_path / "wet.tif"), farm.raster("wet"), cutlineDSName=mask, dstNodata=-9999)
    del clipped
    given = {"MASK": mask, "PARCEL_FIELD": "name", "COUNT": 3, "MIN_AREA": 0.2, "OUTPUT_REPORT": tmp_path / "a.html"}
    table, shapes = zones([str(tmp_path / "wet.tif")], log, **given)
    assert list(zip(table["parcel"], table["zone"])) == [(name, zone) for name in names[:2] for zone in (1, 2, 3)]
    for name in names[:2]:
        parcel = QgsGeometry.unaryUnion([QgsGeometry.fromWkt(wkt) for wkt, own in zip(plots, names) if own == name])
        own = [shape for shape, parcel_name in zip(shapes, table["parcel"]) if parcel_name == name]
        assert QgsGeometry.unaryUnion(own).symDifference(parcel).area() < 1e-3
        assert 1e4 * table["area_ha"][table["parcel"] == name].sum() == pytest.approx(parcel.area())
    assert min(patch.area() for shape in shapes for patch in shape.asGeometryCollection()) >= 2000
    assert "no cell with values: Far" in log.text
    assert "Brook" in (tmp_path / "a.html").read_text(encoding="utf-8")


def test_a_round_zone_comes_out_round_and_keeps_its_area(tmp_path):
    rows, columns = np.indices((40, 40)) - 19.5
    disc = write_raster(tmp_path / "disc.tif", 1.0 * (np.hypot(rows, columns) < 12))
    _, (_, shape) = zones([disc], COUNT=2)
    assert shape.area() == pytest.approx(np.pi * 120**2, rel=0.02)
    assert shape.length() == pytest.approx(2 * np.pi * 120, rel=0.02)  # Along the cells it is 27% longer.


@pytest.mark.parametrize(("smooth", "has_necks"), [(False, True), (True, False)])
def test_no_patch_falls_apart_when_half_a_cell_is_shaved_off_it(tmp_path, smooth, has_necks):
    values = gaussian_filter(np.random.default_rng(2).normal(size=(80, 80)), 1.5)
    _, shapes = zones([write_raster(tmp_path / "a.tif", values)], COUNT=3, MIN_AREA=0.2, SMOOTH=smooth)
    cores = [patch.buffer(-5.1, 4) for shape in shapes for patch in shape.asGeometryCollection()]
    assert any(sum(part.area() > 10 for part in core.asGeometryCollection()) != 1 for core in cores) == has_necks


def test_bands_are_chosen_by_name_or_number_and_one_with_no_skill_shapes_nothing(tmp_path):
    rows, columns = np.indices((30, 30), dtype=float)
    maps = write_raster(tmp_path / "maps.tif", [1.0 * (rows > 9), 1.0 * (columns > 19)], names=["pH", "clay"])
    assert zones([maps], BANDS="PH")[0]["area_ha"] == pytest.approx([3, 6])
    assert zones([maps], BANDS="2")[0].keys() == {"zone", "area_ha", "patches", "clay"}
    assert len(zones([maps])[1]) == 4
    with pytest.raises(QgsProcessingException, match=r"no band “silt”.*1 \(pH\), 2 \(clay\)"):
        zones([maps], BANDS="pH,silt")
    dataset, log = gdal.Open(maps, gdal.GA_Update), Log()
    for band, r2 in ((1, "-0.21"), (2, "0.1")):
        dataset.GetRasterBand(band).SetMetadataItem("R2", r2)
    del dataset
    table, _ = zones([maps], log)
    np.testing.assert_allclose([table["area_ha"], table["clay"], table["pH"]], [[6, 3], [0, 1], [2 / 3, 2 / 3]])
    assert "The map of pH predicts no better than the mean" in log.text
    with pytest.raises(QgsProcessingException, match="None of the maps"):
        zones([maps], BANDS="pH")


def test_a_constant_raster_is_left_out_or_refused(tmp_path, planted):
    flat, log = write_raster(tmp_path / "flat.tif", np.full((60, 600), 0.1)), Log()
    assert len(zones([flat, *planted], log)[1]) == 3
    assert "flat hardly varies" in log.text
    with pytest.raises(QgsProcessingException, match="No raster varies"):
        zones([flat])


@pytest.mark.parametrize("name", ["memory:", "zones.gpkg", "zones.shp"])
def test_the_loaded_layer_has_a_colour_for_each_zone(tmp_path, planted, in_background, name):
    context = QgsProcessingContext()
    output = QgsProcessingOutputLayerDefinition(name if ":" in name else str(tmp_path / name), QgsProject.instance())
    assert in_background("zones", {"INPUT": planted, "COUNT": 3, "OUTPUT": output}, context=context)[0]
    (identifier,) = context.layersToLoadOnCompletion()
    categories = QgsProcessingUtils.mapLayerFromString(identifier, context).renderer().categories()
    assert len({category.symbol().color().name() for category in categories}) == 3


@pytest.mark.parametrize("at", [5, 20, 35, 50, 60, 85])
def test_cancelling_leaves_no_output(tmp_path, planted, at):
    log = Log()
    log.progressChanged.connect(lambda percent: percent >= at and log.cancel())
    run("zones", log, INPUT=planted, COUNT=3, OUTPUT=tmp_path / "zones.gpkg")
    assert not (tmp_path / "zones.gpkg").exists()


def test_silhouette_by_hand():
    points = np.array([[0.0], [2], [10]])
    assert silhouette(cdist(points, points), np.array([0, 0, 4])) == pytest.approx((8 / 10 + 6 / 8 + 0) / 3)
