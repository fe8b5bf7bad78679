import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException
from scipy.stats import norm

from planted import field
from surveys import CELL, NORTH, WEST, Log, band_names, read_raster, run, write_layer, write_raster

KEYS = ("OUTPUT", "OUTPUT_PROBABILITY", "OUTPUT_CLASSES", "OUTPUT_DETECTABLE")


def change(folder, log=None, **inputs):
    results = run("change", log, **inputs, **{key: folder / f"{key}.tif" for key in KEYS})
    return [read_raster(results[key]) for key in KEYS]


def rasters(folder, after, **options):
    values = {"BEFORE": 20, "BEFORE_SD": 0.6, "AFTER": after, "AFTER_SD": 0.8}
    return {
        key: write_raster(folder / f"{key}.tif", np.full(after.shape, value, dtype=np.float32), **options)
        for key, value in values.items()
    }


def mapped(folder, key, xy, values, **options):
    points = write_layer(folder / f"{key}.gpkg", xy, carbon=values)
    outputs = {"OUTPUT": folder / f"{key}.tif", "OUTPUT_SD": folder / f"{key}_SD.tif"}
    template = write_raster(folder / "template.tif", np.zeros((25, 25)), (WEST, 40, 0, NORTH, 0, -40))
    options = {"UNCERTAINTY": "surface", "VALIDATION": "none", "TEMPLATE": template, **options}
    run("map", INPUT=points, FIELD="carbon", **options, **outputs)
    return {key: outputs["OUTPUT"], f"{key}_SD": outputs["OUTPUT_SD"]}


def repeat_surveys(folder, farm, seed, revisit=False):
    """The share of cells flagged with no change, and of a planted loss in the western half that is found."""
    random = np.random.default_rng(seed)
    cells = random.random((300, 2)) * 100
    if revisit:
        cells[150:] = cells[:150]
    xy = np.array([WEST, NORTH]) + cells * [CELL, -CELL]
    values = farm.truth[cells[:, 1].astype(int), cells[:, 0].astype(int)] + field(random, xy, 1.0, 400.0)
    values += 0.5 * random.normal(size=300)
    model = {**farm.covariates, "TEMPLATE": farm.raster("wet")}
    inputs = mapped(folder, "BEFORE", xy[:150], values[:150], **model)
    *_, unchanged, size = change(folder, **inputs, **mapped(folder, "AFTER", xy[150:], values[150:], **model))
    (folder / "loss").mkdir()
    values -= 2 * size.mean() * (cells[:, 0] < 50)
    classes = change(folder, **inputs, **mapped(folder / "loss", "AFTER", xy[150:], values[150:], **model))[2]
    return np.mean(unchanged != 0), np.mean(classes[0, :, :50] == -1)


def test_repeat_surveys_flag_little_by_chance_and_find_a_planted_loss(tmp_path_factory, farm):
    flagged, found = np.mean([repeat_surveys(tmp_path_factory.mktemp("pair"), farm, seed) for seed in range(3)], axis=0)
    assert flagged <= 0.1
    assert found >= 0.8


@pytest.mark.parametrize(("correlation", "direction", "sign"), [(0, "loss", -1), (0.5, "gain", 1)])
def test_outputs_follow_the_normal_law_across_tiles(tmp_path, correlation, direction, sign):
    after = np.random.default_rng(0).normal(20, 2, (40, 600)).astype(np.float32)
    after[3, 4] = np.nan
    options = {"CORRELATION": correlation, "DIRECTION": direction, "LEVEL": 95}
    difference, probability, classes, size = change(tmp_path, **rasters(tmp_path, after), **options)
    scores = (after - 20.0) / np.sqrt(1 - 0.96 * correlation)
    np.testing.assert_allclose(difference[0], after - 20)
    np.testing.assert_allclose(probability[0], norm.cdf(sign * scores), atol=1e-6)
    np.testing.assert_array_equal(classes[0], np.sign(scores) * (np.abs(scores) > norm.ppf(0.975)))
    assert np.nanmean(size) == pytest.approx(1.959964 * np.sqrt(1 - 0.96 * correlation))
    assert np.isnan(size[0, 3, 4])


