"""PROJ reads its network switch once, so these run in a process of their own, against a port that refuses."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import numpy as np

from surveys import project, read_raster, run, write_layer

TESTS = Path(__file__).parents[2]
START = f"""
import os, sys
sys.path[:0] = [{str(TESTS)!r}, {str(TESTS / "support")!r}]
import conftest
os.environ["PROJ_NETWORK"] = "ON"
import numpy as np
from qgis.core import QgsApplication, QgsProcessingContext
from osgeo import osr
from hybrid_kriging.algorithms.layers import datum_shifts
from hybrid_kriging.geo.space.crs import reproject
from hybrid_kriging.algorithms.mapping.krige import Krige
from hybrid_kriging.core.common.errors import InputError
from hybrid_kriging.core.common.progress import Progress
from surveys import Log, reference
application = QgsApplication([], False)
application.initQgis()

def moved(xy, source, target):
    with datum_shifts.shifts_at_hand(Progress(say=print)):
        return reproject(np.array([xy]), reference(source).ExportToWkt(), reference(target).ExportToWkt())
"""


def offline(code, folder, silent=False):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if silent:
            port.listen()
        endpoint = {"PROJ_NETWORK_ENDPOINT": f"http://127.0.0.1:{port.getsockname()[1]}", "no_proxy": "127.0.0.1"}
        done = subprocess.run(
            [sys.executable, "-u", "-c", f"{START}\n{code}\nos._exit(0)"],
            env=os.environ | endpoint | {"PROJ_USER_WRITABLE_DIRECTORY": str(folder), "TMPDIR": str(folder)},
            cwd=folder,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )
    assert done.returncode == 0, done.stderr[-2000:]
    return done.stdout


def test_offline_gives_the_map_of_a_proj_that_never_downloads(farm, tmp_path):
    xy = farm.xy - farm.xy.min(axis=0) + (450_000, 4_650_000)
    shape = "POLYGON ((450100 4650100, 450900 4650200, 450500 4650900, 450100 4650100))"
    inputs = {
        "INPUT": write_layer(tmp_path / "s.gpkg", project(xy, 4326, 26915), 4326, carbon=farm.values),
        "MASK": write_layer(tmp_path / "mask.gpkg", [shape], 26915),
        "FIELD": "carbon",
        "VALIDATION": "none",
    }
    run("krige", **inputs, OUTPUT=tmp_path / "off.tif")
    outputs = {"OUTPUT": str(tmp_path / "on.tif"), "OUTPUT_REPORT": str(tmp_path / "r.html")}
    code = f"""
log = Log()
Krige().create().run({inputs | outputs!r}, QgsProcessingContext(), log, catchExceptions=False)
print(log.text, osr.GetPROJEnableNetwork())
np.save("britain", moved((400_000, 300_000), 27700, 4326))
# Each is listed in new threads, whose ends must not spoil the next list.
np.save("nad27", np.vstack([moved((450_000, 4_650_000), 26715, 26915) for _ in range(8)]))
"""
    printed = offline(code, tmp_path)
    np.testing.assert_allclose(read_raster(tmp_path / "on.tif"), read_raster(tmp_path / "off.tif"), rtol=1e-5)
    for text in (printed, (tmp_path / "r.html").read_text(encoding="utf-8")):
        assert "best transformation on this computer" in text
    assert "accuracy is 4 m" in printed
    assert " True\n" in printed
    # Leaving these two shifts out would miss by about 100 m and 10 m.
    britain = project(np.array([[400_000, 300_000]]), 4326, 27700)
    np.testing.assert_allclose(np.load(tmp_path / "britain.npy"), britain, atol=5e-5, rtol=0)
    nad27 = project(project(np.array([[450_000, 4_650_000]]), 4326, 26715), 26915, 4326)
    np.testing.assert_allclose(np.load(tmp_path / "nad27.npy") - nad27, 0, atol=5)


def test_a_network_that_never_answers_does_not_hang_the_run(tmp_path):
    code = """
datum_shifts._PATIENCE = 1
try:
    moved((450_000, 4_650_000), 26915, 4326)
except InputError as error:
    print(error)
"""
    assert "could not be downloaded" in offline(code, tmp_path, silent=True)
