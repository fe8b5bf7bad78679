"""A real Dask cluster on loopback, whose processes cannot import QGIS."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsRasterLayer

from hybrid_kriging.geo.mapping import cluster as module
from surveys import Log, read_raster, run, write_layer

distributed = pytest.importorskip("distributed")
ROOT = Path(__file__).parents[3]
OUTPUTS = "OUTPUT", "OUTPUT_SD", "OUTPUT_INTERVAL", "OUTPUT_APPLICABILITY", "OUTPUT_TREND"


def free_address():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{listener.getsockname()[1]}"


class Cluster:
    def __init__(self, folder):
        self.folder, self.address, self.processes = folder, free_address(), []
        self.start("scheduler", "--port", self.address.rpartition(":")[2])
        self.client = distributed.Client(self.address, set_as_default=False, timeout=60)

    def start(self, role, *arguments, version="ours"):
        home = self.folder / str(len(self.processes))
        home.mkdir()
        (home / "qgis.py").write_text("raise ImportError('no QGIS here')")
        package = home / "hybrid_kriging"
        if version == "ours":
            package.symlink_to(ROOT)
        elif version:
            for name in ("core", "geo"):
                shutil.copytree(ROOT / name, package / name)
            (package / "__init__.py").touch()
            (package / "metadata.txt").write_text(f"[general]\nversion={version}")
        else:
            package.with_suffix(".py").write_text("raise ImportError('not installed')")
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *arguments, "--host", "127.0.0.1"]
        command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        search = os.pathsep.join(filter(None, [str(home), os.environ.get("PYTHONPATH")]))
        environment = {**os.environ, "PYTHONPATH": search, "DASK_TEMPORARY_DIRECTORY": str(home)}
        self.processes.append(subprocess.Popen(command, cwd=home, env=environment))
        return self.processes[-1]

    def staff(self, *versions):
        """Replace the workers."""
        for process in self.processes[1:]:
            process.kill()
            process.wait()
        self.wait_for(0)
        options = self.address, "--no-nanny", "--nthreads", "1"
        workers = [self.start("worker", *options, version=version) for version in versions]
        self.wait_for(len(workers))
        return workers

    def wait_for(self, count):
        deadline = time.monotonic() + 60
        while len(self.client.nthreads()) != count:
            assert time.monotonic() < deadline
            time.sleep(0.05)

    def close(self):
        self.client.close()
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with closing(Cluster(tmp_path_factory.mktemp("cluster"))) as started:
        yield started


@pytest.fixture(scope="module")
def model(farm, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "model.hkm"
    run("fit", **farm.inputs | {"FIELD": ["carbon", "clay"]}, VALIDATION="none", OUTPUT_MODEL=path)
    return path


@pytest.fixture
def predict(farm, model, tmp_path, monkeypatch):
    monkeypatch.setattr("hybrid_kriging.geo.mapping.tiles.TILE", 16)

    def predict(address, log=None, **changes):
        outputs = {key: tmp_path / f"{key}.tif" for key in OUTPUTS}
        done = run("predict", log, MODEL=model, SCHEDULER=address, **farm.covariates | outputs | changes)
        return done and np.concatenate([read_raster(path) for path in outputs.values()])

    return predict


def midway(action):
    log, done = Log(), []
    log.progressChanged.connect(lambda percent: percent > 30 and not done and done.append(action(log)))
    return log, done


def test_nothing_listening(predict, monkeypatch, tmp_path):
    monkeypatch.setattr(module, "CONNECT_SECONDS", 0.3)
    threads = set(threading.enumerate())
    with pytest.raises(QgsProcessingException, match="No Dask scheduler answers"):
        predict(free_address())
    assert set(threading.enumerate()) <= threads
    assert not os.listdir(tmp_path)


def test_a_password_is_not_repeated(predict):
    log = Log()
    with pytest.raises(QgsProcessingException, match="no user name or password") as refusal:
        predict(free_address().replace("//", "//ann:secret@"), log)
    assert "secret" not in log.text + str(refusal.value)


@pytest.mark.parametrize(
    ("versions", "cause"),
    [((), "has no workers"), ((None,), "cannot load Hybrid Kriging"), (("0.0.1",), "has Hybrid Kriging 0.0.1")],
)
def test_unfit_workers(cluster, predict, monkeypatch, versions, cause):
    monkeypatch.setattr(module, "CONNECT_SECONDS", 4 if versions else 1)
    cluster.staff(*versions)
    with pytest.raises(QgsProcessingException, match=cause):
        predict(cluster.address)


def test_workers_find_relative_paths(cluster, predict, farm, monkeypatch):
    cluster.staff("ours")
    monkeypatch.chdir(farm.folder)
    relative = {"COVARIATES": ["wet.tif", "./height.tif", "noise.tif"], "CATEGORICAL": ["soil.tif"]}
    np.testing.assert_array_equal(predict(cluster.address, **relative), predict(""))


def test_workers_krige_the_helpers_too(cluster, farm, tmp_path):
    cluster.staff("ours")
    few, log = write_layer(tmp_path / "few.gpkg", farm.xy[:30], clay=60 - farm.values[:30]), Log()
    helper, model = {"HELPER_POINTS": farm.samples, "HELPER_POINT_FIELDS": "carbon"}, tmp_path / "helped.hkm"
    run("fit", log, INPUT=few, FIELD="clay", **farm.covariates | helper, VALIDATION="none", OUTPUT_MODEL=model)
    assert "carbon (150 places) was used" in log.text
    maps = [
        run("predict", MODEL=model, SCHEDULER=address, **farm.covariates, OUTPUT="TEMPORARY_OUTPUT")["OUTPUT"]
        for address in (cluster.address, "")
    ]
    np.testing.assert_allclose(*map(read_raster, maps), rtol=1e-6)


def test_the_map_is_the_local_one_whatever_happens(cluster, predict, farm, tmp_path):
    workers = cluster.staff("ours", "ours")
    here, there = Log(), Log()
    local = predict("", here)
    np.testing.assert_array_equal(predict(cluster.address, there), local)
    assert there.lines == here.lines
    with pytest.raises(ValueError, match="No clients found"):
        distributed.default_client()

    gdal.Translate("/vsimem/cluster/soil.tif", farm.raster("soil")).FlushCache()
    with pytest.raises(QgsProcessingException, match="cannot read /vsimem/cluster/soil"):
        predict(cluster.address, CATEGORICAL=[QgsRasterLayer("/vsimem/cluster/soil.tif", "soil")])
    gdal.Unlink("/vsimem/cluster/soil.tif")

    log, _ = midway(Log.cancel)
    assert not predict(cluster.address, log)
    np.testing.assert_array_equal(read_raster(tmp_path / "OUTPUT.tif"), local[:2])

    log, killed = midway(lambda _: workers[0].kill())
    np.testing.assert_array_equal(predict(cluster.address, log), local)
    assert killed

    log, _ = midway(lambda _: (cluster.client.close(), cluster.processes[0].kill()))
    with pytest.raises(QgsProcessingException, match="was lost"):
        predict(cluster.address, log)