def test_areas_are_ground_hectares_within_the_mask(tmp_path):
    # At 60° north a Web Mercator cell covers about a quarter of its nominal area.
    inputs = rasters(tmp_path, np.full((100, 100), 10), transform=(0, 20, 0, 8400738, 0, -20), epsg=3857)
    half = "POLYGON ((0 8e6, 1000 8e6, 1000 9e6, 0 9e6, 0 8e6))"
    log, report = Log(), tmp_path / "report.html"
    change(tmp_path, log, **inputs, MASK=write_layer(tmp_path / "mask.gpkg", [half], 3857), OUTPUT_REPORT=report)
    assert "loss on 50.1" in log.text
    assert "Significant loss on 50.2 ha" in report.read_text(encoding="utf-8")


def test_bands_pair_by_name_across_grids(tmp_path):
    ones = np.ones((20, 20), dtype=np.float32)
    before = write_raster(tmp_path / "a.tif", [ones, 5 * ones, ones], names=["clay", "carbon", "sand"])
    after = write_raster(tmp_path / "b.tif", [7 * ones, 0 * ones], names=["carbon", "clay"])
    gdal.Warp(str(tmp_path / "c.tif"), after, dstSRS="EPSG:4326", dstNodata=-9999).FlushCache()
    warped = gdal.Open(str(tmp_path / "c.tif"), gdal.GA_Update)
    for number, name in enumerate(["carbon", "clay"], start=1):
        warped.GetRasterBand(number).SetDescription(name)
    del warped
    log = Log()
    difference = change(tmp_path, log, BEFORE=before, AFTER=tmp_path / "c.tif")[0]
    assert band_names(tmp_path / "OUTPUT.tif") == ["clay", "carbon"]
    np.testing.assert_allclose(np.nanmean(difference, axis=(1, 2)), [-1, 2], rtol=1e-5)
    assert "has them: sand" in log.text


