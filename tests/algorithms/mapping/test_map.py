import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingContext, QgsProcessingException, QgsProcessingOutputLayerDefinition, QgsProject

from surveys import NORTH, TRANSFORM, WEST, Log, band_names, read_raster, read_table, run, write_layer


def test_the_default_recovers_a_planted_map_with_all_its_outputs(farm, tmp_path):
    paths = {key: tmp_path / f"{key}.tif" for key in ("OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL")}
    result = run("map", **farm.inputs, **paths, OUTPUT_POINTS=tmp_path / "held.gpkg", OUTPUT_REPORT=tmp_path / "r.html")
    (mean,), (sd,), (lower, upper) = map(read_raster, paths.values())
    assert np.corrcoef(mean.ravel(), farm.truth.ravel())[0, 1] > 0.93
    assert ((lower < mean) & (mean < upper)).all()
    assert np.median((upper - lower) / sd) == pytest.approx(3.29, rel=0.1)
    assert gdal.Open(result["OUTPUT"]).GetGeoTransform() == TRANSFORM
    assert gdal.Open(result["OUTPUT_SD"]).GetMetadataItem("UNCERTAINTY") == "sample"

    held = read_table(result["OUTPUT_POINTS"])
    np.testing.assert_array_equal(held["observed"], farm.values[held["source_id"] - 1])
    assert result["RMSE"] == pytest.approx(np.sqrt(np.mean((held["observed"] - held["predicted"]) ** 2)))
    assert result["RMSE"] < 0.45 * farm.values.std()
    assert 0.8 < result["PICP"] < 0.98
    assert "is better than plain ordinary kriging" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_several_fields_give_a_band_and_a_styled_layer_each(farm, tmp_path, in_background):
    context = QgsProcessingContext()
    output = QgsProcessingOutputLayerDefinition(str(tmp_path / "both.tif"), QgsProject.instance())
    parameters = {**farm.inputs, "FIELD": ["carbon", "clay"], "VALIDATION": "none", "OUTPUT": output}
    succeeded, result = in_background("map", parameters, context=context)
    assert succeeded
    assert band_names(result["OUTPUT"]) == ["carbon", "clay"]
    assert read_raster(result["OUTPUT"]).sum(axis=0) == pytest.approx(60, abs=2.5)
    layers = [context.getMapLayer(name) for name in context.layersToLoadOnCompletion()]
    assert {layer.name(): layer.renderer().usesBands()[0] for layer in layers} == {
        "carbon: prediction (ELM-OK)": 1,
        "clay: prediction (ELM-OK)": 2,
    }


def test_own_folds_are_used(farm, tmp_path):
    result = run("map", **farm.inputs, FOLD_FIELD="fold", OUTPUT=tmp_path / "m.tif", OUTPUT_POINTS="memory:")
    held = read_table(result["OUTPUT_POINTS"])
    np.testing.assert_array_equal(held["fold"], (held["source_id"] - 1) % 3 + 1)


def test_a_mask_cuts_the_map_but_not_the_samples(farm, tmp_path):
    triangle = f"POLYGON (({WEST} {NORTH}, {WEST + 503} {NORTH}, {WEST} {NORTH - 503}, {WEST} {NORTH}))"
    mask = write_layer(tmp_path / "mask.gpkg", [triangle])
    whole = read_raster(run("map", **farm.inputs, VALIDATION="none", OUTPUT=tmp_path / "a.tif")["OUTPUT"])[0]
    cut = read_raster(run("map", **farm.inputs, VALIDATION="none", MASK=mask, OUTPUT=tmp_path / "b.tif")["OUTPUT"])[0]
    inside = np.add.outer(np.arange(51), np.arange(51)) < 50
    np.testing.assert_array_equal(~np.isnan(cut), inside)
    np.testing.assert_allclose(cut[inside], whole[:51, :51][inside], atol=1e-3 * farm.values.std())


def test_progress_moves_and_cancelling_leaves_the_older_map(farm, tmp_path):
    path, log, shown = tmp_path / "m.tif", Log(), []
    log.progressChanged.connect(shown.append)
    run("map", log, **farm.inputs, OUTPUT=path)
    assert shown == sorted(shown)
    assert len(set(shown)) > 10
    older, log = path.read_bytes(), Log()
    log.progressChanged.connect(lambda percent: percent > 30 and log.cancel())
    assert run("map", log, **farm.inputs, METHOD="MLR-OK", OUTPUT=path) == {}
    assert path.read_bytes() == older
    assert {each.name for each in tmp_path.iterdir()} == {"m.tif", "m.qml", "m.qmd"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"FIELD": "karbon"}, "no column “karbon”. Choose from: fid, carbon"),
        ({"METHOD": "magic"}, "METHOD cannot be “magic”. Choose from: ELM-OK"),
        ({"FIELD": "carbon,clay", "NUGGET": 1}, "cannot serve several properties"),
        ({"COVARIATES": ["nowhere.tif"]}, "could not be opened: nowhere.tif"),
        ({"FOLDS": 1}, "FOLDS cannot be “1”"),
        ({"COVARIATE_NAMES": "a,b"}, "have 4 bands"),
    ],
)
def test_bad_input_gets_a_plain_message(farm, tmp_path, change, message):
    with pytest.raises(QgsProcessingException, match=message) as refusal:
        run("map", **{**farm.inputs, **change}, OUTPUT=tmp_path / "m.tif")
    assert "Traceback" not in str(refusal.value)
    assert not list(tmp_path.iterdir())
