import json
import math
import sys
from pathlib import Path

import numpy as np
import pytest
from osgeo import osr
from qgis.core import QgsProcessingContext, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu

from hybrid_kriging.algorithms.layers import datum_shifts
from hybrid_kriging.gui import dialogs
from hybrid_kriging.gui.menu import Menu
from hybrid_kriging.gui.variogram.window import VariogramWindow
from planted import waves
from surveys import NORTH, WEST, project, run, write_layer
from windows import choose, click, drag, settle, show_tab, tick, type_in, until

COUNT, ODD = 70, 17


@pytest.fixture(scope="module")
def survey(farm, tmp_path_factory):
    """Zinc is log-normal, but for a low value that makes the automatic logarithm a shifted one."""
    random = np.random.default_rng(3)
    xy, folder = farm.xy[:COUNT], tmp_path_factory.mktemp("window")
    zinc = 50 * np.exp(waves(random, xy - (WEST, NORTH), 1.6, 600.0) + 0.25 * random.normal(size=COUNT))
    zinc[zinc.argmin()] = 0.5
    smooth = 10 + waves(random, xy - (WEST, NORTH), 1.0, 600.0) + 5 * (np.arange(COUNT) == ODD)
    columns = {"zinc": zinc, "odd": smooth, "carbon": farm.values[:COUNT], "same": [1.0] * COUNT}
    return write_layer(folder / "samples.gpkg", xy, **columns)


@pytest.fixture(autouse=True)
def _errors_in_slots(monkeypatch):
    """PyQt would end the whole process at an error in a slot."""
    errors = []
    monkeypatch.setattr(sys, "excepthook", lambda _, error, __: errors.append(error))
    yield
    if errors:
        raise errors[0]


@pytest.fixture
def window(survey, farm):
    project = QgsProject.instance()
    project.addMapLayers(
        [QgsVectorLayer(survey, "samples"), *(QgsRasterLayer(farm.raster(n), n) for n in ("wet", "soil"))]
    )
    window = VariogramWindow()
    window.inputs.pause.setInterval(0)
    window.show()
    yield window
    window.dispose()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    project.removeAllMapLayers()


def start(window, column):
    choose(window.inputs.column, column)
    settle(window)
    return window.session.variogram


def shown(window, side=1):
    """Give the RMSE, R² and coverage as the user reads them."""
    texts = [cell.text().replace("\N{MINUS SIGN}", "-") for cell in window.outcome.scores[side]]
    return float(texts[1]), float(texts[3]), float(texts[4].rstrip("%")) / 100


def in_project():
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    return context


def use_file(window, button, path):
    click(button)
    dialog = next(each for each in window.findChildren(QFileDialog) if each.isVisible())
    type_in(dialog.findChild(QLineEdit), path)
    settle(window)


def test_dragging_moves_the_curve_and_the_scores_and_map_follow(window):
    first, plot = start(window, "zinc"), window.plots.lags
    assert shown(window) == shown(window, 0)
    type_in(window.controls.ranges[0], 400)
    settle(window)
    before = shown(window)
    drag(plot, 1, (250, 0.8 * first.sill))
    # The curve does not wait for the scores.
    assert plot.variogram.range == pytest.approx(250, rel=0.02)
    assert plot.variogram.sill == pytest.approx(0.8 * first.sill, rel=0.02)
    assert shown(window) == before
    settle(window)
    drag(plot, 0, (0, 0.6 * first.sill))
    settle(window)
    assert window.controls.nugget.value() == pytest.approx(0.6 * first.sill, rel=0.02)
    assert plot.variogram.sill == pytest.approx(0.8 * first.sill, rel=0.02)
    assert shown(window)[0] > 1.05 * shown(window, 0)[0]
    assert window.outcome.maps[0].image != window.outcome.maps[1].image
    assert "by more than chance" in window.notes.toPlainText()
    x, y = plot.pixels(150, plot.variogram.semivariance(np.array([150.0])))[0].round().astype(int).tolist()
    painted = plot.grab().toImage().pixelColor(x, y)
    assert painted.red() > painted.blue() + 100
    click(window.controls.reset)
    settle(window)
    assert (plot.variogram, shown(window)) == (first, shown(window, 0))


