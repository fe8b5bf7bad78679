"""What a user sees in the Layers panel, in the Results Viewer and behind the Help button."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from qgis.core import (
    QgsLayerTreeGroup,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QUrl

from hybrid_kriging.algorithms.report_names import watch_results
from surveys import Log

QUICK = {"METHOD": "MLR-OK", "FOLDS": 2, "VALIDATION": "none", "TRANSFORM": "none", "CELL_SIZE": 50}


@pytest.fixture
def project(qgis_new_project):
    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def press_run(project, provider, in_background, monkeypatch):
    from processing.gui.Postprocessing import handleAlgorithmResults

    monkeypatch.setattr("processing.gui.Postprocessing.iface", None, raising=False)  # There is no main window.

    def press(name, loaded, **parameters):
        context, log = QgsProcessingContext(), Log()
        context.setProject(project)
        outputs = {key: QgsProcessingOutputLayerDefinition("TEMPORARY_OUTPUT", project) for key in loaded}
        succeeded, results = in_background(name, parameters | outputs, log, context)
        assert succeeded, log.text
        assert handleAlgorithmResults(provider.algorithm(name), context, log, parameters=results)
        return results

    return press


def panel(group):
    """Each line of the Layers panel, with a mark on the layers that are shown."""
    return [
        {node.name(): panel(node)} if isinstance(node, QgsLayerTreeGroup) else "* " * node.isVisible() + node.name()
        for node in group.children()
    ]


def add(project, layer, group=None):
    (group or project.layerTreeRoot()).insertLayer(0, project.addMapLayer(layer, False))
    return layer


def test_a_run_is_one_group_below_the_samples(farm, project, press_run):
    samples = add(project, QgsVectorLayer(farm.samples, "samples"))
    wet = add(project, QgsRasterLayer(farm.raster("wet"), "wet"))
    given = {"INPUT": samples.id(), "FIELD": ["clay", "carbon"], "UNITS": "%, g/kg", "COVARIATES": [wet.id()]}
    outputs = ["OUTPUT", "OUTPUT_SD", "OUTPUT_POINTS"]
    model = press_run("map", outputs, **given, **QUICK | {"VALIDATION": "auto"}, OUTPUT_MODEL="TEMPORARY_OUTPUT")
    press_run("exceedance", ["OUTPUT"], MODEL=model["OUTPUT_MODEL"], FIELD="clay", THRESHOLD=40)
    top, later, first, bottom = panel(project.layerTreeRoot())
    assert (top, bottom) == ("* samples", "* wet")
    assert next(iter(later)).startswith("clay (")
    points, *rasters = first["clay, carbon (Map a soil property)"]
    assert not points.startswith("*")
    assert rasters == [
        "* clay: prediction (MLR-OK)",
        "carbon: prediction (MLR-OK)",
        "clay: standard deviation",
        "carbon: standard deviation",
    ]
    assert len(project.mapLayers()) == 8
    for name, unit in (("clay: prediction (MLR-OK)", "%"), ("carbon: prediction (MLR-OK)", "g/kg")):
        renderer = project.mapLayersByName(name)[0].renderer()
        legend = renderer.shader().rasterShaderFunction().legendSettings()
        assert re.fullmatch(rf"≤ \d\d≥ \d\d {unit}", legend.minimumLabel() + legend.maximumLabel() + legend.suffix())


def test_samples_stay_in_the_users_own_group_and_a_second_run_has_its_own_name(farm, project, press_run):
    samples = add(project, QgsVectorLayer(farm.samples, "samples"), project.layerTreeRoot().addGroup("Mine"))
    for _ in range(2):
        made = press_run(
            "map", ["OUTPUT"], INPUT=samples.id(), FIELD=["carbon"], **QUICK, OUTPUT_MODEL="TEMPORARY_OUTPUT"
        )
    press_run("predict", ["OUTPUT"], MODEL=made["OUTPUT_MODEL"])
    layers = ["* carbon: prediction (OK)"]
    assert panel(project.layerTreeRoot()) == [
        "* samples",
        {"carbon (Map with a saved model)": layers},
        {"carbon (Map a soil property) 2": layers},
        {"carbon (Map a soil property)": layers},
        {"Mine": ["* samples"]},
    ]


def test_imported_samples_leave_their_group_for_the_top(project, press_run):
    table = Path(__file__).parents[2] / "examples" / "farm" / "lab.csv"
    samples = press_run("importsamples", ["OUTPUT"], INPUT=str(table), CRS="EPSG:4326")["OUTPUT"]
    assert panel(project.layerTreeRoot()) == [{"lab (Import samples from a table)": ["* lab – Samples"]}]
    press_run("map", ["OUTPUT"], INPUT=samples, FIELD=["pH"], VALIDATION="none", CELL_SIZE=0.001)
    assert panel(project.layerTreeRoot()) == [
        "* lab – Samples",
        {"pH (Map a soil property)": ["* pH: prediction (OK)"]},
    ]


def test_a_workflow_is_one_group(provider, project, press_run):
    outputs = provider.algorithm("examplemap").destinationParameterDefinitions()
    press_run("examplemap", [each.name() for each in outputs if each.type() == "rasterDestination"])
    samples, group = panel(project.layerTreeRoot())
    assert samples == "* Meuse samples"
    shown, *others = group["om (Map the example in one click)"]
    assert shown.startswith("* om: prediction")
    assert len(others) == 4
    assert not [name for name in others if name.startswith("*")]


def test_a_report_is_listed_under_its_property(farm, press_run):
    from processing.core.ProcessingResults import resultsList

    stop = watch_results()
    report = press_run("describe", [], INPUT=farm.samples, FIELD=["clay"], OUTPUT_REPORT="TEMPORARY_OUTPUT")
    for path in (report["OUTPUT_REPORT"], "another.html"):
        resultsList.addResult(icon=None, name="Report", timestamp=None, result=path)
    stop()
    assert [each.name.partition(" (")[0] for each in resultsList.getResults()[-2:]] == ["clay", "Report"]
    assert Path(report["OUTPUT_REPORT"]).name == "clay_report.html"


def test_each_help_button_opens_a_local_page_whose_links_lead_somewhere(provider):
    for algorithm in provider.algorithms():
        page = Path(QUrl(algorithm.helpUrl()).toLocalFile())
        text = page.read_text(encoding="utf-8")
        assert all(each.name() in text for each in algorithm.parameterDefinitions() if ":" not in each.name())
    for source in (Path(__file__).parents[2] / "docs").glob("*.md"):
        words = re.findall(
            r"\b[a-z]{7,}\b", re.sub(r"\]\(.*?\)|<!--.*|<img.*|!\[.*|```.*", "", source.read_text("utf-8"))
        )
        shown = (page.parent / "docs" / f"{source.stem}.html").read_text(encoding="utf-8")
        assert not {word for word in set(words) if word not in shown}, source.name
    assert "<pre>" in (page.parent / "docs" / "library.html").read_text(encoding="utf-8")
    broken = []
    for each in page.parent.rglob("*.html"):
        for path, anchor in re.findall(r'(?:href|src)="(?!http)([^"#]*)#?([^"]*)"', each.read_text(encoding="utf-8")):
            target = each.parent / (path or each.name)
            if not target.exists() or (anchor and f'id="{unquote(anchor)}"' not in target.read_text(encoding="utf-8")):
                broken.append(f"{each.name}: {path}#{anchor}")
    assert not broken, "\n".join(broken)
