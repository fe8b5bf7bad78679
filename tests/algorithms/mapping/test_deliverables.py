"""What is handed over says how it was made, and does not flatter a map that has no skill."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
)

from surveys import band_names, read_raster, run, write_layer, write_raster


@pytest.fixture(scope="module")
def mapped(farm, tmp_path_factory):
    """Map a property that the covariate explains and one that is pure noise, and give the layers that would load."""
    folder = tmp_path_factory.mktemp("mapped")
    noise = np.random.default_rng(0).normal(6, 0.3, 80)
    points = write_layer(folder / "points.gpkg", farm.xy[:80], carbon=farm.values[:80], **{"pH (1/5)": noise})
    (folder / "soil_sd.qmd").write_text("# My Quarto notes")
    context, project = QgsProcessingContext(), QgsProject()
    context.setProject(project)
    parameters = {
        "INPUT": points,
        "FIELD": ["carbon", "pH (1/5)"],
        "UNITS": "g/kg,pH",
        "METHOD": "MLR-OK",
        "COVARIATES": [farm.raster("wet")],
        "OUTPUT": QgsProcessingOutputLayerDefinition(str(folder / "soil.tif"), project),
        "OUTPUT_SD": str(folder / "soil_sd.tif"),
        "OUTPUT_REPORT": str(folder / "soil.html"),
        "OUTPUT_FOLDER": str(folder / "each"),
    }
    run("map", context=context, **parameters)
    layers = [each for each in context.temporaryLayerStore().mapLayers().values() if "soil.tif" in each.source()]
    yield folder, sorted(layers, key=lambda layer: layer.renderer().usesBands())
    del context


def colours(layer, values):
    shader = layer.renderer().shader()
    return np.array([shader.shade(float(value))[1:4] for value in np.nanpercentile(values, [2, 98])])


def test_only_a_map_with_skill_is_vivid(mapped):
    folder, (carbon, noise) = mapped
    values = read_raster(folder / "soil.tif")
    assert np.ptp(colours(carbon, values[0]), axis=0).max() > 150
    assert np.ptp(colours(noise, values[1])) < 45
    assert Path(folder / "soil.html").read_text(encoding="utf-8").count("It is grey because") == 1


def test_layers_have_the_metadata_when_loaded_and_when_opened_later(mapped):
    folder, (carbon, noise) = mapped
    later = QgsRasterLayer(str(folder / "soil.tif"))
    later.loadDefaultMetadata()  # QGIS does so when it adds a layer.
    for layer, unit in ((carbon, "g/kg"), (noise, "pH"), (later, "g/kg")):
        metadata = layer.metadata()
        assert metadata.abstract().startswith(f"Method: MLR-OK\nSamples: 80\nUnits: {unit}\nRMSE")
        assert "Hybrid Kriging" in metadata.history()[0]
    assert (folder / "soil_sd.qmd").read_text() == "# My Quarto notes"


def test_each_property_gets_files_of_its_own(mapped):
    folder, _ = mapped
    names = {each.name for each in (folder / "each").glob("*.tif")}
    assert names == {"carbon.tif", "carbon_sd.tif", "pH (1_5).tif", "pH (1_5)_sd.tif"}
    own = folder / "each" / "pH (1_5)_sd.tif"
    assert band_names(own) == ["pH (1/5)"]
    np.testing.assert_array_equal(read_raster(own)[0], read_raster(folder / "soil_sd.tif")[1])
    items = gdal.Open(str(own)).GetMetadata()
    assert (items["UNITS"], items["UNCERTAINTY"], float(items["R2"]) < 0.04) == ("pH", "sample", True)
    assert own.with_suffix(".qml").exists()


def test_a_file_of_a_property_never_replaces_an_input(farm, tmp_path):
    covariate = write_raster(tmp_path / "carbon.tif", farm.grids["wet"])
    given = {"INPUT": farm.samples, "FIELD": "carbon", "COVARIATES": [covariate], "OUTPUT": tmp_path / "map.tif"}
    with pytest.raises(QgsProcessingException, match="also an input"):
        run("map", **given, OUTPUT_FOLDER=tmp_path)
    assert [each.name for each in tmp_path.glob("*.tif")] == ["carbon.tif"]
    np.testing.assert_array_equal(read_raster(covariate)[0], farm.grids["wet"])
