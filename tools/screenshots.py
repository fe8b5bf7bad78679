"""This script takes pictures of an algorithm in the QGIS desktop, on a virtual screen and in an empty profile.

    make screenshots ARGS="map --run INPUT=examples/meuse/samples.gpkg FIELD=om COVARIATES=examples/meuse/dist.tif"

Repeat a key for several values, and give choices by number. Inputs that are layers are added to the project first.
Writes ID-dialog.png and ID-advanced.png; with --run also ID-log.png, ID-log.txt, ID-window.png and
ID-both.png. The algorithm `all` takes every dialog, the batch dialog and each workflow in the designer.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import traceback
from pathlib import Path

JOB = "HYBRID_KRIGING_SCREENSHOTS"
# Nothing may go online. The keys for the news feed and for plugin updates differ between releases.
SETTINGS = r"""
[PythonPlugins]
processing=true
{enable}
[core]
NewsFeed\httpsfeedqgisorg\disabled=true
httpsfeedqgisorg\disabled=true
[app]
plugin_installer\checkOnStart=false
[plugin-manager]
automatically-check-for-updates=false
[qgis]
checkVersion=false
"""


def launch() -> int:
    root = Path(__file__).resolve().parents[1]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("algorithm")
    parser.add_argument("values", nargs="*", metavar="KEY=VALUE")
    parser.add_argument("--run", action="store_true", help="press Run, and wait for the results")
    parser.add_argument("--example", action="store_true", help="load the example first; values may name its layers")
    parser.add_argument("--cancel", type=float, metavar="SECONDS", help="press Cancel so long after Run")
    parser.add_argument("--dark", action="store_true", help="use the theme Night Mapping")
    parser.add_argument("--zip", type=os.path.abspath, help="install this ZIP instead of using the checkout")
    parser.add_argument("--out", type=os.path.abspath, default=str(root / "build" / "screenshots"))
    job = parser.parse_intermixed_args()
    Path(job.out).mkdir(parents=True, exist_ok=True)
    program = shutil.which("qgis") or sys.exit("The QGIS desktop is not on PATH.")
    with tempfile.TemporaryDirectory() as home:
        profile = Path(home, "profiles", "default")
        for folder in ("QGIS", "python/plugins"):
            (profile / folder).mkdir(parents=True)
        settings = SETTINGS.format(enable="" if job.zip else "hybrid_kriging=true")  # The installer enables its own.
        if locale := os.environ.get("QGIS_LOCALE"):
            settings += f"[locale]\noverrideFlag=true\nuserLocale={locale}\n"
        if job.dark:
            settings += "[UI]\nUITheme=Night Mapping\n"
        for major in (3, 4):
            (profile / "QGIS" / f"QGIS{major}.ini").write_text(settings)
        if not job.zip:
            (profile / "python" / "plugins" / "hybrid_kriging").symlink_to(root)
        variables = {
            JOB: json.dumps(vars(job) | {"folder": os.getcwd()}),
            # The embedded Python takes its library from the first python3 on PATH.
            "PATH": os.pathsep.join([os.path.dirname(program), os.environ["PATH"]]),
            "PROJ_NETWORK": "OFF",
            "QT_QPA_PLATFORM": "xcb",
            "XDG_RUNTIME_DIR": home,
            "TMPDIR": home,
        }
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1600x1200x24"]
        desktop = [program, "--nologo", "--noversioncheck", "--profiles-path", home, "--code", __file__]
        return subprocess.run([*screen, "timeout", "300", *desktop], env=os.environ | variables, check=False).returncode


def wait(seconds: float) -> None:
    from qgis.PyQt.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def fill(algorithm, pairs: list[str]) -> dict:
    """Give the dialog's values, with the input layers loaded as a user would have them."""
    from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer

    kinds = dict.fromkeys(["source", "vector"], QgsVectorLayer) | dict.fromkeys(
        ["raster", "multilayer"], QgsRasterLayer
    )
    values = {}
    for pair in pairs:
        key, _, value = pair.partition("=")
        definition = algorithm.parameterDefinition(key)
        if definition is None:
            raise KeyError(f"{algorithm.id()} has no parameter {key}")
        if loaded := QgsProject.instance().mapLayersByName(value):
            value = loaded[0].id()
        elif kind := kinds.get(definition.type()):
            value = QgsProject.instance().addMapLayer(kind(os.path.abspath(value), Path(value).stem)).id()
        if definition.type() == "multilayer" or getattr(definition, "allowMultiple", bool)():
            values.setdefault(key, []).append(value)
        else:
            values[key] = value
    return values


def press_run(dialog, cancel: float | None) -> None:
    started = time.monotonic()
    dialog.runButton().click()
    if cancel is not None:
        wait(cancel)
        started = time.monotonic()
        dialog.cancelButton().click()
    while not dialog.runButton().isEnabled():
        wait(0.05)
    print(f"Ended {time.monotonic() - started:.1f} s after the last click.", file=sys.__stdout__)