def test_keys_move_the_handles_and_type_the_numbers(window):
    first, plot, controls = start(window, "zinc"), window.plots.lags, window.controls
    QTest.keyClick(plot, Qt.Key.Key_Up)
    assert plot.variogram.nugget > first.nugget
    QTest.keyClick(plot, Qt.Key.Key_Space)
    QTest.keyClick(plot, Qt.Key.Key_Left, Qt.KeyboardModifier.ShiftModifier)
    assert plot.variogram.range < first.range
    type_in(controls.ranges[0], 400)
    click(controls.nested)
    type_in(controls.ranges[1], 60)
    assert [each.range for each in plot.variogram.structures] == [60, 400]
    settle(window)
    drag(plot, 1, (5000, -100))
    assert plot.variogram.short.range < plot.variogram.range == 400
    assert plot.variogram.sill == pytest.approx(first.sill, rel=0.01)
    type_in(controls.cutoff, 300)
    type_in(controls.lag_width, 100)
    settle(window)
    xy = window.session.data.samples.positions
    gaps = np.hypot(*(xy[:, None] - xy).T)[np.triu_indices(COUNT, 1)]
    assert plot.lags.pairs.tolist() == np.histogram(gaps, [0, 100, 200, 300])[0].tolist()


def test_the_ellipse_sets_the_anisotropy(window):
    start(window, "zinc")
    plot = window.plots.surface
    show_tab(window, plot)
    drag(plot, 0, (200 * math.sin(math.radians(60)), 200 * math.cos(math.radians(60))))
    drag(plot, 1, np.array(plot.values(plot.handle_pixels()[1])) / 2)
    show_tab(window, window.plots.directions)
    assert (window.controls.angle.value(), window.controls.ratio.value()) == pytest.approx((60, 0.5), rel=0.03)
    assert next(iter(window.plots.directions.directions)) == pytest.approx(60, abs=2)


def test_a_refit_comes_back_from_a_bad_variogram(window):
    first = start(window, "zinc")
    for button, tolerance in ((window.controls.likelihood, 0.1), (window.controls.least_squares, 0.5)):
        type_in(window.controls.nugget, round(10 * first.sill))
        click(button)
        settle(window)
        lag = np.array([200.0])
        assert window.session.variogram.semivariance(lag) == pytest.approx(first.semivariance(lag), rel=tolerance)
    choose(window.controls.transform, "None")
    settle(window)
    assert window.session.variogram.sill > 1000 * first.sill


def test_a_pair_of_the_cloud_selects_its_samples(window):
    start(window, "odd")
    plot = window.plots.cloud
    show_tab(window, plot)
    click(plot, plot.pair_pixels()[plot.views.cloud.semivariance.argmax()])
    one, other = window.inputs.layer.currentLayer().selectedFeatures()
    assert ODD + 1 in (one.id(), other.id())
    apart = plot.views.cloud.distance[plot.views.cloud.semivariance.argmax()]
    assert one.geometry().distance(other.geometry()) == pytest.approx(apart, rel=0.001)


@pytest.mark.parametrize(("column", "rasters", "tolerance"), [("zinc", (), 0.0006), ("carbon", ("wet", "soil"), 0.02)])
def test_a_saved_file_gives_the_scores_that_were_shown(window, tmp_path, column, rasters, tolerance):
    for number, name in enumerate(rasters):
        tick(window, name, number)
    choose(window.inputs.method, "MLR-OK")
    start(window, column)
    click(window.controls.nested)
    type_in(window.controls.ratio, 0.7)
    settle(window)
    path, scores, variogram = tmp_path / "v.json", shown(window), window.session.variogram
    use_file(window, window.save, path)
    saved = json.loads(path.read_text(encoding="utf-8"))
    assert saved["of_residuals"] == bool(rasters)
    assert rasters or saved["variograms"][0]["shift"] > 0
    parameters = window.inputs.parameters() | {"VALIDATION": "leave-one-out", "CELL_SIZE": None, "OUTPUT_REPORT": None}
    results = run("map", context=in_project(), **parameters, VARIOGRAM=path, OUTPUT=tmp_path / "m.tif")
    assert results["RMSE"] == pytest.approx(scores[0], rel=tolerance)
    assert results["R2"] == pytest.approx(scores[1], abs=tolerance)
    assert results["PICP"] == pytest.approx(scores[2], abs=0.005 + tolerance)
    click(window.controls.reset)
    use_file(window, window.open, path)
    assert (window.session.variogram, shown(window)) == (variogram, scores)


