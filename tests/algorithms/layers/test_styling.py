import gc

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameters,
    QgsProject,
    QgsRasterLayer,
)

from hybrid_kriging.algorithms.layers.categories import Graduated
from hybrid_kriging.algorithms.layers.styling import Style, round_stops, style_output, write_style

pytestmark = pytest.mark.usefixtures("qgis_app")


@pytest.fixture
def path(tmp_path):
    dataset = gdal.GetDriverByName("GTiff").Create(str(tmp_path / "map.tif"), 3, 1, 2, gdal.GDT_Float32)
    dataset.SetGeoTransform((0, 1, 0, 1, 0, -1))
    for band, values in enumerate(([0, 1, 2], [30, 20, 10]), start=1):
        dataset.GetRasterBand(band).WriteArray(np.array([values]))
    return str(tmp_path / "map.tif")


def colours(layer):
    block = layer.renderer().block(1, layer.extent(), 3, 1)
    return [f"#{block.color(0, column) & 0xFFFFFF:06x}" for column in range(3)]


@pytest.mark.parametrize(
    ("style", "expected"),
    [
        (Style("a", "prediction", (0, 2)), ["#440154", "#21918c", "#fde725"]),
        (Style("a", "diverging", (-0.1, 2)), ["#f5f5f5", "#80cdc1", "#01665e"]),
        (Style("a", "probability"), ["#00224e", "#fee838", "#fee838"]),
        (Style("a", "uncertainty", (1, 1)), ["#fcfdbf", "#b73779", "#000004"]),
        (Style("a", "prediction", (0.07, 1.86)), ["#440154", "#21918c", "#fde725"]),
        (
            Style("a", "classes", classes=tuple((i, "<b>", f"#00000{i}") for i in range(3))),
            ["#000000", "#000001", "#000002"],
        ),
    ],
)
def test_a_file_opened_later_has_its_style(path, style, expected):
    write_style(path, path, style)
    layer = QgsRasterLayer(path)
    assert colours(layer) == expected


def test_each_band_loads_as_its_own_layer(path, qgis_processing, qgis_new_project, monkeypatch):
    from processing.gui.Postprocessing import handleAlgorithmResults
    from qgis.core import QgsApplication

    monkeypatch.setattr("processing.gui.Postprocessing.iface", None, raising=False)  # There is no main window.
    project, context = QgsProject.instance(), QgsProcessingContext()
    context.setProject(project)
    output = QgsProcessingParameterRasterDestination("OUTPUT")
    QgsProcessingParameters.parameterAsOutputLayer(output, QgsProcessingOutputLayerDefinition(path, project), context)
    style_output(path, [Style("om", stretch=(0, 2)), Style("pH", "uncertainty", (10, 30))], context)
    gc.collect()
    algorithm = QgsApplication.processingRegistry().algorithmById("gdal:translate")
    handleAlgorithmResults(algorithm, context, QgsProcessingFeedback(), parameters={})
    assert {layer.name(): colours(layer) for layer in project.mapLayers().values()} == {
        "om": ["#440154", "#21918c", "#fde725"],
        "pH": ["#000004", "#b73779", "#fcfdbf"],
    }
    project.removeAllMapLayers()


def test_classes_of_means_have_round_edges_and_leave_none_out():
    means = np.array([11.37, 14.21, 19.93, 23.48, 31.02, 47.66])
    ranges = Graduated("clay", means, unit="%").renderer().ranges()
    assert [each.label() for each in ranges[::4]] == ["clay: 11 – 14 %", "clay: 31 – 48 %"]


def test_a_listed_legend_has_round_values():
    assert round_stops(2, 16) == [2, 4, 6, 8, 10, 12, 14, 16]
    assert round_stops(5.4, 8.2) == pytest.approx([5.4, 6, 6.5, 7, 7.5, 8, 8.2])


def test_a_vector_layers_style_is_not_overwritten(path, tmp_path):
    (tmp_path / "map.qml").write_text("<qgis><renderer-v2/></qgis>")
    write_style(path, path, Style("om"))
    assert (tmp_path / "map.qml").read_text() == "<qgis><renderer-v2/></qgis>"
