"""A map sheet is true to its map, and stays in the project as an ordinary layout."""

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsFeatureRequest,
    QgsLayoutItemLabel,
    QgsLayoutItemMap,
    QgsPrintLayout,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QImage

from hybrid_kriging.algorithms.layers.styling import Style, styled_band
from surveys import NORTH, WEST, Log, read_raster, run, write_layer, write_raster

TITLE = "Top soil [% 1 + 1 %] <b>土壤</b>"


@pytest.fixture(scope="module")
def mapped(farm, tmp_path_factory):
    """Map carbon, which the covariate explains, and pH, which is pure noise."""
    folder = tmp_path_factory.mktemp("sheet")
    noise = np.random.default_rng(0).normal(6, 0.3, 80)
    points = write_layer(folder / "points.gpkg", farm.xy[:80], carbon=farm.values[:80], ph=noise)
    given = {"INPUT": points, "FIELD": "carbon,ph", "UNITS": "g/kg,pH", "COVARIATES": [farm.raster("wet")]}
    run("map", **given, METHOD="MLR-OK", OUTPUT=folder / "soil.tif", OUTPUT_SD=folder / "errors.tif")
    return folder


@pytest.fixture
def project():
    project = QgsProject()
    yield project
    project.clear()


def sheet(project, log=None, **parameters):
    context = QgsProcessingContext()
    context.setProject(project)
    run("mapsheet", log, context, **parameters)
    return project.layoutManager().layouts()[-1]


def words(layout):
    return {item.id(): item.currentText() for item in layout.items() if isinstance(item, QgsLayoutItemLabel)}


def shown(layout, number):
    return layout.itemById(f"map {number}").layers()[-1]


def test_a_sheet_has_every_part_and_survives_saving(mapped, project, tmp_path):
    square = f"POLYGON (({WEST} {NORTH}, {WEST + 500} {NORTH}, {WEST + 500} {NORTH - 500}, {WEST} {NORTH}))"
    parcels = write_layer(tmp_path / "parcels.gpkg", [square], name=["North"])
    samples = project.addMapLayer(QgsVectorLayer(str(mapped / "points.gpkg"), "mine"))
    colour = samples.renderer().symbol().color().name()
    given = {"INPUT": mapped / "soil.tif", "SAMPLES": samples, "PARCELS": parcels, "PARCEL_FIELD": "name"}
    sheet(project, **given, TITLE=TITLE, OUTPUT=tmp_path / "sheet.pdf")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    assert samples.renderer().symbol().color().name() == colour

    project.write(str(tmp_path / "project.qgs"))
    project.clear()
    project.read(str(tmp_path / "project.qgs"))
    layout = project.layoutManager().layoutByName(TITLE)
    text, r2 = (
        words(layout),
        float(gdal.Info(str(mapped / "soil.tif"), format="json")["bands"][0]["metadata"][""]["R2"]),
    )
    assert (text["title"], text["heading 1"]) == (TITLE, "Predicted carbon (g/kg)")
    assert f"{r2:.0%} of the variation" in text["verdict"]
    assert [each.name() for each in layout.itemById("map 1").layers()[:2]] == ["Samples", "Parcels"]
    assert shown(layout, 2).source().endswith("errors.tif")
    assert layout.itemById("scale bar").linkedMap().id() == "map 1"

    # Each cell has the colour of the legend's row that holds its value.
    ramp = shown(layout, 1).renderer().shader().rasterShaderFunction()
    rows = {colour.getRgb(): label for label, colour in shown(layout, 1).renderer().legendSymbologyItems()}
    assert 5 <= len(rows) <= 11
    for value in np.nanpercentile(read_raster(mapped / "soil.tif")[0], [30, 50, 70]):
        low, high = map(float, rows[ramp.shade(value)[1:]].split(" to "))
        assert low < value <= high


def test_a_map_with_no_skill_is_grey_on_paper(mapped, project, tmp_path):
    layout = sheet(project, INPUT=mapped / "soil.tif", BAND=2, OUTPUT=tmp_path / "sheet.png")
    assert "no better than the samples' mean" in words(layout)["verdict"]
    assert shown(layout, 2).renderer().usesBands() == [2]
    image, frame = QImage(str(tmp_path / "sheet.png")), layout.itemById("map 1").sceneBoundingRect()
    across = np.linspace(frame.left() + 5, frame.right() - 5, 30) * 300 / 25.4
    colours = [image.pixelColor(int(x), int(frame.center().y() * 300 / 25.4)).getRgb()[:3] for x in across]
    assert 140 < np.min(colours) <= np.max(colours) < 235
    assert np.ptp(colours) < 45


