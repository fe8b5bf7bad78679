"""Takes pictures of an algorithm in the QGIS desktop, on a virtual screen and in an empty profile.

    make screenshots ARGS="map --run INPUT=examples/meuse/samples.gpkg FIELD=om COVARIATES=examples/meuse/dist.tif"

Repeat a key for several values, and give choices by number. Inputs that are layers are added to the project first.
Writes ID-dialog.png and ID-advanced.png; with --run also ID-log.png, ID-log.txt and ID-window.png.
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
    parser.add_argument("--cancel", type=float, metavar="SECONDS", help="press Cancel so long after Run")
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
    """The dialog's values, with the input layers loaded as a user would have them."""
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
        if kind := kinds.get(definition.type()):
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


def photograph(job: argparse.Namespace) -> bool:
    """Runs inside the desktop. False if a run gave no results though it was not cancelled."""
    import processing
    from qgis.core import QgsApplication
    from qgis.PyQt.QtWidgets import QDockWidget, QGroupBox, QTextEdit
    from qgis.utils import iface

    os.chdir(job.folder)
    if job.zip:
        import pyplugin_installer

        pyplugin_installer.instance().installFromZipFile(job.zip)
    stem = Path(job.out, job.algorithm)
    iface.mainWindow().resize(1280, 800)
    iface.mainWindow().findChild(QDockWidget, "Browser").hide()
    algorithm = QgsApplication.processingRegistry().algorithmById(f"hybridkriging:{job.algorithm}")
    if algorithm is None:
        raise KeyError(f"There is no algorithm {job.algorithm}")
    dialog = processing.createAlgorithmDialog(algorithm.id(), fill(algorithm, job.values))
    dialog.show()
    wait(0.3)
    for name, height in (("advanced", 2600), ("dialog", 960)):
        for box in dialog.findChildren(QGroupBox):
            box.setProperty("collapsed", name == "dialog")  # PyQGIS does not see these as collapsible boxes.
        dialog.resize(960, height)
        wait(0.3)
        dialog.grab().save(f"{stem}-{name}.png")
    if not job.run:
        return True
    press_run(dialog, job.cancel)
    wait(0.3)
    dialog.grab().save(f"{stem}-log.png")
    Path(f"{stem}-log.txt").write_text(dialog.findChild(QTextEdit, "txtLog").toPlainText(), encoding="utf-8")
    dialog.hide()
    iface.layerTreeView().expandAllNodes()
    iface.messageBar().clearWidgets()
    iface.mapCanvas().zoomToFullExtent()
    wait(1)
    iface.mapCanvas().waitWhileRendering()
    iface.mainWindow().grab().save(f"{stem}-window.png")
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