def test_maps_from_the_same_samples_are_not_tested(tmp_path, farm):
    inputs = mapped(tmp_path, "BEFORE", farm.xy, farm.values)
    inputs |= mapped(tmp_path, "AFTER", farm.xy, farm.values, **farm.covariates)
    difference, *tests = change(tmp_path, **inputs, OUTPUT_REPORT=tmp_path / "report.html")
    assert np.isfinite(difference).all()
    assert np.isnan(tests).all()
    assert "same samples" in (tmp_path / "report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("transform", ["none", "log"])
def test_default_maps_give_the_sd_of_the_surface(tmp_path, transform):
    """The reference is the exact SD that `map` writes when asked. The south-east has few samples."""
    random = np.random.default_rng(1)
    xy = np.array([WEST, NORTH]) + random.random((240, 2)) ** 1.5 * [1000, -1000]
    values = field(random, xy, 1.0, 500.0) + 0.7 * random.normal(size=240)
    values = np.exp(0.6 * values) if transform == "log" else values
    inputs = {"sample": {}, "surface": {}}
    for kind in inputs:
        (tmp_path / kind).mkdir()
        for key, rows in (("BEFORE", slice(120)), ("AFTER", slice(120, None))):
            inputs[kind] |= mapped(tmp_path / kind, key, xy[rows], values[rows], UNCERTAINTY=kind, TRANSFORM=transform)
    exact, default = change(tmp_path, **inputs["surface"])[3], inputs["sample"]
    unconverted = norm.ppf(0.95) * np.hypot(*(read_raster(default[key]) for key in ("BEFORE_SD", "AFTER_SD")))
    assert np.mean(unconverted / exact) > 1.3
    maps, log = {key: default[key] for key in ("BEFORE", "AFTER")}, Log()
    for given in (default, maps):
        ratio = change(tmp_path, log, **given)[3] / exact
        assert ratio.mean() == pytest.approx(1, abs=0.04)
        assert ratio.std() < 0.1
    assert "new sample" not in log.text
    whole = change(tmp_path, **maps)[3]
    for key, path in maps.items():
        gdal.Translate(str(tmp_path / f"part_{key}.tif"), str(path), srcWin=[10, 5, 15, 20]).FlushCache()
    part = change(tmp_path, **{key: tmp_path / f"part_{key}.tif" for key in maps})[3]
    np.testing.assert_allclose(part, whole[:, 5:, 10:], rtol=1e-5)


def test_a_map_that_records_no_uncertainty_is_not_tested(tmp_path, farm):
    before, log = mapped(tmp_path, "BEFORE", farm.xy, farm.values)["BEFORE"], Log()
    assert np.isnan(change(tmp_path, log, BEFORE=before, AFTER=farm.raster("wet"))[1:]).all()
    assert "does not record its uncertainty" in log.text


def test_a_resurvey_with_rounded_values_is_tested(tmp_path):
    """The pH is read to 0.1 at the same sites. Four fifths of the values stay the same, and the west is limed."""
    random = np.random.default_rng(0)
    xy = np.array([WEST, NORTH]) + random.random((100, 2)) * [1000, -1000]
    ph = np.round(5.5 + 0.2 * field(random, xy, 1.0, 400.0), 1)
    before = mapped(tmp_path, "BEFORE", xy, ph)["BEFORE"]
    after = mapped(tmp_path, "AFTER", xy, ph + (xy[:, 0] < WEST + 200))["AFTER"]
    classes = change(tmp_path, BEFORE=before, AFTER=after)[2][0]
    assert np.mean(classes[:, :4] == 1) > 0.9
    assert np.mean(classes[:, 7:] == 0) > 0.95


def test_a_small_loss_everywhere_is_not_put_down_to_chance(tmp_path):
    change(tmp_path, **rasters(tmp_path, np.full((10, 10), 19)), OUTPUT_REPORT=tmp_path / "report.html")
    verdict = (tmp_path / "report.html").read_text(encoding="utf-8").partition("Area compared")[0]
    assert "cannot tell whether" in verdict
    assert "mapchange" in verdict
    assert "could explain" not in verdict


def test_mixed_up_rasters_are_caught(tmp_path, farm):
    inputs = mapped(tmp_path, "BEFORE", farm.xy[:75], farm.values[:75], UNCERTAINTY="sample")
    inputs |= mapped(tmp_path, "AFTER", farm.xy[75:], farm.values[75:])
    residual = gdal.Open(str(inputs["AFTER_SD"]), gdal.GA_Update)
    residual.SetMetadataItem("UNCERTAINTY", "surface, of the residual alone")
    older = gdal.Open(str(inputs["BEFORE_SD"]), gdal.GA_Update)
    older.GetRasterBand(1).SetMetadataItem("SURFACE_SD_SKETCH", "damaged")
    del residual, older
    log = Log()
    change(tmp_path, log, **inputs, OUTPUT_REPORT=tmp_path / "report.html")
    assert "residual alone" in (tmp_path / "report.html").read_text(encoding="utf-8").partition("Area compared")[0]
    assert "BEFORE_SD is the standard deviation of a new sample" in log.text
    assert "AFTER_SD is the standard deviation of the residual alone" in log.text
    for mistake, words in [
        ({"AFTER": inputs["AFTER_SD"]}, "not a prediction"),
        ({"AFTER_SD": inputs["AFTER"]}, "not a standard deviation"),
        ({"AFTER_SD": inputs["BEFORE_SD"]}, "other samples"),
        ({"AFTER_SD": farm.raster("noise")}, "AFTER_SD has negative values"),
        ({"AFTER_SD": None}, "Only one"),
    ]:
        with pytest.raises(QgsProcessingException, match=words):
            change(tmp_path, **inputs | mistake)


def test_cancelling_leaves_no_output(tmp_path):
    log = Log()
    log.progressChanged.connect(lambda percent: percent > 0 and log.cancel())
    run("change", log, **rasters(tmp_path, np.ones((20, 2000))), OUTPUT=tmp_path / "out.tif")
    assert not (tmp_path / "out.tif").exists()