@pytest.mark.parametrize(
    ("epsg", "transform"), [(4326, (10, 0.002, 0, 60.005, 0, -0.001)), (3857, (1e6, 222.6, 0, 8_400_850, 0, -222.6))]
)
def test_the_scale_bar_is_true_far_from_the_equator(project, tmp_path, epsg, transform):
    """Both rasters are 1,115 m square on the ground."""
    raster = QgsRasterLayer(write_raster(tmp_path / "a.tif", np.arange(100.0).reshape(10, 10), transform, epsg), "Mine")
    layout = sheet(project, INPUT=project.addMapLayer(raster), OUTPUT=tmp_path / "sheet.pdf")
    view, bar = layout.itemById("map 1"), layout.itemById("scale bar")
    assert [view.extent().width(), view.extent().height()] == pytest.approx([1115 * 1.04] * 2, rel=0.01)
    assert (bar.unitLabel(), bar.units()) == ("m", view.crs().mapUnits())
    assert sum(isinstance(item, QgsLayoutItemMap) for item in layout.items()) == 1
    assert "no test of its accuracy" in words(layout)["verdict"]


def test_temporary_samples_are_drawn_and_a_second_sheet_replaces_none(mapped, project, tmp_path):
    samples = project.addMapLayer(QgsVectorLayer(str(mapped / "points.gpkg")).materialize(QgsFeatureRequest()))
    project.layoutManager().addLayout(older := QgsPrintLayout(project))
    older.setName("Map of carbon")
    layout = sheet(project, INPUT=mapped / "soil.tif", SAMPLES=samples, OUTPUT=tmp_path / "sheet.pdf")
    assert [each.name() for each in project.layoutManager().layouts()] == ["Map of carbon", "Map of carbon (2)"]
    assert layout.itemById("map 1").layers()[0].featureCount() == 80


def test_the_sd_of_another_model_is_not_taken(farm, mapped, project, tmp_path):
    given = {"INPUT": mapped / "points.gpkg", "FIELD": "carbon", "METHOD": "MLR-OK"}
    run("map", **given, COVARIATES=[farm.raster("height")], OUTPUT=mapped / "other.tif")
    layout = sheet(project, log := Log(), INPUT=mapped / "other.tif", OUTPUT=tmp_path / "sheet.pdf")
    assert layout.itemById("map 2") is None
    assert "was not found" in log.text


def test_a_refusal_leaves_the_project_as_it_was(mapped, project, tmp_path):
    with pytest.raises(QgsProcessingException, match="no band 3"):
        sheet(project, INPUT=mapped / "soil.tif", BAND=3, OUTPUT=tmp_path / "sheet.pdf")
    with pytest.raises(QgsProcessingException, match="no uncertainty of carbon"):
        sheet(project, INPUT=mapped / "soil.tif", INPUT_SD=mapped / "soil.tif", OUTPUT=tmp_path / "sheet.pdf")
    assert not [*project.layoutManager().layouts(), *project.mapLayers(), *tmp_path.iterdir()]


def test_a_path_means_the_first_band_whichever_layers_are_loaded(mapped, project, tmp_path):
    path = str(mapped / "soil.tif")
    # QGIS searches the layers in the order of their random ids, so either order is tried.
    layers = sorted((QgsRasterLayer(path, "soil") for _ in range(2)), key=lambda layer: layer.id())
    project.addMapLayers(layers)
    for bands in (1, 2), (2, 1):
        for layer, band in zip(layers, bands):
            styled = styled_band(path, Style("soil"), band)
            layer.setRenderer(styled.renderer().clone())
        assert "Map of carbon" in words(sheet(project, INPUT=path, OUTPUT=tmp_path / "a.png")).values()
    assert "Map of ph" in words(sheet(project, INPUT=layers[0].id(), OUTPUT=tmp_path / "a.png")).values()