def open_dialog(algorithm, values: dict, stem: Path):
    import processing
    from qgis.PyQt.QtWidgets import QGroupBox, QScrollArea

    dialog = processing.createAlgorithmDialog(algorithm.id(), values)
    dialog.show()
    wait(0.1)
    for name, height in (("advanced", 2600), ("dialog", 800)):
        for box in dialog.findChildren(QGroupBox):
            box.setProperty("collapsed", name == "dialog")  # PyQGIS does not see these as collapsible boxes.
        dialog.resize(800, height)
        wait(0.15)
        for area in dialog.findChildren(QScrollArea):
            area.verticalScrollBar().setValue(0)
        dialog.grab().save(f"{stem}-{name}.png")
    return dialog


def snap(window, path: str) -> None:
    window.show()
    window.resize(1500, 900)
    wait(0.3)
    window.grab().save(path)
    window.hide()


def tour(algorithms: list, folder: str) -> None:
    """Take every dialog, each workflow in the designer, and the batch dialog of ``map``."""
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
    from processing.modeler.ModelerDialog import ModelerDialog
    from qgis.core import QgsProcessingModelAlgorithm
    from qgis.utils import iface

    for algorithm in algorithms:
        stem = Path(folder, algorithm.name())
        open_dialog(algorithm, {}, stem).hide()
        if isinstance(algorithm, QgsProcessingModelAlgorithm):
            snap(ModelerDialog.create(algorithm), f"{stem}-designer.png")
        if algorithm.name() == "map":
            snap(BatchAlgorithmDialog(algorithm.create(), iface.mainWindow()), f"{stem}-batch.png")


def show_our_tools() -> None:
    from qgis.PyQt.QtWidgets import QDockWidget, QLineEdit
    from qgis.utils import iface

    iface.mainWindow().findChild(QDockWidget, "ProcessingToolbox").findChild(QLineEdit).setText("Hybrid Kriging")


def photograph_window(dialog, stem: Path) -> None:
    """Take the main window alone, and with the dialog over its right-hand side."""
    from qgis.PyQt.QtGui import QPainter
    from qgis.PyQt.QtWidgets import QDockWidget, QTabWidget
    from qgis.utils import iface

    canvas, docks = iface.mapCanvas(), iface.mainWindow().findChildren(QDockWidget)
    for dock in docks:
        dock.setVisible(dock.objectName() in ("Layers", "ResultsViewer", "ProcessingToolbox"))
    wait(0.2)
    show_our_tools()
    iface.messageBar().clearWidgets()
    canvas.zoomToFullExtent()
    wait(1)
    canvas.waitWhileRendering()
    iface.mainWindow().grab().save(f"{stem}-window.png")
    for dock in docks:
        dock.setVisible(dock.objectName() == "Layers")
    wait(0.2)
    canvas.zoomToFullExtent()
    dialog.findChild(QTabWidget).setCurrentIndex(0)
    dialog.resize(760, 660)
    canvas.setCenter(
        canvas.getCoordinateTransform().toMapCoordinates((canvas.width() + 760) // 2, canvas.height() // 2)
    )
    canvas.refresh()
    wait(1)
    canvas.waitWhileRendering()
    window = iface.mainWindow()
    picture = window.grab()
    place = dialog.rect().translated(window.width() - dialog.width() - 12, window.height() - dialog.height() - 40)
    painter = QPainter(picture)
    painter.drawPixmap(place, dialog.grab())
    painter.drawRect(place)
    painter.end()
    picture.save(f"{stem}-both.png")


def photograph(job: argparse.Namespace) -> bool:
    """Work inside the desktop. Return false if a run gave no results though it was not cancelled."""
    import processing
    from qgis.core import QgsApplication
    from qgis.PyQt.QtWidgets import QDockWidget, QTextEdit
    from qgis.utils import iface

    os.chdir(job.folder)
    if job.zip:
        import pyplugin_installer

        pyplugin_installer.instance().installFromZipFile(job.zip)
    stem = Path(job.out, job.algorithm)
    iface.mainWindow().resize(1590, 820)
    iface.mainWindow().findChild(QDockWidget, "Browser").hide()
    provider = QgsApplication.processingRegistry().providerById("hybridkriging")
    if job.example:
        processing.runAndLoadResults("hybridkriging:example", {"OUTPUT": "TEMPORARY_OUTPUT"})
    if job.algorithm == "all":
        tour(provider.algorithms(), job.out)
        return True
    algorithm = provider.algorithm(job.algorithm)
    if algorithm is None:
        raise KeyError(f"There is no algorithm {job.algorithm}")
    dialog = open_dialog(algorithm, fill(algorithm, job.values), stem)
    if not job.run:
        return True
    press_run(dialog, job.cancel)
    wait(0.3)
    dialog.grab().save(f"{stem}-log.png")
    Path(f"{stem}-log.txt").write_text(dialog.findChild(QTextEdit, "txtLog").toPlainText(), encoding="utf-8")
    photograph_window(dialog, stem)
    return job.cancel is not None or bool(dialog.results())


def drive() -> None:
    succeeded = False
    try:
        succeeded = photograph(argparse.Namespace(**json.loads(os.environ[JOB])))
    except Exception:
        traceback.print_exc(file=sys.__stdout__)
    sys.__stdout__.flush()
    os._exit(int(not succeeded))  # Quitting properly would ask whether to save the project.


if JOB in os.environ:
    from qgis.PyQt.QtCore import QTimer

    QTimer.singleShot(0, drive)
elif __name__ == "__main__":
    sys.exit(launch())
