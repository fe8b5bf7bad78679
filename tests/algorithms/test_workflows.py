import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.PyQt.QtCore import QRectF

from hybrid_kriging.algorithms.workflow import FOLDER
from surveys import NORTH, WEST, Log, band_names, read_raster, read_table, run, write_layer

STUDY = {"map:prediction": "map.tif", "compare:scores": "scores.gpkg", "importance:ranking": "ranking.gpkg"}
OUTPUTS = {
    "elmok": STUDY,
    "rbfok": STUDY,
    "hybridsteps": {"krige:prediction": "map.tif", "validate:test_predictions": "points.gpkg"},
}
each_workflow = pytest.mark.parametrize("name", OUTPUTS)


def outputs(name, folder):
    return {key: str(folder / file) for key, file in OUTPUTS[name].items()}


def test_the_toolbox_lists_them_with_their_outputs_also_after_a_refresh(provider):
    for _ in range(2):
        listed = {each.name(): each for each in provider.algorithms() if each.group() == "Workflows"}
        assert set(listed) == {"prescription", *(path.stem for path in FOLDER.glob("*.model3"))}
        for name, keys in OUTPUTS.items():
            assert listed[name].displayName() != name
            assert listed[name].shortDescription() in listed[name].shortHelpString()
            assert all(listed[name].parameterDefinition(key) for key in keys)
        provider.refreshAlgorithms()


@pytest.mark.parametrize("name", [path.stem for path in sorted(FOLDER.glob("*.model3"))])
def test_the_file_is_a_valid_model_without_overlapping_boxes(name):
    model = QgsProcessingModelAlgorithm()
    assert model.fromFile(str(FOLDER / f"{name}.model3"))
    assert model.validate() == (True, [])
    steps = list(model.childAlgorithms().values())
    parts = [*model.parameterComponents().values(), *steps, *(o for s in steps for o in s.modelOutputs().values())]
    assert not any(a.intersects(b) for a, b in combinations([QRectF(p.position(), p.size()) for p in parts], 2))


@each_workflow
@pytest.mark.slow
def test_through_qgis_process(farm, qgis_process, tmp_path, name):
    given = {**farm.inputs, **outputs(name, tmp_path)}
    pairs = [f"{key}={part}" for key, value in given.items() for part in np.atleast_1d(value)]
    done = qgis_process("run", f"hybridkriging:{name}", "--json", "--", *pairs)
    assert done.returncode == 0, done.stderr
    assert set(OUTPUTS[name]) <= set(json.loads(done.stdout)["results"])
    assert np.corrcoef(read_raster(tmp_path / "map.tif").ravel(), farm.truth.ravel())[0, 1] > 0.7


@each_workflow
@pytest.mark.slow
def test_in_the_background_with_named_and_styled_results(farm, in_background, provider, tmp_path, name):
    context, log = QgsProcessingContext(), Log()
    context.setProject(QgsProject.instance())
    loaded = {
        key: QgsProcessingOutputLayerDefinition(path, context.project())
        for key, path in outputs(name, tmp_path).items()
    }
    keys = [each.name() for each in provider.algorithm(name).destinationParameterDefinitions()]
    reports = {key: str(tmp_path / f"{key.split(':')[0]}.html") for key in keys if key.endswith(":report")}
    given = {"INPUT": farm.samples, "FIELD": ["carbon", "clay"], "COVARIATES": farm.covariates["COVARIATES"][:2]}
    succeeded, _ = in_background(name, given | loaded | reports, log, context)
    assert succeeded, log.text
    layers = {
        details.name: QgsProcessingUtils.mapLayerFromString(source, context)
        for source, details in context.layersToLoadOnCompletion().items()
    }
    maps = {title: layer.renderer().usesBands() for title, layer in layers.items() if layer.providerType() == "gdal"}
    assert {layers[title].renderer().type() for title in maps} == {"singlebandpseudocolor"}
    assert [title.split(":")[0] for title in sorted(maps, key=maps.get)] == ["carbon", "clay"]
    assert len(layers) == len(maps) + len(loaded) - 1
    assert "OUTPUT" not in layers
    assert all(Path(report).stat().st_size for report in reports.values())
    assert "fit to training data" not in log.text


def test_the_steps_give_what_two_step_map_gives(farm, tmp_path):
    west, south = f"{WEST} {NORTH}", f"{WEST} {NORTH - 900}"
    mask = write_layer(tmp_path / "mask.gpkg", [f"POLYGON (({west}, {WEST + 900} {NORTH}, {south}, {west}))"])
    common = {**farm.inputs, "MASK": mask, "SEED": 7}
    run("hybridsteps", **common, **outputs("hybridsteps", tmp_path))
    parts = run("split", INPUT=farm.samples, SEED=7, OUTPUT_TRAIN=tmp_path / "a.gpkg", OUTPUT_TEST=tmp_path / "b.gpkg")
    common |= {"INPUT": parts["OUTPUT_TRAIN"], "FITTING": "two-step", "SELECTION": "stepwise-pca"}
    run("map", **common, VALIDATION="none", OUTPUT=tmp_path / "at_once.tif")
    np.testing.assert_allclose(read_raster(tmp_path / "map.tif"), read_raster(tmp_path / "at_once.tif"), rtol=1e-5)
    assert set(read_table(tmp_path / "points.gpkg")["observed"]) <= set(read_table(parts["OUTPUT_TEST"])["carbon"])


def test_an_elevation_model_adds_its_covariates(farm, tmp_path):
    given = {"INPUT": farm.samples, "FIELD": "carbon", "COVARIATES": farm.raster("wet"), "DEM": farm.raster("height")}
    run("elmok", **given, **outputs("elmok", tmp_path))
    assert {"wet", "elevation", "slope", "relief"} <= set(read_table(tmp_path / "ranking.gpkg")["covariate"])
    scores = read_table(tmp_path / "scores.gpkg")
    assert set(scores["method"]) == {"SK", "OK", "MLR-OK", "ELM-OK", "MLR", "ELM"}
    assert set(scores["n"]) == {45}
    assert band_names(tmp_path / "map.tif") == ["carbon"]


def test_a_study_carries_on_when_no_covariate_is_kept(farm, tmp_path):
    given = {"INPUT": farm.samples, "FIELD": "carbon", "COVARIATES": farm.raster("noise")}
    run("elmok", **given, **outputs("elmok", tmp_path), **{"select:report": tmp_path / "select.html"})
    assert "No covariate entered" in (tmp_path / "select.html").read_text(encoding="utf-8")
    assert np.isfinite(read_raster(tmp_path / "map.tif")).all()