def test_bad_input_gets_a_message_and_nothing_old_stays(window, tmp_path):
    first = start(window, "zinc")
    (tmp_path / "other.json").write_text("{}")
    use_file(window, window.open, tmp_path / "other.json")
    assert "other.json cannot be read" in window.notes.toPlainText()
    assert window.session.variogram == first
    assert start(window, "same") is None
    assert "All values of same are equal" in window.notes.toPlainText()
    assert not window.save.isEnabled()


def test_a_filter_keeps_the_tuned_variogram_and_a_removed_layer_clears_it(window):
    start(window, "zinc")
    type_in(window.controls.ranges[0], 333)
    layer = window.inputs.layer.currentLayer()
    layer.setSubsetString("fid <= 50")
    settle(window)
    assert (window.session.attempt.scores.n, window.session.variogram.range) == (50, 333)
    choose(window.inputs.column, "odd")
    until(lambda: window.session.is_busy)
    QgsProject.instance().removeMapLayer(layer.id())
    settle(window)
    assert window.session.variogram is None


def test_no_statistics_run_on_the_main_thread(window):
    called = set()
    sys.setprofile(lambda frame, *_: called.add(Path(frame.f_code.co_filename).parts[-3:-1]))
    try:
        start(window, "zinc")
        QTest.keyClick(window.plots.lags, Qt.Key.Key_Up)
        click(window.controls.likelihood)
        settle(window)
    finally:
        sys.setprofile(None)
    assert ("gui", "variogram") in called
    assert not called & {("core", "fitting"), ("core", "kriging"), ("geo", "samples")}


@pytest.fixture
def desktop(qgis_iface, monkeypatch):
    """Give the stand-in interface the little that the menu and Processing's dialogs ask of the desktop."""
    menu = QMenu()
    monkeypatch.setattr(qgis_iface, "pluginMenu", lambda: menu, raising=False)
    monkeypatch.setattr(qgis_iface, "browserModel", lambda: None, raising=False)
    monkeypatch.setattr(qgis_iface, "activeLayer", lambda: None)
    yield menu
    for dialog in dialogs.OPEN[:]:
        dialog.close()


def test_krige_opens_filled_in_and_gives_the_same_scores(window, desktop, tmp_path):
    start(window, "zinc")
    type_in(window.controls.ranges[0], 333)
    settle(window)
    click(window.to_krige)
    parameters = dialogs.OPEN[-1].createProcessingParameters()
    parameters |= {"VALIDATION": "leave-one-out", "CELL_SIZE": 100, "OUTPUT_REPORT": None, "OUTPUT_SD": None}
    results = run("krige", context=in_project(), **parameters | {"OUTPUT": tmp_path / "k.tif"})
    assert results["RMSE"] == pytest.approx(shown(window)[0], rel=0.0006)


def test_the_window_does_without_datum_grids_as_a_run_does(window, farm, tmp_path, monkeypatch):
    """PROJ stays offline here. It only claims that it may download, and a stand-in reports the missing grid."""
    monkeypatch.setattr(osr, "GetPROJEnableNetwork", lambda: True, raising=False)
    monkeypatch.setattr(datum_shifts._Detour, "__call__", lambda detour, _, *ends: detour._tell(*ends, 4))
    lonlat = project(farm.xy[:COUNT], 4326)
    layer = QgsVectorLayer(write_layer(tmp_path / "gps.gpkg", lonlat, 4326, carbon=farm.values[:COUNT]), "gps")
    window.inputs.layer.setLayer(QgsProject.instance().addMapLayer(layer))
    tick(window, "wet", 0)
    start(window, "carbon")
    assert "best transformation on this computer" in window.notes.toPlainText()


def test_the_menu_leads_to_the_map_the_window_and_the_example(qgis_iface, desktop):
    menu = Menu()
    for action in desktop.actions()[0].menu().actions():
        action.trigger()
    assert [each.algorithm().name() for each in dialogs.OPEN if each.isVisible()] == ["map", "example"]
    (opened,) = qgis_iface.mainWindow().findChildren(VariogramWindow)
    assert opened.isVisible()
    menu.remove()
    assert not desktop.actions()
    assert not opened.isVisible()


def test_a_run_without_the_desktop_imports_no_window(qgis_process):
    result = qgis_process("help", "hybridkriging:map", PYTHONPROFILEIMPORTTIME="1")
    assert "hybrid_kriging.algorithms.provider" in result.stderr
    assert "hybrid_kriging.gui" not in result.stderr
